//! Page numbers, headers and footers: lines that stand apart at the top or the foot of a page.

use foldhash::HashMap;

use super::lines::{Line, Page};

/// The share of a page's height, at either end, that they keep to.
const MARGIN: f64 = 0.2;
/// A browser prints its own header and footer within this many points of the edge.
const BROWSER_MARGIN: f64 = 30.0;
/// In ems, from the baseline of the body's nearest line.
const APART: f64 = 1.6;
/// A header may have two rows.
const ROWS: usize = 2;

/// What a line may share with its like on other pages, each at a height in points.
#[derive(PartialEq, Eq, Hash)]
enum Trait {
    /// Without the numbers that may be those of pages.
    Wording(i64, String),
    /// How far the number at its start or its end is from the page's position.
    Numbering(i64, i64),
}

pub(super) fn remove(pages: &mut [Page], body_size: f64) {
    // The first page often has a title in their place, and odd and even pages may differ.
    let enough = (pages.len() / 3).clamp(2, 4);
    for row in 0..ROWS {
        let outermost: Vec<_> = pages.iter().map(|page| outermost(page, body_size)).collect();
        let mut counts = HashMap::<Trait, usize>::default();
        for (number, (page, lines)) in (0..).zip(pages.iter().zip(&outermost)) {
            for shared in lines.iter().flat_map(|&at| traits(&page.lines[at], number)) {
                *counts.entry(shared).or_default() += 1;
            }
        }
        for (number, (page, lines)) in (0..).zip(pages.iter_mut().zip(outermost)) {
            for at in lines.into_iter().rev() {
                let line = &page.lines[at];
                let is_at_edge = line.baseline.min(page.height - line.baseline) < BROWSER_MARGIN;
                if traits(line, number).any(|shared| counts[&shared] >= enough)
                    || row == 0 && (is_page_number(&line.text) || is_at_edge && line.size < 0.9 * body_size)
                {
                    page.lines.remove(at);
                }
            }
        }
    }
}

/// The positions, in order, of the lines in a page's first and last rows, if those stand apart from some other.
fn outermost(page: &Page, body_size: f64) -> Vec<usize> {
    const MAX_IN_ROW: usize = 3;
    let row = |depth: &dyn Fn(&Line) -> f64| {
        let edge = page.lines.iter().map(depth).fold(f64::INFINITY, f64::min);
        let (row, rest): (Vec<_>, Vec<_>) =
            (0..page.lines.len()).partition(|&at| depth(&page.lines[at]) < edge + 2.0);
        let next = rest.iter().map(|&at| depth(&page.lines[at])).reduce(f64::min);
        let is_apart = next.is_some_and(|next| next - edge > APART * body_size);
        let is_small = row.iter().all(|&at| page.lines[at].size < 1.15 * body_size);
        if edge < MARGIN * page.height && is_apart && is_small && row.len() <= MAX_IN_ROW {
            row
        } else {
            Vec::new()
        }
    };
    let mut both = [row(&|line| line.baseline), row(&|line| page.height - line.baseline)].concat();
    both.sort_unstable();
    both.dedup();
    both
}

fn traits(line: &Line, page: i64) -> impl Iterator<Item = Trait> {
    let height = (line.baseline / 3.0).round() as i64;
    let mut words = line.text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    // A sentence may differ from another page's in its figures alone.
    let is_sentence = line.text.ends_with('.');
    let ends = [words.next(), words.next_back()].into_iter().flatten().filter(move |_| !is_sentence);
    let numberings =
        ends.filter_map(move |it| Some(Trait::Numbering(height, i64::from(it.parse::<u16>().ok()?) - page)));
    numberings
        .chain([Trait::Wording(height, line.text.replace(|it: char| it.is_numeric() && !is_sentence, ""))])
}

/// "7", "- 7 -", "vii", "7/12" or "Page 7 of 12". Four digits are a year.
fn is_page_number(text: &str) -> bool {
    const WORDS: [&str; 9] = ["page", "p", "of", "seite", "von", "página", "pagina", "de", "sur"];
    let is_number = |word: &str| {
        word.len() <= 3 && word.chars().all(char::is_numeric)
            || word.len() <= 5 && word.chars().all(|it| "ivx".contains(it))
    };
    let text = text.to_lowercase();
    let words = || text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    (1..=2).contains(&words().filter(|it| is_number(it)).count())
        && words().all(|word| is_number(word) || WORDS.contains(&word))
        && !text.ends_with(['.', '%'])
}
