//! Opens and saves DUCView files, which the full worker converts.

use sumlens_formats::ducview::Kind;
use sumlens_formats::{Document, saved};
use sumlens_worker::wire::{Converted, Order};

use crate::state::{Action, Dispatch};
use crate::{browser, scoring};

pub fn open(name: String, xml: String, dispatch: Dispatch) {
    let done = move |outcome: Result<Converted, String>| {
        let opened = outcome.and_then(|Converted { text, warnings }| {
            Ok((saved::read(&text).map_err(|error| format!("It {error}."))?, warnings))
        });
        match opened {
            Ok((mut document, warnings)) => {
                if !document.candidates[0].text.is_empty() {
                    document.candidates[0].name = browser::stem(&name).into();
                }
                dispatch.emit(Action::OpenPyramid(document, name.clone()));
                warn(&format!("Opened “{name}”, with warnings."), &warnings, &dispatch);
            }
            Err(problem) => dispatch
                .emit(Action::Fail(format!("“{name}” was not opened. {problem} Your texts are unchanged."))),
        }
    };
    scoring::convert(Order::OpenDucview(xml), done.into());
}

pub fn save(document: &Document, kind: Kind, dispatch: Dispatch) {
    let done = move |outcome: Result<Converted, String>| match outcome {
        Ok(Converted { text, warnings }) => {
            browser::download(&format!("pyramid.{}", kind.extension()), &text);
            warn("Saved.", &warnings, &dispatch);
        }
        Err(problem) => dispatch.emit(Action::Fail(format!("Not saved. {problem}"))),
    };
    scoring::convert(Order::SaveDucview(saved::write(document), kind), done.into());
}

fn warn(done: &str, warnings: &[String], dispatch: &Dispatch) {
    if !warnings.is_empty() {
        dispatch.emit(Action::Fail(format!("{done} {}", warnings.join(" "))));
    }
}
