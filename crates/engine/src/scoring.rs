//! Runs each metric and stores its numbers under their keys.

use sumlens_metrics::divergence::{self, Distribution};
use sumlens_metrics::rouge::{self, Profile, Variant};
use sumlens_metrics::text::{Lexicon, Tokens};
use sumlens_metrics::{Undefined, bleu, shape};

use crate::context::Context;
use crate::prepared::Summary;
use crate::pyramid::{coverage, pyramid};
use crate::{Answer, Evaluator, Evidence, Metric, ShapeEvidence, Warning, extracts, meaning, quality};

/// In the editor, JS divergence lists this many of the source's words that the candidate lacks.
const MISSING_WORDS_IN_EDITOR: usize = 60;

impl Evaluator {
    /// An answer's scores, its undefined ones and, if wanted, its evidence.
    pub(crate) fn score_as(
        &mut self,
        metrics: &[Metric],
        context: &Context,
        candidate: &Summary,
        with_evidence: bool,
    ) -> Answer {
        self.score_into(metrics, context, candidate, with_evidence, None)
    }

    /// With a `row`, the scores go there and not into the answer.
    pub(crate) fn score_into(
        &mut self,
        metrics: &[Metric],
        context: &Context,
        candidate: &Summary,
        with_evidence: bool,
        mut row: Option<&mut [Option<f64>]>,
    ) -> Answer {
        let mut answer = Answer { evidence: with_evidence.then(Box::default), ..Answer::default() };
        for &metric in metrics {
            let cells = row.as_mut().and_then(|row| row.split_off_mut(..metric.description().keys.len()));
            let output = &mut Output { metric, cells, answer: &mut answer };
            let outcome = match metric {
                Metric::Rouge(variant) => self.rouge(variant, context, candidate, output),
                Metric::Bleu => self.bleu(context, candidate, output),
                Metric::Pyramid => pyramid(context, candidate, &mut self.lexicon, output),
                Metric::SummaryAccuracy => extracts::accuracy(context, candidate, &mut self.lexicon, output),
                Metric::Js => self.js(context, candidate, output),
                Metric::Shape => {
                    shape(context, candidate, &mut self.lexicon, output);
                    Ok(())
                }
                Metric::Coverage => coverage(context, candidate, &mut self.lexicon, output),
                Metric::Extract => extracts::extract(context, candidate, &mut self.lexicon, output),
                Metric::RelativeUtility => {
                    extracts::relative_utility(context, candidate, &mut self.lexicon, output)
                }
                Metric::WordNetwork => extracts::word_network(context, candidate, &mut self.lexicon, output),
                Metric::WordPyramid => extracts::word_pyramid(context, candidate, &mut self.lexicon, output),
                Metric::Readability => quality::readability(context, candidate, &mut self.lexicon, output),
                Metric::Estimate => quality::estimate(context, candidate, &mut self.lexicon, output),
                Metric::Semantic => meaning::semantic(context, candidate, &mut self.lexicon, output),
                Metric::ClosestPassage => meaning::closest(context, candidate, &mut self.lexicon, output),
                Metric::Support => meaning::support(context, candidate, &mut self.lexicon, output),
                Metric::Recognition => extracts::recognition(context, &mut self.lexicon, output),
            };
            if let Err(reason) = outcome {
                output.answer.put_undefined(metric.to_string(), &reason);
            }
        }
        answer
    }

