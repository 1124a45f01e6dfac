//! From a class's summaries, some of them graded, to a grader and its suggestions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_ensemble::Config;

use crate::caution::Caution;
use crate::fit::{Estimate, Graded, fit};
use crate::folds::{FOLDS, by_length, cross_validate, median, runs_backwards};
use crate::grader::Learned;
use crate::next::most_useful;
use crate::reader::{Description, Reader};
use crate::report::Guesses;
use crate::{Error, Grader, MIN_GRADES, Method, Report, Scale, Suggestion, Summary};

/// Progress is told after this many summaries are read.
const READ_AT_ONCE: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trained {
    pub grader: Grader,
    /// One for each summary. For a graded one, it comes from a grader that was not shown that grade.
    pub suggestions: Vec<Option<Suggestion>>,
    /// The ungraded summary whose grade would teach the most.
    pub next: Option<usize>,
    /// The summaries whose grade or text could not be used, each with the cause as a sentence.
    pub passed_over: Vec<(usize, String)>,
}

/// `order` states the scale, as [`Scale::read`] takes it. `progress` is told the share of the work that is
/// done, up to 1.
pub fn train(
    method: Method,
    source: &Arc<str>,
    summaries: &[Summary],
    order: Option<&str>,
    progress: &mut dyn FnMut(f64),
) -> Result<Trained, Error> {
    Task { method, source, summaries, order, estimate: Estimate::built_in() }.run(progress)
}

/// For `examples/measure`: the default method, starting from other weights for content and wording.
pub fn train_from_estimate(
    [content, wording]: [&[f64]; 2],
    source: &Arc<str>,
    summaries: &[Summary],
    order: Option<&str>,
) -> Result<Trained, Error> {
    let estimate = Estimate(content, wording);
    Task { method: Method::Default, source, summaries, order, estimate }.run(&mut |_| ())
}

struct Task<'a> {
    method: Method,
    source: &'a Arc<str>,
    summaries: &'a [Summary],
    order: Option<&'a str>,
    estimate: Estimate<'a>,
}

/// The summaries that can be learned from, with their indices, and those that were passed over.
#[derive(Default)]
struct Sorted<'a> {
    graded: Vec<Graded<'a>>,
    indices: Vec<usize>,
    passed_over: Vec<(usize, String)>,
}

