//! The document behind a request, for its report or its link.

use std::sync::Arc;

use sumlens_engine::{Answer, Metric, Request};

use crate::ratings::{Layout, Ratings};
use crate::{Document, Entry};

impl Document {
    /// Shows the first metric that has a score in `answer`. Line ends stay, so that the answer's places hold. A
    /// document has no room for the request's `replacements` or `analysis`.
    pub fn of_request(request: &Request, answer: &Answer) -> Self {
        let entry = |text: &Arc<str>, marks: Option<&Arc<[_]>>| Entry {
            text: text.clone(),
            marks: marks.cloned().unwrap_or_default(),
            ..Entry::default()
        };
        let references = request.references.iter().enumerate();
        let mut document = Self {
            source: request.source.clone().unwrap_or_default(),
            plain_source: request.plain_source,
            recognised: request.recognised.clone().unwrap_or_default(),
            references: references.map(|(at, text)| entry(text, request.marks.references.get(at))).collect(),
            candidates: vec![Entry {
                judgements: request.judgements.clone().unwrap_or_default(),
                ..entry(&request.candidate, Some(&request.marks.candidate))
            }],
            corrections: request.corrections.clone().unwrap_or_default(),
            ideas: request.units.clone().unwrap_or_default(),
            meaning: request.is_by_meaning(),
            settings: request.settings(),
            ..Self::default()
        };
        if let Some(utilities) = &request.utilities {
            document.rate(utilities, &request.substitutes);
        }
        document.view.reference = request.coverage_reference.unwrap_or(0);
        let is_scored = |metric: &Metric| {
            metric.description().card.is_some_and(|card| answer.scores.contains_key(&metric.key(card.part)))
        };
        // The last choice holds, and so does the last ROUGE variant among them.
        request.metrics().iter().copied().rev().filter(is_scored).for_each(|it| document.view.choose(it));
        document
    }

    fn rate(&mut self, utilities: &[Vec<f64>], substitutes: &[Vec<usize>]) {
        let by_judge = utilities.iter().map(|row| row.iter().copied().map(Some).collect()).collect();
        let source = self.source_text();
        let grid = Arc::make_mut(&mut self.grid);
        grid.fill(&source, 0, &Ratings { names: Vec::new(), by_judge, layout: Layout::RowIsJudge });
        for (number, group) in (1..).zip(substitutes) {
            for &sentence in group {
                if let Some(row) = grid.rows.get_mut(sentence) {
                    row.group = format!("{number}");
                }
            }
        }
    }
}
