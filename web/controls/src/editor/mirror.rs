//! The layer behind a textarea: the same text, invisible, with its marks.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use sumlens_report::segments::{Segment, segments};
use sumlens_state::Shared;
use sumlens_state::highlights::{Kind, Link, Marked};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::pieces::{Piece, pieces};

/// A text of up to this many pieces is marked throughout; a longer one only near what is in view.
const PIECES_MARKED_AT_ONCE: usize = 5;

/// A text, ready to be drawn.
pub struct Sheet {
    pub text: Arc<str>,
    pub segments: Vec<Segment>,
    pieces: Vec<Piece>,
}

impl Sheet {
    pub fn new(text: Arc<str>, marked: &Marked) -> Self {
        Self { segments: segments(marked, &text), pieces: pieces(&text), text }
    }

    /// The segment that holds a byte, or else ends at it.
    pub fn segment_at(&self, byte: usize) -> Option<&Segment> {
        let reached = self.segments.partition_point(|segment| segment.range.start <= byte);
        self.segments[..reached].last().filter(|segment| byte <= segment.range.end)
    }

    /// The piece that holds the first segment with one of `links`.
    pub fn first_piece_with(&self, links: &[Link]) -> Option<usize> {
        let segment =
            self.segments.iter().find(|segment| segment.links.iter().any(|link| links.contains(link)))?;
        Some(self.pieces.partition_point(|piece| piece.range.end <= segment.range.start))
    }
}

/// The pieces in view, and one more on each side.
pub fn pieces_in_view(mirror: &HtmlElement) -> Range<usize> {
    let pieces = mirror.children();
    let numbers: Vec<u32> = (0..pieces.length()).collect();
    let top = |&number: &u32| {
        pieces.item(number).map_or(0, |piece| piece.unchecked_into::<HtmlElement>().offset_top())
    };
    let starting_above = |edge: i32| numbers.partition_point(|number| top(number) <= edge);
    starting_above(mirror.scroll_top()).saturating_sub(2)
        ..starting_above(mirror.scroll_top() + mirror.client_height()) + 1
}

/// The links that pointing at a mark lights.
pub fn links_of(mark: &Element) -> Rc<[Link]> {
    mark.get_attribute("data-links")
        .unwrap_or_default()
        .split(' ')
        .filter_map(|link| link.parse().ok())
        .collect()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub node: NodeRef,
    pub sheet: Option<Shared<Sheet>>,
    pub in_view: Range<usize>,
    pub lit: Rc<[Link]>,
    /// Whether the textarea has run ahead of `sheet`.
    pub behind: bool,
    /// The browser's search scrolls it to a match, which would part the marks from their words.
    pub on_scroll: Callback<()>,
}

#[component]
pub fn Mirror(props: &Props) -> Html {
    let pieces = props.sheet.iter().flat_map(|sheet| {
        sheet.pieces.iter().enumerate().map(move |(number, piece)| {
            let is_marked = sheet.pieces.len() <= PIECES_MARKED_AT_ONCE || props.in_view.contains(&number);
            let content = if is_marked {
                marked_piece(sheet, &piece.range, &props.lit)
            } else {
                html! { {&sheet.text[piece.range.clone()]} }
            };
            html! { <span class={classes!(piece.is_block.then_some("lines"))}>{content}</span> }
        })
    });
    html! {
        <div
            ref={props.node.clone()}
            class={classes!("mirror", props.behind.then_some("behind"))}
            dir="auto"
            aria-hidden="true"
            onscroll={props.on_scroll.reform(|_| ())}
        >
            {for pieces}
        </div>
    }
}

fn marked_piece(sheet: &Sheet, piece: &Range<usize>, lit: &[Link]) -> Html {
    let first = sheet.segments.partition_point(|segment| segment.range.end <= piece.start);
    let mut nodes = Vec::new();
    let mut drawn = piece.start;
    for segment in sheet.segments[first..].iter().take_while(|segment| segment.range.start < piece.end) {
        let range = segment.range.start.max(piece.start)..segment.range.end.min(piece.end);
        let is_lit = segment.links.iter().any(|link| lit.contains(link));
        let class = classes!(
            segment.kind.class(),
            segment.heat.map(Kind::class),
            segment.is_sure.then_some("sure"),
            is_lit.then_some("lit")
        );
        let links = segment.pointed.iter().map(Link::to_string).collect::<Vec<_>>().join(" ");
        nodes.push(html! { {&sheet.text[drawn..range.start]} });
        drawn = range.end;
        nodes.push(html! { <mark {class} data-links={links}>{&sheet.text[range]}</mark> });
    }
    html! { <>{for nodes}{&sheet.text[drawn..piece.end]}</> }
}
