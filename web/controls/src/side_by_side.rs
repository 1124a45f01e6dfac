//! Summaries of one document beside each other, with what each has that the others lack.

use std::sync::Arc;

use sumlens_engine::metrics::text::Language;
use sumlens_report::segments::segments;
use sumlens_state::highlights::{Kind, Marked, contrast};
use yew::prelude::*;

/// They are compared on the main thread, at each keystroke.
const MAX_BYTES: usize = 100_000;

/// Each text has its heading.
pub fn side_by_side(texts: Vec<(Html, Arc<str>)>, language: Language) -> Html {
    let (headings, texts): (Vec<_>, Vec<_>) = texts.into_iter().unzip();
    if texts.iter().map(|it| it.len()).sum::<usize>() > MAX_BYTES {
        return html! { <p class="aside">{"These are too long to set side by side, which takes 100,000 bytes in all."}</p> };
    }
    let column = |(heading, marked): (Html, Marked)| html! { <div>{heading}<p dir="auto">{marked_text(&marked, &marked.text)}</p></div> };
    let others = if texts.len() == 2 { "the other lacks" } else { "no other has" };
    html! { <>
        <div class="side-by-side">{for headings.into_iter().zip(contrast(&texts, language)).map(column)}</div>
        <p class="aside"><span class="sample lifted">{"Marked"}</span>{format!(" are the words that {others}, in any form. They may still mean the same.")}</p>
    </> }
}

/// A text to read, with the marks that can be seen.
pub fn marked_text(marked: &Marked, text: &str) -> Html {
    let (mut nodes, mut drawn) = (Vec::new(), 0);
    for segment in segments(marked, text).into_iter().filter(|it| it.kind != Kind::Quiet) {
        let before = &text[std::mem::replace(&mut drawn, segment.range.end)..segment.range.start];
        nodes.push(html! { <>{before}<mark class={segment.kind.class()}>{&text[segment.range]}</mark></> });
    }
    html! { <>{for nodes}{&text[drawn..]}</> }
}
