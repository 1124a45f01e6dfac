//! Saves the work after each change and when the tab is left, and shows a banner while it cannot.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use sumlens_formats::Document;
use sumlens_services::files;
use sumlens_services::storage::{SaveError, Store, stored};
use sumlens_state::{Action, Dispatch, State};
use yew::prelude::*;

/// How long typing must pause before a save.
const DELAY_MS: u32 = 300;

#[derive(Properties)]
pub struct Props {
    pub store: Rc<RefCell<Store>>,
    pub failure_at_start: Option<SaveError>,
    /// Saves read this, since Yew may put off a render until the page is gone.
    pub state: UseReducerHandle<State>,
    /// As last rendered. A change in these starts the delay.
    pub document: Document,
    pub earlier: Vec<Document>,
    pub dispatch: Dispatch,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (&self.document, &self.earlier) == (&other.document, &other.earlier)
    }
}

#[component]
pub fn Autosave(props: &Props) -> Html {
    let failure = use_state_eq(|| props.failure_at_start.clone());
    let flush = {
        let (store, failure, dispatch) = (props.store.clone(), failure.setter(), props.dispatch.clone());
        let state = props.state.clone();
        use_callback((), move |(), ()| {
            // A handle keeps every state that is read through it, so each save takes its own.
            let state = state.clone();
            if store.borrow().has_saved(&state.document, &state.earlier) {
                return;
            }
            let outcome = store.borrow_mut().save(&state.document, &state.earlier);
            failure.set(outcome.as_ref().err().cloned());
            if let Some(theirs) = outcome.ok().filter(|theirs| !theirs.is_empty()) {
                dispatch.emit(Action::Shelve(theirs));
                dispatch.emit(Action::Notify(
                    "Another tab saved too. Its work is under Open, as earlier work.".into(),
                ));
            }
        })
    };
    use_effect_with((props.document.clone(), props.earlier.clone()), {
        let flush = flush.clone();
        move |_| {
            let timer = Timeout::new(DELAY_MS, move || flush.emit(()));
            move || drop(timer)
        }
    });
    use_effect_with(flush.clone(), |flush| {
        let listen = |target: &web_sys::EventTarget, event| {
            let flush = flush.clone();
            EventListener::new(target, event, move |_| flush.emit(()))
        };
        let listeners = [listen(&window(), "pagehide"), listen(&document(), "visibilitychange")];
        move || drop(listeners)
    });

    let Some(problem) = &*failure else { return Html::default() };
    let (message, remedies) = match problem {
        SaveError::Unavailable => ("This browser's storage cannot be used, so your work is not saved.".into(), html! {}),
        SaveError::Full => (
            "This browser's storage is full, so your latest changes are not saved. The last save is untouched.".into(),
            html! {
                if !props.earlier.is_empty() {
                    <button onclick={props.dispatch.reform(|_| Action::ForgetEarlier)}>
                        {"Forget earlier work"}
                    </button>
                }
            },
        ),
        SaveError::Unreadable(error) => {
            let keep = |_| files::download("sumlens-autosave.json", &stored().ok().flatten().unwrap_or_default());
            let store = props.store.clone();
            let discard = move |_| {
                store.borrow_mut().discard_stored();
                flush.emit(());
            };
            (
                format!("Your saved work could not be read: it {error}. It is untouched, and nothing new is saved."),
                html! { <>
                    <button onclick={keep}>{"Download it"}</button>
                    <button onclick={discard}>{"Discard it and save again"}</button>
                </> },
            )
        }
    };
    html! { <div class="banner" role="alert"><p>{message}</p>{remedies}</div> }
}
