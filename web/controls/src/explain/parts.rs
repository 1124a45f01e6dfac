//! The pieces that explanations are made of.

use sumlens_state::highlights::{Kind, Link};
use sumlens_state::quoting::shortened;
use sumlens_state::wording::decimals;
use sumlens_state::{Dispatch, clipboard};
use yew::prelude::*;

use crate::figures::table_head;
use crate::spotlight::{Linked, linked_group};

/// The results of sums have this many decimals, as many as papers report.
pub const DIGITS: usize = 4;

/// One line of a sum: a name, the working and the result.
pub fn equation(name: &str, working: Html, result: Html) -> Html {
    html! {
        <p class="equation">
            <span class="name">{name}</span>
            <span class="working">{" = "}{working}</span>
            <span class="result">{" = "}<strong>{result}</strong></span>
        </p>
    }
}

/// `done` is said once `text` is on the clipboard.
pub fn copy_button(label: &'static str, text: &str, done: &'static str, dispatch: &Dispatch) -> Html {
    let (text, dispatch) = (text.to_owned(), dispatch.clone());
    html! { <button onclick={move |_| clipboard::copy(text.clone(), done.into(), dispatch.clone())}>{label}</button> }
}

pub fn fraction(above: impl Into<String>, below: impl Into<String>) -> Html {
    html! {
        <span class="fraction">
            <span>{above.into()}</span><span class="unseen">{" / "}</span><span>{below.into()}</span>
        </span>
    }
}

pub fn f_equation(precision: f64, recall: f64, result: Html) -> Html {
    let [precision, recall] = [precision, recall].map(|value| decimals(value, DIGITS));
    equation("F", fraction(format!("2 × {precision} × {recall}"), format!("{precision} + {recall}")), result)
}

/// Each row has a name, then its cells.
pub fn table(headings: &[&str], rows: Vec<(String, Vec<String>)>) -> Html {
    let row = |(name, cells): (String, Vec<String>)| {
        html! { <tr><th scope="row"><bdi>{name}</bdi></th>{for cells.into_iter().map(|cell| html! { <td>{cell}</td> })}</tr> }
    };
    html! {
        <table>
            {table_head(headings)}
            <tbody>{for rows.into_iter().map(row)}</tbody>
        </table>
    }
}

/// Words as they are marked in their text, with small print beside them.
pub fn sentence_row(kind: Kind, words: &str, small_print: String) -> Html {
    html! {
        <span class="head">
            <span class="label"><bdi class={classes!("sample", kind.class())}>{shortened(words)}</bdi></span>
            <small>{small_print}</small>
        </span>
    }
}

pub fn number(value: f64) -> Html {
    html! { {decimals(value, DIGITS)} }
}

/// "4 + 3 + 3", or "4 × 2 + 3 × 9" where that would be long. Equal terms must be neighbours.
pub fn addition(terms: &[u32]) -> String {
    const MAX_SPELLED_OUT: usize = 8;
    let grouped = |equal: &[u32]| {
        if equal.len() == 1 { equal[0].to_string() } else { format!("{} × {}", equal.len(), equal[0]) }
    };
    match terms.len() {
        0 => "0".into(),
        1..=MAX_SPELLED_OUT => terms.iter().map(u32::to_string).collect::<Vec<_>>().join(" + "),
        _ => terms.chunk_by(|a, b| a == b).map(grouped).collect::<Vec<_>>().join(" + "),
    }
}

#[derive(Clone, PartialEq)]
pub struct Item {
    pub link: Link,
    pub class: &'static str,
    pub content: Html,
    pub on_press: Option<Callback<()>>,
}

impl Item {
    pub fn new(link: Link, class: &'static str, content: Html) -> Self {
        Self { link, class, content, on_press: None }
    }

    /// A word or phrase, styled as it is marked in the texts, with a count or other small print.
    pub fn chip(link: Link, kind: Kind, text: &str, small_print: Option<String>) -> Self {
        let content = html! { <>
            <bdi class={classes!("sample", kind.class())}>{shortened(text)}</bdi>
            {for small_print.map(|small| html! { <small>{" "}{small}</small> })}
        </> };
        Self::new(link, "chip", content)
    }
}

#[derive(Properties, PartialEq)]
pub struct ListProps {
    pub label: AttrValue,
    pub class: &'static str,
    pub items: Vec<Item>,
    /// How many show at first. Each request for more doubles that.
    pub page: usize,
}

/// Items that light their words in the texts.
#[component]
pub fn ItemList(props: &ListProps) -> Html {
    let pages = use_state(|| 1);
    let shown = props.items.len().min(*pages * props.page);
    let items = props.items[..shown].iter().enumerate().map(|(at, item)| {
        html! { <Linked link={item.link} first={at == 0} class={item.class} on_press={item.on_press.clone()}>{item.content.clone()}</Linked> }
    });
    html! { <>
        {linked_group(props.label.clone(), props.class, items.collect())}
        if shown < props.items.len() {
            <button class="link" onclick={move |_| pages.set(*pages * 2)}>
                {format!("Show more ({} left)", props.items.len() - shown)}
            </button>
        }
    </> }
}

/// A titled list of chips, or nothing if there are none.
pub fn chips(title: &str, gloss: &str, items: Vec<Item>) -> Html {
    html! {
        if !items.is_empty() {
            <h3>{title}<small>{" "}{gloss}</small></h3>
            <ItemList label={title.to_owned()} class="chips" page=40 {items} />
        }
    }
}
