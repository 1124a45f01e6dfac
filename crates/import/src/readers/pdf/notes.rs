//! Footnotes, which would otherwise cut a word or a sentence.

use super::glyphs::Glyph;
use super::lines::{Line, Page};

/// A share of the size of the text around it.
const SMALLER: f64 = 0.92;
/// In ems.
const RAISED: f64 = 0.2;

fn is_sign(character: char) -> bool {
    character.is_ascii_digit() || "*∗†‡,".contains(character)
}

/// Drops a raised number after a word. After a digit or a unit it may be a power, so it is only set apart.
pub(super) fn blank_marks(glyphs: &mut [Glyph], size: f64, baseline: f64) {
    let is_raised = |it: &Glyph| {
        it.size < SMALLER * size && baseline - it.origin.y > RAISED * size && it.text.chars().all(is_sign)
    };
    let mut before = String::new();
    for run in glyphs.chunk_by_mut(|a, b| is_raised(a) == is_raised(b)) {
        if !is_raised(&run[0]) {
            before = run.iter().map(|it| &*it.text).collect();
        } else if before.ends_with(['.', ',', ';', ':', '!', '?', '”', '"'])
            || before.chars().rev().take_while(|it| it.is_alphabetic()).count() > 2
                && !before.ends_with("km")
                && !before.ends_with("cm")
        {
            run.iter_mut().for_each(|mark| mark.text.clear());
        } else if before.is_empty() {
            run[run.len() - 1].text.push(' ');
        } else if before.ends_with(char::is_numeric) {
            run[0].text.insert(0, ' ');
        }
    }
}

/// Moves the small lines that end a page, from the first that opens with a mark, to a last page of their own.
pub(super) fn move_to_end(pages: &mut Vec<Page>, body_size: f64) {
    let mut notes: Vec<Line> = Vec::new();
    for Page { lines, .. } in &mut *pages {
        let Some(last_of_body) = lines.iter().rposition(|line| line.size >= SMALLER * body_size) else {
            continue;
        };
        let is_note = |&at: &usize| {
            lines[at].text.starts_with(is_sign) && lines[at].baseline > lines[last_of_body].baseline
        };
        if let Some(first) = (last_of_body + 1..lines.len()).find(is_note) {
            notes.extend(lines.drain(first..));
        }
    }
    pages.push(Page { lines: notes, height: 0.0 });
}
