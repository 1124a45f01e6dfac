//! Lays marks over a text that may have been edited since it was scored.

use std::ops::Range;
use std::rc::Rc;

use sumlens_engine::metrics::text::{Edit, Utf16Map};
use tiny_sort::stable::{sort, sort_by_key};

use crate::highlights::{Kind, Link, Marked, NO_LINK};

/// A stretch under one set of marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Segment {
    /// In bytes.
    pub range: Range<usize>,
    pub kind: Kind,
    /// The shade beneath `kind`, if any.
    pub heat: Option<Kind>,
    /// A person confirmed a mark that shows.
    pub is_sure: bool,
    /// It lights up with any of these.
    pub links: Rc<[Link]>,
    /// Pointing at it lights these: the links of the marks that show.
    pub pointed: Rc<[Link]>,
}

/// Segments of `text`, in order and apart. Marks after an edit move with their words; a mark that
/// the edit cuts into grows or shrinks with it, or goes if it loses an end.
pub fn segments(marked: &Marked, text: &str) -> Vec<Segment> {
    let edit = Edit::between(&marked.text, text);
    let map = Utf16Map::new(&marked.text);
    let mut marks: Vec<_> = marked
        .marks
        .iter()
        .filter_map(|mark| Some((edit.carry(map.span(mark.place).range())?, mark)))
        .collect();
    sort_by_key(&mut marks, |(range, _)| range.start);
    let mut edges: Vec<usize> = marks.iter().flat_map(|(range, _)| [range.start, range.end]).collect();
    sort(&mut edges);
    edges.dedup();

    let mut waiting = marks.iter().peekable();
    let mut open = Vec::new();
    let mut segments = Vec::new();
    for edge in edges.windows(2) {
        open.extend(std::iter::from_fn(|| waiting.next_if(|(range, _)| range.start <= edge[0])));
        open.retain(|(range, _)| range.end > edge[0]);
        let kinds = || open.iter().map(|(_, mark)| mark.kind);
        let Some(kind) = kinds().max() else { continue };
        segments.push(Segment {
            range: edge[0]..edge[1],
            kind,
            heat: kinds()
                .filter(|&other| {
                    matches!(other, Kind::Heat(_)) && other != kind && !matches!(kind, Kind::Heat(_))
                })
                .max(),
            is_sure: open.iter().any(|(_, mark)| mark.kind == kind && mark.is_sure),
            links: open.iter().map(|(_, mark)| mark.link).collect(),
            pointed: open
                .iter()
                .filter(|(_, mark)| mark.kind == kind && mark.link != NO_LINK)
                .map(|(_, mark)| mark.link)
                .collect(),
        });
    }
    segments
}

#[cfg(test)]
mod tests {
    use sumlens_engine::metrics::text::Place;

    use super::*;
    use crate::highlights::Mark;

    fn shown<'a>(scored: &str, marks: &[(u32, u32, Kind)], now: &'a str) -> Vec<(&'a str, Kind)> {
        let marks = marks
            .iter()
            .map(|&(start, end, kind)| Mark { place: Place(start, end), kind, link: 0, is_sure: false })
            .collect();
        let segments = segments(&Marked { text: scored.into(), marks }, now);
        segments.into_iter().map(|segment| (&now[segment.range], segment.kind)).collect()
    }

    #[test]
    fn a_match_shows_over_a_miss() {
        let marks = [(0, 3, Kind::Match), (2, 5, Kind::Missed)];
        assert_eq!(
            shown("a b c", &marks, "a b c"),
            [("a ", Kind::Match), ("b", Kind::Match), (" c", Kind::Missed)]
        );
    }

    #[test]
    fn marks_follow_their_words_past_an_edit_and_an_emoji() {
        let marks = [(3, 6, Kind::Match), (7, 10, Kind::Extra)];
        assert_eq!(shown("😀 cat sat", &marks, "😁😀 cat sat"), [("cat", Kind::Match), ("sat", Kind::Extra)]);
        assert_eq!(shown("😀 cat sat", &marks, "😀 cært sat"), [("cært", Kind::Match), ("sat", Kind::Extra)]);
    }

    #[test]
    fn replaced_words_lose_their_marks() {
        assert_eq!(shown("é cat", &[(0, 1, Kind::Match), (2, 5, Kind::Match)], "è dog"), []);
    }
}
