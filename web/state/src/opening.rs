//! Opens files for a box, and what replaces the work: a link, a saved document, a DUCView file, a grader, or a record of the library.

use sumlens_engine::Input;
use sumlens_engine::limits::{MAX_FILE_BYTES, MB};
use sumlens_formats::{Document, Entry, saved};
use sumlens_services::files::{has_extension, read_text, stem};
use sumlens_services::jobs::grader::AskGrader;
use sumlens_services::worker::{Fault, Worker};
use sumlens_services::{prose, tab};
use wasm_bindgen_futures::spawn_local;

use crate::edits::Revision;
use crate::records::{fingerprint, load, origin_of_assignment};
use crate::{Action, Dispatch, Filing, Ticket, Work, ducview, is_same_work};

pub(crate) const LINK_OPENED: &str = "Link opened. Any work of your own is kept under Open.";
/// The format of a trained grader's file.
const GRADER: &str = "sumlens-grader";

/// A file that is a whole document replaces the page instead.
pub fn fill_box(input: Input, files: Vec<web_sys::File>, dispatch: Dispatch) {
    if files.is_empty() {
        return;
    }
    let ticket = start_reading(&files, Some(input), &dispatch);
    spawn_local(async move {
        match &files[..] {
            [file] if is_whole_document(file).await => open_file(file.clone(), dispatch.clone()),
            _ => dispatch.emit(match entries(input, files).await {
                Ok((entries, notes)) => Action::Fill(ticket.clone(), entries, notes),
                Err(problem) => Action::Fail(format!("{problem} Your texts are unchanged.")),
            }),
        }
        dispatch.emit(Action::EndReading(ticket));
    });
}

/// Of JSON files, only transcripts are texts.
async fn is_whole_document(file: &web_sys::File) -> bool {
    let is_transcript = |json: String| json.contains("\"text\"") && !json.contains("\"sumlens");
    has_extension(&file.name(), &["pyr", "pan"])
        || has_extension(&file.name(), &["json"])
            && (file.size() > MAX_FILE_BYTES as f64
                || !read_text(file.clone()).await.is_ok_and(is_transcript))
}

/// Each file named after itself, or all as one source, with what to look out for.
async fn entries(input: Input, files: Vec<web_sys::File>) -> Result<(Vec<Entry>, String), String> {
    if input == Input::Recognised && files.len() > 1 {
        return Err("This box holds one text, so give it one file.".into());
    }
    let all = prose::read_all(files, input.max_bytes()).await?;
    let notes = prose::notes(&all);
    Ok(match input.is_whole() {
        true => (vec![Entry::new("", prose::joined(&all, input.max_bytes())?)], notes),
        false => (all.into_iter().map(|it| Entry::new(stem(&it.name), it.imported.text)).collect(), notes),
    })
}

/// Shows that files are being read for a box or, with none, for the page.
fn start_reading(files: &[web_sys::File], input: Option<Input>, dispatch: &Dispatch) -> Ticket {
    let ticket = Ticket::from(match files {
        [file] => format!("“{}”", file.name()),
        _ => format!("A set of {} files", files.len()),
    });
    dispatch.emit(Action::StartReading(ticket.clone(), input));
    ticket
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
                return open_grader(text).await.map(|action| dispatch.emit(action));
            }
            other => other.map_err(|error| error.to_string())?,
        };
        document
            .check_sizes()
            .map_err(|error| format!("holds too much. {}", error.to_string().trim_end_matches('.')))?;
        receive(document, false, format!("Opened “{name}”. Undo brings back what was here."), dispatch).await;
        Ok(())
    }
    let ticket = start_reading(std::slice::from_ref(&file), None, &dispatch);
    spawn_local(async move {
        if let Err(problem) = open(file, &dispatch).await {
            dispatch.emit(Action::Fail(format!("{} {problem}. Your texts are unchanged.", *ticket)));
        }
        dispatch.emit(Action::EndReading(ticket));
    });
}

/// The error continues the file's name.
pub async fn open_grader(file: String) -> Result<Action, String> {
    let job = AskGrader { file: file.into(), summary: None };
    let unread = |fault: Fault| format!("was not opened. {}", fault.message().trim_end_matches('.'));
    let source = Worker::run_once(&job).await.map_err(unread)??.source;
    Ok(Action::Revise(Revision::UseGrader(job.file, source)))
}

/// `is_for_check` says that it opens in Check my summary, where a link without a summary sets an assignment.
pub fn open_link(document: Document, is_for_check: bool, dispatch: Dispatch) {
    let is_assignment = is_for_check && document.candidates.iter().all(|it| it.text.trim().is_empty());
    spawn_local(async move { receive(document, is_assignment, LINK_OPENED.into(), &dispatch).await });
}

/// What came before is not filed twice, and an assignment returns to its draft, even if the teacher has amended it.
async fn receive(document: Document, is_assignment: bool, told: String, dispatch: &Dispatch) {
    let origin = match is_assignment {
        true => origin_of_assignment(&document),
        false => fingerprint(&saved::write(&document)),
    };
    let earlier = match tab::status().records.iter().find(|record| record.origin == origin) {
        Some(record) => load(&record.id).await.ok().flatten(),
        None => None,
    };
    let mut work = Work { filing: Filing { id: None, origin: origin.into() }, document };
    if is_assignment {
        return dispatch.emit(Action::OpenAssignment((work, earlier).into()));
    }
    work.filing.id =
        earlier.filter(|it| is_same_work(&it.document, &work.document)).and_then(|it| it.filing.id);
    dispatch.emit(Action::Open(work, told));
}

pub fn open_record(id: String, dispatch: Dispatch) {
    spawn_local(async move {
        dispatch.emit(match load(&id).await {
            Ok(Some(work)) => Action::Open(work, "Opened. What was here is kept too.".into()),
            Ok(None) => Action::Fail("That document has been deleted.".into()),
            Err(problem) => Action::Fail(problem),
        })
    });
}
