//! Turns summaries of one source into numbers. Saved graders weigh these by name, so a feature that is
//! computed differently needs a new name.

use std::sync::Arc;

use foldhash::HashMap;
use libm::sqrt;
use sumlens_engine::limits::MAX_LEXICON_BYTES;
use sumlens_engine::prepared::{Source, read_summary};
use sumlens_metrics::shape;
use sumlens_metrics::text::{Language, Lexicon, Reduction, Term, Text, Tokenizer};

use crate::Error;
use crate::caution::Caution;

/// The features that follow the estimate's.
const OWN_FEATURES: [&str; 5] = ["length", "own_length", "sentences", "spread", "quotes"];
pub(crate) const FEATURE_COUNT: usize = sumlens_estimate::FEATURES.len() + OWN_FEATURES.len();
pub(crate) const LENGTH: usize = sumlens_estimate::FEATURES.len();

/// The content words in a passage, about a sentence's worth, unless that makes too many passages.
const PASSAGE_STEMS: usize = 12;
pub(crate) const MAX_PASSAGES: usize = 40;
/// One endless token must not count as an essay.
const MAX_WORD_LENGTH: usize = 24;
const MAX_QUOTATION_MARKS: usize = 6;

pub(crate) fn feature_names() -> impl Iterator<Item = &'static str> {
    sumlens_estimate::FEATURES.iter().copied().chain(OWN_FEATURES)
}

/// All that the default method sees of a summary.
#[derive(Clone, Debug)]
pub(crate) struct Description {
    pub features: [f64; FEATURE_COUNT],
    /// The source's stems that it uses, by their rising numbers.
    pub stems: Box<[u32]>,
    /// How well it covers each passage, from 0 to 1.
    pub coverage: Box<[f32]>,
    /// Separated by spaces.
    pub words: usize,
    pub caution: Option<Caution>,
}

pub(crate) struct Reader {
    lexicon: Lexicon,
    /// In bytes: the source's own share, plus what summaries may add before the lexicon is rebuilt.
    lexicon_limit: usize,
    source: Source,
    /// Stems are numbered in the order of their first use in the source.
    numbers: HashMap<Term, u32>,
    stems: Vec<Stem>,
    /// For each passage, the weight of its stems that a summary needs to cover it fully.
    full_coverage: Vec<f64>,
}

struct Stem {
    /// The source's first word with this stem.
    word: Term,
    passages: Vec<usize>,
}

impl Reader {
    /// Cuts the source into `passages` of equal length, or else into as many as suit it.
    pub fn new(raw: &Arc<str>, passages: Option<usize>) -> Result<Self, Error> {
        let mut lexicon = Lexicon::default();
        // Saved graders were trained on the source as ordinary text, even if it is a transcript.
        let source = Source::within_limits(raw.clone(), Language::English, true, &mut lexicon)
            .map_err(|error| Error::Refused(cause(error)))?;
        let text = source.text(&mut lexicon);
        let reduced = lexicon.reduce_each(text.terms(), Reduction::content(Language::English));
        let content: Vec<_> =
            text.terms().iter().zip(reduced).filter_map(|(&it, stem)| Some((it, stem?))).collect();
        if content.is_empty() {
            return Err(Error::NoSource);
        }
        let passages = passages.unwrap_or(content.len().div_ceil(PASSAGE_STEMS)).clamp(1, MAX_PASSAGES);
        let (mut numbers, mut stems) = (HashMap::default(), Vec::new());
        for (at, &(word, stem)) in content.iter().enumerate() {
            let number = *numbers.entry(stem).or_insert_with(|| {
                stems.push(Stem { word, passages: Vec::new() });
                stems.len() as u32 - 1
            });
            let (passage, found_in) = (at * passages / content.len(), &mut stems[number as usize].passages);
            if found_in.last() != Some(&passage) {
                found_in.push(passage);
            }
        }
        let whole = passage_weights(stems.iter(), passages);
        let full_coverage = whole.into_iter().map(|sum| sum.clamp(2.0, PASSAGE_STEMS as f64)).collect();
        let lexicon_limit = lexicon.footprint() + MAX_LEXICON_BYTES;
        Ok(Self { lexicon, lexicon_limit, source, numbers, stems, full_coverage })
    }

