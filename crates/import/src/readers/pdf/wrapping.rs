//! Undoes what typesetting did to a text: wrapped lines, and words broken at their ends.

use super::hyphens::{Hyphens, halves};

/// A line this much shorter than a full one ended by choice, as a heading does.
const SHORT_LINE: f64 = 0.6;
const BULLETS: [char; 5] = ['•', '◦', '▪', '●', '\u{f0b7}'];
/// After these a hyphen stands apart: "short- and long-term".
const SUSPENDING: [&str; 4] = ["and", "or", "und", "oder"];

/// A gap between lines is no proof of a paragraph, since an essay may be double-spaced and a page may end
/// mid-sentence. So the line before must end a sentence too, or be short.
pub(super) fn paragraphs(text: &str, may_hyphenate: bool) -> Vec<String> {
    let hyphens = Hyphens::of(text, may_hyphenate);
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
        let is_short = (last.len() as f64) < SHORT_LINE * full;
        let has_ended =
            is_short || last.trim_end_matches(['"', '”', '’', ')']).ends_with(['.', '!', '?', '。']);
        if let Some((start, end)) = halves(last, line) {
            let is_soft = open.pop() == Some('\u{ad}');
            match !is_soft && hyphens.is_writers(start, end) {
                true if SUSPENDING.contains(&end) => open.push_str("- "),
                true => open.push('-'),
                false => {}
            }
        } else if has_gap && has_ended && !line.starts_with(char::is_lowercase) {
            paragraphs.push(std::mem::take(&mut open));
        } else if line.starts_with(BULLETS) || is_short && !line.starts_with(char::is_lowercase) {
            open.push('\n');
        } else if !(last.ends_with(is_unspaced) && line.starts_with(is_unspaced)) {
            open.push(' ');
        }
        open.push_str(line);
        (last, has_gap) = (line, false);
    }
    paragraphs.push(open);
    paragraphs
}

/// Chinese and Japanese break a line anywhere.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{3001}'..='\u{9fff}' | '\u{ff01}'..='\u{ff9f}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::paragraphs;

    fn unwrapped(text: &str) -> Vec<String> {
        paragraphs(text, true)
            .iter()
            .map(|it| it.trim().into())
            .filter(|it: &String| !it.is_empty())
            .collect()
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
