//! Carries a teacher's decisions through a rewording of the key ideas, and back from an export.

use std::collections::BTreeSet;

use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_tables::Table;

use crate::{Plan, Work};

/// How an export says that the teacher decided: that a summary lacks an idea, and that it has it.
pub(crate) const DECIDED: [&str; 2] = ["no (teacher)", "yes (teacher)"];
/// The export's column on resubmissions, and the teacher's two decisions in it.
pub(crate) const RESUBMISSION: &str = "resubmission";
pub(crate) const CHOSEN: &str = "counts (teacher)";
pub(crate) const NAMESAKE: &str = "another student (teacher)";
/// An idea that keeps this share of its words (Dice's coefficient) is the same idea, reworded.
const SAME_IDEA: f64 = 0.6;

impl Work {
    /// The decisions that a table holds, if it is an export of a class.
    pub fn from_export(table: &Table, plan: &Plan) -> Self {
        let (mut work, mut ideas) = (Self::default(), Vec::new());
        for (column, heading) in table.columns.iter().enumerate() {
            let Some((_, idea)) = heading.strip_prefix("idea ").and_then(|it| it.split_once(": ")) else {
                continue;
            };
            ideas.push(idea);
            for (at, row) in table.rows.iter().enumerate() {
                let said = row.cells[column].text();
                if let Some(has_it) = DECIDED.iter().position(|it| it.eq_ignore_ascii_case(said.trim())) {
                    work.overrides.entry(at).or_default().insert(idea.into(), has_it == 1);
                }
            }
        }
        work.reword(&ideas, &plan.ideas);
        if let Some(column) = table.column(RESUBMISSION) {
            let saying = |said: &str| {
                (0..table.rows.len())
                    .filter(|&row| table.rows[row].cells[column].text().trim() == said)
                    .collect()
            };
            (work.counted, work.namesakes) = (saying(CHOSEN), saying(NAMESAKE));
        }
        work
    }

    /// Gives each new idea the decisions on the one that it rewords. Those on a removed idea are kept, in case it is restored.
    pub(crate) fn reword(&mut self, old: &[&str], new: &[GivenUnit]) {
        let mut gone: Vec<&str> =
            old.iter().copied().filter(|&idea| new.iter().all(|it| it.label != idea)).collect();
        for idea in new.iter().map(|it| &*it.label).filter(|idea| !old.contains(idea)) {
            let likenesses = gone.iter().map(|former| likeness(former, idea)).enumerate();
            let closest = likenesses.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 >= SAME_IDEA);
            let Some(former) = closest.map(|(at, _)| gone.remove(at)) else { continue };
            let wordings = self.wordings.remove(former);
            self.wordings.extend(wordings.map(|it| (idea.into(), it)));
            for decided in self.overrides.values_mut() {
                let moved = decided.remove(former);
                decided.extend(moved.map(|has_it| (idea.into(), has_it)));
            }
        }
    }
}

fn likeness(a: &str, b: &str) -> f64 {
    let [a, b] = [a, b].map(|idea| {
        let words = idea.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_lowercase).collect::<BTreeSet<_>>()
    });
    2.0 * a.intersection(&b).count() as f64 / (a.len() + b.len()).max(1) as f64
}
