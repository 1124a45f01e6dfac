//! What the view tells the user outside the table.

use gloo::timers::callback::Timeout;
use sumlens_parts::controls::{icon_button, icons};
use yew::prelude::*;

use super::Desk;
use crate::wire::{Notice, Order, Trouble};

const TOAST_MS: u32 = 5_000;

pub fn banner(message: &str, remedies: Html) -> Html {
    html! { <div class="banner" role="alert"><p>{message}</p>{remedies}</div> }
}

pub fn banners(desk: &Desk) -> Html {
    let remedy = |label: &str, order: Order| html! { <button onclick={desk.ordering(move |_| order.clone())}>{label}</button> };
    let crash = desk.crash.map(|is_restarted| match is_restarted {
        true => banner(
            "The work stopped unexpectedly, perhaps for lack of memory. This is the batch as it was last saved.",
            html! { <button onclick={desk.changing(|state, _| state.crash = None)}>{"Dismiss"}</button> },
        ),
        false => banner("Batch could not start. What is saved is untouched. Reload the page to try again.", html! {}),
    });
    let trouble = desk.trouble.as_ref().map(|trouble| match trouble {
        Trouble::Unavailable => banner(
            "This browser's storage is full or turned off, so your latest changes are not saved. Export before you leave.",
            html! {},
        ),
        Trouble::Unreadable(cause) => banner(
            &format!("Your saved batch could not be read: it {cause}. It is untouched, and nothing new is saved."),
            html! { <>
                {remedy("Download it", Order::DownloadStored)}
                {remedy("Discard it and save again", Order::Overwrite)}
            </> },
        ),
        Trouble::OtherTab => banner(
            "Another tab has changed the saved batch, so this tab's changes are not saved. Choose which to keep.",
            html! { <>
                {remedy("Load the other tab's", Order::Load { is_paused: false })}
                {remedy("Keep this tab's", Order::Overwrite)}
            </> },
        ),
    });
    html! { <>{crash}{trouble}</> }
}

#[component]
pub fn Toast(desk: &Desk) -> Html {
    let dismiss = desk.changing(|state, ()| state.notice = None);
    use_effect_with(desk.notice.clone(), {
        let dismiss = dismiss.clone();
        move |notice| {
            let timer = matches!(notice, Some(Notice::Told(_)))
                .then(|| Timeout::new(TOAST_MS, move || dismiss.emit(())));
            move || drop(timer)
        }
    });
    let close = icon_button(icons::CLOSE, "Dismiss", true, dismiss.reform(|_| ()));
    let toast = match &desk.notice {
        _ if desk.is_reading => html! { <p class="toast">{"Reading…"}</p> },
        Some(Notice::Told(text)) => html! { <p class="toast">{text}</p> },
        Some(Notice::Failed(text)) => {
            html! { <div class="toast failed" role="alert"><p>{text}</p>{close}</div> }
        }
        Some(Notice::Undoable(text)) => html! {
            <div class="toast undoable">
                <p>{text}</p><button onclick={desk.ordering(|_| Order::Undo)}>{"Undo"}</button>{close}
            </div>
        },
        None => Html::default(),
    };
    html! { <div class="toasts" role="status">{toast}</div> }
}
