//! The model behind matching by meaning: getting it, and letting it serve an evaluator in another worker.

mod loading;
mod running;

use sumlens_services::Task;
use yew::prelude::*;

pub use loading::Origin;
pub use running::{ModelRunner, evaluate};

use crate::Shared;

#[derive(Clone, Default, PartialEq)]
pub struct Model {
    pub status: Status,
    /// Passages read for a job that is taking long; otherwise 0.
    pub passages_read: usize,
    /// Ends whatever is being loaded, and loads from there.
    pub load: Callback<Origin>,
}

#[derive(Clone, Default, PartialEq)]
pub enum Status {
    #[default]
    Off,
    /// For the visitor to say where the model is to come from.
    Waiting {
        /// What loading from this site takes; 0 if it has nothing to add.
        bytes: u32,
        /// This browser has the embedding model, or both.
        is_kept: bool,
        /// Why the last try failed.
        fault: Option<String>,
    },
    Loading {
        bytes: u32,
        of: u32,
    },
    /// Its worker is still being built.
    Building,
    Starting,
    Ready {
        runner: Shared<ModelRunner>,
        /// This browser has the model for another visit.
        is_kept: bool,
        /// What adding the entailment model from this site takes, or 0.
        more_bytes: u32,
    },
}

impl Model {
    pub fn runner(&self) -> Option<Shared<ModelRunner>> {
        if let Status::Ready { runner, .. } = &self.status { Some(runner.clone()) } else { None }
    }

    /// Whether the model is on its way without anything more from the visitor.
    pub fn is_coming(&self) -> bool {
        !matches!(self.status, Status::Waiting { .. } | Status::Ready { .. })
    }
}

/// While it is wanted, starts the model if this browser has kept it, and otherwise waits to be told to load it.
#[hook]
pub fn use_model(is_wanted: bool) -> Model {
    let (status, passages_read) = (use_state_eq(Status::default), use_state_eq(|| 0));
    let task = use_mut_ref(|| None::<Task>);
    let load = use_callback((), {
        let (task, loader) = (
            task.clone(),
            loading::Loader { status: status.setter(), passages_read: passages_read.setter() },
        );
        move |origin, ()| _ = task.replace(Some(Task::spawn(loader.clone().load(origin))))
    });
    use_effect_with(is_wanted, {
        let (load, status) = (load.clone(), status.setter());
        move |&is_wanted| match is_wanted {
            true => load.emit(Origin::Kept),
            false => {
                task.take();
                status.set(Status::Off);
            }
        }
    });
    Model {
        status: if is_wanted { (*status).clone() } else { Status::Off },
        passages_read: *passages_read,
        load,
    }
}
