//! Why two settings give two numbers: change one step at a time, and see which steps move the score.

use std::collections::BTreeSet;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::pipeline::Pipeline;
use super::{Profile, Score, Scorer, Settings, Summary, Variant};
use crate::Undefined;
use crate::text::{Language, Lexicon, Reduction, Term, Text};

/// A cause quotes this many of the words responsible.
const MAX_EXAMPLES: usize = 8;

/// One thing that two settings may do differently, in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Factor {
    Limit,
    StopWords,
    Stemmer,
    Letters,
    /// ROUGE-1.5.5's ROUGE-L is our ROUGE-Lsum.
    Variant,
    Sentences,
    References,
    Alpha,
    /// Rounding, ties, references without words, and ROUGE-1.5.5's own ROUGE-W and -SU.
    Arithmetic,
}

/// A factor that moved the score, given the factors before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cause {
    pub factor: Factor,
    pub before: Score,
    pub after: Score,
    /// Some of the words responsible.
    pub examples: Vec<String>,
}

/// The texts to score two ways.
#[derive(Clone, Copy, Debug)]
pub struct Texts<'a> {
    pub candidate: &'a str,
    pub references: &'a [&'a str],
    pub language: Language,
}

#[derive(Clone, Copy, PartialEq)]
struct Way {
    variant: Variant,
    pipeline: Pipeline,
    settings: Settings,
}

impl Way {
    fn taking(mut self, factor: Factor, other: &Self) -> Self {
        match factor {
            Factor::Limit => self.pipeline.limit = other.pipeline.limit,
            Factor::Letters => self.pipeline.tokenizer = other.pipeline.tokenizer,
            Factor::StopWords => self.pipeline.reduction.stop_list = other.pipeline.reduction.stop_list,
            Factor::Stemmer => self.pipeline.reduction.stemmer = other.pipeline.reduction.stemmer,
            Factor::Variant => self.variant = other.variant,
            Factor::Sentences => self.pipeline.lines_are_sentences = other.pipeline.lines_are_sentences,
            Factor::References => self.settings.combine = other.settings.combine,
            Factor::Alpha => self.settings.alpha = other.settings.alpha,
            Factor::Arithmetic => self.settings.profile = other.settings.profile,
        }
        self
    }
}

/// The texts as one way reads them, the candidate first, and their score.
struct Outcome {
    way: Way,
    summaries: Vec<Summary>,
    score: Score,
}

impl Scorer {
    /// The steps that lead from the score under `from` to the score under `to`.
    pub fn causes(
        &mut self,
        texts: Texts,
        from: (Variant, Settings),
        to: (Variant, Settings),
        lexicon: &mut Lexicon,
    ) -> Result<Vec<Cause>, Undefined> {
        use Factor::*;
        let [from, to] = [from, to].map(|(variant, settings)| Way {
            variant,
            settings,
            pipeline: Pipeline::new(&settings, texts.language),
        });
        let mut before = self.outcome(texts, from, lexicon)?;
        let mut causes = Vec::new();
        for factor in [Limit, StopWords, Stemmer, Letters, Variant, Sentences, References, Alpha, Arithmetic]
        {
            let way = before.way.taking(factor, &to);
            if way == before.way {
                continue;
            }
            let after = self.outcome(texts, way, lexicon)?;
            if after.score != before.score {
                let mut seen = BTreeSet::new();
                let examples = examples(factor, &before, &after, lexicon)
                    .into_iter()
                    .filter(|example| seen.insert(example.clone()));
                causes.push(Cause {
                    factor,
                    before: before.score,
                    after: after.score,
                    examples: examples.take(MAX_EXAMPLES).collect(),
                });
            }
            before = after;
        }
        Ok(causes)
    }

    fn outcome(&mut self, texts: Texts, way: Way, lexicon: &mut Lexicon) -> Result<Outcome, Undefined> {
        let raws = std::iter::once(&texts.candidate).chain(texts.references);
        let summaries: Vec<_> =
            raws.map(|&raw| way.pipeline.prepare(way.pipeline.read(raw, lexicon), lexicon)).collect();
        let mut references: Vec<_> = summaries[1..].iter().collect();
        if way.settings.profile == Profile::Unicode
            && references.iter().any(|reference| !reference.terms().is_empty())
        {
            references.retain(|reference| !reference.terms().is_empty());
        }
        let score = self.score(way.variant, &summaries[0], &references, &way.settings)?;
        Ok(Outcome { way, summaries, score })
    }
}

