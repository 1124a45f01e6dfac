//! "Why is my number different?": one request under each common setting.

use serde::{Deserialize, Serialize};
use sumlens_metrics::Undefined;
use sumlens_metrics::rouge::{Cause, Profile, Score, Texts, Variant};

use crate::prepared::Summary;
use crate::{Error, Evaluator, Metric, Preset, Request, calls};

/// Each step of each comparison reads all the texts again.
const MAX_BYTES: usize = 100_000;

/// How one common setting scores the texts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Difference {
    /// `None` for the request's own settings.
    pub preset: Option<Preset>,
    /// Or why there is none; the reason continues "This score …".
    pub score: Result<Score, String>,
    /// The steps from the request's score to this one, if both exist and no step passes a limit.
    pub causes: Vec<Cause>,
    /// Code that makes the reference program print this score.
    pub call: Option<calls::Call>,
}

impl Evaluator {
    /// The request's own settings, then each preset that differs from them.
    pub fn differences(&mut self, request: &Request, variant: Variant) -> Result<Vec<Difference>, Error> {
        request.check()?;
        self.adopt_conventions(request);
        let request = &*self.with_marked_texts(request)?;
        // Under its own settings ROUGE-1.5.5 still means another thing by ROUGE-L.
        let is_comparable = (request.rouge.profile, variant) != (Profile::Perl, Variant::L);
        let own = Preset::matching(&request.rouge).filter(|_| is_comparable);
        let others = Preset::ALL.iter().copied().filter(|&preset| Some(preset) != own).map(Some);
        let mut all = vec![self.difference(request, variant, None, false)?];
        let has_score = all[0].score.is_ok();
        for preset in others {
            all.push(self.difference(request, variant, preset, has_score)?);
        }
        Ok(all)
    }

    fn difference(
        &mut self,
        request: &Request,
        variant: Variant,
        preset: Option<Preset>,
        with_causes: bool,
    ) -> Result<Difference, Error> {
        let mut difference = Difference { preset, score: Err(String::new()), causes: Vec::new(), call: None };
        let options = preset.map_or(request.rouge, Preset::options);
        let references: Vec<&str> =
            request.references.iter().map(|raw| &**raw).filter(|raw| !self.is_unwritten(raw)).collect();
        let texts =
            Texts { candidate: &request.candidate, references: &references, language: request.language };
        let nearest = match (preset.map(|_| options.profile), variant) {
            _ if references.iter().map(|raw| raw.len()).sum::<usize>() + request.candidate.len()
                > MAX_BYTES =>
            {
                Err(Undefined::TooLong("100,000 bytes of candidate and references here").to_string())
            }
            (Some(Profile::RougeScore), Variant::W | Variant::S(_) | Variant::Su(_)) => {
                Err("is not in rouge-score".into())
            }
            (Some(Profile::Perl), Variant::L) => Ok(Variant::Lsum),
            _ => Ok(variant),
        };
        let nearest = match nearest {
            Ok(nearest) => nearest,
            Err(reason) => return Ok(Difference { score: Err(reason), ..difference }),
        };
        let metric = Metric::Rouge(nearest);
        let asked = Request {
            // A transcript decides which words of a summary are names and times.
            source: request.source.clone(),
            plain_source: request.plain_source,
            references: request.references.clone(),
            replacements: request.replacements.clone(),
            metrics: Some(vec![metric]),
            language: request.language,
            clean: request.clean,
            segmented: request.segmented,
            rouge: options,
            ..Request::new(request.candidate.clone())
        };
        let mut answer = self.evaluate(&asked)?;
        if let Some(reason) = answer.undefined.remove(&metric.to_string()) {
            return Ok(Difference { score: Err(reason), ..difference });
        }
        let mut score = Score::default();
        [score.precision, score.recall, score.f] =
            ["precision", "recall", "f"].map(|part| answer.scores[&metric.key(part)]);
        let (from, to) = (request.rouge.resolve()?, options.resolve()?);
        difference.score = Ok(score);
        if with_causes {
            let context = self.context(&asked)?;
            let candidate = Summary::candidate(&asked, context.source.as_deref());
            let summaries = [&candidate].into_iter().chain(context.references.iter().map(|it| &**it));
            let amendments: Vec<_> = summaries.map(Summary::amendments).collect();
            let (from, to) = ((variant, from), (nearest, to));
            difference.causes =
                self.scorer.causes_with(texts, &amendments, from, to, &mut self.lexicon).unwrap_or_default();
        }
        difference.call = calls::reproducing(nearest, &to, texts);
        Ok(difference)
    }
}