    /// A word of the source for each stem, by its number.
    pub fn words(&self) -> Vec<String> {
        self.stems.iter().map(|stem| self.lexicon.spelling(stem.word).into()).collect()
    }

    /// The number of a word's stem, if the source has it.
    pub fn stem_number(&mut self, word: &str) -> Option<u32> {
        let text = Text::new(word, Tokenizer::Unicode, &mut self.lexicon);
        let stems = self.lexicon.reduce_each(text.terms(), Reduction::content(Language::English));
        self.numbers.get(&(*stems.first()?)?).copied()
    }

    /// Fails, with a sentence, only for a text past the limits.
    pub fn describe(&mut self, raw: &Arc<str>) -> Result<Description, String> {
        if self.lexicon.footprint() > self.lexicon_limit {
            *self =
                Self::new(self.source.raw(), Some(self.full_coverage.len())).map_err(|it| it.to_string())?;
        }
        let text = read_summary(raw, &mut self.lexicon)
            .map_err(|error| format!("It is too long: {}.", cause(error)))?;
        let inputs = self.source.estimate_inputs(&text, &mut self.lexicon);
        let mut stems: Vec<u32> =
            inputs.credited.iter().filter_map(|stem| self.numbers.get(stem.as_ref()?).copied()).collect();
        stems.sort_unstable();
        stems.dedup();
        let sums =
            passage_weights(stems.iter().map(|&it| &self.stems[it as usize]), self.full_coverage.len());
        let shares = || sums.iter().zip(&self.full_coverage).map(|(sum, full)| (sum / full).min(1.0));

        let repeated = shape::repeated(&text).share;
        let characters = |word: &str| sumlens_estimate::letters(word).min(MAX_WORD_LENGTH) + 1;
        // Chinese and Japanese have no spaces, but each of their tokens counts.
        let length = raw.split_whitespace().map(characters).sum::<usize>().max(text.terms().len());
        let length = length as f64 * (1.0 - repeated);
        let own = [
            length,
            length * (1.0 - shape::copied(&text, self.source.index(&mut self.lexicon)).share),
            text.sentences().len() as f64 * (1.0 - repeated),
            // A third of a passage's words is enough to have touched on it.
            shares().map(|share| (3.0 * share).min(1.0)).sum(),
            raw.matches(['"', '“', '”']).take(MAX_QUOTATION_MARKS).count() as f64,
        ];
        let mut features = [0.0; FEATURE_COUNT];
        features[..LENGTH].copy_from_slice(&inputs.features);
        features[LENGTH..].copy_from_slice(&own.map(sqrt));
        Ok(Description {
            features,
            coverage: shares().map(|share| sqrt(share) as f32).collect(),
            stems: stems.into(),
            words: raw.split_whitespace().count(),
            caution: Caution::of(&text, &inputs, repeated),
        })
    }
}

/// For each passage, the summed weight of those `stems` that it has. A stem in n passages weighs 1 / n.
fn passage_weights<'a>(stems: impl Iterator<Item = &'a Stem>, passages: usize) -> Vec<f64> {
    let mut sums = vec![0.0; passages];
    for stem in stems {
        stem.passages.iter().for_each(|&passage| sums[passage] += 1.0 / stem.passages.len() as f64);
    }
    sums
}

/// Why a text was refused, in a teacher's words.
fn cause(error: sumlens_engine::Error) -> String {
    match error {
        sumlens_engine::Error::TooLarge { input, size, limit, .. } => {
            let name = if input.is_whole() { "source" } else { "summary" };
            format!("the {name} has {size}, and the limit is {limit}")
        }
        other => other.to_string(),
    }
}
