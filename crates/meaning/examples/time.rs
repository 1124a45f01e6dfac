//! Times the models for `bench/inference.js`. Its argument is their folder, and it reads sentences and pairs as JSON.

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;
use sumlens_meaning::{EntailmentModel, Model};
use sumlens_metrics::meaning::{Entailment, Pair};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("give the models' folder")?);
    let (sentences, pairs): (Vec<String>, Vec<Pair>) = serde_json::from_reader(std::io::stdin())?;
    let (embedding, small) = (Model::open(&folder)?, EntailmentModel::open(Entailment::Small, &folder)?);
    let milliseconds = |start: Instant| 1e3 * start.elapsed().as_secs_f64();
    let start = Instant::now();
    sentences.iter().try_for_each(|it| embedding.embed(it).map(drop))?;
    let (meaning, start) = (milliseconds(start), Instant::now());
    pairs.iter().try_for_each(|it| small.logits(it).map(drop))?;
    let times = json!({"meaning": meaning, "small": milliseconds(start)});
    let pair_ids = pairs.iter().map(|it| small.pieces(it)).collect::<Result<Vec<_>, _>>()?;
    println!("{}", json!({"times": times, "pairIds": pair_ids}));
    Ok(())
}
