//! English words that say the contrary of each other, which a model finds nearly the same.

use super::reading::Reading;
use crate::text::{Language, Lexicon, Term, Text, Tokenizer};

/// On each line, the words before the bar are the opposites of those after it.
const LIST: &str = include_str!("../../data/opposites.txt");
const PREFIXES: [&str; 2] = ["un", "dis"];
/// A shorter stem after a prefix is chance: "un-it", "dis-k".
const MIN_STEM_LENGTH: usize = 4;

pub(super) struct Opposites(Option<Vec<[Vec<Term>; 2]>>);

impl Opposites {
    pub fn new(language: Language, lexicon: &mut Lexicon) -> Self {
        let mut stems =
            |words| Reading::new(Text::new(words, Tokenizer::Unicode, lexicon), language, lexicon).terms;
        let lines = LIST.lines().filter_map(|line| line.split_once('|'));
        Self((language == Language::English).then(|| lines.map(|(a, b)| [stems(a), stems(b)]).collect()))
    }

    /// Stems, as a [`Reading`] has them.
    pub fn of(&self, stem: Term, lexicon: &mut Lexicon) -> Vec<Term> {
        let Some(lines) = &self.0 else { return Vec::new() };
        let sides = lines.iter().flat_map(|[a, b]| [(a, b), (b, a)]);
        let mut opposites: Vec<Term> =
            sides.filter(|(own, _)| own.contains(&stem)).flat_map(|(_, other)| other).copied().collect();
        let spelling = lexicon.spelling(stem).to_owned();
        for prefix in PREFIXES {
            match spelling.strip_prefix(prefix) {
                Some(rest) if rest.len() >= MIN_STEM_LENGTH => opposites.push(lexicon.intern(rest)),
                None if spelling.len() >= MIN_STEM_LENGTH => {
                    opposites.push(lexicon.intern(&format!("{prefix}{spelling}")))
                }
                _ => {}
            }
        }
        opposites
    }
}
