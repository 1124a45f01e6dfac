//! How a class's judgements agree, item by item and student by student, and what they do to a score.

use std::collections::{BTreeMap, BTreeSet};

use sumlens_engine::metrics::rouge::Variant;
use sumlens_engine::{Evaluator, Metric, Request};
use sumlens_formats::exercise::Exercise;
use sumlens_formats::hand_in::{Annotation, Work};
use sumlens_formats::{Document, Entry};
use sumlens_statistics::{agreements, agreements_of_groups, reliability, reliability_of_groups};

use crate::{Collection, Sheet, yes_or_no};

const MAX_SPLITS: usize = 10;
/// With no candidate, so many of the source's first sentences stand in for one.
const LEAD: usize = 2;

impl Collection {
    pub(crate) fn add_annotations(&mut self, works: &[Work]) {
        let all: Vec<_> = works
            .iter()
            .filter_map(|it| if let Work::Annotation(it) = it { Some(it) } else { None })
            .collect();
        let Some(exercise) = self.task.exercise.clone() else { return };
        let items = self.task.items();
        let table: Vec<Vec<_>> =
            (0..items.len()).map(|item| all.iter().map(|it| it.judgements[item]).collect()).collect();
        let agreements;
        (self.agreement, agreements) = match *exercise {
            Exercise::Build => (vec![reliability_of_groups(&table)], agreements_of_groups(&table)),
            _ => (reliability(&table, *exercise == Exercise::Rate), self::agreements(&table)),
        };
        let shown = |value: usize| {
            if matches!(*exercise, Exercise::Rate | Exercise::Build) {
                value.to_string()
            } else {
                yes_or_no(value > 0)
            }
        };
        let row = |(item, values): (&String, &Vec<Option<usize>>)| {
            [item.clone()]
                .into_iter()
                .chain(values.iter().map(|it| it.map(shown).unwrap_or_default()))
                .collect()
        };
        let columns = ["Item"].into_iter().chain(self.students.iter().map(String::as_str));
        self.tables.push(Sheet::new("Judgements", columns, items.iter().zip(&table).map(row).collect()));

        let describe = |item: usize| match *exercise {
            Exercise::Build => {
                let (reference, placed) = (
                    self.task.reference_words().nth(item).map_or(0, |it| it.0),
                    table[item].iter().flatten().count(),
                );
                (
                    format!("“{}” in reference {}", items[item], reference + 1),
                    format!("{placed} of {} put it in a unit", all.len()),
                )
            }
            _ => {
                let counts = tally(&table[item])
                    .into_iter()
                    .map(|(value, count)| format!("{count} × {}", shown(value)));
                (items[item].clone(), counts.collect::<Vec<_>>().join(", "))
            }
        };
        self.tables.push(splits(&agreements, &describe));
        if let Exercise::Extract(sentences) = &*exercise {
            let extract = |(student, it): (&String, &&Annotation)| {
                let chosen = sentences.iter().zip(&it.judgements).filter(|it| *it.1 == Some(1));
                Entry::new(student, chosen.map(|it| it.0.as_str()).collect::<Vec<_>>().join("\n"))
            };
            self.texts = self.students.iter().zip(&all).map(extract).collect();
        }
        let (name, scores) = self.scores(&exercise, &all);
        let share = |student: usize| mean(agreements.iter().filter_map(|it| it[student]));
        let row = |at: usize| vec![self.students[at].clone(), figure(share(at)), figure(scores[at])];
        let rows = (0..all.len()).map(row).collect();
        self.tables.push(Sheet::new("Each student against the rest", ["Student", "Agreement", name], rows));
        self.tables.push(spread(name, scores.into_iter().flatten().collect()));
    }

