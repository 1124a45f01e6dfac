//! What the tabs beside the table show.

use sumlens_batch::{Batch, Case, Field};
use sumlens_statistics::{Error, SEED, all_pairs, compare, histogram};

use super::BatchWorker;
use crate::messages::{ClassFindings, Copying, Findings, Tab};

const BINS: usize = 30;
const CASES_SHOWN: usize = 200;
const NAMED_IN_GROUP: usize = 8;
const NO_JUDGEMENTS: &str = "This needs a column of human scores: choose one under “Columns and settings”. Where each \
    system has a column of its own, name the scores after it, as in “bart fluency”.";

impl BatchWorker {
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
        let measures = batch.figures(self.look.all_measures);
        let measure = chosen(&self.look.measure, &measures).ok_or("No summary has a score.")?;
        let found = match self.look.tab {
            Tab::Compare => comparison(batch, measure, self.look.pair.unwrap_or((0, 1))),
            Tab::People => {
                let judgements = batch.judgements();
                let need = if batch.is_class() { "Grade a few summaries first." } else { NO_JUDGEMENTS };
                batch
                    .validate(measure, chosen(&self.look.judgement, &judgements).ok_or(need)?)
                    .map(Findings::People)
            }
            Tab::Variance => {
                batch.study(measure, None).and_then(|study| study.anova()).map(Findings::Variance)
            }
            _ => means(batch, measure, &measures),
        };
        found.map_err(|error| format!("This cannot be worked out: {error}."))
    }
}

/// What the user chose if it is still there, and otherwise the first.
fn chosen<'a>(choice: &'a Option<Field>, all: &'a [Field]) -> Option<&'a Field> {
    choice.as_ref().filter(|it| all.contains(it)).or(all.first())
}

fn comparison(batch: &Batch, measure: &Field, pair: (usize, usize)) -> Result<Findings, Error> {
    let study = batch.study(measure, None)?;
    let (pairs, name) = (all_pairs(&study.systems, SEED), batch.heading(measure));
    let comparison = compare(&study.systems, &pairs, pair.0, pair.1, &name, measure.is_lower_better(), SEED)?;
    let warnings = comparison.warnings.iter().chain(&study.warnings).map(|it| it.message.clone()).collect();
    Ok(Findings::Compare { pair, comparison: comparison.into(), pairs, warnings })
}

fn means(batch: &Batch, plotted: &Field, all: &[Field]) -> Result<Findings, Error> {
    Ok(Findings::Means(batch.means(all.to_vec())?, histogram(&batch.study(plotted, None)?.values, BINS)))
}

fn class(batch: &Batch) -> Option<ClassFindings> {
    let class = batch.class.as_ref()?;
    let named =
        |rows: &[usize]| rows.iter().take(NAMED_IN_GROUP).map(|&row| (row, batch.label(row))).collect();
    let lifters = batch.reviewed().filter(|&row| batch.is_from_source(row));
    let mut lifters: Vec<_> = lifters.filter_map(|row| Some((row, class.review(row)?.lifted))).collect();
    lifters.sort_by(|a, b| b.1.total_cmp(&a.1));
    let lifter = |&(row, share): &(usize, f64)| Copying { who: named(&[row]), share, group: None };
    let cases = batch.cases();
    let case = |Case { rows, share, group, .. }: &Case| Copying {
        who: named(rows),
        share: *share,
        group: (rows.len() > 2).then_some((*group, rows.len())),
    };
    let wordings = |idea: &String| -> Vec<_> {
        batch.work.wordings.get(idea).into_iter().flatten().map(|it| (idea.clone(), it.clone())).collect()
    };
    Some(ClassFindings {
        are_guessed: batch.items.plan().ideas.is_empty(),
        reviewed: batch.reviewed().count(),
        missed: batch.missed(),
        wordings: class.ideas.iter().flat_map(wordings).collect(),
        from_source: (lifters.iter().take(CASES_SHOWN).map(lifter).collect(), lifters.len()),
        alike: (cases.iter().take(CASES_SHOWN).map(case).collect(), cases.len()),
    })
}