impl Task<'_> {
    fn run(&self, progress: &mut dyn FnMut(f64)) -> Result<Trained, Error> {
        let mut reader = Reader::new(self.source, None)?;
        let given: Vec<_> = self.summaries.iter().filter_map(Summary::given_grade).collect();
        let scale = Scale::read(&given, self.order)?;
        let reading_share = if self.method == Method::Paper { 0.05 } else { 0.7 };
        let mut described = Vec::with_capacity(self.summaries.len());
        for chunk in self.summaries.chunks(READ_AT_ONCE) {
            described.extend(chunk.iter().map(|summary| reader.describe(&summary.text)));
            progress(reading_share * described.len() as f64 / self.summaries.len() as f64);
        }
        let Sorted { graded, indices, passed_over } = self.sorted(&described, &scale)?;
        let grades: Vec<_> = graded.iter().map(|&(_, grade)| grade).collect();
        let mut fitting = |share: f64| progress(reading_share + (0.99 - reading_share) * share);

        let failed = || Error::Refused("no weights fit these grades".into());
        let whole = fit(&graded, &scale, self.estimate).ok_or_else(failed)?;
        let (model, unseen) = match self.method {
            Method::Default => {
                let unseen = self.cross_validate(&graded, &scale, &mut fitting).ok_or_else(failed)?;
                (Learned::Default(whole.model.clone().named(&reader)), unseen)
            }
            Method::Paper => {
                let examples: Vec<_> =
                    indices.iter().filter_map(|&at| self.summaries[at].example()).collect();
                let (model, unseen) = sumlens_ensemble::train(
                    self.source,
                    &examples,
                    &grades,
                    &Config::default(),
                    &mut fitting,
                )
                .map_err(|error| Error::Refused(error.to_string()))?;
                (Learned::Paper(Box::new(model)), unseen.into_iter().map(|it| scale.nearest(it)).collect())
            }
        };

        let length_alone =
            cross_validate(&graded, |others| Some(by_length(others, &scale))).ok_or_else(failed)?;
        let guesses = Guesses {
            method: &unseen,
            length_alone: &length_alone,
            median: &vec![median(&graded); grades.len()],
        };
        let is_backwards = runs_backwards(&graded, &scale);
        let report = Report::new(&grades, &guesses, &scale, is_backwards);
        let grader = Grader {
            sumlens: env!("CARGO_PKG_VERSION").into(),
            source: self.source.clone(),
            worst: scale.nearest(scale.range()[usize::from(is_backwards)]),
            scale,
            report,
            model,
        };

        let mut suggestions = match self.method {
            Method::Default => {
                let suggest = |it| grader.suggestion(whole.model.grade(it, &grader.scale), it);
                described.iter().map(|it| it.as_ref().ok().map(suggest)).collect()
            }
            Method::Paper => grader.suggest(self.summaries),
        };
        for ((&at, &value), (summary, _)) in indices.iter().zip(&unseen).zip(&graded) {
            suggestions[at] = Some(grader.suggestion(value, summary));
        }
        let ungraded = (0..described.len()).filter(|&at| self.summaries[at].given_grade().is_none());
        let next = most_useful(&whole, ungraded.filter_map(|at| Some((at, described[at].as_ref().ok()?))));
        progress(1.0);
        Ok(Trained { grader, suggestions, next, passed_over })
    }

    /// Everything that depends on the grades is learned anew for each fold.
    fn cross_validate(
        &self,
        graded: &[Graded],
        scale: &Scale,
        progress: &mut dyn FnMut(f64),
    ) -> Option<Vec<f64>> {
        let mut done = 0.0;
        cross_validate(graded, |others| {
            let model = fit(others, scale, self.estimate)?.model;
            done += 1.0;
            progress(done / FOLDS as f64);
            Some(move |summary: &Description| model.grade(summary, scale))
        })
    }

    fn sorted<'a>(
        &self,
        described: &'a [Result<Description, String>],
        scale: &Scale,
    ) -> Result<Sorted<'a>, Error> {
        let mut sorted = Sorted::default();
        for (at, (summary, description)) in self.summaries.iter().zip(described).enumerate() {
            let cause = match (description, summary.given_grade().map(|grade| scale.value(grade))) {
                (Err(cause), _) => cause.clone(),
                (_, None) => continue,
                (_, Some(Err(cause))) => cause,
                (Ok(it), _) if it.caution == Some(Caution::Empty) => "Its summary is empty.".into(),
                _ if self.method == Method::Paper && summary.analysis.is_none() => {
                    "Its spelling and parts of speech have not been analysed.".into()
                }
                (Ok(it), Some(Ok(grade))) => {
                    sorted.graded.push((it, grade));
                    sorted.indices.push(at);
                    continue;
                }
            };
            sorted.passed_over.push((at, cause));
        }
        if sorted.graded.len() < MIN_GRADES {
            sorted.passed_over.retain(|&(at, _)| self.summaries[at].given_grade().is_some());
            return Err(Error::TooFew {
                more: MIN_GRADES - sorted.graded.len(),
                passed_over: sorted.passed_over.len(),
                cause: sorted.passed_over.into_iter().next().map(|(_, cause)| cause).unwrap_or_default(),
            });
        }
        let first = scale.nearest(sorted.graded[0].1);
        if sorted.graded.iter().all(|&(_, grade)| scale.nearest(grade) == first) {
            return Err(Error::AllEqual(scale.spell(first)));
        }
        Ok(sorted)
    }
}
