//! Undoes what typesetting did to a text: wrapped lines, and words broken at their ends.

use foldhash::HashSet;

/// A line this much shorter than a full one ended by choice, as a heading does.
const SHORT_LINE: f64 = 0.6;
/// These keep their hyphen: "well-known".
const PREFIXES: [&str; 7] = ["well", "self", "half", "non", "long", "high", "twenty"];

/// A gap between lines is no proof of a paragraph, since an essay may be double-spaced and a page may end
/// mid-sentence. So the line before must end a sentence too, or be short.
pub(crate) fn paragraphs(text: &str) -> Vec<String> {
    let is_word = |c: char| c.is_alphanumeric() || c == '-';
    let words: HashSet<String> = text.split(|c| !is_word(c)).map(str::to_lowercase).collect();
    let mut lengths: Vec<usize> = text.lines().map(|line| line.trim().len()).filter(|&it| it > 0).collect();
    lengths.sort_unstable();
    let full = lengths.get(lengths.len() * 3 / 4).copied().unwrap_or(0) as f64;

    let (mut paragraphs, mut open) = (Vec::new(), String::new());
    let (mut last, mut has_gap) = ("", false);
    for line in text.lines().map(str::trim) {
        if line.is_empty() {
            has_gap = true;
            continue;
        }
        let has_ended = last.trim_end_matches(['"', '”', '’', ')']).ends_with(['.', '!', '?'])
            || (last.len() as f64) < SHORT_LINE * full;
        let broken = last.strip_suffix(['-', '‐', '\u{ad}']).filter(|it| it.ends_with(char::is_alphanumeric));
        if let Some(start) = broken {
            open.pop();
            let halves = (start.rsplit(|c| !is_word(c)).next(), line.split(|c| !is_word(c)).next());
            if is_compound(halves.0.unwrap_or_default(), halves.1.unwrap_or_default(), &words) {
                open.push('-');
            }
        } else if has_gap && has_ended && !line.starts_with(char::is_lowercase) {
            paragraphs.push(std::mem::take(&mut open));
        } else {
            open.push(' ');
        }
        open.push_str(line);
        (last, has_gap) = (line, false);
    }
    paragraphs.push(open);
    paragraphs
}

/// Whether the hyphen between two halves is the writer's. The text's own spelling elsewhere decides, if it has one.
fn is_compound(start: &str, end: &str, words: &HashSet<String>) -> bool {
    let has = |word: String| words.contains(&word.to_lowercase());
    !has(format!("{start}{end}"))
        && (has(format!("{start}-{end}"))
            || start.contains('-')
            || end.contains('-')
            || !end.starts_with(char::is_lowercase)
            || start.ends_with(char::is_numeric)
            || PREFIXES.contains(&&*start.to_lowercase()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::paragraphs;

    fn unwrapped(text: &str) -> Vec<String> {
        paragraphs(text).iter().map(|it| it.trim().into()).filter(|it: &String| !it.is_empty()).collect()
    }

    #[test]
    fn a_broken_word_is_joined_but_a_compound_keeps_its_hyphen() {
        let text =
            "The har-\nbour is well-\nknown for sea-\nwalls. Sea-walls of 1990-\n95 are Anglo-\nFrench.";
        assert_eq!(
            unwrapped(text),
            ["The harbour is well-known for sea-walls. Sea-walls of 1990-95 are Anglo-French."]
        );
    }

    #[test]
    fn double_spacing_makes_no_paragraphs_but_a_heading_is_one() {
        let text = "Storms\n\nThe storm closed the harbour of\n\nEllery, and then the old ferry\n\nstayed in port.\n\nIt sailed later.";
        let first = "The storm closed the harbour of Ellery, and then the old ferry stayed in port.";
        assert_eq!(unwrapped(text), ["Storms", first, "It sailed later."]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn wrapping_changes_no_word(
            words in prop::collection::vec(("[a-dé]{1,5}", "(|-\n|‐\n\n|\u{ad}\r\n)", "[a-dß]{1,5}", "[.,]?[ \n]{1,3}"), 1..30),
        ) {
            let typed: String = words.iter().map(|(start, _, end, gap)| format!("{start}{end}{gap}")).collect();
            let set: String = words.iter().map(|(start, cut, end, gap)| format!("{start}{cut}{end}{gap}")).collect();
            prop_assert!(unwrapped(&set).join(" ").split_whitespace().eq(typed.split_whitespace()));
        }
    }
}
