//! Opens and saves DUCView files. A worker of its own converts each, so that scoring need not wait.

use sumlens_formats::Document;
use sumlens_formats::ducview::Kind;
use sumlens_services::files;
use sumlens_services::jobs::ducview::{Open, Save};
use sumlens_services::worker::Worker;

use crate::{Action, Dispatch, Scene};

pub(crate) async fn open(name: String, xml: String, dispatch: &Dispatch) {
    match Worker::run_once(&Open(xml)).await.unwrap_or_else(|fault| Err(fault.message().into())) {
        Ok((mut document, warnings)) => {
            if !document.candidates[0].text.is_empty() {
                document.candidates[0].name = files::stem(&name).into();
            }
            dispatch.emit(Action::OpenPyramid(document, name.clone()));
            warn(&format!("Opened “{name}”, with warnings."), &warnings, dispatch);
        }
        Err(problem) => dispatch
            .emit(Action::Fail(format!("“{name}” was not opened. {problem} Your texts are unchanged."))),
    }
}

pub fn save(scene: &Scene, kind: Kind) {
    let (job, dispatch) = (Save(with_units_shown(scene), kind), scene.dispatch.clone());
    wasm_bindgen_futures::spawn_local(async move {
        match Worker::run_once(&job).await.unwrap_or_else(|fault| Err(fault.message().into())) {
            Ok((xml, warnings)) => {
                files::download(&format!("pyramid.{}", kind.extension()), &xml);
                warn("Saved.", &warnings, &dispatch);
            }
            Err(problem) => dispatch.emit(Action::Fail(format!("Not saved. {problem}"))),
        }
    });
}

/// The converter has no model, so units that were guessed by meaning are fixed for it.
fn with_units_shown(scene: &Scene) -> Document {
    let mut document = Document::clone(&scene.document);
    let scored = scene
        .scored
        .as_ref()
        .filter(|it| it.is_by_meaning() && it.is_current(&document) && !document.uses_ideas());
    if let Some(evidence) = scored.and_then(|scored| scored.pyramid()) {
        evidence.units.iter().for_each(|unit| _ = document.fix(unit));
        std::sync::Arc::make_mut(&mut document.corrections).complete = true;
    }
    document
}

fn warn(done: &str, warnings: &[String], dispatch: &Dispatch) {
    if !warnings.is_empty() {
        dispatch.emit(Action::Fail(format!("{done} {}", warnings.join(" "))));
    }
}
