//! Everything that can happen to the state.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::{Input, Settings};
use sumlens_formats::{Document, Entry, Steps, View};

use crate::edits::{Amendment, Annotation, Correction, Revision};
use crate::scores::Scored;
use crate::workbench::Workbench;
use crate::{Route, Shared};

pub enum Action {
    Type(Input, Arc<str>),
    Rename(Input, String),
    /// Adds references, or candidates, after the last.
    Add(Input, Vec<Entry>),
    /// Adds a candidate while the present one stays in the box.
    AddBeside(Entry),
    Remove(Input),
    /// Puts the first file in a box, and any others after the last of its kind.
    Fill(Input, Vec<Entry>),
    /// Replaces the whole document, and says so in these words.
    Open(Document, String),
    /// Opens a DUCView file of this name. A candidate of the present pyramid joins the others.
    OpenPyramid(Document, String),
    /// Empties the boxes, and keeps the chosen score and any settings that the user made.
    Clear,
    Configure(Settings),
    SetView(View),
    /// Chooses the reference for DUC coverage.
    SetCoverageReference(usize),
    /// Corrects the pyramid as it stands in these scores.
    Correct(Shared<Scored>, Correction),
    Amend(Amendment),
    AddIdeas(Vec<GivenUnit>),
    SetIdea(usize, GivenUnit),
    /// Shows this part of the pyramid's workbench.
    ShowWorkbench(Workbench),
    /// Starts marking the source for a summary, or stops.
    MarkFor(Option<Input>),
    Annotate(Annotation),
    /// Whether the source is ordinary text even if it looks like a transcript.
    ReadPlain(bool),
    Navigate(Route),
    Revise(Revision),
    SetSteps(Option<Steps>),
    /// Gives the language layer the words of the key ideas.
    SetIdeaWords(Arc<str>),
    MatchByMeaning(bool),
    WantReport(bool),
    DismissNote,
    /// Adds to the earlier work what another tab saved.
    Shelve(Vec<Document>),
    ForgetEarlier,
    Undo,
    Redo,
    Notify(String),
    Fail(String),
    DismissNotice,
}
