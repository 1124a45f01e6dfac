//! Opens a file that replaces the work: a saved document, a DUCView file or a grader.

use sumlens_engine::limits::{MAX_FILE_BYTES, MB};
use sumlens_formats::saved;
use sumlens_grading::Grader;
use sumlens_services::files::{has_extension, read_text};

use crate::edits::Revision;
use crate::{Action, Dispatch, ducview};

/// The format of a trained grader's file.
const GRADER: &str = "sumlens-grader";

/// Whether a file replaces the page, rather than one box's text.
pub fn is_whole_document(file: &web_sys::File) -> bool {
    has_extension(&file.name(), &["json", "pyr", "pan"])
}

pub fn open_file(file: web_sys::File, dispatch: Dispatch) {
    async fn open(file: web_sys::File, dispatch: &Dispatch) -> Result<(), String> {
        let name = file.name();
        if file.size() > MAX_FILE_BYTES as f64 {
            return Err(format!("is larger than the limit of {} MB", MAX_FILE_BYTES / MB));
        }
        let text = read_text(file).await?;
        if has_extension(&name, &["pyr", "pan", "xml"]) {
            ducview::open(name, text, dispatch).await;
            return Ok(());
        }
        let document = match saved::read(&text) {
            Err(saved::Error::Foreign) if text.contains(GRADER) => {
                return open_grader(text).map(|action| dispatch.emit(action));
            }
            other => other.map_err(|error| error.to_string())?,
        };
        document
            .check_sizes()
            .map_err(|error| format!("holds too much. {}", error.to_string().trim_end_matches('.')))?;
        dispatch.emit(Action::Open(document, format!("Opened “{name}”. Undo brings back what was here.")));
        Ok(())
    }
    wasm_bindgen_futures::spawn_local(async move {
        let name = file.name();
        if let Err(problem) = open(file, &dispatch).await {
            dispatch.emit(Action::Fail(format!("“{name}” {problem}. Your texts are unchanged.")));
        }
    });
}

/// The error continues the file's name.
pub fn open_grader(file: String) -> Result<Action, String> {
    let grader = Grader::read(&file).map_err(|error| error.to_string())?;
    Ok(Action::Revise(Revision::UseGrader(file.into(), grader.source().clone())))
}