    /// The name of the score that follows from one student's judgements, and its value for each.
    fn scores(&self, exercise: &Exercise, all: &[&Annotation]) -> (&'static str, Vec<Option<f64>>) {
        let (task, each) = (&self.task, |score: &dyn Fn(&Annotation) -> Option<f64>| {
            all.iter().map(|it| score(it)).collect()
        });
        let has_candidate = !task.candidate().text.trim().is_empty();
        match exercise {
            Exercise::Extract(sentences) => {
                let (mut evaluator, mut request) = (Evaluator::default(), Request::default());
                request.set_settings(task.settings);
                request.metrics = Some(vec![Metric::Rouge(Variant::N(1))]);
                let lead = || sentences[..sentences.len().min(LEAD)].join("\n").into();
                request.candidate = if has_candidate { task.candidate().text.clone() } else { lead() };
                let score = |extract: &Entry| {
                    request.references = vec![extract.text.clone()];
                    evaluator.evaluate(&request).ok()?.scores.get("rouge1.f").copied()
                };
                let name = if has_candidate {
                    "ROUGE-1 F of the candidate"
                } else {
                    "ROUGE-1 F of the first two sentences"
                };
                (name, self.texts.iter().map(score).collect())
            }
            Exercise::Judge => ("Share of the pyramid's weight", each(&|it| share_of_weight(task, it))),
            Exercise::Build if has_candidate => {
                ("Modified pyramid score", each(&|it| modified_score(task, it)))
            }
            Exercise::Build => ("Units", each(&|it| Some(unit_weights(task, it).len() as f64))),
            _ => ("Mean rating", each(&|it| mean(it.judgements.iter().flatten().map(|&it| it as f64)))),
        }
    }
}

fn tally(values: &[Option<usize>]) -> BTreeMap<usize, usize> {
    let mut tally = BTreeMap::new();
    values.iter().flatten().for_each(|&value| *tally.entry(value).or_default() += 1);
    tally
}

/// `describe` gives an item's name, and how it was judged.
fn splits(agreements: &[Vec<Option<f64>>], describe: &dyn Fn(usize) -> (String, String)) -> Sheet {
    let shares = agreements
        .iter()
        .enumerate()
        .filter_map(|(item, it)| Some((mean(it.iter().flatten().copied())?, item)));
    let mut split: Vec<_> = shares.filter(|it| it.0 < 1.0).collect();
    split.sort_by(|a, b| a.0.total_cmp(&b.0));
    let row = |(share, item): (f64, usize)| {
        let (name, judgements) = describe(item);
        vec![name, figure(Some(share)), judgements]
    };
    let rows = split.into_iter().take(MAX_SPLITS).map(row).collect();
    Sheet::new("Items that split the class", ["Item", "Agreement", "Judgements"], rows)
}

fn spread(name: &str, mut scores: Vec<f64>) -> Sheet {
    scores.sort_by(f64::total_cmp);
    let middle = scores.get(scores.len() / 2).map(|it| it.midpoint(scores[(scores.len() - 1) / 2]));
    let figures = [scores.first().copied(), middle, mean(scores.iter().copied()), scores.last().copied()];
    let row = [name.into()].into_iter().chain(figures.map(figure)).collect();
    Sheet::new("Spread of the score", ["Score", "Lowest", "Median", "Mean", "Highest"], vec![row])
}

/// `pyramid.recall`, unless a unit is not judged.
fn share_of_weight(task: &Document, annotation: &Annotation) -> Option<f64> {
    let weights = || task.ideas.iter().map(|it| f64::from(it.weight));
    let earned: Option<f64> =
        weights().zip(&annotation.judgements).map(|(weight, it)| it.map(|it| weight * it as f64)).sum();
    Some(earned? / weights().sum::<f64>()).filter(|it| it.is_finite())
}

/// For each of a student's units, how many references have words in it.
fn unit_weights(task: &Document, annotation: &Annotation) -> BTreeMap<usize, usize> {
    let placed = task
        .reference_words()
        .zip(&annotation.judgements)
        .filter_map(|(word, unit)| Some(((*unit)?, word.0)));
    tally(&placed.collect::<BTreeSet<_>>().into_iter().map(|it| Some(it.0)).collect::<Vec<_>>())
}

/// D / Max(A), as `docs/scores.md` defines it.
fn modified_score(task: &Document, annotation: &Annotation) -> Option<f64> {
    let units = unit_weights(task, annotation);
    let earned: usize = units.iter().filter(|it| annotation.expressed.contains(it.0)).map(|it| it.1).sum();
    let mut weights: Vec<_> = units.into_values().collect();
    weights.sort_by(|a, b| b.cmp(a));
    let average = (weights.iter().sum::<usize>() as f64 / task.references.len() as f64).round().max(1.0);
    let best: usize = weights.iter().take(average as usize).sum();
    (best > 0).then(|| earned as f64 / best as f64)
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn figure(value: Option<f64>) -> String {
    value.map(|it| format!("{it:.3}")).unwrap_or_default()
}
