use std::ops::Range;
use std::sync::Arc;

use foldhash::HashSet;
use sumlens_engine::metrics::text::{Language, Lexicon, Reduction, Term, Text, listed};

/// Not stop words, yet they say nothing of what a text is about.
const EXTRA_STOP_WORDS: &str = "would could should must might may shall also even ever often always never however \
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
            stem.take_if(|_| listed(EXTRA_STOP_WORDS, lexicon.spelling(term)));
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
