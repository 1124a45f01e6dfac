//! Reads one folder for each source: `source.txt`, and `train.csv` with `summary`, `content` and `wording`.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use sumlens_metrics::text::{Lexicon, SourceIndex, Text, Tokenizer};

use crate::model::Measures;
use crate::source::Source;

pub struct Topic {
    pub name: String,
    pub index: SourceIndex,
    pub source: Source,
    pub samples: Vec<Sample>,
}

pub struct Sample {
    pub text: Arc<Text>,
    pub measures: Measures,
    /// The raters' content, then wording.
    pub scores: [f64; 2],
}

pub fn read(folder: &Path, lexicon: &mut Lexicon) -> Result<Vec<Topic>, Box<dyn Error>> {
    let mut folders =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    folders.retain(|folder| folder.is_dir());
    folders.sort();
    let named = |folder: &Path, error| format!("{}: {error}", folder.display()).into();
    folders.iter().map(|folder| topic(folder, lexicon).map_err(|error| named(folder, error))).collect()
}

fn topic(folder: &Path, lexicon: &mut Lexicon) -> Result<Topic, Box<dyn Error>> {
    let raw = fs::read_to_string(folder.join("source.txt"))?;
    let index = SourceIndex::new(Text::new(raw, Tokenizer::Unicode, lexicon));
    let source = Source::new(&index, lexicon);
    let mut table = csv::Reader::from_path(folder.join("train.csv"))?;
    let header = table.headers()?;
    let column = |name| header.iter().position(|found| found == name).ok_or(format!("no column {name}"));
    let (summary, content, wording) = (column("summary")?, column("content")?, column("wording")?);
    let mut samples = Vec::new();
    for row in table.records() {
        let row = row?;
        let text = Text::new(&row[summary], Tokenizer::Unicode, lexicon);
        let measures = Measures::new(&source, &index, &text, lexicon);
        samples.push(Sample { text, measures, scores: [row[content].parse()?, row[wording].parse()?] });
    }
    if samples.is_empty() {
        return Err("no summaries".into());
    }
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Topic { name, index, source, samples })
}
