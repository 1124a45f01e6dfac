//! The source's words: never errors, and the first choice of correction.

use foldhash::{HashMap, HashSet};

use super::dictionary::{Candidate, DICTIONARY};
use super::distance::Shape;
use super::parts;
use crate::cache::Cache;
use crate::reading::{Reading, is_capitalised, plain};

/// A word of the source is plausible if it has at most this much more edit cost than the best other word;
/// a long one may take more.
const LEEWAY: u32 = 45;
/// Of the source's different words, so that time does not grow with the product of two lengths.
const MAX_CANDIDATES: usize = 20_000;
/// British spellings, each with the American one.
const DIALECTS: [(&str, &str); 9] = [
    ("our", "or"),
    ("tre", "ter"),
    ("ise", "ize"),
    ("isi", "izi"),
    ("isa", "iza"),
    ("yse", "yze"),
    ("ence", "ense"),
    ("elle", "ele"),
    ("elli", "eli"),
];

pub(super) struct Source {
    words: HashSet<String>,
    /// By their American spelling.
    by_dialect: HashMap<String, String>,
    candidates: Vec<(Shape, String)>,
    suggestions: Cache<Suggestions>,
}

#[derive(Clone, Default)]
pub(super) struct Suggestions {
    pub words: Vec<Candidate>,
    /// Whether the first is from the source.
    pub is_sourced: bool,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let reading = Reading::new(text);
        let typed = || reading.words.iter().flat_map(|word| parts(word.typed)).map(|(_, part)| part);
        let lower: HashSet<&str> = typed().filter(|word| !is_capitalised(word)).collect();
        let (mut words, mut candidates) = (HashSet::default(), Vec::new());
        for typed in typed() {
            let typed = typed.replace('’', "'");
            for typed in [typed.as_str(), typed.strip_suffix("'s").unwrap_or(&typed)] {
                let plain = plain(typed);
                if words.insert(plain.clone()) && candidates.len() < MAX_CANDIDATES {
                    // A capital that only starts a sentence is not part of the word.
                    let is_name = !lower.contains(plain.as_str()) && DICTIONARY.is_obscure(&plain);
                    candidates.extend(
                        Shape::new(&plain).map(|shape| (shape, if is_name { typed.into() } else { plain })),
                    );
                }
            }
        }
        let spellings =
            candidates.iter().filter(|it| it.1.len() > 4).map(|it| (american(&it.1), it.1.clone()));
        Self { by_dialect: spellings.collect(), words, candidates, suggestions: Cache::new(1 << 16) }
    }

    /// A term that the dictionary lacks may also be put in the plural or singular.
    pub fn has(&self, word: &str) -> bool {
        let is_term = |other: &str| self.words.contains(other) && !DICTIONARY.has(other);
        self.words.contains(word)
            || word.strip_suffix('s').is_some_and(is_term)
            || is_term(&format!("{word}s"))
    }

    /// Puts the plausible words of the source before the dictionary's.
    pub fn suggest(
        &mut self,
        word: &str,
        shape: &Shape,
        others: impl FnOnce() -> Vec<Candidate>,
    ) -> Suggestions {
        let rank = || {
            let mut others = others();
            for other in others.iter_mut().filter(|it| !self.words.contains(&it.word)) {
                if let Some(ours) = self.by_dialect.get(&american(&other.word)) {
                    other.word = ours.clone();
                }
            }
            let most =
                others.first().map_or(u32::MAX, |best| best.slips + LEEWAY.max(9 * shape.len() as u32));
            let mut words = Vec::new();
            for (intended, written) in &self.candidates {
                if let Some(slips) = shape.cost(intended).filter(|&slips| slips <= most) {
                    // Being in the source, none of them is rare here.
                    words.push(Candidate {
                        word: written.clone(),
                        slips,
                        rarity: DICTIONARY.rarity(written) / 4,
                    });
                }
            }
            words.sort_by_key(Candidate::cost);
            words.truncate(2);
            // Any source has "the" and "that", which is no reason to prefer them to "they".
            let best = others.first().filter(|best| best.rarity == 0 || best.slips == 0);
            words.retain(|ours| {
                best.is_none_or(|best| ours.slips <= best.slips || (ours.rarity > 0 && best.slips > 0))
            });
            let is_sourced = !words.is_empty();
            for other in others {
                if !words.iter().any(|ours| ours.word.eq_ignore_ascii_case(&other.word)) {
                    words.push(other);
                }
            }
            Suggestions { words, is_sourced }
        };
        self.suggestions.get_or(word, rank).clone()
    }
}

fn american(word: &str) -> String {
    DIALECTS.iter().fold(word.into(), |word, (british, american)| word.replace(british, american))
}
