//! What the view tells the user outside the table.

use gloo::timers::callback::Timeout;
use sumlens_controls::buttons::{icon_button, icons};
use sumlens_controls::notices::{TOAST_MS, banner};
use yew::prelude::*;

use super::Store;
use crate::messages::{Command, Notice, SaveError};

pub fn banners(store: &Store) -> Html {
    let remedy = |label: &str, command: Command| html! { <button onclick={store.sending(move |_| command.clone())}>{label}</button> };
    let crash = store.crash.map(|is_restarted| match is_restarted {
        true => banner(
            "The work stopped unexpectedly, perhaps for lack of memory. This is the batch as it was last saved.",
            html! { <button onclick={store.changing(|state, _| state.crash = None)}>{"Dismiss"}</button> },
        ),
        false => banner("Batch could not start. What is saved is untouched. Reload the page to try again.", html! {}),
    });
    let save_error = store.save_error.as_ref().map(|save_error| match save_error {
        SaveError::Unavailable => banner(
            "This browser's storage is full or turned off, so your latest changes are not saved. Export before you leave.",
            html! {},
        ),
        SaveError::Unreadable(cause) => banner(
            &format!("That batch could not be read: it {cause}. It is untouched, and stays in Saved work."),
            remedy("Download it", Command::DownloadStored),
        ),
        SaveError::OtherTab => banner(
            "Another tab has changed the saved batch, so this tab's changes are not saved. Choose how to go on.",
            html! { <>
                {remedy("Load the other tab's", Command::Load { id: store.record.borrow().clone(), is_paused: false })}
                {remedy("Keep this tab's as a copy", Command::KeepBoth)}
            </> },
        ),
    });
    html! { <>{crash}{save_error}</> }
}

#[component]
pub fn Toast(store: &Store) -> Html {
    let dismiss = store.changing(|state, ()| state.notice = None);
    use_effect_with(store.notice.clone(), {
        let dismiss = dismiss.clone();
        move |notice| {
            let timer = matches!(notice, Some(Notice::Told(_)))
                .then(|| Timeout::new(TOAST_MS, move || dismiss.emit(())));
            move || drop(timer)
        }
    });
    let close = icon_button(icons::CLOSE, "Dismiss", true, dismiss.reform(|_| ()));
    let toast = match &store.notice {
        _ if store.is_reading => html! { <p class="toast">{"Reading…"}</p> },
        Some(Notice::Told(text)) => html! { <p class="toast">{text}</p> },
        Some(Notice::Failed(text)) => {
            html! { <div class="toast failed" role="alert"><p>{text}</p>{close}</div> }
        }
        None => Html::default(),
    };
    html! { <div class="toasts" role="status">{toast}</div> }
}
