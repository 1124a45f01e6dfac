//! From glyphs to lines of words. Gaps are in ems: shares of the font's size.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::glyphs::Glyph;

/// Kerning stays below this, and the tightest justified space above it.
const SPACE: f64 = 0.13;
/// A superscript is raised by less.
const NEXT_LINE: f64 = 0.6;
/// Lines further apart than this many times the usual distance may be of two paragraphs.
const PARAGRAPH_GAP: f64 = 1.25;
const INDENT: f64 = 0.8;
/// Accents that TeX draws as glyphs of their own, and their combining forms.
#[rustfmt::skip]
const ACCENTS: [(&str, char); 15] = [
    ("`", '\u{300}'), ("´", '\u{301}'), ("ˆ", '\u{302}'), ("^", '\u{302}'), ("˜", '\u{303}'), ("~", '\u{303}'),
    ("¯", '\u{304}'), ("˘", '\u{306}'), ("˙", '\u{307}'), ("¨", '\u{308}'), ("˚", '\u{30a}'), ("˝", '\u{30b}'),
    ("ˇ", '\u{30c}'), ("¸", '\u{327}'), ("˛", '\u{328}'),
];
/// How far back a glyph's double is sought, as text that is made bold by printing it twice has.
const OVERPRINT_REACH: usize = 200;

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
    runs.into_iter().map(line).filter(|line| !line.text.is_empty()).collect()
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
    let direction = glyphs[0].direction;
    let start = |glyph: &Glyph| glyph.origin.to_vec2().dot(direction);
    let has_right_to_left = glyphs.iter().any(|it| it.text.contains(is_right_to_left));
    if has_right_to_left {
        glyphs.sort_by(|a, b| start(a).total_cmp(&start(b)));
    }
    let glyphs = with_accents(glyphs, start);
    let gap =
        |pair: &[Glyph]| (start(&pair[1]) - start(&pair[0]) - pair[0].width) / pair[0].size.max(pair[1].size);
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
    let mut sizes: Vec<_> = glyphs.iter().map(|it| (it.size, it.origin.y)).collect();
    let (size, baseline) = *sizes.select_nth_unstable_by(glyphs.len() / 2, |a, b| a.0.total_cmp(&b.0)).1;
    Line {
        text: text.split_whitespace().collect::<Vec<_>>().join(" "),
        left: glyphs[0].origin.x,
        baseline,
        size,
    }
}

/// The gap that a letter-spaced line has after every glyph.
fn tracking(gaps: &[f64]) -> f64 {
    const MIN_GAPS: usize = 5;
    const WIDEST: f64 = 0.3;
    let least = gaps.iter().copied().fold(f64::INFINITY, f64::min);
    if gaps.len() >= MIN_GAPS && (0.0..WIDEST).contains(&least) { least } else { 0.0 }
}

/// Puts each accent after the letter that it is drawn over, whichever came first.
fn with_accents(glyphs: Vec<Glyph>, start: impl Fn(&Glyph) -> f64) -> Vec<Glyph> {
    let accent_of = |letter: &Glyph, accent: &Glyph| {
        let mark = ACCENTS.iter().find(|it| it.0 == accent.text)?.1;
        let middle = start(accent) + accent.width / 2.0 - start(letter);
        (letter.text.starts_with(char::is_alphabetic) && (0.0..letter.width).contains(&middle))
            .then_some(mark)
    };
    let mut joined: Vec<Glyph> = Vec::with_capacity(glyphs.len());
    for mut glyph in glyphs {
        let Some(last) = joined.last_mut() else {
            joined.push(glyph);
            continue;
        };
        if let Some(mark) = accent_of(&glyph, last) {
            glyph.text.push(mark);
            *last = glyph;
        } else if let Some(mark) = accent_of(last, &glyph) {
            last.text.push(mark);
        } else if glyph.text.starts_with(is_combining_mark) && glyph.width < SPACE * glyph.size {
            last.text.push_str(&glyph.text);
        } else {
            joined.push(glyph);
            continue;
        }
        // An accent takes the place of the dot.
        _ = joined.last_mut().map(|it| it.text = it.text.replace('ı', "i").replace('ȷ', "j"));
    }
    joined
}

/// The letters of a ligature, of an Arabic positional form, or of a radical that stands for its character.
fn unfolded(character: char) -> impl Iterator<Item = char> {
    let is_form =
        matches!(character, '\u{2f00}'..='\u{2fdf}' | '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    is_form.then(|| character.nfkc()).into_iter().flatten().chain((!is_form).then_some(character))
}

fn is_right_to_left(character: char) -> bool {
    character.is_alphabetic() && matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}')
}

/// From the order on the page. The stretches that run against most of the line keep their own way.
fn into_reading_order(pieces: &mut [&str]) {
    let way = |piece: &str| piece.contains(char::is_alphanumeric).then(|| piece.contains(is_right_to_left));
    let count = |wanted| pieces.iter().filter(|it| way(it) == Some(wanted)).count();
    let is_line_reversed = count(true) > count(false);
    for stretch in pieces.split_mut(|it| way(it) == Some(is_line_reversed)) {
        let is_strong = |it: &&str| way(it).is_some();
        if let Some((first, last)) =
            stretch.iter().position(is_strong).zip(stretch.iter().rposition(is_strong))
        {
            stretch[first..=last].reverse();
        }
    }
    if is_line_reversed {
        pieces.reverse();
    }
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
