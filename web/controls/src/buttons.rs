//! Icons and buttons that many parts share.

use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The outlines of the icons, on a 16 × 16 grid.
pub mod icons {
    pub const CLOSE: &str = "M4 4l8 8M12 4l-8 8";
    pub const DOWNLOAD: &str = "M8 2.5V10M5 7l3 3 3-3M2.5 10v3.5h11V10";
    pub const FILE: &str = "M8 10V2.5M5 5.5l3-3 3 3M2.5 10v3.5h11V10";
    pub const NEXT: &str = "M6.5 4.5L10 8l-3.5 3.5";
    pub const PREVIOUS: &str = "M9.5 4.5L6 8l3.5 3.5";
    pub const PENCIL: &str = "M2.5 13.5l.7-3L11 2.7l2.3 2.3-7.8 7.8z";
    pub const PLUS: &str = "M8 3v10M3 8h10";
    pub const REDO: &str = "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 000 7h3";
    pub const UNDO: &str = "M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 010 7H7";
    pub const WARNING: &str = "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1";
    pub const CHEVRON: &str = "M4.5 6.5L8 10l3.5-3.5";
}

pub fn icon(outline: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={outline} /></svg> }
}

pub fn button(class: &'static str, label: &str, act: impl Fn() + 'static) -> Html {
    labelled(class, label, None, Callback::from(move |_| act()))
}

/// A small link among others with the same label. A screen reader also hears what it acts on.
pub fn named_button(label: &str, subject: &str, act: impl Fn() + 'static) -> Html {
    labelled("link small", label, Some(format!("{label}: {subject}")), Callback::from(move |_| act()))
}

fn labelled(class: &'static str, label: &str, name: Option<String>, onclick: Callback<MouseEvent>) -> Html {
    html! { <button {class} aria-label={name} {onclick}>{label}</button> }
}

/// When not enabled it can still hold the focus, which a keyboard user would otherwise lose. Only the arrows act on
/// both clicks of a double click.
pub fn icon_button(
    outline: &'static str,
    name: impl Into<AttrValue>,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let name = name.into();
    html! {
        <button
            class="plain square"
            title={name.clone()}
            data-repeats={[icons::NEXT, icons::PREVIOUS, icons::REDO, icons::UNDO].contains(&outline).then_some("")}
            aria-disabled={(!enabled).then_some("true")}
            {onclick}
        >
            {icon(outline)}<span class="unseen">{name}</span>
        </button>
    }
}

/// Turns the pages of `count` things, if there is more than one page.
pub fn pager(things: &str, page: usize, size: usize, count: usize, turn: UseStateSetter<usize>) -> Html {
    let (first, last) = (page * size + 1, count.min((page + 1) * size));
    let to = |outline, name: &'static str, page: Option<usize>| {
        let turn = turn.clone();
        icon_button(outline, name, page.is_some(), (move |_| _ = page.map(|page| turn.set(page))).into())
    };
    html! {
        if count > size {
            <div class="pager" role="group" aria-label={things.to_owned()}>
                {to(icons::PREVIOUS, "Previous", page.checked_sub(1))}
                <span aria-live="polite">{format!("{things} {first}{} of {count}", if first < last { format!("–{last}") } else { String::new() })}</span>
                {to(icons::NEXT, "Next", (last < count).then_some(page + 1))}
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct FileButtonProps {
    pub class: &'static str,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    pub multiple: bool,
    /// It takes all the files of a folder.
    #[prop_or_default]
    pub folder: bool,
    pub on_files: Callback<Vec<web_sys::File>>,
    pub children: Html,
}

#[component]
pub fn FileButton(props: &FileButtonProps) -> Html {
    let picker = use_node_ref();
    let onclick = {
        let picker = picker.clone();
        move |_| _ = picker.cast::<HtmlInputElement>().map(|picker| picker.click())
    };
    let onchange = props.on_files.reform(|event: Event| {
        let picker = event.target_unchecked_into::<HtmlInputElement>();
        let files = sumlens_services::files::files_of(picker.files());
        // Lets the same file be chosen again.
        picker.set_value("");
        files
    });
    html! { <>
        <button class={props.class} title={props.title.clone()} {onclick}>{props.children.clone()}</button>
        <input ref={picker} type="file" hidden=true multiple={props.multiple} webkitdirectory={props.folder} {onchange} />
    </> }
}
