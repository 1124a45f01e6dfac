//! What the page tells the user outside the scores.

use gloo::timers::callback::Timeout;
use sumlens_services::browser;
use sumlens_services::worker::Health;
use sumlens_state::{Action, Dispatch, Notice, Ticket};
use yew::prelude::*;

use crate::buttons::{icon_button, icons};

pub const TOAST_MS: u32 = 5_000;
pub const KEPT_HERE_ALONE: &str =
    "Work is kept in this browser alone, and Safari removes a site's data after seven days without a visit.";
/// Continues the name of a module that `trunk serve` has yet to build.
pub const BUILDING: &str =
    "is still being built, which takes some minutes the first time. It starts by itself.";

pub fn banner(message: &str, remedies: Html) -> Html {
    html! { <div class="banner" role="alert"><p>{message}</p>{remedies}</div> }
}

#[derive(Properties, PartialEq)]
pub struct ToastProps {
    pub notice: Option<Notice>,
    /// What is being read, if anything.
    pub reading: Option<Ticket>,
    pub dispatch: Dispatch,
}

#[component]
pub fn Toast(props: &ToastProps) -> Html {
    let dismiss = props.dispatch.reform(|()| Action::DismissNotice);
    use_effect_with(props.notice.clone(), {
        let dismiss = dismiss.clone();
        move |notice| {
            let passing = notice.as_ref().is_some_and(|notice| !notice.failed);
            let timer = passing.then(|| Timeout::new(TOAST_MS, move || dismiss.emit(())));
            move || drop(timer)
        }
    });
    html! {
        <div class="toasts" role="status">
            if let Some(ticket) = &props.reading {
                <div class="toast"><p>{format!("{} is being read…", **ticket)}</p><progress aria-label="Reading" /></div>
            }
            if let Some(notice) = &props.notice {
                <div
                    class={classes!("toast", notice.failed.then_some("failed"))}
                    role={notice.failed.then_some("alert")}
                >
                    <p>{&notice.text}</p>
                    if notice.failed {
                        {icon_button(icons::CLOSE, "Dismiss", true, dismiss.reform(|_| ()))}
                    }
                </div>
            }
        </div>
    }
}

pub fn health_banner(health: &UseStateHandle<Health>) -> Html {
    let message = match **health {
        Health::Well => return Html::default(),
        Health::Restarted => "Scoring stopped unexpectedly and was restarted. Your texts are intact.".into(),
        Health::Failed(fault) => format!(
            "Scoring has stopped. {} Your texts are intact: edit one, or reload, to try again.",
            fault.message()
        ),
    };
    let setter = health.setter();
    let dismiss = move |_| setter.set(Health::Well);
    banner(
        &message,
        html! { if **health == Health::Restarted { <button onclick={dismiss}>{"Dismiss"}</button> } },
    )
}

/// What to notice in an example.
pub fn note(text: &str, dispatch: &Dispatch) -> Html {
    let hide = dispatch.reform(|_| {
        browser::focus_soon("scores");
        Action::DismissNote
    });
    html! {
        if !text.is_empty() {
            <div class="note">
                <p><strong>{"What to notice. "}</strong>{text}</p>
                {icon_button(icons::CLOSE, "Hide this note", true, hide)}
            </div>
        }
    }
}
