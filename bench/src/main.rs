//! Scores a file of pairs with one library, on one thread, and prints what `bench/rouge.js` compares.
//!
//! Usage: sumlens-bench sumlens|rougers FILE METRIC,METRIC… [stem]

use std::time::Instant;

use anyhow::Context;
use serde::Deserialize;
use sumlens_metrics::rouge::{Profile, Scorer, Settings, Variant};
use sumlens_metrics::text::{Language, Lexicon};

#[derive(Deserialize)]
struct Pair {
    candidate: String,
    references: [String; 1],
}

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [library, file, metrics, options @ ..] = &arguments[..] else {
        anyhow::bail!("run this through ./x bench")
    };
    let pairs: Vec<Pair> =
        std::fs::read_to_string(file)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let (metrics, stem): (Vec<&str>, _) = (metrics.split(',').collect(), !options.is_empty());
    let start = Instant::now();
    let sum =
        if library == "sumlens" { sumlens(&pairs, &metrics, stem) } else { rougers(&pairs, &metrics, stem) }?;
    println!(
        "{}",
        serde_json::json!({"seconds": start.elapsed().as_secs_f64(), "sum": sum, "peakMegabytes": peak_megabytes()})
    );
    Ok(())
}

/// The sum of every F, from a cold start.
fn sumlens(pairs: &[Pair], metrics: &[&str], stem: bool) -> anyhow::Result<f64> {
    let variants: Vec<_> = metrics
        .iter()
        .map(|name| Variant::from_name(name))
        .collect::<Option<_>>()
        .context("unknown metric")?;
    let (mut lexicon, mut scorer, mut settings) =
        (Lexicon::default(), Scorer::default(), Settings::of(Profile::RougeScore));
    settings.stem = stem;
    let mut sum = 0.0;
    for pair in pairs {
        let [candidate, reference] = [&pair.candidate, &pair.references[0]]
            .map(|text| settings.prepare(text.as_str(), Language::English, &mut lexicon));
        for &variant in &variants {
            sum += scorer.score(variant, &candidate, &[&reference], &settings)?.f;
        }
    }
    Ok(sum)
}

fn rougers(pairs: &[Pair], metrics: &[&str], stem: bool) -> anyhow::Result<f64> {
    let scorer = rougers::RougeScorer::new(metrics, stem)?;
    let sum_of = |pair: &Pair| {
        scorer
            .score(&pair.references[0], &pair.candidate)
            .iter()
            .map(|(_, score)| score.fmeasure)
            .sum::<f64>()
    };
    Ok(pairs.iter().map(sum_of).sum())
}

/// Of the whole process, where Linux tells it.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1000.0)
}
