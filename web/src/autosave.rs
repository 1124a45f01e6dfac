//! Keeps the state in the browser's storage, and never overwrites what it has not read.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use sumlens_formats::{Document, saved};
use web_sys::Storage;
use yew::prelude::*;

use crate::handover::Arrival;
use crate::state::{Action, Dispatch, State};
use crate::{browser, examples};

const KEY: &str = "sumlens.autosave";
/// How long typing must pause before a save.
const DELAY_MS: u32 = 300;

/// Why work is not being saved.
#[derive(Clone, PartialEq)]
pub enum Trouble {
    Unavailable,
    Full,
    Unreadable(saved::Error),
}

#[derive(Default)]
pub struct Store {
    /// What this tab last read or wrote. Anything else in storage is another tab's.
    pub known: Option<String>,
    /// The document and earlier work as this tab opened or last saved them.
    saved: Option<(Document, Vec<Document>)>,
}

fn storage() -> Result<Storage, Trouble> {
    window().local_storage().ok().flatten().ok_or(Trouble::Unavailable)
}

fn stored() -> Result<Option<String>, Trouble> {
    storage()?.get_item(KEY).map_err(|_| Trouble::Unavailable)
}

impl Store {
    /// The saved state, or else the first example.
    pub fn open(&mut self) -> (State, Option<Trouble>) {
        let news = self.read_news();
        let trouble = news.as_ref().err().cloned();
        let work = news.ok().flatten().unwrap_or_else(|| (examples::all()[0].document.clone(), Vec::new()));
        self.saved = Some(work.clone());
        (State::new(work.0, work.1), trouble)
    }

    /// Goes on from where the first module was.
    pub fn resume(&mut self, arrival: &Arrival) -> (State, Option<Trouble>) {
        self.known.clone_from(&arrival.known_autosave);
        (arrival.state.clone(), None)
    }

    fn has_saved(&self, state: &State) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.0 == state.document && saved.1 == state.earlier)
    }

    /// What storage holds, if this tab has not seen it yet.
    fn read_news(&mut self) -> Result<Option<(Document, Vec<Document>)>, Trouble> {
        let Some(json) = stored()?.filter(|json| Some(json) != self.known.as_ref()) else {
            return Ok(None);
        };
        let news = saved::read_with_earlier(&json).map_err(Trouble::Unreadable)?;
        self.known = Some(json);
        Ok(Some(news))
    }

    /// Returns the other tab's work that it had to move aside, if any.
    fn save(&mut self, State { document, earlier, .. }: &State) -> Result<Vec<Document>, Trouble> {
        // A failed save is tried again, even if the work goes back to what was saved.
        self.saved = None;
        let theirs = self
            .read_news()?
            .map(|(document, earlier)| [vec![document], earlier].concat())
            .unwrap_or_default();
        let unknown = theirs.iter().filter(|&other| other != document && !earlier.contains(other));
        let json = saved::write_with_earlier(document, &Vec::from_iter(unknown.chain(earlier).cloned()));
        if storage()?.set_item(KEY, &json).is_err() {
            // Whatever is stored must be read again before a later save replaces it.
            self.known.take_if(|_| !theirs.is_empty());
            return Err(Trouble::Full);
        }
        (self.known, self.saved) = (Some(json), Some((document.clone(), earlier.clone())));
        Ok(theirs)
    }
}

#[derive(Properties)]
pub struct Props {
    pub store: Rc<RefCell<Store>>,
    pub trouble_at_start: Option<Trouble>,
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

/// Saves after each change and when the tab is left. Shows a banner while it cannot.
#[component]
pub fn Autosave(props: &Props) -> Html {
    let trouble = use_state_eq(|| props.trouble_at_start.clone());
    let flush = {
        let (store, trouble, dispatch) = (props.store.clone(), trouble.setter(), props.dispatch.clone());
        let state = props.state.clone();
        use_callback((), move |(), ()| {
            // A handle keeps every state that is read through it, so each save takes its own.
            let state = state.clone();
            if store.borrow().has_saved(&state) {
                return;
            }
            let outcome = store.borrow_mut().save(&state);
            trouble.set(outcome.as_ref().err().cloned());
            if let Some(theirs) = outcome.ok().filter(|theirs| !theirs.is_empty()) {
                dispatch.emit(Action::Shelve(theirs));
                dispatch.emit(Action::Tell(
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

    let Some(problem) = &*trouble else { return Html::default() };
    let (message, remedies) = match problem {
        Trouble::Unavailable => ("This browser's storage cannot be used, so your work is not saved.".into(), html! {}),
        Trouble::Full => (
            "This browser's storage is full, so your latest changes are not saved. The last save is untouched.".into(),
            html! {
                if !props.earlier.is_empty() {
                    <button onclick={props.dispatch.reform(|_| Action::ForgetEarlier)}>
                        {"Forget earlier work"}
                    </button>
                }
            },
        ),
        Trouble::Unreadable(error) => {
            let keep = |_| browser::download("sumlens-autosave.json", &stored().ok().flatten().unwrap_or_default());
            let store = props.store.clone();
            let discard = move |_| {
                *store.borrow_mut() = Store { known: stored().ok().flatten(), saved: None };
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
