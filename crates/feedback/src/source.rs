//! What the checks add to the engine's prepared source.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use sumlens_engine::metrics::text::{Language, Lexicon, Place, Term};
use sumlens_engine::{Error, prepared};

use crate::stemmed::Stemmed;
use crate::structure::{self, Structure};

pub(crate) struct Source {
    pub prepared: prepared::Source,
    pub words: Stemmed,
    pub sentences: Vec<Range<usize>>,
    pub signals: Vec<Vec<Place>>,
    pub is_english: bool,
    /// How many sentences have each stem.
    sentence_counts: HashMap<Term, usize>,
}

impl Source {
    pub fn new(raw: Arc<str>, lexicon: &mut Lexicon) -> Result<Self, Error> {
        let prepared = prepared::Source::within_limits(raw, Language::English, false, lexicon)?;
        let text = prepared.text(lexicon);
        let (words, sentences) = (Stemmed::new(text.clone(), lexicon), text.sentences());
        let mut sentence_counts = HashMap::default();
        for (stem, _) in sentences.iter().flat_map(|sentence| words.distinct(sentence.clone())) {
            *sentence_counts.entry(stem).or_default() += 1;
        }
        Ok(Self {
            signals: Structure::ALL.map(|it| structure::find(it, text, lexicon)).into(),
            is_english: sumlens_estimate::is_english(text),
            prepared,
            words,
            sentences,
            sentence_counts,
        })
    }

    pub fn sentence_count(&self, stem: Term) -> usize {
        self.sentence_counts.get(&stem).copied().unwrap_or(0)
    }

    /// How much a word tells one part of the source from the others: 1 if only one sentence has it.
    pub fn rarity(&self, stem: Term) -> f64 {
        1.0 / (self.sentence_count(stem).max(1) as f64).sqrt()
    }
}
