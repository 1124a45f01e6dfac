//! Collects a class's hand-ins into tables, for Batch and `sumlens collect` alike. `docs/course.md` describes them.

mod annotation;
mod lessons;
mod sorting;

use serde::{Deserialize, Serialize};
use sumlens_engine::limits::MAX_REFERENCES;
use sumlens_formats::exercise::Exercise;
use sumlens_formats::hand_in::Work;
use sumlens_formats::{Document, Entry};
use sumlens_statistics::Coefficient;
use sumlens_tables::{Cell, File, Table};

pub use sorting::MAX_HAND_INS;

/// The heading of that column, in a class of summaries.
pub const FIRST_DRAFT: &str = "first draft";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Collection {
    /// In alphabetical order.
    pub students: Vec<String>,
    /// The first has every student's work.
    pub tables: Vec<Sheet>,
    pub agreement: Vec<Coefficient>,
    /// A sentence for each file that does not count.
    pub passed_over: Vec<String>,
    #[serde(skip)]
    pub task: Document,
    /// Each student's extract or summary, under their name.
    #[serde(skip)]
    pub texts: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sheet {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// The assignment is the one that most of the files are for. The error is a sentence, for when no file counts.
pub fn collect(files: &[File]) -> Result<Collection, String> {
    let (task, hand_ins, passed_over) = sorting::sort(files)?;
    let students = hand_ins.iter().map(|it| it.student.clone()).collect();
    let mut collection = Collection { students, passed_over, task, ..Collection::default() };
    let works: Vec<_> = hand_ins.into_iter().map(|it| it.work).collect();
    match collection.task.exercise.as_deref() {
        None => collection.add_summaries(works),
        Some(Exercise::Lessons(_) | Exercise::OwnLesson(_)) => collection.add_lessons(&works),
        Some(_) => collection.add_annotations(&works),
    }
    Ok(collection)
}

impl Collection {
    fn add_summaries(&mut self, works: Vec<Work>) {
        let mut rows = Vec::new();
        for (student, work) in self.students.iter().zip(works) {
            let Work::Summary { first, last } = work else { continue };
            self.texts.push(Entry::new(student, last.as_str()));
            rows.push(vec![student.clone(), last, first]);
        }
        self.tables.push(Sheet::new("Summaries", ["name", "summary", FIRST_DRAFT], rows));
    }
}

/// A source with a class's texts as its references, and what to tell whoever opens it.
pub fn as_references(task: &Document, texts: impl IntoIterator<Item = Entry>) -> (Document, String) {
    let (mut document, mut told) = (Document::default(), "The class's texts are the references.".to_owned());
    let mut texts: Vec<_> = texts.into_iter().filter(|it| !it.text.trim().is_empty()).collect();
    if texts.len() > MAX_REFERENCES {
        told = format!("The first {MAX_REFERENCES} of the class's {} texts are the references.", texts.len());
    }
    texts.resize_with(texts.len().clamp(1, MAX_REFERENCES), Entry::default);
    (document.source, document.references, document.settings) = (task.source.clone(), texts, task.settings);
    document.candidates = vec![Entry::new("", task.candidate().text.clone())];
    (document, told)
}

impl Sheet {
    fn new(
        title: &str,
        columns: impl IntoIterator<Item = impl Into<String>>,
        rows: Vec<Vec<String>>,
    ) -> Self {
        Self { title: title.into(), columns: columns.into_iter().map(Into::into).collect(), rows }
    }

    /// To write as a file. Past the first column, a cell that reads as a plain number becomes one.
    pub fn table(&self) -> Table {
        let cell = |(column, text): (usize, &String)| {
            let is_plain =
                column > 0 && text.len() < 10 && text.chars().all(|it| it.is_ascii_digit() || it == '.');
            text.parse::<f64>().ok().filter(|_| is_plain).map_or_else(|| text.as_str().into(), Cell::from)
        };
        let mut table = Table::new(&self.columns);
        self.rows.iter().for_each(|row| table.push(row.iter().enumerate().map(cell)));
        table
    }
}

fn yes_or_no(holds: bool) -> String {
    if holds { "yes" } else { "no" }.into()
}
