//! Runs the model for a batch that matches by meaning, for as long as work is left.

use sumlens_controls::model::{Without, status};
use sumlens_engine::ModelInputs;
use sumlens_services::Task;
use sumlens_state::model::use_model;
use yew::prelude::*;

use super::Store;
use crate::messages::Command;

const WAITING: Without = Without { meanwhile: "Scoring waits for it.", after_fault: "Scoring waits for it." };

/// What to show until the model is there.
#[hook]
pub fn use_batch_model(store: &Store) -> Html {
    let is_wanted = store.overview.as_ref().is_some_and(|it| it.by_meaning && it.progress.is_some());
    let model = use_model(is_wanted);
    let by_entailment = store.overview.as_ref().is_some_and(|it| it.by_entailment);
    let runner = model.runner().filter(|it| it.entailment.is_some() || !by_entailment);
    use_effect_with(runner.clone().zip(store.for_model.clone()), {
        let store = store.clone();
        move |job| {
            let task = job.clone().map(|(runner, inputs)| {
                Task::spawn(async move {
                    _ = runner
                        .run(ModelInputs::clone(&inputs))
                        .await
                        .map(|outputs| store.send(Command::Supply(outputs)));
                })
            });
            move || drop(task)
        }
    });
    html! { if is_wanted && runner.is_none() { {status(&model, WAITING, Html::default())} } }
}
