//! Harper's words in every dialect, and those of them that a misspelling may stand for.

use std::sync::{Arc, LazyLock};

use foldhash::HashMap;
use harper_brill::{Tagger, brill_tagger};
use harper_core::spell::{Dictionary as _, MutableDictionary};
use harper_core::{IrregularNouns, IrregularVerbs};
use sumlens_metrics::text::listed;

use super::distance::{MAX_LETTERS, Shape};
use crate::reading::is_capitalised;

/// Two paragraphs: the commonest words, then everyday ones.
const COMMON_WORDS: &str = include_str!("../../data/common-words.txt");

/// Ordinary words that Harper lacks.
const MORE_WORDS: &str = "cetera et etc storyline";
/// Never offered to a child, like the words that Harper marks as swearing.
const UNSUITABLE: &str = "anal anus boob boobs dick dicks enema enemas fag fags hooker hookers horny orgasm orgy \
    penis porn porno rape raped rapes raping rapist retard retarded semen sex sexy slut sluts tit tits vagina whore whores";

// Costs of rarity, on the scale of `distance`.
const EVERYDAY: u32 = 22;
const SEEN: u32 = 45;
const UNSEEN: u32 = 75;
const RARE: u32 = 105;
const NAME: u32 = 30;
const MISSING_SPACE: u32 = 110;
const REGULARISED: u32 = 30;

pub(super) static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(Dictionary::new);

pub(super) struct Dictionary {
    harper: Arc<MutableDictionary>,
    by_length: Vec<Vec<(Shape, Box<str>)>>,
    common: HashMap<&'static str, u32>,
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub word: String,
    /// Of the slips alone.
    pub slips: u32,
    pub rarity: u32,
}

impl Candidate {
    pub fn cost(&self) -> u32 {
        self.slips + self.rarity
    }
}

impl Dictionary {
    fn new() -> Self {
        let harper = MutableDictionary::curated();
        let mut common = HashMap::default();
        for (words, rarity) in COMMON_WORDS.split("\n\n").zip([0, EVERYDAY]) {
            for word in words.split_whitespace() {
                common.entry(word).or_insert(rarity);
            }
        }
        let mut by_length: Vec<Vec<_>> = (0..=MAX_LETTERS).map(|_| Vec::new()).collect();
        for word in harper.words_iter().map(String::from_iter) {
            // Every noun has a possessive, which would crowd out other suggestions.
            let is_possessive = word.ends_with("'s") && !common.contains_key(word.as_str());
            // "Wood" the name adds nothing to "wood".
            let lower = || word.chars().map(|c| c.to_ascii_lowercase()).collect::<Vec<_>>();
            let is_twin = is_capitalised(&word)
                && word != "I"
                && !word.starts_with("I'")
                && harper.get_word_metadata_exact(&lower()).is_some();
            if let Some(shape) = (!is_possessive && !is_twin).then(|| Shape::new(&word)).flatten() {
                by_length[shape.len()].push((shape, word.into()));
            }
        }
        Self { harper, by_length, common }
    }

    /// In any capitalisation.
    pub fn has(&self, word: &str) -> bool {
        self.harper.contains_word_str(word) || listed(MORE_WORDS, word) || self.is_derived(word)
    }

    /// Harper lacks some British forms of rarer verbs, and words that anyone may coin.
    fn is_derived(&self, word: &str) -> bool {
        const ENDINGS: [(&str, &str); 7] = [
            ("ise", "ize"),
            ("ised", "ized"),
            ("ises", "izes"),
            ("ising", "izing"),
            ("isation", "ization"),
            ("ability", "able"),
            ("edness", "ed"),
        ];
        let bases = ENDINGS
            .into_iter()
            .filter_map(|(ending, instead)| Some(format!("{}{instead}", word.strip_suffix(ending)?)));
        let positive = word.strip_prefix("un").filter(|rest| rest.ends_with("ed")).map(String::from);
        bases.chain(positive).any(|base| base.len() > 6 && self.harper.contains_word_str(&base))
    }

    /// Whether it is only a name or an abbreviation, and not a well-known one.
    pub fn is_obscure(&self, word: &str) -> bool {
        let letters: Vec<char> = word.chars().collect();
        self.harper.get_word_metadata_exact(&letters).is_none()
            && !self.common.contains_key(word)
            && !listed(MORE_WORDS, word)
            && !self.is_derived(word)
    }

