//! Everything that can happen to the state.

use std::rc::Rc;
use std::sync::Arc;

use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::{Input, Settings};
use sumlens_formats::{Document, Entry, Steps, View};

use super::{Ticket, Work};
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
    /// Files are on their way to a box or, with none, to replace the document.
    StartReading(Ticket, Option<Input>),
    /// Ends a reading with its files, of which there is at least one, and with what to look out for in them.
    Fill(Ticket, Vec<Entry>, String),
    EndReading(Ticket),
    /// Replaces the whole document, and says so in these words.
    Open(Work, String),
    /// A teacher's assignment, and any draft for it that the library has.
    OpenAssignment(Box<(Work, Option<Work>)>),
    /// Opens a DUCView file of this name. A candidate of the present pyramid joins the others.
    OpenPyramid(Document, String),
    /// Empties the boxes, and keeps the chosen score and the settings that were made in this tab.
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
    MatchByMeaning(bool),
    WantReport(bool),
    DismissNote,
    /// Does what a button stood for, unless the document is no longer the one that the button was drawn from. What goes
    /// by a position would then hit something else.
    AsDrawn(Box<(Document, Action)>),
    /// The first record's work is saved as the second from now on.
    Refile(String, Rc<str>),
    /// This record was deleted, so nothing may bring it back.
    Forget(String),
    Undo,
    Redo,
    Notify(String),
    Fail(String),
    DismissNotice,
}
