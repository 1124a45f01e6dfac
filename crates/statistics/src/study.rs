//! Arranges a long table, with a row for each summary, as each method needs it.

use std::collections::BTreeMap;

use icu_normalizer::ComposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};

use crate::agreement::Judged;
use crate::anova::{Anova, Factor, anova};
use crate::bootstrap::{Mean, mean};
use crate::error::Error;
use crate::pairs::{MAX_SYSTEMS, System};
use crate::sample::{average, groups, is_usable};
use crate::warning::{Warning, WarningCode};
use crate::wording::counted;

/// Systems times documents: each system keeps a place for every document.
const MAX_PLACES: usize = 5_000_000;

/// A row of a long table. Names are compared exactly, except for spaces around them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Observation<'a> {
    pub system: &'a str,
    pub document: &'a str,
    /// Of the reference that the summary was scored against.
    pub writer: Option<&'a str>,
    /// Pass rows without one too, so that their documents are counted as left out.
    pub score: Option<f64>,
    pub human: Option<f64>,
}

impl<'a> Observation<'a> {
    pub fn new(
        system: &'a str,
        document: &'a str,
        writer: Option<&'a str>,
        score: impl Into<Option<f64>>,
        human: Option<f64>,
    ) -> Self {
        Self { system, document, writer, score: score.into(), human }
    }
}

/// Systems and documents are numbered in the order in which they first appear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Study {
    /// With the mean where a system has several scores for a document.
    pub systems: Vec<System>,
    pub documents: Vec<String>,
    /// The rows that have a score and a human score.
    pub judged: Vec<Judged>,
    /// The score of each row that has one.
    pub values: Vec<f64>,
    /// Those of `system`, `document` and `writer` that vary among `values`.
    pub factors: Vec<Factor>,
    pub warnings: Vec<Warning>,
}

impl Study {
    pub fn new(observations: &[Observation]) -> Result<Self, Error> {
        let systems = Names::of("system", observations, |it| it.system);
        if systems.distinct.len() > MAX_SYSTEMS {
            return Err(Error::TooManySystems(systems.distinct.len()));
        }
        let documents = Names::of("document", observations, |it| it.document);
        let writers = Names::of("writer", observations, |it| it.writer.unwrap_or_default());
        let (height, width) = (systems.distinct.len(), documents.distinct.len());
        if height.saturating_mul(width) > MAX_PLACES {
            return Err(Error::TooManyScores { systems: height, documents: width, limit: MAX_PLACES });
        }

        let usable = |value: Option<f64>| value.filter(|&value| is_usable(value));
        let (rows, values): (Vec<usize>, Vec<f64>) =
            observations.iter().enumerate().filter_map(|(row, it)| Some((row, usable(it.score)?))).unzip();
        let judged = rows.iter().zip(&values).filter_map(|(&row, &score)| {
            Some(Judged::new(
                documents.of_row[row],
                systems.of_row[row],
                score,
                usable(observations[row].human)?,
            ))
        });

        let cells: Vec<usize> =
            rows.iter().map(|&row| systems.of_row[row] * width + documents.of_row[row]).collect();
        let (mut scores, mut repeated) = (vec![vec![None; width]; height], 0);
        for places in groups(&cells) {
            let (cell, repeats) = (cells[places[0]], places.iter().map(|&place| values[place]));
            scores[cell / width][cell % width] = Some(average(&repeats.collect::<Vec<_>>()));
            repeated += usize::from(places.len() > 1);
        }

        let all = [&systems, &documents, &writers];
        let mut warnings: Vec<Warning> = all.iter().filter_map(|names| names.case_clash()).collect();
        let factors: Vec<Factor> = all.iter().filter_map(|names| names.factor(&rows)).collect();
        if repeated > 0 && !is_class(height, &factors) {
            let message = format!(
                "In {} a system has several scores for one document. They are averaged for its mean and for \
                 paired tests.",
                counted(repeated, "case")
            );
            warnings.push(Warning::new(WarningCode::Averaged, message));
        }
        if writers.distinct.len() > 1 && writers.distinct.contains(&"") {
            let message = "Some rows name no writer. They are treated as the work of one more writer.";
            warnings.push(Warning::new(WarningCode::UnnamedWriter, message));
        }
        Ok(Self {
            systems: systems.distinct.iter().zip(scores).map(|(name, it)| System::new(*name, it)).collect(),
            documents: documents.distinct.iter().map(|&name| name.into()).collect(),
            judged: judged.collect(),
            factors,
            values,
            warnings,
        })
    }

    /// Each system's mean over its documents. One system without writers is a class, in which many may
    /// summarise the same document, so there each row counts.
    pub fn means(&self, seed: u64) -> Vec<Option<Mean>> {
        match is_class(self.systems.len(), &self.factors) {
            true => vec![mean(&self.values, seed)],
            false => self.systems.iter().map(|system| mean(&system.present(), seed)).collect(),
        }
    }

    pub fn anova(&self) -> Result<Anova, Error> {
        anova(&self.values, &self.factors)
    }
}

fn is_class(systems: usize, factors: &[Factor]) -> bool {
    systems == 1 && factors.iter().all(|factor| factor.name != "writer")
}

/// One column of names.
struct Names<'a> {
    role: &'static str,
    distinct: Vec<&'a str>,
    /// Places in `distinct`.
    of_row: Vec<usize>,
}

impl<'a> Names<'a> {
    fn of(role: &'static str, rows: &[Observation<'a>], name: fn(&Observation<'a>) -> &'a str) -> Self {
        let (mut places, mut distinct) = (BTreeMap::new(), Vec::new());
        let place = |name: &'a str| {
            *places.entry(name).or_insert_with(|| {
                distinct.push(name);
                distinct.len() - 1
            })
        };
        let of_row = rows.iter().map(|row| name(row).trim()).map(place).collect();
        Self { role, distinct, of_row }
    }

    fn factor(&self, rows: &[usize]) -> Option<Factor> {
        let levels: Vec<usize> = rows.iter().map(|&row| self.of_row[row]).collect();
        levels.iter().any(|&level| level != levels[0]).then(|| Factor::new(self.role, levels))
    }

    /// "BART" and "Bart" may be a typing error, but identifiers do differ by case alone, so they are not merged.
    fn case_clash(&self) -> Option<Warning> {
        let plain = |name: &&str| {
            let letters =
                ComposingNormalizerBorrowed::new_nfkc().normalize(name).replace(char::is_whitespace, "");
            letters.trim_end_matches('.').to_lowercase()
        };
        let plain: Vec<String> = self.distinct.iter().map(plain).collect();
        let mut seen = BTreeMap::new();
        let (first, second) = plain
            .iter()
            .enumerate()
            .find_map(|(place, name)| Some((seen.insert(name.as_str(), place)?, place)))?;
        let message = format!(
            "“{}” and “{}” count as two {}s, though they differ only in letter case, spaces, a full stop or \
             how a letter is encoded. If they are one, spell them alike.",
            self.distinct[first], self.distinct[second], self.role
        );
        Some(Warning::new(WarningCode::SimilarNames, message))
    }
}
