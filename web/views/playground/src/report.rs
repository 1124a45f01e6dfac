//! Share › Save a report.

use sumlens_services::files;
use sumlens_state::{Action, Scene};
use yew::prelude::*;

const FILE_NAME: &str = "sumlens-report.html";

/// Saves the report as soon as the scores are current.
#[component]
pub fn Report(scene: &Scene) -> Html {
    use_effect_with(scene.scored.clone().filter(|_| !scene.is_busy), {
        let (highlights, dispatch) = (scene.highlights.clone(), scene.dispatch.clone());
        move |scored| {
            let Some(scored) = scored else { return };
            match scored.rows() {
                Ok(rows) => {
                    let report =
                        sumlens_report::Report::with_highlights(&scored.document, &rows, &highlights);
                    files::download(FILE_NAME, &report.page());
                }
                Err(problem) => dispatch.emit(Action::Fail(format!("No report was saved: {problem}"))),
            }
            dispatch.emit(Action::WantReport(false));
        }
    });
    Html::default()
}