    /// The compatibility profiles score a text without words as their programs do. Ours leaves such a
    /// reference out, and has no score for such a candidate.
    fn rouge_texts<'a>(
        &mut self,
        context: &'a Context,
        candidate: &'a Summary,
    ) -> Result<RougeTexts<'a>, Undefined> {
        let needs_words = context.rouge.profile == Profile::Unicode;
        let is_empty = |summary: &rouge::Summary| needs_words && summary.tokens().terms().is_empty();
        let ours = candidate.for_rouge(context, &mut self.lexicon);
        let prepared = context
            .references
            .iter()
            .map(|reference| (reference.position, reference.for_rouge(context, &mut self.lexicon)));
        let references: Vec<_> = prepared.filter(|(_, reference)| !is_empty(reference)).collect();
        if self.is_unwritten(&candidate.raw) || (is_empty(ours) && !ours.tokens().text().has_words()) {
            Err(Undefined::NoCandidate)
        } else if is_empty(ours) {
            Err(Undefined::OnlyStopWords("candidate"))
        } else if references.is_empty()
            && context.rouge.remove_stopwords
            && !context.references_with_words(&mut self.lexicon).is_empty()
        {
            Err(Undefined::OnlyStopWords("references"))
        } else {
            Ok((ours, references))
        }
    }

    fn rouge(
        &mut self,
        variant: Variant,
        context: &Context,
        candidate: &Summary,
        output: &mut Output,
    ) -> Result<(), Undefined> {
        let (candidate, references) = self.rouge_texts(context, candidate)?;
        let score = if let Some(evidence) = &mut output.answer.evidence {
            let (score, matches) = self.scorer.explain(variant, candidate, &references, &context.rouge)?;
            evidence.rouge.insert(variant.to_string(), matches);
            score
        } else {
            let references: Vec<_> = references.into_iter().map(|(_, reference)| reference).collect();
            self.scorer.score(variant, candidate, &references, &context.rouge)?
        };
        output.put_all([("precision", score.precision), ("recall", score.recall), ("f", score.f)]);
        Ok(())
    }

    fn bleu(&mut self, context: &Context, candidate: &Summary, output: &mut Output) -> Result<(), Undefined> {
        let (candidate, references) = self.rouge_texts(context, candidate)?;
        let references: Vec<_> =
            references.into_iter().map(|(position, reference)| (position, reference.tokens())).collect();
        let bleu = bleu::score(candidate.tokens(), &references, output.answer.evidence.is_some())?;
        output.put_all([("score", bleu.score), ("brevity_penalty", bleu.brevity_penalty)]);
        output.explain(|evidence| evidence.bleu = Some(bleu));
        Ok(())
    }

    fn js(&mut self, context: &Context, candidate: &Summary, output: &mut Output) -> Result<(), Undefined> {
        let lexicon = &mut self.lexicon;
        require_words(candidate, lexicon)?;
        let source = context.source(lexicon)?;
        let ours = Distribution::new(Tokens::new(candidate.text(lexicon).clone(), source.reduction, lexicon));
        let theirs = source.distribution(lexicon);
        let score = divergence::score(theirs, &ours)?;
        output.put_all([
            ("bits", score.bits),
            ("nats", score.nats),
            ("smoothed_nats", score.smoothed_nats),
            ("kl_source_candidate", score.kl_source_candidate),
            ("kl_candidate_source", score.kl_candidate_source),
        ]);
        let most_missing = if self.in_editor { MISSING_WORDS_IN_EDITOR } else { usize::MAX };
        output.explain(|evidence| evidence.js = Some(divergence::evidence(theirs, &ours, most_missing)));
        Ok(())
    }
}

/// The candidate, and each reference with its position in the request.
type RougeTexts<'a> = (&'a rouge::Summary, Vec<(usize, &'a rouge::Summary)>);

pub(crate) fn require_words(candidate: &Summary, lexicon: &mut Lexicon) -> Result<(), Undefined> {
    candidate.text(lexicon).has_words().then_some(()).ok_or(Undefined::NoCandidate)
}

fn shape(context: &Context, candidate: &Summary, lexicon: &mut Lexicon, output: &mut Output) {
    let text = candidate.text(lexicon);
    let has_words = require_words(candidate, lexicon);
    let references = context.references_with_words(lexicon);
    let reference_words: usize =
        references.iter().map(|reference| reference.text(lexicon).word_count()).sum();
    let length_ratio = match reference_words {
        0 => Err(Undefined::NoReference),
        total => Ok((text.word_count() * references.len()) as f64 / total as f64),
    };
    let copied = context.source(lexicon).map(|source| shape::copied(text, source.index(lexicon)));
    let repeated = shape::repeated(text);
    output.put_all([("words", text.word_count() as f64)]);
    output.put("length_ratio", has_words.clone().and(length_ratio));
    output.put("copied", has_words.clone().and(copied.clone().map(|copied| copied.share)));
    output.put("repeated", has_words.map(|()| repeated.share));
    output.explain(|evidence| {
        let mut reference_words = vec![0; references.last().map_or(0, |last| last.position + 1)];
        for reference in references {
            reference_words[reference.position] = reference.text(lexicon).word_count();
        }
        let source_words = context.source(lexicon).map_or(0, |source| source.text(lexicon).word_count());
        evidence.shape = Some(ShapeEvidence { source_words, reference_words, copied: copied.ok(), repeated });
    });
}

/// One metric's part of an answer.
pub(crate) struct Output<'a> {
    metric: Metric,
    /// One for each of the metric's keys, if its scores go into a row.
    cells: Option<&'a mut [Option<f64>]>,
    answer: &'a mut Answer,
}

impl Output<'_> {
    pub fn put(&mut self, part: &str, value: Result<f64, Undefined>) {
        match (value, &mut self.cells) {
            (Ok(value), Some(cells)) => {
                let position = self.metric.description().keys.iter().position(|key| key.part == part);
                cells[position.expect("the catalogue has every key")] = Some(value);
            }
            (Ok(value), None) => _ = self.answer.scores.insert(self.metric.key(part), value),
            (Err(reason), _) => self.answer.put_undefined(self.metric.key(part), &reason),
        }
    }

    pub fn put_all<const N: usize>(&mut self, values: [(&str, f64); N]) {
        for (part, value) in values {
            self.put(part, Ok(value));
        }
    }

    pub fn warn(&mut self, warning: Option<Warning>) {
        self.answer.warnings.extend(warning);
    }

    pub fn explain(&mut self, add: impl FnOnce(&mut Evidence)) {
        if let Some(evidence) = &mut self.answer.evidence {
            add(evidence);
        }
    }
}
