//! From glyphs to lines of words. Gaps are in ems: shares of the font's size.

use unicode_normalization::UnicodeNormalization;

use super::glyphs::Glyph;
use super::notes;
use super::scripts::{into_reading_order, is_right_to_left, unfolded, with_accents};

/// Kerning stays below this, and the tightest justified space above it.
const SPACE: f64 = 0.13;
/// A superscript is raised by less.
const NEXT_LINE: f64 = 0.6;
/// Lines further apart than this many times the usual distance may be of two paragraphs.
const PARAGRAPH_GAP: f64 = 1.25;
const INDENT: f64 = 0.8;
/// How far back a glyph's double is sought, as text that is made bold by printing it twice has.
const OVERPRINT_REACH: usize = 200;
/// Each run is tried against every earlier one. More are a map's or a chart's.
const MAX_RUNS_MERGED: usize = 1_000;
/// Columns are further apart.
const ADJOINING: f64 = 0.5;

pub(super) struct Page {
    pub lines: Vec<Line>,
    pub height: f64,
}

pub(super) struct Line {
    pub text: String,
    pub left: f64,
    pub baseline: f64,
    /// That of most of its glyphs.
    pub size: f64,
}

pub(super) fn of(glyphs: Vec<Glyph>) -> Vec<Line> {
    let mut runs: Vec<Vec<Glyph>> = Vec::new();
    for glyph in glyphs {
        match runs.last_mut().filter(|run| continues(run, &glyph)) {
            Some(run) if run.iter().rev().take(OVERPRINT_REACH).any(|it| is_overprinted(it, &glyph)) => {}
            Some(run) => run.push(glyph),
            None => runs.push(vec![glyph]),
        }
    }
    merged(runs).into_iter().map(line).filter(|line| !line.text.is_empty()).collect()
}

/// A browser draws a link or a faint word after the rest of its page. It goes back to the gap that its line has for it.
fn merged(runs: Vec<Vec<Glyph>>) -> Vec<Vec<Glyph>> {
    if runs.len() > MAX_RUNS_MERGED {
        return runs;
    }
    let mut lines: Vec<Vec<Glyph>> = Vec::new();
    for run in runs {
        let first = &run[0];
        let distance = |other: &Glyph, own: &Glyph| {
            (other.start() - own.start() - own.width).max(own.start() - other.start() - other.width)
                / own.size
        };
        let has_room = |line: &&mut Vec<Glyph>| {
            let nearest = |own| line.iter().map(|other| distance(other, own)).fold(f64::INFINITY, f64::min);
            continues(line, first) && {
                let [start, end] = [first, &run[run.len() - 1]].map(nearest);
                (-SPACE..ADJOINING).contains(&start.min(end))
            }
        };
        match lines.iter_mut().find(has_room) {
            Some(line) => {
                line.extend(run);
                line.sort_by(|a, b| a.start().total_cmp(&b.start()));
            }
            None => lines.push(run),
        }
    }
    lines
}

fn continues(run: &[Glyph], next: &Glyph) -> bool {
    let last = &run[run.len() - 1];
    last.direction.dot(next.direction) > 0.95
        && (next.origin - last.origin).cross(last.direction).abs() < NEXT_LINE * last.size.max(next.size)
}

fn is_overprinted(glyph: &Glyph, next: &Glyph) -> bool {
    glyph.text == next.text && glyph.origin.distance(next.origin) < 0.25 * glyph.width.min(glyph.size)
}

fn line(mut glyphs: Vec<Glyph>) -> Line {
    let has_right_to_left = glyphs.iter().any(|it| it.text.contains(is_right_to_left));
    if has_right_to_left {
        glyphs.sort_by(|a, b| a.start().total_cmp(&b.start()));
    }
    let mut glyphs = with_accents(glyphs);
    let mut sizes: Vec<_> = glyphs.iter().map(|it| (it.size, it.origin.y)).collect();
    let (size, baseline) = *sizes.select_nth_unstable_by(glyphs.len() / 2, |a, b| a.0.total_cmp(&b.0)).1;
    notes::blank_marks(&mut glyphs, size, baseline);
    let gap =
        |pair: &[Glyph]| (pair[1].start() - pair[0].start() - pair[0].width) / pair[0].size.max(pair[1].size);
    let gaps: Vec<f64> = glyphs.windows(2).map(gap).collect();
    let tracking = tracking(&gaps);
    let mut pieces = vec![&*glyphs[0].text];
    for (glyph, gap) in glyphs[1..].iter().zip(gaps) {
        // A step back of over an em is to another cell or label.
        pieces.extend((gap > tracking + SPACE || gap < -1.5).then_some(" "));
        pieces.push(&glyph.text);
    }
    if has_right_to_left {
        into_reading_order(&mut pieces);
    }
    let text: String = pieces.concat().chars().flat_map(unfolded).nfc().collect();
    Line {
        text: text.split_whitespace().collect::<Vec<_>>().join(" "),
        left: glyphs[0].origin.x,
        baseline,
        size,
    }
}

/// The gap that a letter-spaced line has after every glyph.
fn tracking(gaps: &[f64]) -> f64 {
    const MIN_GAPS: usize = 3;
    const WIDEST: f64 = 0.4;
    let least = gaps.iter().copied().fold(f64::INFINITY, f64::min);
    if gaps.len() >= MIN_GAPS && (0.0..WIDEST).contains(&least) { least } else { 0.0 }
}

/// That of most lines.
pub(super) fn body_size(pages: &[Page]) -> f64 {
    let mut sizes: Vec<_> = pages.iter().flat_map(|page| &page.lines).map(|line| line.size).collect();
    sizes.sort_unstable_by(f64::total_cmp);
    sizes.get(sizes.len() / 2).copied().unwrap_or_default()
}

/// All lines, with a blank one wherever the layout allows that a paragraph ends.
pub(super) fn text(pages: &[Page]) -> String {
    let drop = |pair: &[Line]| (pair[1].baseline - pair[0].baseline) / pair[1].size;
    let mut drops: Vec<f64> =
        pages.iter().flat_map(|it| it.lines.windows(2)).map(drop).filter(|&it| it > 0.9).collect();
    drops.sort_unstable_by(f64::total_cmp);
    let usual = drops.get(drops.len() / 4).copied().unwrap_or(1.2);
    let mut text = String::new();
    for Page { lines, .. } in pages {
        for (at, line) in lines.iter().enumerate() {
            let is_apart = at == 0 || {
                let (before, drop) = (&lines[at - 1], drop(&lines[at - 1..=at]));
                !(0.0..PARAGRAPH_GAP * usual).contains(&drop)
                    || line.left - before.left > INDENT * line.size
                    || (line.size / before.size - 1.0).abs() > 0.1
            };
            text.extend([if is_apart { "\n\n" } else { "\n" }, &line.text]);
        }
    }
    text
}
