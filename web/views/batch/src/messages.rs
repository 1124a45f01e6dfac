//! What the view and its worker say to each other. The view never holds more of the table than it shows.

use std::rc::Rc;
use std::sync::Arc;

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use sumlens_batch::{Field, Layout, Lists, Means, Plan, Query, Show, Validation};
use sumlens_course::Collection;
use sumlens_engine::metrics::text::{Language, Place};
use sumlens_engine::{ModelInputs, ModelOutputs};
use sumlens_grading::{Method, Report, Suggestion};
use sumlens_services::worker::{Attached, Job};
use sumlens_state::numbers::counted;
use sumlens_statistics::{Anova, Comparison, Histogram, Pair};
use sumlens_tables::{Format, Options};

/// Lines are fetched three stretches at a time: the one in view, and one on either side.
pub const STRETCH: usize = 60;

impl Job for Command {
    const NAME: &str = "batch";
    type Progress = Update;
    type Output = ();
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Command {
    /// Opens a record of the library or, with an empty id, none. After a crash the work does not go on by itself, since
    /// it may crash again.
    Load {
        id: String,
        is_paused: bool,
    },
    /// The record has been renamed or deleted.
    Refresh,
    /// Reads files, which join any that are being previewed. One may be a saved grader.
    Open(Vec<Upload>, Onto),
    /// The same for cells, with the plan of any preview.
    Paste(String, Option<Plan>),
    Example {
        is_class: bool,
    },
    Reread(Options, Plan),
    /// The preview's plan, as the user has changed it.
    Edit(Plan),
    /// Previews the present table again, to change its plan.
    Revise,
    /// The same, to add late rows to it.
    AddHandIns,
    Dismiss,
    Start(Plan),
    Pause,
    Resume,
    RetryLanguage,
    /// Answers [`Update::Infer`].
    Supply(ModelOutputs),
    Look(Look),
    /// Asks for the lines around this stretch.
    Scroll(usize),
    Grade(usize, String),
    Decide {
        row: usize,
        idea: usize,
        has_it: bool,
    },
    /// Adds a student's sentence as a wording of an idea, or takes it away.
    SetWording {
        idea: String,
        wording: String,
        is_wanted: bool,
    },
    /// Previews the table again, with the key ideas of its best summaries added.
    ProposeIdeas,
    /// Asks for the class's task as a document, with the students' wordings or without.
    SetTask(bool),
    /// Asks for the class's summaries, or the collected extracts, as a document's references.
    OpenAsReferences,
    /// Asks for one of the collection's tables as a file.
    ExportSheet(usize),
    CloseCollection,
    /// Makes a row the submission that counts for its student.
    Count(usize),
    /// Says whether a row that looks like a resubmission is another student's.
    SetNamesake(usize, bool),
    SetMethod(Method, String),
    /// Gives up the grader that was opened, in the preview if there is one.
    CloseGrader,
    /// Asks for the most useful row to grade, once the grader has learned from the one that is left.
    Next(Option<usize>),
    Export(Export),
    /// Asks for what is stored as a file, when it cannot be read.
    DownloadStored,
    /// Asks for an item as a document, to open at this route.
    Visit(usize, String),
    /// Saves this tab's batch as a record of its own, beside another tab's.
    KeepBoth,
}

/// A file that the user chose, with any note on it, or the name of one that gave no text, and why, in words that continue it.
pub type Upload = Result<(Attached<web_sys::File>, Option<String>), (String, String)>;

/// Where files were brought in.
#[derive(Clone, Serialize, Deserialize)]
pub enum Onto {
    /// With its plan as the user has edited it.
    Preview(Box<Plan>),
    /// A grader is for the present batch, if there is one, and anything else begins another.
    Results,
    /// Nothing but a grader is expected.
    Grader,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Export {
    Table(Format, Layout),
    /// With these columns or, if none of them is shown, all that are.
    Latex(Vec<Field>),
    Grader,
}

/// What the view shows.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub tab: Tab,
    pub query: Query,
    pub all_measures: bool,
    pub chosen: Option<usize>,
    /// For the statistics. `None` is the first there is.
    pub measure: Option<Field>,
    pub judgement: Option<Field>,
    pub pair: Option<(usize, usize)>,
}

impl Look {
    pub fn is_about_remarks(&self) -> bool {
        matches!(self.query.show, Show::Problems | Show::Warnings)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Summaries,
    Class,
    Grader,
    Means,
    Compare,
    People,
    Variance,
}

#[derive(Serialize, Deserialize)]
pub enum Update {
    Reading(bool),
    Preview(Option<Rc<Preview>>),
    /// Hand-ins that are not summaries, and whether they can open as references.
    Collection(Option<(Rc<Collection>, bool)>),
    /// Why the plan cannot be carried out.
    Refused(String),
    /// Another batch has taken the place of the last.
    Replaced,
    /// The id of the record that is open, which is empty for none.
    Record(String),
    Overview(Option<Rc<Overview>>),
    Listing(Rc<Listing>),
    Lines(Rc<Lines>),
    Detail(Option<Rc<Detail>>),
    Findings(Tab, Result<Rc<Findings>, String>),
    /// The row to grade next.
    Choose(usize),
    /// A file's name and content.
    Download(String, Attached<Uint8Array>),
    /// The work waits until the model has read these.
    Infer(Rc<ModelInputs>),
    /// A route, a saved document to open there, and what to tell the user.
    Visit(String, String, String),
    Notice(Notice),
    SaveError(Option<SaveError>),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Told(String),
    Failed(String),
}

pub fn unexported_grades(rows: usize) -> String {
    format!("{} {} not exported", counted(rows, "grade"), if rows == 1 { "is" } else { "are" })
}

/// Why work is not being saved.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum SaveError {
    Unavailable,
    Unreadable(String),
    OtherTab,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub name: String,
    pub options: Options,
    /// How many files it was read from.
    pub files: usize,
    /// Some of them may be plain text rather than tables.
    pub is_text: bool,
    pub sheets: Vec<String>,
    pub table: Result<Sample, String>,
    pub plan: Plan,
    pub can_reread: bool,
    /// It is the table of the present batch.
    pub is_revision: bool,
    /// How many late rows it adds to the present batch, if it is there for that.
    pub added: Option<usize>,
    /// Rows that it has already may still bring grades.
    pub has_late_rows: bool,
    /// How lists in cells would be read, if the table has any.
    pub lists: Option<Lists>,
    /// Text files could be read in two ways, so the user must choose.
    pub is_ambiguous: bool,
    /// The file's name, of a grader that is to make the suggestions.
    pub grader: Option<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub columns: Vec<String>,
    pub first_rows: Vec<(usize, Vec<String>)>,
    pub rows: usize,
    pub notes: Vec<String>,
    pub first_faults: Vec<(usize, String)>,
    pub faults: usize,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub name: String,
    pub is_class: bool,
    pub by_meaning: bool,
    pub by_entailment: bool,
    pub rows: usize,
    pub summaries: usize,
    pub problems: usize,
    /// How many rows have a grade or a decision that is in no file.
    pub unexported: usize,
    /// How many students handed in more than once.
    pub resubmitters: usize,
    pub systems: Vec<String>,
    pub ideas: Vec<String>,
    /// Each field with its heading.
    pub measures: Vec<(Field, String)>,
    pub judgements: Vec<(Field, String)>,
    pub signature: String,
    /// What was assumed about the table.
    pub notes: Vec<String>,
    /// `None` once all is done.
    pub progress: Option<Progress>,
    /// Some summaries were reviewed without the language layer.
    pub lacks_language: bool,
    pub grader: Option<Grader>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub doing: String,
    pub done: usize,
    pub of: usize,
    pub is_paused: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Grader {
    pub method: Method,
    pub scale: String,
    /// What it is doing, and the share that is done.
    pub training: Option<(String, f64)>,
    /// The report, or why there is none. `None` until the first training has ended.
    pub report: Option<Result<Report, String>>,
    pub has_next: bool,
    /// It is a saved one, and does not learn from this class.
    pub is_opened: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub columns: Vec<Column>,
    /// How many summaries the query finds.
    pub found: usize,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub field: Field,
    pub heading: String,
    pub spread: Option<Histogram>,
    /// Of its longest name, in a column of names or other labels.
    pub characters: usize,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Lines {
    /// The position of the first among those found.
    pub first: usize,
    pub all: Vec<Line>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub item: usize,
    pub name: String,
    pub has_problem: bool,
    pub is_superseded: bool,
    /// For each column, its text and its number.
    pub cells: Vec<(String, Option<f64>)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Detail {
    pub item: usize,
    pub name: String,
    pub row_number: usize,
    pub summary: Arc<str>,
    pub problem: String,
    pub warnings: Vec<String>,
    pub references: Vec<String>,
    pub grade: String,
    /// Why the grade taught the grader nothing.
    pub passed_over: Option<String>,
    pub suggestion: Option<Suggestion>,
    /// For each key idea, whether it is there, and whether the teacher said so.
    pub ideas: Vec<(bool, bool)>,
    /// For each, the sentences that could become a wording of it.
    pub wordings_offered: Vec<Vec<String>>,
    pub lifts: Vec<Place>,
    /// From a hand-in.
    pub first_draft: Option<String>,
    /// Each system's name and its summary of this document, and their language.
    pub rivals: (Vec<(String, String)>, Language),
    /// The closest classmates' rows and names, and the wording that it shares with any of them.
    pub classmates: Vec<(usize, String)>,
    pub shared: Vec<Place>,
    /// Its group, if that has more classmates than those.
    pub larger_group: Option<usize>,
    /// If its student handed in more than once: the items, the earliest first, each with its row's number and any time.
    pub submissions: Vec<(usize, usize, String)>,
    pub counted: usize,
    /// The teacher said that it is not a resubmission.
    pub is_namesake: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Findings {
    Class(ClassFindings),
    /// With the chosen measure's spread.
    Means(Means, Histogram),
    Compare {
        pair: (usize, usize),
        comparison: Box<Comparison>,
        pairs: Vec<Pair>,
        warnings: Vec<String>,
    },
    People(Validation),
    Variance(Anova),
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ClassFindings {
    pub are_guessed: bool,
    pub reviewed: usize,
    /// For each key idea.
    pub missed: Vec<usize>,
    /// Each idea's words with a student's wording of it.
    pub wordings: Vec<(String, String)>,
    /// The worst cases, and how many there are.
    pub from_source: (Vec<Copying>, usize),
    pub alike: (Vec<Copying>, usize),
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Copying {
    /// One item with its name or, for shared wording, two, or the first of a group.
    pub who: Vec<(usize, String)>,
    pub share: f64,
    /// A group's number, and how many students it has.
    pub group: Option<(usize, usize)>,
}
