//! Keeps the worker on the record that this tab has chosen, and that record up to date with the preview.

use gloo::timers::callback::Timeout;
use sumlens_services::library::Record;
use sumlens_services::tab;
use yew::prelude::*;

use super::Store;
use crate::messages::Command;

/// A longer source makes the plan slow to send, so that waits until typing pauses.
const LONG_SOURCE_BYTES: usize = 20_000;
const PAUSE_MS: u32 = 300;

/// Opens a record here, as the list of saved work does. With an empty id it leaves the present one.
pub fn choosing(id: &str) -> Callback<MouseEvent> {
    let id = id.to_owned();
    Callback::from(move |_| tab::remember(tab::BATCH, &id, false))
}

#[hook]
pub fn use_record(store: &Store, records: &[Record]) {
    use_effect_with((), {
        let store = store.clone();
        move |()| {
            let watch = tab::watch(move || {
                let id = tab::recall(tab::BATCH);
                if store.record.replace(id.clone()) != id {
                    store.send(Command::Load { id, is_paused: false });
                }
            });
            move || drop(watch)
        }
    });
    let label = records.iter().find(|it| it.id == *store.record.borrow()).map(|it| it.label().to_owned());
    use_effect_with(label, {
        let store = store.clone();
        move |_| store.send(Command::Refresh)
    });
    use_effect_with(store.preview.as_ref().map(|_| store.plan.clone()), {
        let store = store.clone();
        move |plan| {
            let timer = plan.clone().map(|plan| {
                let delay = if plan.source.len() > LONG_SOURCE_BYTES { PAUSE_MS } else { 0 };
                Timeout::new(delay, move || store.send(Command::Edit(plan)))
            });
            move || drop(timer)
        }
    });
}