    /// The likeliest words for a lower-case misspelling, the best first.
    pub fn candidates(&self, word: &str, shape: &Shape) -> Vec<Candidate> {
        let lengths = shape.len().saturating_sub(3)..=MAX_LETTERS.min(shape.len() + 3);
        let entries = self.by_length[lengths].iter().flatten();
        let mut near: Vec<(u32, &str)> =
            entries.filter_map(|(intended, word)| Some((shape.cost(intended)?, &**word))).collect();
        let least = near.iter().map(|each| each.0).min().unwrap_or(0);
        near.retain(|&(slips, near)| slips <= least + RARE + NAME && near != word && !self.is_rude(near));
        let mut found: Vec<Candidate> = near
            .into_iter()
            .map(|(slips, word)| Candidate { word: word.into(), slips, rarity: self.rarity(word) })
            .collect();
        found.extend(self.splits(word));
        found.extend(irregular(word).filter(|word| self.has(word)).map(|word| Candidate {
            word,
            slips: REGULARISED,
            rarity: EVERYDAY,
        }));
        // The words break ties, since the dictionary's order changes from run to run.
        found.sort_by(|a, b| (a.cost(), a.slips, &a.word).cmp(&(b.cost(), b.slips, &b.word)));
        let best = found.first().map_or(0, Candidate::cost);
        found.retain(|candidate| candidate.cost() <= best + RARE);
        found.truncate(6);
        found
    }

    pub fn rarity(&self, word: &str) -> u32 {
        let plain = word.to_lowercase();
        if let Some(&rarity) = self.common.get(plain.as_str()) {
            return rarity;
        }
        let is_inflection =
            [("s", ""), ("es", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"), ("ly", "")]
                .into_iter()
                .filter_map(|(ending, instead)| Some(format!("{}{instead}", plain.strip_suffix(ending)?)))
                .any(|stem| stem.len() > 2 && self.common.contains_key(stem.as_str()));
        // The tagger's vocabulary is that of ordinary prose.
        let is_seen = brill_tagger().tag_sentence(&[plain])[0].is_some();
        let is_common = self.harper.get_word_metadata_str(word).is_some_and(|entry| entry.common);
        let rarity = match (is_seen, is_common) {
            (true, _) if is_inflection => EVERYDAY + 8,
            (true, true) => SEEN,
            (true, false) | (false, true) => UNSEEN - if is_inflection { 15 } else { 0 },
            (false, false) => RARE,
        };
        // Short words outside the lists are mostly abbreviations.
        rarity + if is_capitalised(word) { NAME } else { 0 } + if word.len() < 3 { NAME } else { 0 }
    }

    fn is_rude(&self, word: &str) -> bool {
        listed(UNSUITABLE, word)
            || self.harper.get_word_metadata_str(word).is_some_and(|entry| entry.is_swear())
    }

    /// "Alot" for "a lot".
    fn splits(&self, word: &str) -> impl Iterator<Item = Candidate> {
        let rarity = |part: &str| {
            let is_word = self.common.contains_key(part) || (part.len() > 3 && !self.is_obscure(part));
            (is_word && !self.is_rude(part)).then(|| self.rarity(part)).filter(|&rarity| rarity <= UNSEEN)
        };
        (1..word.len() - 1).filter_map(move |at| {
            let (first, second) = word.split_at(at);
            let rarity = rarity(first)? + rarity(second)?;
            let first = if first == "i" { "I" } else { first };
            let slips = if matches!(word, "alot" | "aswell" | "infront") { 0 } else { MISSING_SPACE };
            Some(Candidate { word: format!("{first} {second}"), slips, rarity })
        })
    }
}

/// "Ran" for "runned", and "children" for "childs".
fn irregular(word: &str) -> Option<String> {
    if let Some(stem) = word.strip_suffix("ed").filter(|stem| stem.len() > 1) {
        let (verbs, letters) = (IrregularVerbs::curated(), stem.as_bytes());
        let undoubled = &stem[..stem.len() - usize::from(letters[stem.len() - 1] == letters[stem.len() - 2])];
        let lemmas = [stem, &word[..word.len() - 1], undoubled];
        return lemmas.into_iter().find_map(|lemma| verbs.get_preterite_for_lemma(lemma)).map(String::from);
    }
    let singular = word.strip_suffix('s')?;
    let plural = IrregularNouns::curated().get_plural_for_singular(singular).map(String::from);
    plural.or_else(|| Some(format!("{}ies", singular.strip_suffix('y')?)))
}
