//! What a reader should know before trusting the numbers.

mod reading;

use sumlens_metrics::text::Language;
use sumlens_metrics::{Undefined, UndefinedCode};

use crate::context::Context;
use crate::prepared::Summary;
use crate::{Answer, Evaluator, Input, Metric, Warning, WarningCode};

/// Nearly all copied. This flags under 1% of well-rated school summaries.
const COPIED_FROM: f64 = 0.8;
const REPEATED_FROM: f64 = 0.3;
/// Ratios to the references' mean length.
const TOO_LONG_FROM: f64 = 1.5;
const TOO_SHORT_UP_TO: f64 = 0.5;
/// Without references: the share of the source's length from which a text is hardly a summary.
const TOO_LONG_FOR_SOURCE: f64 = 0.75;
/// Pyramid scores settle at about this many references (Nenkova & Passonneau, 2004).
const ENOUGH_REFERENCES: usize = 4;

impl Evaluator {
    pub(crate) fn warnings(
        &mut self,
        context: &Context,
        candidate: &Summary,
        answer: &Answer,
    ) -> Vec<Warning> {
        let asks_rouge =
            context.metrics.iter().any(|metric| matches!(metric, Metric::Rouge(_) | Metric::Bleu));
        let mut warnings = self.no_words(context, candidate, asks_rouge);
        warnings.extend(reading::all(context, candidate));
        if context.metrics.contains(&Metric::Shape) {
            warnings.extend(reuse(answer));
            warnings.extend(self.length(context, answer));
        } else if context.metrics.contains(&Metric::Estimate) {
            let shape = self.score_as(&[Metric::Shape], context, candidate, false);
            warnings.extend(reuse(&shape).chain(self.length(context, &shape)));
        }
        if context.units.is_none() && answer.scores.contains_key("pyramid.modified") {
            warnings.extend(few_references(context.references_with_words(&mut self.lexicon).len()));
        }
        if context.models.meaning().is_some() && self.seems_foreign(context, candidate) {
            let message = "The model behind matching by meaning knows English only.";
            warnings.push(Warning::new(WarningCode::NotEnglish, message));
        }
        warnings.extend(self.lost_marks(context, candidate));
        warnings
    }

    fn seems_foreign(&mut self, context: &Context, candidate: &Summary) -> bool {
        let is_judged = context.models.entailment().is_some() && context.metrics.contains(&Metric::Support);
        let source = context.source.as_ref().filter(|_| is_judged).map(|it| it.text(&mut self.lexicon));
        context.settings.language != Language::English
            || !source
                .into_iter()
                .chain([candidate.text(&mut self.lexicon)])
                .all(|it| sumlens_estimate::is_english(it))
    }

    fn lost_marks(&mut self, context: &Context, candidate: &Summary) -> Option<Warning> {
        let marks = context.references.iter().flat_map(|it| it.marks.iter()).chain(candidate.marks.iter());
        let mut is_lost = |mark| {
            context
                .source(&mut self.lexicon)
                .is_ok_and(|it| it.text(&mut self.lexicon).locate(mark).is_none())
        };
        let message = match marks.filter(|&mark| is_lost(mark)).count() {
            0 => return None,
            1 => "A mark has lost its words in the source, so it does not count.".into(),
            count => format!("{count} marks have lost their words in the source, so they do not count."),
        };
        Some(Warning::new(WarningCode::NeedsAttention, message))
    }

    fn no_words(&mut self, context: &Context, candidate: &Summary, asks_rouge: bool) -> Vec<Warning> {
        let references =
            context.references.iter().map(|reference| (Input::Reference(reference.position), &**reference));
        let candidate = (!self.is_unwritten(&candidate.raw)).then_some((Input::Candidate, candidate));
        let mut warnings = Vec::new();
        for (input, summary) in candidate.into_iter().chain(references) {
            if asks_rouge && !summary.for_rouge(context, &mut self.lexicon).tokens().terms().is_empty() {
                continue;
            }
            if !summary.text(&mut self.lexicon).has_words() {
                warnings.push(without_words(input));
            } else if asks_rouge {
                let message = format!("{input} has no words that ROUGE keeps under these settings.");
                warnings.push(Warning::new(WarningCode::NoWords, message));
            }
        }
        if context.metrics.iter().any(|metric| metric.description().reads_source())
            && context.source.is_some()
            && context.source(&mut self.lexicon).err() == Some(Undefined::NoSource)
        {
            warnings.push(without_words(Input::Source));
        }
        warnings
    }

    fn length(&mut self, context: &Context, answer: &Answer) -> Option<Warning> {
        let (code, message) = match answer.scores.get("shape.length_ratio") {
            Some(ratio @ TOO_LONG_FROM..) => (
                WarningCode::TooLong,
                format!(
                    "The candidate is {ratio:.1} times as long as the references, which flatters recall, \
                     the pyramid and JS divergence."
                ),
            ),
            Some(ratio @ ..=TOO_SHORT_UP_TO) => (
                WarningCode::TooShort,
                format!(
                    "The candidate has {:.0}% of the references' length, which flatters precision and \
                     summary accuracy.",
                    100.0 * ratio
                ),
            ),
            Some(_) => return None,
            None => {
                let source_words =
                    context.source(&mut self.lexicon).ok()?.text(&mut self.lexicon).word_count();
                let share = Some(answer.scores.get("shape.words")? / source_words as f64)
                    .filter(|&share| share >= TOO_LONG_FOR_SOURCE)?;
                (
                    WarningCode::TooLong,
                    format!(
                        "The candidate has {:.0}% of the source's length, which flatters JS divergence.",
                        100.0 * share
                    ),
                )
            }
        };
        Some(Warning::new(code, message))
    }
}

fn without_words(input: Input) -> Warning {
    let cause = match input {
        Input::Candidate => UndefinedCode::NoCandidate,
        Input::Reference(_) => UndefinedCode::NoReference,
        Input::Source => UndefinedCode::NoSource,
        Input::Recognised => UndefinedCode::NotRecognised,
    };
    Warning { cause: Some(cause), ..Warning::new(WarningCode::NoWords, format!("{input} has no words.")) }
}

fn reuse(answer: &Answer) -> impl Iterator<Item = Warning> {
    let percent_from = |key: &str, least: f64| {
        answer.scores.get(key).filter(|&&share| share >= least).map(|share| 100.0 * share)
    };
    let copied = percent_from("shape.copied", COPIED_FROM).map(|percent| {
        Warning::new(
            WarningCode::Copied,
            format!("{percent:.0}% of the candidate is copied from the source. These scores reward copying."),
        )
    });
    let repeated = percent_from("shape.repeated", REPEATED_FROM).map(|percent| {
        Warning::new(
            WarningCode::Repeated,
            format!(
                "{percent:.0}% of the candidate repeats its own words. \
            Recall and JS divergence hardly notice."
            ),
        )
    });
    copied.into_iter().chain(repeated)
}

fn few_references(count: usize) -> Option<Warning> {
    let message = match count {
        1 => "With one reference every unit of the pyramid weighs the same. \
            It needs four or five to be steady."
            .to_owned(),
        2..ENOUGH_REFERENCES => {
            format!("The pyramid rests on {count} references. It needs four or five to be steady.")
        }
        _ => return None,
    };
    Some(Warning::new(WarningCode::FewReferences, message))
}
