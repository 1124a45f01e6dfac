//! How well a score follows people's judgments.

use serde::{Deserialize, Serialize};

use crate::correlation::{Correlations, correlations};
use crate::sample::{average, groups, is_usable};
use crate::warning::{ENOUGH_DOCUMENTS, Warning, WarningCode};
use crate::wording::counted;

const ENOUGH_SYSTEMS: usize = 10;

/// A summary with its score and a person's. Documents and systems may be numbered in any way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judged {
    pub document: usize,
    pub system: usize,
    pub score: f64,
    pub human: f64,
}

impl Judged {
    pub fn new(document: usize, system: usize, score: f64, human: f64) -> Self {
        Self { document, system, score, human }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Agreement {
    /// Over all the points.
    pub pooled: Correlations,
    /// The mean over documents of the correlation across systems; `count` is the documents that have one.
    /// `None` for one system.
    pub by_summary: Option<Correlations>,
    /// Of the systems' means. `None` for one system.
    pub by_system: Option<Correlations>,
    /// Each system's number, mean score and mean human score.
    pub system_means: Vec<(usize, f64, f64)>,
    pub warnings: Vec<Warning>,
}

/// Except in `pooled`, a system's points for one document are averaged first.
pub fn agreement(judged: &[Judged]) -> Agreement {
    let points: Vec<Judged> =
        judged.iter().copied().filter(|it| is_usable(it.score) && is_usable(it.human)).collect();
    let documents: Vec<Vec<Judged>> =
        split(&points, |it| it.document).iter().map(|points| system_means(points)).collect();
    let summaries = documents.concat();
    let systems = system_means(&summaries);
    let mut agreement = Agreement {
        pooled: correlate(&points),
        by_summary: None,
        by_system: None,
        system_means: systems.iter().map(|it| (it.system, it.score, it.human)).collect(),
        warnings: Vec::new(),
    };
    let mut warn = |code, message: String| agreement.warnings.push(Warning::new(code, message));
    let (sample, noun) =
        if systems.len() > 1 { (documents.len(), "document") } else { (points.len(), "row") };
    if sample < ENOUGH_DOCUMENTS {
        let sample = counted(sample, noun);
        let message =
            format!("The correlations rest on {sample}; another sample could give very different ones.");
        warn(WarningCode::FewDocuments, message);
    }
    if systems.len() < 2 {
        return agreement;
    }
    if systems.len() < ENOUGH_SYSTEMS {
        let message = format!(
            "With only {} systems, a correlation across them is often high by chance; with two it is always \
             1 or −1.",
            systems.len()
        );
        warn(WarningCode::FewSystems, message);
    }
    if documents.iter().any(|judged| judged.len() < systems.len()) {
        let message = "The systems were not all judged on the same documents, so their means also reflect how \
                       hard those were.";
        warn(WarningCode::UnequalDocuments, message.into());
    }
    let each: Vec<Correlations> =
        documents.iter().map(|it| correlate(it)).filter(|it| it.kendall.is_some()).collect();
    if each.len() < documents.len() {
        let message = format!(
            "The correlation by summary leaves out {} where the scores or the human scores do not vary.",
            counted(documents.len() - each.len(), "document")
        );
        warn(WarningCode::LeftOut, message);
    }
    agreement.by_summary = Some(mean_of(&each));
    agreement.by_system = Some(correlate(&systems));
    agreement
}

fn split(points: &[Judged], key: fn(&Judged) -> usize) -> Vec<Vec<Judged>> {
    let keys: Vec<usize> = points.iter().map(key).collect();
    groups(&keys).iter().map(|places| places.iter().map(|&place| points[place]).collect()).collect()
}

fn sides(points: &[Judged]) -> (Vec<f64>, Vec<f64>) {
    points.iter().map(|it| (it.score, it.human)).unzip()
}

/// One point for each system.
fn system_means(points: &[Judged]) -> Vec<Judged> {
    let mean = |points: &Vec<Judged>| {
        let (scores, humans) = sides(points);
        Judged { score: average(&scores), human: average(&humans), ..points[0] }
    };
    split(points, |it| it.system).iter().map(mean).collect()
}

fn correlate(points: &[Judged]) -> Correlations {
    let (scores, humans) = sides(points);
    correlations(&scores, &humans)
}

fn mean_of(each: &[Correlations]) -> Correlations {
    let mean = |pick: fn(&Correlations) -> Option<f64>| {
        let values: Vec<f64> = each.iter().filter_map(pick).collect();
        (!values.is_empty()).then(|| average(&values))
    };
    Correlations {
        count: each.len(),
        pearson: mean(|it| it.pearson),
        spearman: mean(|it| it.spearman),
        kendall: mean(|it| it.kendall),
    }
}