fn examples(factor: Factor, before: &Outcome, after: &Outcome, lexicon: &mut Lexicon) -> Vec<String> {
    let texts =
        before.summaries.iter().zip(&after.summaries).map(|(a, b)| (a.tokens().text(), b.tokens().text()));
    let (ours, theirs) = (before.way.pipeline, after.way.pipeline);
    match factor {
        Factor::Limit => texts.filter_map(|(a, b)| first_words_cut(a.raw(), b.raw())).collect(),
        Factor::Letters => {
            texts.flat_map(|(text, _)| words_read_differently(text, [ours, theirs], lexicon)).collect()
        }
        Factor::StopWords => texts
            .flat_map(|(text, _)| words_kept_by_one(text, [ours.reduction, theirs.reduction], lexicon))
            .collect(),
        Factor::Stemmer => pairs_matched_by_one(before, [ours.reduction, theirs.reduction], lexicon),
        Factor::Sentences => texts.flat_map(|(a, b)| breaks_made_by_one(a, b)).collect(),
        _ => Vec::new(),
    }
}

fn first_words_cut(a: &str, b: &str) -> Option<String> {
    let rest = a.strip_prefix(b).or_else(|| b.strip_prefix(a))?;
    let words: Vec<_> = rest.split_whitespace().take(4).collect();
    (!words.is_empty()).then(|| format!("{} …", words.join(" ")))
}

/// "café → caf".
fn words_read_differently(text: &Text, pipelines: [Pipeline; 2], lexicon: &mut Lexicon) -> Vec<String> {
    let differing = text.raw().split_whitespace().filter(|word| !word.is_ascii()).filter_map(|word| {
        let [before, after] = pipelines.map(|pipeline| {
            let read = pipeline.read(word, lexicon);
            let tokens: Vec<_> = read.terms().iter().map(|&term| lexicon.spelling(term)).collect();
            if tokens.is_empty() { "(nothing)".into() } else { tokens.join(" ") }
        });
        (before != after).then(|| format!("{before} → {after}"))
    });
    differing.take(4 * MAX_EXAMPLES).collect()
}

fn words_kept_by_one(text: &Text, reductions: [Reduction; 2], lexicon: &mut Lexicon) -> Vec<String> {
    let [before, after] = reductions.map(|reduction| lexicon.reduce_each(text.terms(), reduction));
    let differing = (0..before.len()).filter(|&at| before[at].is_some() != after[at].is_some());
    differing.take(8 * MAX_EXAMPLES).map(|at| lexicon.spelling(text.terms()[at]).to_owned()).collect()
}

/// "floods = flooded" where only the second stemmer joins a candidate's word with a reference's, and
/// "≠" where only the first does.
fn pairs_matched_by_one(outcome: &Outcome, reductions: [Reduction; 2], lexicon: &mut Lexicon) -> Vec<String> {
    let mut forms = |summaries: &[Summary]| {
        let mut seen = BTreeSet::new();
        let terms = summaries.iter().flat_map(|summary| summary.tokens().text().terms().iter().copied());
        let words: Vec<Term> = terms.filter(|&term| seen.insert(term)).collect();
        let [before, after] = reductions.map(|reduction| lexicon.reduce_each(&words, reduction));
        (0..words.len()).filter_map(|at| Some((words[at], [before[at]?, after[at]?]))).collect::<Vec<_>>()
    };
    let (ours, theirs) = (forms(&outcome.summaries[..1]), forms(&outcome.summaries[1..]));
    let mut pairs = Vec::new();
    for (joining, sign) in [(1, "="), (0, "≠")] {
        let mut by_stem = HashMap::<Term, Vec<_>>::default();
        for form in &theirs {
            by_stem.entry(form.1[joining]).or_default().push(form);
        }
        for (word, stems) in &ours {
            let partners =
                by_stem.get(&stems[joining]).into_iter().flatten().filter(|partner| partner.1 != *stems);
            pairs.extend(partners.map(|partner| {
                format!("{} {sign} {}", lexicon.spelling(*word), lexicon.spelling(partner.0))
            }));
        }
    }
    pairs
}

/// "homes ¶ Ferries". Both texts have the same tokens.
fn breaks_made_by_one(a: &Text, b: &Text) -> Vec<String> {
    let starts = |text: &Text| {
        let mut starts = vec![false; text.terms().len()];
        text.sentences().iter().for_each(|sentence| starts[sentence.start] = true);
        starts
    };
    let (ours, theirs) = (starts(a), starts(b));
    let word = |token: usize| a.slice(a.spans()[token]);
    (1..ours.len())
        .filter(|&at| ours[at] != theirs[at])
        .take(MAX_EXAMPLES)
        .map(|at| format!("{} ¶ {}", word(at - 1), word(at)))
        .collect()
}
