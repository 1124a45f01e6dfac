//! What the checks add to the engine's prepared source.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use sumlens_engine::metrics::text::{Language, Lexicon, Place, Term};
use sumlens_engine::{Error, prepared};

use crate::languages;
use crate::outline::Outline;
use crate::stemmed::Stemmed;
use crate::structure::{self, Structure};

pub(crate) struct Source {
    pub prepared: prepared::Source,
    pub words: Stemmed,
    pub sentences: Vec<Range<usize>>,
    pub signals: Vec<Vec<Place>>,
    pub language: Language,
    /// As English has, so that their absence shows a list of words.
    pub has_many_stop_words: bool,
    outline: OnceLock<Outline>,
    /// How many sentences have each stem.
    sentence_counts: HashMap<Term, usize>,
}

impl Source {
    /// Without a `language`, it is told from the text.
    pub fn new(raw: Arc<str>, language: Option<Language>, lexicon: &mut Lexicon) -> Result<Self, Error> {
        let mut prepared = prepared::Source::within_limits(raw.clone(), Language::English, false, lexicon)?;
        let language = language.unwrap_or_else(|| languages::detect(prepared.text(lexicon), lexicon));
        if language != Language::English {
            prepared = prepared::Source::new(raw, language, false);
        }
        let text = prepared.text(lexicon);
        let (words, sentences) = (Stemmed::new(text.clone(), language, lexicon), text.sentences());
        let mut sentence_counts = HashMap::default();
        for (stem, _) in sentences.iter().flat_map(|sentence| words.distinct(sentence.clone())) {
            *sentence_counts.entry(stem).or_default() += 1;
        }
        Ok(Self {
            signals: Structure::ALL.map(|it| structure::find(it, text, lexicon)).into(),
            language,
            has_many_stop_words: 10 * words.stems.iter().filter(|it| it.is_none()).count()
                >= 3 * words.stems.len(),
            outline: OnceLock::new(),
            prepared,
            words,
            sentences,
            sentence_counts,
        })
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::new(self))
    }

    pub fn sentence_count(&self, stem: Term) -> usize {
        self.sentence_counts.get(&stem).copied().unwrap_or(0)
    }

    /// How much a word tells one part of the source from the others: 1 if only one sentence has it.
    pub fn rarity(&self, stem: Term) -> f64 {
        1.0 / (self.sentence_count(stem).max(1) as f64).sqrt()
    }
}
