//! Why two settings give two numbers: change one step at a time, and see which steps move the score.

mod trial;
mod words;

use serde::{Deserialize, Serialize};

use super::combine::{Combined, Rule};
use super::pipeline::Pipeline;
use super::{Profile, Score, Scorer, Settings, Summary, Variant};
use crate::Undefined;
use crate::text::{Language, Lexicon, Markup, Replacement, Text, Transcript};

/// One thing that two settings may do differently.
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
    /// A transcript's times and names, which only our profile leaves out of a summary.
    Unspoken,
    /// Words scored as others, which only our profile does.
    Replacements,
    /// Tags and the like, which only our profile leaves out.
    Markup,
}

/// A factor that moved the score, given the factors before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cause {
    pub factor: Factor,
    pub before: Score,
    pub after: Score,
    /// The words responsible, in the candidate and the references that count.
    pub examples: Vec<String>,
    /// The words were too many to list, or the texts too long to find them all.
    #[serde(default)]
    pub is_partial: bool,
}

/// The texts to score two ways.
#[derive(Clone, Copy, Debug)]
pub struct Texts<'a> {
    pub candidate: &'a str,
    pub references: &'a [&'a str],
    pub language: Language,
}

/// What our profile changes in a summary before it scores it. The other profiles read it as typed.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Amendments<'a> {
    /// From [`Transcript::quoted_in`].
    pub quotation: Option<&'a Transcript>,
    pub replacements: &'a [Replacement],
}

#[derive(Clone, Copy, PartialEq)]
struct Way {
    variant: Variant,
    pipeline: Pipeline,
    settings: Settings,
    hides_markup: bool,
    hides_unspoken: bool,
    replaces_words: bool,
}

impl Way {
    fn new((variant, settings): (Variant, Settings), language: Language) -> Self {
        let (pipeline, is_ours) = (Pipeline::new(&settings, language), settings.profile == Profile::Unicode);
        Self {
            variant,
            pipeline,
            settings,
            hides_markup: is_ours,
            hides_unspoken: is_ours,
            replaces_words: is_ours,
        }
    }

    /// The steps that lead to this way. Amendments need our tokens and sentences, so they are the first
    /// to go and the last to come.
    fn steps(&self) -> [Factor; 12] {
        use Factor::*;
        let [a, b, c, d, e, f, g, h] = match self.hides_unspoken {
            true => [StopWords, Stemmer, Letters, Variant, Sentences, Markup, Unspoken, Replacements],
            false => [Replacements, Unspoken, Markup, StopWords, Stemmer, Letters, Variant, Sentences],
        };
        [Limit, a, b, c, d, e, f, g, h, References, Alpha, Arithmetic]
    }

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
            Factor::Markup => self.hides_markup = other.hides_markup,
            Factor::Unspoken => self.hides_unspoken = other.hides_unspoken,
            Factor::Replacements => self.replaces_words = other.replaces_words,
        }
        self
    }

    fn prepare(&self, (raw, amendments): Input, lexicon: &mut Lexicon) -> Summary {
        let text = match self.hides_markup {
            true => Text::spoken(raw.into(), amendments.quotation.filter(|_| self.hides_unspoken), lexicon),
            false => self.pipeline.read(raw, lexicon),
        };
        let replacements = if self.replaces_words { amendments.replacements } else { &[] };
        self.pipeline.prepare(text.reworded(replacements, lexicon), lexicon)
    }
}

/// The candidate or a reference.
type Input<'a> = (&'a str, Amendments<'a>);

/// The texts as one way reads them, the candidate first, and their score.
struct Outcome {
    way: Way,
    summaries: Vec<Summary>,
    /// For each text, whether the score rests on it.
    counts: Vec<bool>,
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
        self.causes_with(texts, &[], from, to, lexicon)
    }

    /// [`Self::causes`] for texts with amendments: the candidate's, then each reference's.
    pub fn causes_with(
        &mut self,
        texts: Texts,
        amendments: &[Amendments],
        from: (Variant, Settings),
        to: (Variant, Settings),
        lexicon: &mut Lexicon,
    ) -> Result<Vec<Cause>, Undefined> {
        let raws = std::iter::once(&texts.candidate).chain(texts.references).enumerate();
        let inputs: Vec<Input> =
            raws.map(|(at, &raw)| (raw, amendments.get(at).copied().unwrap_or_default())).collect();
        let (from, to) = (Way::new(from, texts.language), Way::new(to, texts.language));
        let mut before = self.outcome(&inputs, from, lexicon)?;
        let mut causes = Vec::new();
        for factor in to.steps() {
            let way = before.way.taking(factor, &to);
            let has_nothing_to_amend = match factor {
                Factor::Markup => {
                    inputs.iter().all(|it| Markup::of(it.0, lexicon.conventions().clean).is_empty())
                }
                Factor::Unspoken => amendments.iter().all(|it| it.quotation.is_none()),
                Factor::Replacements => amendments.iter().all(|it| it.replacements.is_empty()),
                _ => false,
            };
            if way == before.way || has_nothing_to_amend {
                before.way = way;
                continue;
            }
            let after = self.outcome(&inputs, way, lexicon)?;
            if after.score != before.score {
                let words::List { examples, is_partial } =
                    words::responsible(factor, &inputs, [&before, &after], self, lexicon);
                causes.push(Cause { factor, before: before.score, after: after.score, examples, is_partial });
            }
            before = after;
        }
        Ok(causes)
    }

    fn outcome(&mut self, inputs: &[Input], way: Way, lexicon: &mut Lexicon) -> Result<Outcome, Undefined> {
        let Way { variant, settings, .. } = way;
        let summaries: Vec<_> = inputs.iter().map(|&input| way.prepare(input, lexicon)).collect();
        let has_words = |at: &usize| !summaries[*at].terms().is_empty();
        let mut scored: Vec<usize> = (1..summaries.len()).collect();
        if settings.profile == Profile::Unicode && scored.iter().any(has_words) {
            scored.retain(has_words);
        }
        let references: Vec<_> = scored.iter().map(|&at| &summaries[at]).collect();
        variant.check_size(&summaries[0], &references)?;
        let overlaps = self.overlaps(variant, &summaries[0], &references, settings.profile);
        let Combined { score, shares } = Rule { variant, settings: &settings }.combine(&overlaps);
        let mut counts = vec![false; summaries.len()];
        counts[0] = true;
        for (at, share) in scored.into_iter().zip(shares) {
            counts[at] = share > 0.0;
        }
        Ok(Outcome { way, summaries, counts, score })
    }
}
