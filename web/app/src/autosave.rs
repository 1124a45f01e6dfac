//! Saves each state that the reducer reaches, after a pause or when the tab is left.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use sumlens_controls::notices::banner;
use sumlens_engine::Settings;
use sumlens_formats::saved;
use sumlens_services::browser::is_embedded;
use sumlens_services::tab::{self, Status};
use sumlens_state::records::describe;
use sumlens_state::{Action, Dispatch, Route, State, Work, is_same_work};
use yew::prelude::*;

/// How long typing must pause before a save.
const DELAY_MS: u32 = 300;
/// What the tab remembers: the id of its document or, if that has no record, the document itself.
pub const DOCUMENT: &str = "document";
pub const OWN_SETTINGS: &str = "settings";

/// A state whose changes are saved. They are noted here rather than when drawn, since Yew may put off drawing until the
/// page is gone. A panic therefore leaves the last whole state to be saved, and never an older one.
pub struct Autosaved(pub Rc<State>);

#[derive(Default)]
struct Unsaved {
    /// The latest state of each record that has changed, and whether more than its view has.
    records: Vec<(Work, bool)>,
    shown: Option<(Work, Settings)>,
    timer: Option<Timeout>,
}

thread_local! {
    static UNSAVED: RefCell<Unsaved> = RefCell::default();
}

impl Reducible for Autosaved {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = self.0.clone().reduce(action);
        if (&state.filing, &state.document) != (&self.0.filing, &self.0.document) && !is_embedded() {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.note(&self.0, &state));
        }
        Self(state).into()
    }
}

impl Unsaved {
    fn note(&mut self, before: &State, after: &State) {
        let is_other = before.filing.id != after.filing.id;
        self.records.extend(after.left_behind.clone().map(|work| (work, true)));
        // Going back to a record changes nothing in it.
        if after.filing.id.is_some() && (!is_other || before.records_made != after.records_made) {
            let earlier = self.records.iter().position(|(work, _)| work.filing.id == after.filing.id);
            let was_edit = earlier.is_some_and(|at| self.records.remove(at).1);
            let is_edit = is_other || !is_same_work(&before.document, &after.document);
            self.records.push((after.work(), was_edit || is_edit));
        }
        self.shown = Some((after.work(), after.own_settings));
        self.timer = Some(Timeout::new(if is_other { 0 } else { DELAY_MS }, flush));
    }
}

fn flush() {
    let Unsaved { records, shown, .. } = UNSAVED.take();
    if let Some((Work { filing, document }, own_settings)) = shown {
        let id = filing.id.as_deref();
        tab::remember(DOCUMENT, &id.map_or_else(|| saved::write(&document), String::from), false);
        tab::remember(OWN_SETTINGS, &serde_json::to_string(&own_settings).unwrap_or_default(), true);
        tab::show(id.unwrap_or_default());
    }
    for (Work { filing, document }, is_edit) in records {
        let mut record = describe(&filing.id.unwrap_or_default(), &document);
        record.origin = filing.origin.to_string();
        tab::save(&record, &saved::write(&document), is_edit);
    }
}

/// Saves when the tab is left, and follows what happens to the records. Gives a banner while saving fails.
#[hook]
pub fn use_autosave(library: &Status, dispatch: &Dispatch) -> Html {
    use_effect_with((), |()| {
        let leave = |_: &Event| {
            flush();
            tab::leave();
        };
        let listeners = [
            EventListener::new(&window(), "pagehide", leave),
            EventListener::new(&document(), "visibilitychange", |_| flush()),
        ];
        move || drop(listeners)
    });
    use_effect_with(
        (library.copies.clone(), library.gone.clone(), dispatch.clone()),
        |(copies, gone, dispatch)| {
            copies.iter().for_each(|(id, copy)| dispatch.emit(Action::Refile(id.clone(), (**copy).into())));
            gone.iter().for_each(|id| dispatch.emit(Action::Forget(id.clone())));
        },
    );
    match &*library.failure {
        failure if failure.is_empty() || is_embedded() => Html::default(),
        "QuotaExceededError" => banner(
            "This browser's storage is full, so your latest changes are not saved. The last save is untouched.",
            html! { <a href={Route::Saved.fragment()}>{"Make room in Saved work"}</a> },
        ),
        "VersionError" => banner(
            "Your work was saved by a newer Sumlens. It is untouched, and nothing new is saved. Reload to get that version.",
            html! {},
        ),
        _ => banner("This browser's storage cannot be used, so your work may not be saved.", html! {}),
    }
}
