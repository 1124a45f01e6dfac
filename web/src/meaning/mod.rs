//! The page's side of matching by meaning: getting the model, and the worker that scores with it.

mod layer;
mod loading;
mod merging;
mod panel;

use sumlens_formats::{Document, Lens};
use sumlens_parts::relay::Relay;
use wasm_bindgen::JsValue;
use yew::prelude::*;

pub use layer::MeaningLayer;
pub use merging::merged;
pub use panel::panel;

use crate::Shared;
use crate::components::Scene;
use crate::scoring::Scored;
use crate::state::Action;

const SWITCH_ID: &str = "by-meaning";

/// The model's worker. Each message brings the callback for its answer.
pub type Line = Relay<Callback<JsValue>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Meaning {
    pub status: Status,
    /// The Playground's latest scores by meaning.
    pub scored: Option<Shared<Scored>>,
    /// Passages embedded for a job that is taking long; otherwise 0.
    pub passages_read: u32,
    /// How often a job has given up. Each time, the newest is sent again.
    pub slices: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Off,
    /// For the visitor to say where the model is to come from.
    Waiting {
        /// What loading from this site takes; 0 if it lacks the model.
        bytes: u32,
        /// Why the last try failed.
        fault: Option<String>,
    },
    Loading {
        bytes: u32,
        of: u32,
    },
    Starting,
    Ready {
        line: Shared<Line>,
        /// This browser has the model for another visit.
        is_kept: bool,
    },
}

pub enum News {
    Status(Status),
    Scored(Shared<Scored>),
    /// A job gave up after this many passages, and goes on.
    Reading(u32),
    /// Check my summary has its answer.
    Read,
}

impl Meaning {
    pub fn hear(&mut self, news: News, document: &Document) {
        match news {
            News::Status(status) => *self = Self { status, ..Self::default() },
            News::Scored(scored) => (self.scored, self.passages_read) = (Some(scored), 0),
            News::Reading(passages) => {
                // Scores of other texts would stand for too long.
                self.scored.take_if(|it| {
                    let old = &it.document;
                    old.view.lens == Lens::ClosestPassage
                        || (&old.references, &old.candidates, &old.ideas)
                            != (&document.references, &document.candidates, &document.ideas)
                });
                self.passages_read += passages;
                self.slices += 1;
            }
            News::Read => self.passages_read = 0,
        }
    }

    pub fn line(&self) -> Option<&Shared<Line>> {
        if let Status::Ready { line, .. } = &self.status { Some(line) } else { None }
    }

    /// Whether the model is on its way without anything more from the visitor.
    pub fn is_coming(&self) -> bool {
        matches!(self.status, Status::Off | Status::Loading { .. } | Status::Starting)
    }
}

pub fn switch(scene: &Scene) -> Html {
    let is_on = scene.document.meaning;
    let onchange = scene.dispatch.reform(move |_| Action::MatchByMeaning(!is_on));
    html! { <label class="check"><input id={SWITCH_ID} type="checkbox" checked={is_on} {onchange} />{"Match by meaning"}</label> }
}
