//! Judges' ratings for relative utility, anchored to their sentences so that they survive edits.

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::text::{Anchor, Text};

use crate::ratings::Ratings;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grid {
    /// Their names, which may be empty.
    pub judges: Vec<String>,
    /// The sentences that have anything filled in.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    pub sentence: Anchor,
    /// By judge. A blank or missing one counts as 0.
    pub ratings: Vec<Option<f64>>,
    /// Sentences with the same label, whatever its case, are substitutes.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub group: String,
}

impl Row {
    fn new(sentence: Anchor) -> Self {
        Self { sentence, ratings: Vec::new(), group: String::new() }
    }

    pub fn rating(&self, judge: usize) -> Option<f64> {
        self.ratings.get(judge).copied().flatten()
    }

    pub fn rate(&mut self, judge: usize, rating: Option<f64>) {
        self.ratings.resize(self.ratings.len().max(judge + 1), None);
        self.ratings[judge] = rating;
    }
}

impl Grid {
    pub fn is_empty(&self) -> bool {
        self.judges.is_empty() && self.rows.is_empty()
    }

    /// For each sentence of the source, its place in `rows`. A row that is left out has lost its words, or
    /// its sentence was joined to the one before.
    pub fn by_sentence(&self, source: &Text) -> Vec<Option<usize>> {
        let spans = source.sentence_spans();
        let mut rows = vec![None; spans.len()];
        for (at, row) in self.rows.iter().enumerate() {
            let Some(span) = source.locate(&row.sentence) else { continue };
            if let Some(slot) = rows.get_mut(spans.partition_point(|it| it.range().end <= span.range().start))
            {
                slot.get_or_insert(at);
            }
        }
        rows
    }

    /// The row of that very anchor, which is made if there is none.
    pub fn row(&mut self, sentence: Anchor) -> &mut Row {
        let at = self.rows.iter().position(|row| row.sentence == sentence).unwrap_or_else(|| {
            self.rows.push(Row::new(sentence));
            self.rows.len() - 1
        });
        &mut self.rows[at]
    }

    /// Overwrites the judges from `first` on, adding any that are missing.
    pub fn fill(&mut self, source: &Text, first: usize, table: &Ratings) {
        self.judges.resize(self.judges.len().max(first + table.by_judge.len()), String::new());
        for (own, given) in self.judges[first..].iter_mut().zip(&table.names).filter(|(_, it)| !it.is_empty())
        {
            own.clone_from(given);
        }
        for (sentence, (known, span)) in
            self.by_sentence(source).into_iter().zip(source.sentence_spans()).enumerate()
        {
            let at = known.unwrap_or_else(|| {
                self.rows.push(Row::new(source.anchor(span)));
                self.rows.len() - 1
            });
            for (judge, ratings) in (first..).zip(&table.by_judge) {
                self.rows[at].rate(judge, ratings.get(sentence).copied().flatten());
            }
        }
    }

    pub fn remove_judge(&mut self, judge: usize) {
        self.judges.remove(judge);
        for row in self.rows.iter_mut().filter(|row| judge < row.ratings.len()) {
            row.ratings.remove(judge);
        }
        self.tidy();
    }

    /// Drops the rows with nothing in them.
    pub fn tidy(&mut self) {
        self.rows.retain(|row| !row.group.is_empty() || row.ratings.iter().any(Option::is_some));
    }

    /// The judges who count, since they rated something above 0, each with a rating for every sentence.
    pub fn utilities(&self, by_sentence: &[Option<usize>]) -> Vec<(usize, Vec<f64>)> {
        let ratings = |judge| {
            by_sentence.iter().map(move |row| row.and_then(|at| self.rows[at].rating(judge)).unwrap_or(0.0))
        };
        let judges = (0..self.judges.len()).filter(|&judge| ratings(judge).any(|rating| rating > 0.0));
        judges.map(|judge| (judge, ratings(judge).collect())).collect()
    }

    pub fn substitutes(&self, by_sentence: &[Option<usize>]) -> Vec<Vec<usize>> {
        let mut groups = std::collections::BTreeMap::<String, Vec<usize>>::new();
        for (sentence, row) in by_sentence.iter().enumerate() {
            if let Some(label) = row.map(|at| self.rows[at].group.trim()).filter(|label| !label.is_empty()) {
                groups.entry(label.to_lowercase()).or_default().push(sentence);
            }
        }
        groups.into_values().collect()
    }
}
