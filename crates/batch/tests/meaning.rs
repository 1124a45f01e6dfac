//! Matching by meaning, with a toy model that knows three pairs of synonyms.

use std::sync::Arc;

use sumlens_batch::{Batch, Field, Layout, Plan, Work, saved};
use sumlens_engine::metrics::meaning::{Embedder, Embedding};
use sumlens_engine::{Error, Metric, Models};
use sumlens_feedback::{Checker, Task};
use sumlens_formats::ideas;
use sumlens_tables::{Options, read_pasted};

struct Toy;

impl Embedder for Toy {
    fn name(&self) -> &str {
        "toy"
    }

    fn embed(&self, text: &str) -> Result<Embedding, String> {
        let (mut starts, mut vectors) = (Vec::new(), vec![[0.0_f32; 4]]);
        for word in text.split([' ', '.']).filter(|word| !word.is_empty()) {
            let axes = [["King", "Monarch"], ["bought", "purchased"], ["ships", "vessels"]];
            let axis = axes.iter().position(|pair| pair.contains(&word)).unwrap_or(3);
            starts.push((word.as_ptr().addr() - text.as_ptr().addr()) as u32);
            vectors.push(std::array::from_fn(|at| f32::from(at == axis)));
            vectors[0][axis] += 1.0;
        }
        let length = vectors[0].iter().map(|x| x * x).sum::<f32>().sqrt().max(1.0);
        vectors[0] = vectors[0].map(|x| x / length);
        Ok(Embedding::new(starts, vectors.concat()))
    }
}

fn toy() -> Models {
    Models::with_embedder(Arc::new(Toy))
}

/// A paraphrase of the one idea, a summary past the limit, and 38 others.
fn class(meaning: bool, metric: Metric, models: Models) -> Batch {
    let others: String = (0..38).map(|day| format!("Rain fell on day {day}.\n")).collect();
    let pasted = format!("summary\nMonarch purchased vessels.\n{}\n{others}", "Rain fell. ".repeat(1001));
    let table = read_pasted(&pasted, &Options::default()).unwrap();
    let mut plan = Plan::guess(&table);
    (plan.source, plan.ideas) = ("King bought ships. Rain fell.".into(), ideas::read("King bought ships"));
    (plan.is_class, plan.meaning, plan.metrics) = (true, meaning, Some(vec![metric]));
    let mut batch = Batch::new(table.into(), plan, Work::default()).unwrap();
    batch.set_models(models);
    batch
}

/// Drives it as the page does, and counts the round trips to the model.
fn finish(mut batch: Batch) -> (Batch, usize) {
    for trips in 0..20 {
        while batch.score_next() {}
        if batch.scores.len() == batch.count() {
            batch.questions(40).iter().for_each(|_| batch.review_next(None));
        }
        if batch.is_finished() {
            return (batch, trips);
        }
        let inputs = batch.missing_inputs();
        batch.models().supply(toy().run(&inputs).unwrap());
    }
    panic!("it does not finish");
}

#[test]
fn the_pyramid_and_key_ideas_find_a_paraphrase() {
    for (meaning, expected) in [(false, 0.0), (true, 1.0)] {
        let (batch, _) = finish(class(meaning, Metric::Pyramid, toy()));
        assert_eq!(batch.scores.get("pyramid.recall", 0), Some(expected));
        assert_eq!(batch.number(&Field::Ideas, 0), Some(expected));
        assert_eq!(batch.scores.signature().contains("|meaning:toy|"), meaning);
        assert_eq!(batch.items.document(0).meaning, meaning);
        assert_eq!(batch.items.plan().allows(Metric::ClosestPassage), meaning);
    }
}

#[test]
fn deferred_models_record_nothing_void_and_serve_several_rows_a_trip() {
    // Under `shape` only the review needs embeddings.
    for metric in [Metric::Pyramid, Metric::ClosestPassage, Metric::Shape] {
        let mut batch = class(true, metric, Models::deferred());
        batch.review_next(None);
        assert!(!batch.score_next() && batch.questions(5).is_empty());
        assert_eq!((batch.scores.len(), batch.unreviewed()), (0, 40));
        let ((deferred, trips), (direct, _)) = (finish(batch), finish(class(true, metric, toy())));
        assert_eq!(deferred.export(Layout::AsGiven), direct.export(Layout::AsGiven));
        assert!(trips <= 4, "{trips} for {metric}");
    }
}

#[test]
fn a_row_says_that_it_is_past_the_limit_or_that_the_model_is_absent() {
    for metric in [Metric::Pyramid, Metric::Shape] {
        let (batch, _) = finish(class(true, metric, toy()));
        assert!(batch.problem(0).is_empty() && batch.problem(1).contains("2,000 words"));
        let (batch, _) = finish(class(true, metric, Models::default()));
        assert!(batch.problem(0).contains("needs the model"));
        assert_eq!(batch.number(&Field::Ideas, 0), None);
    }
}

#[test]
fn only_a_plan_by_meaning_is_saved_in_the_newer_format() {
    for (meaning, version) in [(false, 1), (true, 2)] {
        let batch = class(meaning, Metric::Shape, toy());
        let work = saved::write_work(&batch, "");
        assert_eq!(serde_json::from_slice::<serde_json::Value>(&work).unwrap()["version"], version);
        assert_eq!(saved::read(&saved::write_table(&batch), &work).unwrap().0.items.plan().meaning, meaning);
    }
}

#[test]
fn a_checker_keeps_no_void_ideas_or_earlier_draft() {
    let mut task = Task::default();
    (task.source, task.ideas) = ("King bought ships. Rain fell.".into(), ideas::read("King bought ships"));
    (task.summary, task.meaning) = ("Rain fell. Monarch purchased vessels.".into(), true);
    let (models, mut deferred, mut direct) = (Models::deferred(), Checker::default(), Checker::default());
    deferred.set_models(models.clone());
    direct.set_models(toy());
    for draft in [None, Some(("Monarch purchased ships.".into(), None))] {
        task.draft = draft;
        assert_eq!(deferred.check(&task), Err(Error::AwaitingModel));
        models.supply(toy().run(&models.take_missing()).unwrap());
        assert_eq!(deferred.check(&task).unwrap(), direct.check(&task).unwrap());
    }
}
