//! Where a table starts under its titles, and whether it starts with a header.

use super::grid::Line;
use crate::roles::content::{is_letter_grade, word_count};
use crate::roles::name::{Hint, hint, is_usual_heading};
use crate::{Cell, number};

/// Filled rows that may stand above a header.
pub(super) const MAX_TITLES: usize = 30;
/// Rows that a possible header is compared with.
const BELOW: usize = 10;

/// The index of the table's first line, and whether that is a header. There must be a line.
pub(super) fn guess(lines: &[Line]) -> (usize, bool) {
    let sample = &lines[..lines.len().min(3 * MAX_TITLES)];
    let filled = |line: &Line| line.filled().count();
    let mut later: Vec<usize> = sample[sample.len() / 2..].iter().map(filled).collect();
    let middle = later.len() / 2;
    let usual = *later.select_nth_unstable(middle).1;
    let headings = |line: &Line| line.filled().filter(|(_, cell)| is_usual_heading(&cell.text())).count();
    // An unnamed index column leaves a header with a single name, but not in the first place.
    let is_wide = |line: &Line| {
        filled(line) * 2 > usual || headings(line) > usize::from(usual > 2 || !line.cells[0].is_blank())
    };

    // In a single column nothing tells a title from an answer, so few are allowed.
    let most_titles = if sample.iter().all(|line| filled(line) == 1) { 3 } else { MAX_TITLES };
    let top = &sample[..sample.len().min(most_titles + 1)];
    let first = top.iter().position(is_wide).unwrap_or(0);
    let mut header = is_header(&sample[first..]).then_some(first);
    // Titles can be wide too, as "Teacher: | Ms Okafor" is. A later row must outdo all above it.
    let (mut widest, mut most_headings) = (filled(&top[first]), headings(&top[first]));
    for (at, line) in top.iter().enumerate().skip(first + 1) {
        let is_set_off = line.number > top[at - 1].number + 1;
        let is_better_named = headings(line) >= usual.min(2)
            && (headings(line) > most_headings
                || headings(line) == most_headings && is_set_off && at == first + 1);
        let is_wider = filled(line) > widest && widest < usual && headings(line) >= most_headings;
        let repeats = header.is_some_and(|it| top[it].filled().eq(line.filled()));
        if (is_better_named || is_wider) && !repeats && is_wide(line) && is_header(&sample[at..]) {
            header = Some(at);
        }
        (widest, most_headings) = (widest.max(filled(line)), most_headings.max(headings(line)));
    }
    // Without a header, a short first row may be a student who handed nothing in.
    let is_title =
        |&at: &usize| top[at + 1].number > top[at].number + 1 || top[at].written != top[first].written;
    header.map_or_else(|| ((0..first).rfind(is_title).map_or(0, |at| at + 1), false), |at| (at, true))
}

/// A further row of a heading.
#[derive(PartialEq)]
pub(super) enum Continuation {
    /// The questions in full, where the first row has "Q1", as Qualtrics writes it.
    Wording,
    /// Qualtrics' import ids, or Canvas's "Points Possible".
    Details,
}

pub(super) fn continuation(header: &Line, below: &[Line]) -> Option<Continuation> {
    let next = below.first()?;
    let squeezed = |cell: &Cell| cell.text().replace(' ', "").to_lowercase();
    let pairs = || header.cells.iter().zip(&next.cells).filter(|(name, _)| !name.is_blank());
    let echoes = pairs().filter(|(name, cell)| squeezed(name) == squeezed(cell)).count();
    let first = next.filled().next()?.1.text();
    if has_import_ids(next) || first.trim().eq_ignore_ascii_case("points possible") {
        Some(Continuation::Details)
    } else {
        (echoes >= 2 && echoes < pairs().count() || below.get(1).is_some_and(has_import_ids))
            .then_some(Continuation::Wording)
    }
}

fn has_import_ids(line: &Line) -> bool {
    line.filled().any(|it| it.1.text().starts_with("{\"ImportId\""))
}

/// Whether the first of the lines is unlike those below it. Where nothing tells, a header is the usual case.
fn is_header(lines: &[Line]) -> bool {
    // Qualtrics' heading may repeat itself in its second row, which would make it look like values.
    if lines[1..].iter().take(2).any(has_import_ids) {
        return true;
    }
    let others = || lines[1..].iter().filter(|line| !line.filled().eq(lines[0].filled())).take(BELOW);
    let vote = |(at, cell): (usize, &Cell)| {
        let below = others().filter_map(|line| line.cells.get(at)).filter(|cell| !cell.is_blank());
        vote(cell, &below.collect::<Vec<_>>())
    };
    let votes: Vec<i32> = lines[0].filled().map(vote).collect();
    votes.iter().sum::<i32>() > 0 || votes.iter().all(|&vote| vote >= 0)
}

/// Above zero if the cell is more likely its column's name than its first value.
fn vote(cell: &Cell, below: &[&Cell]) -> i32 {
    let text = cell.text();
    let mostly = |fits: &dyn Fn(&Cell) -> bool| below.iter().filter(|it| fits(it)).count() * 2 > below.len();
    let words = word_count(&text);
    // As "Student 1" and "system_a" are, though they read like headings.
    let is_one_of_a_series = words <= 3 && below.iter().any(|it| stem(&it.text()) == stem(&text));
    let is_sentence = words >= 8 || words >= 2 && text.trim_end().ends_with(['.', '!', '。']);
    let is_question = text.trim_end().ends_with(['?', ':']) && words < 25;
    let is_grade = |cell: &Cell| is_letter_grade(&cell.text());
    match () {
        _ if is_one_of_a_series || is_figure(cell) => -1,
        _ if is_grade(cell) && mostly(&is_grade) => -1,
        _ if is_usual_heading(&text) => 2,
        _ if mostly(&is_figure) || mostly(&is_grade) => 1,
        _ if is_question => 0,
        _ if is_sentence => -1,
        _ if words <= 3 && hint(&text) != Hint::Unknown => 1,
        _ if words <= 3 && mostly(&|it| word_count(&it.text()) >= 3 * words + 2) => 1,
        _ if words >= 3 && mostly(&|it| word_count(&it.text()) >= 3) => -1,
        _ => 0,
    }
}

/// A number or a date.
fn is_figure(cell: &Cell) -> bool {
    let Cell::Text(text) = cell else { return true };
    let is_figures = text.starts_with(|it: char| it.is_ascii_digit()) && !text.contains(char::is_alphabetic);
    is_figures || number::parse(text, '.').is_some()
}

/// Without a closing number or single letter.
fn stem(text: &str) -> &str {
    match text.as_bytes() {
        [.., b' ' | b'_' | b'-', letter] if letter.is_ascii_alphabetic() => &text[..text.len() - 1],
        _ => text.trim_end_matches(|it: char| it.is_ascii_digit()),
    }
}
