//! Takes in files and pasted cells: for a new preview, to join the one that is shown, or as a saved grader.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_batch::{Plan, open_grader};
use sumlens_engine::limits::MB;
use sumlens_formats::hand_in::HandIn;
use sumlens_grading::Grader;
use sumlens_state::numbers::counted;
use sumlens_tables::File;
use sumlens_tables::limits::{MAX_FILE_BYTES, MAX_UNPACKED_BYTES};

use super::draft::Draft;
use super::{BatchWorker, fail, report, tell, with};
use crate::messages::{Onto, Update, Upload};

/// About how much memory a table takes for each byte of its files.
const MEMORY_PER_FILE_BYTE: usize = 6;

#[derive(Clone, Serialize, Deserialize)]
pub struct GraderFile {
    pub name: String,
    pub content: Arc<str>,
    pub source: Arc<str>,
}

impl GraderFile {
    /// A grader's file begins with its format. A damaged one is still known by that.
    fn is_likely(file: &File) -> bool {
        String::from_utf8_lossy(&file.bytes[..file.bytes.len().min(60)]).contains("\"sumlens-grader\"")
    }

    fn read(File { name, bytes, fault, .. }: File) -> Result<Self, String> {
        fault.map_or(Ok(()), Err)?;
        let content: Arc<str> = String::from_utf8_lossy(&bytes).into();
        let grader = Grader::read(&content).map_err(|error| format!("“{name}” {error}."))?;
        Ok(Self { name, content, source: grader.source().clone() })
    }
}

/// What cannot be taken in changes nothing.
pub async fn open(uploads: Vec<Upload>, onto: Onto) {
    report(Update::Reading(true));
    let held = with(|worker| worker.draft.as_ref().map_or(0, Draft::bytes));
    let files = bytes_of(uploads, held).await;
    _ = files.and_then(|files| with(|worker| worker.take_in(files, onto))).map_err(fail);
    report(Update::Reading(false));
}

async fn bytes_of(uploads: Vec<Upload>, held: usize) -> Result<Vec<File>, String> {
    let fits = |file: &web_sys::File| file.size() <= MAX_FILE_BYTES as f64;
    let sizes = uploads
        .iter()
        .flatten()
        .map(|(file, _)| &file.0)
        .filter(|file| fits(file))
        .map(|file| file.size() as usize);
    let bytes = sizes.fold(held, usize::saturating_add);
    if bytes > MAX_UNPACKED_BYTES {
        return Err(format!(
            "Together, the files are larger than the limit of {} MB.",
            MAX_UNPACKED_BYTES / MB
        ));
    }
    // Each growth of the module's memory is slow, so it grows once. What is not used takes no real memory.
    let mut room = Vec::<u8>::new();
    _ = room.try_reserve_exact(MEMORY_PER_FILE_BYTE * bytes.min(MAX_FILE_BYTES));
    drop(std::hint::black_box(room));
    let mut files = Vec::new();
    for upload in uploads {
        let unreadable = |name: &str, cause: &str| File::unreadable(name, format!("“{name}” {cause}."));
        files.push(match upload.map(|(file, note)| (file.0.name(), file.0, note)) {
            Ok((name, file, note)) if fits(&file) => {
                match gloo::file::futures::read_as_bytes(&file.into()).await {
                    Ok(bytes) => {
                        let mut file = File::new(name, bytes);
                        file.note = note;
                        file
                    }
                    Err(_) => unreadable(&name, "could not be read"),
                }
            }
            Ok((name, ..)) => {
                unreadable(&name, &format!("is larger than the limit of {} MB", MAX_FILE_BYTES / MB))
            }
            Err((name, cause)) => unreadable(&name, &cause),
        });
    }
    Ok(files)
}

impl BatchWorker {
    fn take_in(&mut self, files: Vec<File>, onto: Onto) -> Result<(), String> {
        let plan = if let Onto::Preview(plan) = &onto { Some((**plan).clone()) } else { None };
        if !matches!(onto, Onto::Grader) && files.iter().any(|it| HandIn::is_likely(&it.bytes)) {
            return self.collect(files, plan);
        }
        self.close_collection();
        let is_grader = |file: &File| matches!(onto, Onto::Grader) || GraderFile::is_likely(file);
        let (mut graders, files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_grader);
        if graders.len() > 1 {
            return Err("Open one grader at a time.".into());
        }
        let grader = graders.pop().map(GraderFile::read).transpose()?;
        let class = self.batch().filter(|it| it.is_class() && matches!(onto, Onto::Results | Onto::Grader));
        if let Some((batch, grader)) = class.zip(grader.as_ref()).filter(|_| files.is_empty()) {
            open_grader(&grader.content, batch.items.shared_source())?;
            self.use_grader(Some(grader.content.clone()));
            tell(format!("The suggestions now come from “{}”.", grader.name));
            return Ok(());
        }
        let draft = self.shown(plan);
        let (draft, known) = if files.is_empty() { (draft, 0) } else { draft.with_files(files)? };
        self.show_joined(grader.into_iter().fold(draft, Draft::with_grader), known);
        Ok(())
    }

    pub(super) fn paste(&mut self, text: String, plan: Option<Plan>) {
        match self.shown(plan).with_cells(text) {
            Ok((draft, known)) => self.show_joined(draft, known),
            Err(cause) => fail(cause),
        }
    }

    /// The draft as the user sees it, or an empty one.
    pub(super) fn shown(&self, plan: Option<Plan>) -> Draft {
        plan.into_iter().fold(self.draft.clone().unwrap_or_else(Draft::empty), Draft::edited)
    }

    pub(super) fn show_joined(&mut self, draft: Draft, known: usize) {
        self.preview(Some(draft));
        if known > 0 {
            tell(format!("Passed over {} that the table has already.", counted(known, "row")));
        }
    }
}
