//! A batch's numbers, arranged for the statistics.

use serde::{Deserialize, Serialize};
use sumlens_statistics::{Agreement, Error, Mean, Observation, SEED, Study, Warning, agreement};

use crate::{Batch, Field};

/// A scatter plot cannot show more points than this apart.
const MAX_POINTS: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Means {
    /// Each with its heading.
    pub measures: Vec<(Field, String)>,
    pub systems: Vec<String>,
    /// For each measure, then each system. A mean is over the documents that have that score.
    pub means: Vec<Vec<Option<Mean>>>,
    pub documents: usize,
    pub warnings: Vec<Warning>,
    pub signature: String,
}

/// How well a measure follows people's scores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Validation {
    pub agreement: Agreement,
    /// Summaries' scores and human scores, evenly picked if they are many.
    pub points: Vec<(f64, f64)>,
    pub warnings: Vec<Warning>,
}

impl Batch {
    /// Its systems are those of [`Items::systems`](crate::Items::systems), in that order.
    pub fn study(&self, measure: &Field, judgement: Option<&Field>) -> Result<Study, Error> {
        let all = self.items.all();
        let count = all.iter().map(|item| item.document + 1).max().unwrap_or(0);
        let documents: Vec<String> = (1..=count).map(|number| number.to_string()).collect();
        let observe = |at: usize| {
            Observation::new(
                &self.items.systems()[all[at].system],
                &documents[all[at].document],
                all[at].writer.map(|writer| &*self.items.writers()[writer]),
                self.number(measure, at),
                judgement.and_then(|judgement| self.number(judgement, at)),
            )
        };
        let is_of_a_system =
            |&at: &usize| all[at].system < self.items.systems().len() && !self.is_superseded(at);
        Study::new(&(0..all.len()).filter(is_of_a_system).map(observe).collect::<Vec<_>>())
    }

    pub fn means(&self, measures: Vec<Field>) -> Result<Means, Error> {
        let (mut means, mut documents, mut warnings) = (Vec::new(), 0, Vec::new());
        for measure in &measures {
            let study = self.study(measure, None)?;
            documents = study.documents.len();
            means.push(study.means(SEED));
            if warnings.is_empty() {
                warnings = study.warnings;
            }
        }
        // In a class each row counts, even if all name one document.
        let counts = means.iter().flatten().flatten().map(|mean: &Mean| mean.count);
        let documents = counts.fold(documents, usize::max);
        Ok(Means {
            measures: measures.into_iter().map(|it| (it.clone(), self.heading(&it))).collect(),
            systems: self.items.systems().to_vec(),
            means,
            documents,
            warnings,
            signature: format!("{} {}", self.scores.signature(), sumlens_statistics::signature(SEED)),
        })
    }

    pub fn validate(&self, measure: &Field, judgement: &Field) -> Result<Validation, Error> {
        let Study { judged, warnings, .. } = self.study(measure, Some(judgement))?;
        // A fixed stride could fall on one system's rows every time.
        const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;
        let share = MAX_POINTS as f64 / judged.len() as f64;
        let picked = judged.iter().enumerate().filter(|(at, _)| (*at as f64 * GOLDEN_RATIO).fract() < share);
        let points = picked.map(|(_, it)| (it.score, it.human)).collect();
        Ok(Validation { agreement: agreement(&judged), points, warnings })
    }
}

impl Means {
    /// Whether some mean is over fewer than all the documents.
    pub fn is_uneven(&self) -> bool {
        self.means.iter().flatten().any(|mean| mean.as_ref().is_none_or(|it| it.count < self.documents))
    }

    /// Why a mean F may look wrong beside its precision and recall, if any F is among the measures.
    pub fn note_on_f(&self) -> Option<&'static str> {
        self.measures.iter().any(|it| matches!(&it.0, Field::Score(key) if key.ends_with(".f"))).then_some(
            "A mean F can lie below both the mean precision and the mean recall: F is worked out for each summary \
             and then averaged, and each summary's F leans towards the lower of its two figures.",
        )
    }

    /// A row for each system, and a column for each measure.
    pub fn latex(&self) -> String {
        let header: Vec<_> =
            ["System"].into_iter().chain(self.measures.iter().map(|it| &*it.1)).map(String::from).collect();
        let cell = |field: &Field, mean: &Option<Mean>| {
            let Some(mean) = mean else { return "–".into() };
            let digits = if field.is_count() { 1 } else { 4 };
            let interval = mean.interval.map(|(low, high)| format!(" [{low:.digits$}, {high:.digits$}]"));
            let count = (mean.count < self.documents).then(|| format!(" (n = {})", mean.count));
            format!("{:.digits$}{}{}", mean.mean, interval.unwrap_or_default(), count.unwrap_or_default())
        };
        let row = |(system, name): (usize, &String)| {
            let cells =
                self.measures.iter().zip(&self.means).map(|((field, _), all)| cell(field, &all[system]));
            [name.clone()].into_iter().chain(cells).collect()
        };
        let rows: Vec<Vec<String>> = self.systems.iter().enumerate().map(row).collect();
        let mut caption = format!("Means over {} documents, with 95% bootstrap intervals.", self.documents);
        if self.measures.iter().any(|it| matches!(&it.0, Field::Score(key) if key.starts_with("pyramid."))) {
            caption += " The pyramid score is an automatic estimate.";
        }
        let note = self.note_on_f().map(|note| format!("% {note}\n")).unwrap_or_default();
        format!("% Signature: {}\n{note}{}", self.signature, sumlens_tables::latex(&header, &rows, &caption))
    }
}
