//! Tells sentences from shuffled words by which kinds of word follow which.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::reading::Word;

/// Grammatical words that behave alike.
const GROUPS: [&str; 20] = [
    "the",
    "a an",
    "his their its my your our every",
    "this these those some all many any each no other another such most more",
    "of",
    "to",
    "in on at by for with from into about over through under between after before than like as",
    "and or but nor",
    "that",
    "which who what how why where",
    "because if when while although since whenever so",
    "he she they we i",
    "it you there",
    "them him us me her up out off down away",
    "is are was were am",
    "be been being",
    "have has had",
    "will would can could should must may might do does did",
    "not also just even then often never always only very",
    "s t",
];
/// Other words are told apart by their endings, the first that fits.
const ENDINGS: [&str; 7] = ["ing", "ed", "ly", "ion", "al", "s", ""];
const COMMA: usize = GROUPS.len() + ENDINGS.len();
const SENTENCE_BREAK: usize = COMMA + 1;
pub(crate) const KINDS: usize = SENTENCE_BREAK + 1;

/// For each kind, how much likelier than by chance each kind is to follow it, as a logarithm.
pub(crate) type Table = [[i8; KINDS]; KINDS];
pub(crate) const STEPS_PER_NAT: f64 = 16.0;

pub(crate) fn kinds(words: &[Word]) -> Vec<usize> {
    let mut kinds = Vec::new();
    for sentence in words.chunk_by(|a, b| a.sentence == b.sentence) {
        for (at, word) in sentence.iter().enumerate() {
            let kind = kind(&word.written.to_ascii_lowercase());
            // Shuffling strands full stops and capitals where no sentence is seen to end.
            let is_opener = kind < GROUPS.len() && is_title_case(word.written);
            if at == 0 || is_opener || word.gap.contains(". ") {
                kinds.push(SENTENCE_BREAK);
            } else if word.gap.contains([',', ';', ':']) {
                kinds.push(COMMA);
            }
            kinds.push(kind);
        }
    }
    kinds
}

fn is_title_case(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..])
}

fn kind(word: &str) -> usize {
    static GROUP_OF: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
        let groups = GROUPS.iter().enumerate();
        groups.flat_map(|(group, words)| words.split(' ').map(move |word| (word, group))).collect()
    });
    let by_ending = || GROUPS.len() + ENDINGS.iter().take_while(|&ending| !word.ends_with(ending)).count();
    GROUP_OF.get(word).copied().unwrap_or_else(by_ending)
}

/// Log odds, in nats, that words were written in this order and not drawn at random.
pub(crate) struct Evidence {
    pub whole: f64,
    /// For the stretch where they are lowest.
    pub worst: f64,
}

pub(crate) fn evidence(table: &Table, kinds: &[usize]) -> Evidence {
    let (mut whole, mut stretch, mut worst) = (0.0, 0.0_f64, 0.0_f64);
    for pair in kinds.windows(2) {
        let nats = f64::from(table[pair[0]][pair[1]]) / STEPS_PER_NAT;
        whole += nats;
        stretch = (stretch + nats).min(0.0);
        worst = worst.min(stretch);
    }
    Evidence { whole, worst }
}
