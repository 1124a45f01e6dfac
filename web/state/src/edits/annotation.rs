//! What people record about the source itself: marked selections, and judges' ratings.

use std::sync::Arc;

use sumlens_engine::Input;
use sumlens_engine::limits::MAX_JUDGES;
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_formats::Document;
use sumlens_formats::grid::Grid;
use sumlens_formats::ratings::{self, Layout};

use crate::quoting::{Quoter, shortened};
use crate::wording::{counted, judge_name, summary_name};

#[derive(Clone, Debug, PartialEq)]
pub enum Annotation {
    /// An empty place stands for the sentence at that caret.
    Toggle(Input, Place),
    /// Takes away a summary's marks and its text.
    Unmark(Input),
    /// A sentence, a judge and the rating.
    Rate(Anchor, usize, Option<f64>),
    /// Gives a sentence the label of its substitutes.
    Group(Anchor, String),
    /// A table whose first judge goes to this column.
    Paste(usize, String),
    AddJudge,
    NameJudge(usize, String),
    RemoveJudge(usize),
    /// Gives up a mark or a row of ratings whose words are gone.
    Discard(Anchor),
}

impl Annotation {
    /// Returns what to tell the user, or `None` for mere typing. On an
    /// error the document is unchanged.
    pub fn apply(self, document: &mut Document) -> Result<Option<String>, String> {
        let grid = Arc::make_mut(&mut document.grid);
        match self {
            Self::Rate(sentence, judge, rating) => {
                grid.judges.resize(grid.judges.len().max(judge + 1), String::new());
                grid.row(sentence).rate(judge, rating);
                grid.tidy();
            }
            Self::Group(sentence, label) => {
                grid.row(sentence).group = label;
                grid.tidy();
            }
            Self::NameJudge(judge, name) => {
                grid.judges.resize(grid.judges.len().max(judge + 1), String::new());
                grid.judges[judge] = name;
            }
            Self::AddJudge => {
                let judges = grid_columns(grid) + 1;
                room_for(judges)?;
                grid.judges.resize(judges, String::new());
            }
            Self::RemoveJudge(judge) => {
                let name = judge_name(grid, judge);
                grid.judges.resize(grid_columns(grid), String::new());
                grid.remove_judge(judge);
                return Ok(Some(format!("Removed {name}.")));
            }
            Self::Paste(first, table) => return paste(document, first, &table).map(Some),
            Self::Toggle(input, place) => {
                let (place, is_marked) =
                    document.toggle_marks(input, place).map_err(|error| error.to_string())?;
                let words = shortened(Quoter::new(&document.source).quote(place));
                let verb = if is_marked { "Marked" } else { "Unmarked" };
                return Ok(Some(format!("{verb} for {}: “{words}”", summary_name(document, input))));
            }
            Self::Unmark(input) => {
                _ = document.entry_mut(input).map(|entry| (entry.text, entry.marks) = Default::default());
                return Ok(Some(format!("Emptied {}. Undo brings it back.", summary_name(document, input))));
            }
            Self::Discard(lost) => {
                grid.rows.retain(|row| row.sentence != lost);
                for entry in document.references.iter_mut().chain(&mut document.candidates) {
                    entry.marks = entry.marks.iter().filter(|&mark| *mark != lost).cloned().collect();
                }
                return Ok(Some("Discarded.".into()));
            }
        }
        Ok(None)
    }
}

/// An untouched grid offers two judges, the fewest that give both bounds.
pub fn grid_columns(grid: &Grid) -> usize {
    grid.judges.len().max(2)
}

fn room_for(judges: usize) -> Result<(), String> {
    (judges <= MAX_JUDGES).then_some(()).ok_or_else(|| ratings::Error::TooMany(judges).to_string())
}

fn paste(document: &mut Document, first: usize, table: &str) -> Result<String, String> {
    let source = document.source_text();
    let table = ratings::read(table, source.sentences().len(), Layout::RowIsSentence)
        .map_err(|error| format!("Nothing was pasted. {error}"))?;
    room_for(first + table.by_judge.len())?;
    Arc::make_mut(&mut document.grid).fill(&source, first, &table);
    let row = if table.layout == Layout::RowIsJudge { "judge" } else { "sentence" };
    Ok(format!(
        "Pasted the ratings of {}, reading each row as a {row}.",
        counted(table.by_judge.len(), "judge")
    ))
}
