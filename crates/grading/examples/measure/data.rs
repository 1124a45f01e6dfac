//! Reads one folder for each source, and refits the estimate without each.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use nalgebra::{DMatrix, DVector};
use serde::Deserialize;
use sumlens_estimate::{FEATURES, Inputs, Source};
use sumlens_metrics::text::{Lexicon, SourceIndex, Text, Tokenizer};

/// As in the estimate's own fit.
const RIDGE: f64 = 3.0;

pub struct Topic {
    pub source: Arc<str>,
    pub train: Vec<Sample>,
    pub test: Vec<Sample>,
}

#[derive(Deserialize)]
pub struct Sample {
    pub summary: Arc<str>,
    pub grade: f64,
    pub content: f64,
    pub wording: f64,
}

pub fn read(folder: &Path) -> Result<Vec<Topic>, Box<dyn Error>> {
    let mut folders = fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<std::io::Result<Vec<_>>>()?;
    folders.retain(|folder| folder.is_dir());
    folders.sort();
    let samples = |path| csv::Reader::from_path(path)?.deserialize().collect::<csv::Result<Vec<Sample>>>();
    let topic = |folder: &Path| {
        let source = fs::read_to_string(folder.join("source.txt"))?.into();
        Ok(Topic {
            source,
            train: samples(folder.join("train.csv"))?,
            test: samples(folder.join("test.csv"))?,
        })
    };
    folders.iter().map(|folder| topic(folder)).collect()
}

/// The estimate's weights for content and wording, fitted to the training halves of `topics`.
pub fn estimate<'a>(topics: impl Iterator<Item = &'a Topic>) -> [Vec<f64>; 2] {
    let (mut features, mut scores, mut lexicon) = (Vec::new(), Vec::new(), Lexicon::default());
    for topic in topics {
        let index = SourceIndex::new(Text::new(topic.source.clone(), Tokenizer::Unicode, &mut lexicon));
        let source = Source::new(&index, &mut lexicon);
        for sample in &topic.train {
            let text = Text::new(sample.summary.clone(), Tokenizer::Unicode, &mut lexicon);
            features.extend(Inputs::new(&source, &index, &text, &mut lexicon).features);
            scores.push([sample.content, sample.wording]);
        }
    }
    let inputs = DMatrix::from_vec(FEATURES.len(), scores.len(), features);
    let mut products = &inputs * inputs.transpose();
    (1..FEATURES.len()).for_each(|at| products[(at, at)] += RIDGE);
    let factor = products.cholesky().expect("a ridge is positive definite");
    [0, 1].map(|scale| {
        let scores = DVector::from_iterator(scores.len(), scores.iter().map(|it| it[scale]));
        factor.solve(&(&inputs * scores)).as_slice().to_vec()
    })
}
