use sumlens_engine::Input;
use yew::Properties;

use crate::highlights::Highlights;
use crate::language::Language;
use crate::model::Model;
use crate::scores::Scored;
use crate::workbench::Workbench;
use crate::{Action, Dispatch, Shared, State};

/// What most parts of a view are drawn from.
#[derive(Clone, PartialEq, Properties)]
pub struct Scene {
    pub document: sumlens_formats::Document,
    /// The latest answers, which may be a keystroke behind `document`.
    pub scored: Option<Shared<Scored>>,
    pub highlights: Shared<Highlights>,
    pub workbench: Workbench,
    pub marking: Option<Input>,
    pub language: Language,
    pub model: Model,
    /// More is to come about the document as it is.
    pub is_busy: bool,
    pub dispatch: Dispatch,
}

impl Scene {
    /// With neither the language layer nor the model.
    pub fn new(
        state: &State,
        scored: Option<Shared<Scored>>,
        highlights: Shared<Highlights>,
        is_busy: bool,
        dispatch: Dispatch,
    ) -> Self {
        Self {
            document: state.document.clone(),
            scored,
            highlights,
            workbench: state.workbench,
            marking: state.marking,
            language: Language::default(),
            model: Model::default(),
            is_busy,
            dispatch,
        }
    }

    /// For an action that goes by a position, and so holds only for the document as it is drawn now.
    pub fn dispatch_as_drawn(&self) -> Dispatch {
        let drawn = self.document.clone();
        self.dispatch.reform(move |action| Action::AsDrawn(Box::new((drawn.clone(), action))))
    }
}
