//! What the tabs beside the table show.

use std::collections::BTreeMap;

use sumlens_batch::{Batch, Field};
use sumlens_statistics::{Error, SEED, all_pairs, compare, histogram};

use super::Keeper;
use crate::wire::{ClassFindings, Copying, Findings, Tab};

const BINS: usize = 30;
const CASES_SHOWN: usize = 50;

impl Keeper {
    /// The error says what is needed.
    pub(super) fn findings(&self, batch: &Batch) -> Result<Findings, String> {
        if self.look.tab == Tab::Class {
            return class(batch)
                .map(Findings::Class)
                .ok_or_else(|| "The summaries have not been read yet.".into());
        }
        if self.progress(batch).is_some_and(|progress| !progress.is_paused) {
            return Err("This waits until the scoring ends or is stopped.".into());
        }
        let measures = [batch.measures(self.look.all_measures), batch.judgements()].concat();
        let measure = self.look.measure.as_ref().filter(|it| measures.contains(it)).or(measures.first());
        let measure = measure.ok_or("No summary has a score.")?;
        self.statistics(batch, measure, &measures)
            .map_err(|error| format!("This cannot be worked out: {error}."))?
    }

    fn statistics(
        &self,
        batch: &Batch,
        measure: &Field,
        all: &[Field],
    ) -> Result<Result<Findings, String>, Error> {
        Ok(Ok(match self.look.tab {
            Tab::Compare => {
                let (study, pair) = (batch.study(measure, None)?, self.look.pair.unwrap_or((0, 1)));
                let (pairs, name) = (all_pairs(&study.systems, SEED), batch.heading(measure));
                let comparison =
                    compare(&study.systems, &pairs, pair.0, pair.1, &name, measure.is_lower_better(), SEED)?;
                let warnings =
                    comparison.warnings.iter().chain(&study.warnings).map(|it| it.message.clone()).collect();
                Findings::Compare { pair, comparison: comparison.into(), pairs, warnings }
            }
            Tab::People => {
                let judgements = batch.judgements();
                match self.look.judgement.as_ref().filter(|it| judgements.contains(it)).or(judgements.first())
                {
                    Some(judgement) => Findings::People(batch.validate(measure, judgement)?),
                    None if batch.is_class() => return Ok(Err("Grade a few summaries first.".into())),
                    None => return Ok(Err(NO_JUDGEMENTS.into())),
                }
            }
            Tab::Variance => Findings::Variance(batch.study(measure, None)?.anova()?),
            _ => Findings::Means(
                batch.means(all.to_vec())?,
                histogram(&batch.study(measure, None)?.values, BINS),
            ),
        }))
    }
}

const NO_JUDGEMENTS: &str = "This needs a column of human scores: choose one under “Columns and settings”. Where each \
    system has a column of its own, name the scores after it, as in “bart fluency”.";

fn class(batch: &Batch) -> Option<ClassFindings> {
    let class = batch.class.as_ref()?;
    let worst = |mut cases: Vec<(Vec<usize>, f64)>| {
        cases.sort_by(|a, b| b.1.total_cmp(&a.1));
        let named = |(rows, share): &(Vec<usize>, f64)| Copying {
            who: rows.iter().map(|&row| (row, batch.items.name(row))).collect(),
            share: *share,
        };
        (cases.iter().take(CASES_SHOWN).map(named).collect(), cases.len())
    };
    let lifters = (0..batch.count()).filter(|&row| batch.is_from_source(row));
    let mut pairs = BTreeMap::<Vec<usize>, f64>::new();
    for (row, likeness) in (0..batch.count()).filter_map(|row| Some((row, batch.likeness(row)?))) {
        let share = pairs.entry(vec![row.min(likeness.other), row.max(likeness.other)]).or_default();
        *share = share.max(likeness.share);
    }
    Some(ClassFindings {
        are_guessed: batch.items.plan().ideas.is_empty(),
        reviewed: class.reviews.iter().flatten().count(),
        missed: class.missed(&batch.work),
        from_source: worst(lifters.filter_map(|row| Some((vec![row], class.review(row)?.lifted))).collect()),
        alike: worst(pairs.into_iter().collect()),
    })
}
