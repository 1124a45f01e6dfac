//! Texts as the checks read them.

use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use sumlens_engine::metrics::readability;
use sumlens_engine::metrics::text::{
    Language, Lexicon, Place, Reduction, SourceIndex, Term, Text, Transcript, listed,
};
use sumlens_engine::{Error, Input};

use crate::strangers::word_start;
use crate::structure::{self, Structure};

/// Not stop words, yet they say nothing of what a text is about.
const EMPTY_WORDS: &str = "would could should must might may shall also even ever often always never however \
    therefore thus one many much well yet either neither rather upon without thing things way ways kind sort like \
    made make get got go went come came said say says used use called found told took take taken";

/// A text with the stem of each content word.
pub(crate) struct Stemmed {
    pub text: Arc<Text>,
    /// For each token.
    pub stems: Vec<Option<Term>>,
}

impl Stemmed {
    pub fn new(text: Arc<Text>, lexicon: &mut Lexicon) -> Self {
        let mut stems = lexicon.reduce_each(text.terms(), Reduction::content(Language::English));
        for (stem, &term) in stems.iter_mut().zip(text.terms()) {
            stem.take_if(|_| listed(EMPTY_WORDS, lexicon.spelling(term)));
        }
        Self { text, stems }
    }

    pub fn read(raw: &str, lexicon: &mut Lexicon) -> Self {
        Self::new(Text::spoken(raw.into(), None, lexicon), lexicon)
    }

    /// Each stem of some tokens once, with its first token.
    pub fn distinct(&self, tokens: Range<usize>) -> Vec<(Term, usize)> {
        let mut seen = HashSet::default();
        tokens.filter_map(|at| Some((self.stems[at]?, at))).filter(|&(stem, _)| seen.insert(stem)).collect()
    }

    pub fn written(&self, token: usize) -> &str {
        self.text.slice(self.text.spans()[token])
    }
}

/// A source, prepared once for every draft.
pub(crate) struct Source {
    pub raw: Arc<str>,
    pub words: Stemmed,
    pub index: SourceIndex,
    pub sentences: Vec<Range<usize>>,
    /// The stem of every word, stop words too.
    pub vocabulary: HashSet<Term>,
    pub word_starts: HashSet<String>,
    pub topic: Vec<Term>,
    pub signals: Vec<Vec<Place>>,
    pub for_estimate: sumlens_estimate::Source,
    pub is_english: bool,
    /// How many sentences have each stem.
    spread: HashMap<Term, usize>,
}

impl Source {
    /// A text past a limit is refused before the slow work of indexing it.
    pub fn new(raw: Arc<str>, lexicon: &mut Lexicon) -> Result<Self, Error> {
        Input::Source.check_bytes(raw.len())?;
        let text = Text::spoken(raw.clone(), Transcript::read(&raw).ok().flatten().as_ref(), lexicon);
        Input::Source.check_words(raw.len(), || &text)?;
        let (words, index, sentences) =
            (Stemmed::new(text.clone(), lexicon), SourceIndex::new(text.clone()), text.sentences());
        let mut spread = HashMap::default();
        for (stem, _) in sentences.iter().flat_map(|sentence| words.distinct(sentence.clone())) {
            *spread.entry(stem).or_default() += 1;
        }
        Ok(Self {
            vocabulary: all_stems(&text, lexicon).into_iter().collect(),
            word_starts: text
                .terms()
                .iter()
                .filter_map(|&term| Some(word_start(lexicon.spelling(term))?.into()))
                .collect(),
            topic: readability::topic(&text, Language::English, lexicon),
            signals: Structure::ALL.map(|it| structure::find(it, &text, lexicon)).into(),
            for_estimate: sumlens_estimate::Source::new(&index, lexicon),
            is_english: sumlens_estimate::is_english(&text),
            raw,
            words,
            index,
            sentences,
            spread,
        })
    }

    pub fn spread(&self, stem: Term) -> usize {
        self.spread.get(&stem).copied().unwrap_or(0)
    }

    /// How much a word tells one part of the source from the others: 1 if only one sentence has it.
    pub fn rarity(&self, stem: Term) -> f64 {
        1.0 / (self.spread(stem).max(1) as f64).sqrt()
    }
}

/// For each token.
pub(crate) fn all_stems(text: &Text, lexicon: &mut Lexicon) -> Vec<Term> {
    lexicon
        .reduce_each(text.terms(), Reduction::new(Language::English, true, false))
        .into_iter()
        .flatten()
        .collect()
}
