//! Fits the model to `FOLDER/*/train.csv`, rewrites `src/weights.rs` and prints the figures in
//! `docs/estimate.md`.

// Shared by path, so that the fit uses the library's own features without making them public.
#[path = "../../src/features.rs"]
mod features;
#[path = "../../src/filler.rs"]
mod filler;
#[path = "../../src/model.rs"]
mod model;
#[path = "../../src/order.rs"]
mod order;
#[path = "../../src/reading.rs"]
mod reading;
#[path = "../../src/source.rs"]
mod source;

mod data;
mod fitting;
mod report;
mod tricks;

use std::error::Error;
use std::fs;
use std::path::Path;

use data::Sample;
use model::{Model, Regression};
use sumlens_metrics::text::Lexicon;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("usage: fit FOLDER")?;
    let mut lexicon = Lexicon::default();
    let topics = data::read(Path::new(&folder), &mut lexicon)?;
    if topics.len() < 2 {
        return Err("leaving one source out needs two sources or more".into());
    }
    let samples: Vec<&Sample> = topics.iter().flat_map(|topic| &topic.samples).collect();
    let bands = [0, 1].map(|scale| fitting::thirds(&samples, scale));
    fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/weights.rs"),
        code(&fitting::model(&samples), bands),
    )?;

    let folds = fitting::folds(&topics);
    report::print(&folds, bands);
    tricks::print(&folds, &mut lexicon);
    Ok(())
}

fn code(model: &Model, [content_bands, wording_bands]: [[f64; 2]; 2]) -> String {
    let regression = |Regression { weights, range }: &Regression| {
        format!("Regression {{\n        weights: {weights:.5?},\n        range: {range:.2?},\n    }}")
    };
    let (content, wording) = (regression(&model.content), regression(&model.wording));
    let order: String = model.order.iter().map(|row| format!("        {row:?},\n")).collect();
    format!(
        "//! Written by `examples/fit`; do not edit. Fitted to expert raters' scores in the CommonLit / CLASSE
//! corpus (Crossley et al., MIT licence).

use crate::model::{{Model, Regression}};

/// Cuts the raters' scores for content into thirds.
pub const CONTENT_BANDS: [f64; 2] = {content_bands:.2?};
/// Cuts the raters' scores for wording into thirds.
pub const WORDING_BANDS: [f64; 2] = {wording_bands:.2?};

#[rustfmt::skip]
pub(crate) static MODEL: Model = Model {{
    content: {content},
    wording: {wording},
    order: [
{order}    ],
}};
"
    )
}
