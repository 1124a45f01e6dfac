//! A program written against release 0.1.0 still compiles, and sees that release's values.
#![allow(deprecated)]

use sumlens_engine::{HAS_RARER_METRICS, Input, limits};
use sumlens_metrics::{accuracy, extract, meaning, pyramid, text};
use sumlens_tables::limits as table;

#[test]
fn renamed_packages_work() {
    let mut task = sumlens_grader::Task::default();
    task.source = sumlens_documents::read("bees.md", b"Bees carry *pollen* between flowers.").unwrap().into();
    task.summary = "Bees move pollen from flower to flower.".into();
    let feedback = sumlens_grader::Checker::default().check(&task).unwrap();
    assert_eq!(feedback.ideas[0].text, "Bees carry pollen between flowers.");
    let summaries = [sumlens_learner::Summary::new(task.summary, None)];
    assert_eq!(sumlens_learner::first_to_grade(&task.source, &summaries), Some(0));
}

#[test]
fn renamed_items_keep_their_values() {
    assert_eq!([HAS_RARER_METRICS, meaning::HAS_MEANING, text::HAS_WORD_LISTS], [true; 3]);
    assert_eq!([limits::MOST_REFERENCES, limits::MOST_CANDIDATES, limits::MOST_JUDGES], [50; 3]);
    assert_eq!([limits::MOST_FILE_BYTES, table::MOST_FILE_BYTES], [100_000_000; 2]);
    assert_eq!([limits::MOST_IDEAS, limits::MOST_LEXICON_BYTES], [200, 32_000_000]);
    assert_eq!([Input::Source.most_bytes(), Input::Source.most_words()], [5_000_000, 200_000]);
    assert_eq!([table::MOST_UNPACKED_BYTES, table::MOST_CELLS], [200_000_000, 10_000_000]);
    assert_eq!([table::MOST_ROWS, table::MOST_COLUMNS], [200_000, 2_000]);
    assert_eq!([sumlens_batch::MOST_IN_CLASS, sumlens_batch::MOST_SUMMARIES], [20_000, 1_000_000]);
    assert_eq!([sumlens_ensemble::FEWEST_EXAMPLES, sumlens_learner::FEWEST_GRADES], [5; 2]);
    assert_eq!(sumlens_ensemble::MOST_EXAMPLES, 5_000);
    assert_eq!(sumlens_formats::link::LONGEST_FRAGMENT, 32_000);
    assert_eq!(sumlens_formats::ratings::MOST_BYTES, 10_000_000);
    assert_eq!([sumlens_statistics::MOST_LEVELS, sumlens_statistics::MOST_SYSTEMS], [500, 200]);
    assert_eq!([accuracy::LEAST_ALIGNED, extract::utility::HIGHEST_RATING], [0.6, 10.0]);
    let _: fn(pyramid::Evidence) -> Vec<pyramid::Steadiness> = |evidence| evidence.by_references;
}
