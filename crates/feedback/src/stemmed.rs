use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use sumlens_engine::metrics::text::{Language, Lexicon, Reduction, Term, Text, listed};
use tiny_sort::stable::{sort_by, sort_by_key};

/// Not stop words, yet they say nothing of what an English text is about.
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
    pub fn new(text: Arc<Text>, language: Language, lexicon: &mut Lexicon) -> Self {
        let mut stems = lexicon.reduce_each(text.terms(), Reduction::content(language));
        for (stem, &term) in stems.iter_mut().zip(text.terms()) {
            stem.take_if(|_| {
                language == Language::English && listed(EXTRA_STOP_WORDS, lexicon.spelling(term))
            });
        }
        Self { text, stems }
    }

    pub fn read(raw: &str, language: Language, lexicon: &mut Lexicon) -> Self {
        Self::new(Text::spoken(raw.into(), None, lexicon), language, lexicon)
    }

    /// Each stem of some tokens once, with its first token.
    pub fn distinct(&self, tokens: Range<usize>) -> Vec<(Term, usize)> {
        let mut seen = HashSet::default();
        tokens.filter_map(|at| Some((self.stems[at]?, at))).filter(|&(stem, _)| seen.insert(stem)).collect()
    }

    /// How often some tokens have each stem.
    pub fn uses(&self, tokens: Range<usize>) -> HashMap<Term, f64> {
        let mut uses = HashMap::default();
        self.stems[tokens].iter().flatten().for_each(|&stem| *uses.entry(stem).or_default() += 1.0);
        uses
    }

    /// Whether a token is a stop word that makes a sentence of words, as "and" does not.
    pub fn is_joining(&self, token: usize) -> bool {
        self.stems[token].is_none() && !listed("and or", self.written(token))
    }

    pub fn written(&self, token: usize) -> &str {
        self.text.slice(self.text.spans()[token])
    }

    /// A non-empty range of tokens as written, with single spaces.
    pub fn wording(&self, tokens: Range<usize>) -> String {
        self.text.wording(self.text.token_span(tokens))
    }

    /// The two words with the highest `worth`, for [`Idea::cues`](crate::Idea::cues).
    pub fn cues(&self, tokens: Range<usize>, worth: &dyn Fn(Term) -> f64) -> Vec<String> {
        let score = |&(stem, at): &(Term, usize)| {
            let word = self.written(at);
            if word.chars().count() > 3 && !word.starts_with(char::is_numeric) {
                worth(stem)
            } else {
                f64::MIN
            }
        };
        let mut cues = self.distinct(tokens);
        sort_by(&mut cues, |a, b| score(b).total_cmp(&score(a)));
        cues.truncate(2);
        sort_by_key(&mut cues, |cue| cue.1);
        cues.into_iter().map(|(_, at)| self.written(at).chars().take(40).collect()).collect()
    }
}
