//! Two texts, tidied for the entailment model.

use serde::{Deserialize, Serialize};

/// The model's window holds no more of either text.
const MAX_BYTES: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pair {
    pub premise: String,
    pub hypothesis: String,
}

impl Pair {
    /// The model was trained on ordinary prose, and takes "Oldham" and "oldham" for two places. So each text becomes
    /// a sentence, loses the spaces that a tokeniser added, and gets the other's capitals for names.
    pub fn tidied(premise: &str, hypothesis: &str) -> Self {
        let (premise, hypothesis) = (as_prose(premise), as_prose(hypothesis));
        Self {
            premise: with_capitals(&premise, &hypothesis),
            hypothesis: with_capitals(&hypothesis, &premise),
        }
    }

    pub fn bytes(&self) -> usize {
        self.premise.len() + self.hypothesis.len()
    }
}

fn as_prose(text: &str) -> String {
    let mut prose = String::new();
    for word in text[..text.floor_char_boundary(MAX_BYTES)].split_whitespace().filter(|&word| word != "…") {
        let is_attached = word.starts_with([',', '.', ';', ':', '!', '?', ')', '%']) && word.len() == 1
            || matches!(word, "'s" | "n't")
            || prose.ends_with(['(', '$', '£']);
        if !prose.is_empty() && !is_attached {
            prose.push(' ');
        }
        prose.push_str(word);
    }
    if prose.ends_with(char::is_alphanumeric) {
        prose.push('.');
    }
    prose
}

/// Runs of letters, each with whether it opens a sentence and with the one character after it.
fn words(text: &str) -> impl Iterator<Item = (&str, bool, &str)> {
    let mut opens = true;
    text.split_inclusive(|it: char| !it.is_alphanumeric()).map(move |piece| {
        let word = piece.trim_end_matches(|it: char| !it.is_alphanumeric());
        let (opened, after) = (opens, &piece[word.len()..]);
        opens = (opens && word.is_empty()) || matches!(after, "." | "!" | "?" | ":");
        (word, opened, after)
    })
}

fn with_capitals(text: &str, other: &str) -> String {
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
    let theirs: Vec<_> = words(other).filter(|it| !it.0.is_empty()).collect();
    // A sentence's first word is a name only if another follows it. "US" and "A" would change the sense.
    let is_name = |&at: &usize| {
        let (word, opens, _) = theirs[at];
        is_capitalised(word)
            && word.len() > 3
            && (!opens || theirs.get(at + 1).is_some_and(|next| is_capitalised(next.0)))
    };
    let names: Vec<_> = (0..theirs.len()).filter(is_name).map(|at| theirs[at].0).collect();
    let mut cased = String::with_capacity(text.len());
    for (word, opens, after) in words(text) {
        let name = names.iter().find(|name| !is_capitalised(word) && name.eq_ignore_ascii_case(word));
        let mut letters = name.unwrap_or(&word).chars();
        if opens && (cased.is_empty() || cased.ends_with(' ')) {
            cased.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        }
        cased.extend(letters.chain(after.chars()));
    }
    cased
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokenised_lower_case_text_becomes_prose_with_the_other_texts_names() {
        let pair = Pair::tidied(
            "rosa marsh , 38 , from leeds won ( at last ) $ 5 . she did n't stay",
            "Rosa Marsh is … from Leeds",
        );
        assert_eq!(pair.premise, "Rosa Marsh, 38, from Leeds won (at last) $5. She didn't stay.");
        assert_eq!(pair.hypothesis, "Rosa Marsh is from Leeds.");
    }

    #[test]
    fn ordinary_prose_is_left_alone() {
        let (premise, hypothesis) =
            ("They told us that the rain had stopped at 3.5 cm.", "Rain fell in the US, didn't it?");
        assert_eq!(
            Pair::tidied(premise, hypothesis),
            Pair { premise: premise.into(), hypothesis: hypothesis.into() }
        );
    }
}
