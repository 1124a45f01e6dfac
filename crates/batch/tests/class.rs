//! A class: key ideas, copying, grades, and what is stored of them.

use sumlens_batch::{Batch, Field, Layout, Plan, Work, saved};
use sumlens_formats::ideas;
use sumlens_tables::{Options, Table, read_pasted};

/// The example that the page offers. Its rows are the students, from 1.
fn class() -> Batch {
    let table = read_pasted(include_str!("../../../web/examples/class.tsv"), &Options::default()).unwrap();
    let mut plan = Plan::guess(&table);
    plan.source =
        sumlens_formats::saved::read(include_str!("../../../web/examples/school.json")).unwrap().source;
    plan.ideas = ideas::read("Young trees are expensive\nHot nights are dangerous for babies");
    assert!(plan.is_class);
    finished(Batch::new(table.into(), plan, Work::default()).unwrap())
}

fn finished(mut batch: Batch) -> Batch {
    while batch.score_next() {}
    (0..batch.unreviewed()).for_each(|_| batch.review_next(None));
    batch.grading = batch.training_set().map(|set| set.learn(&mut |_| ()));
    batch
}

fn cell(table: &Table, student: usize, column: &str) -> String {
    table.rows[student - 1].cells[table.column(column).unwrap()].text().into()
}

#[test]
fn copying_from_the_source_and_from_a_classmate_are_told_apart() {
    let batch = class();
    let students = |is_so: &dyn Fn(usize) -> bool| (1..=16).filter(|it| is_so(it - 1)).collect::<Vec<_>>();
    assert_eq!(students(&|row| batch.is_from_source(row)), [3]);
    assert_eq!(students(&|row| batch.likeness(row).is_some()), [5, 7]);
    // They agree up to "tiny", and again until "street".
    assert_eq!(batch.likeness(4).map(|it| (it.other, it.places.len())), Some((6, 2)));
    assert_eq!(cell(&batch.export(Layout::AsGiven), 7, "shares wording with"), "Student 5");
}

fn class_of(summaries: impl Iterator<Item = String>) -> Batch {
    let (mut table, mut plan) = (Table::new(["summary"]), class().items.plan().clone());
    summaries.for_each(|summary| table.push([summary.into()]));
    plan.roles = vec![sumlens_tables::Role::Candidate];
    finished(Batch::new(table.into(), plan, Work::default()).unwrap())
}

#[test]
fn two_who_copy_the_same_passage_did_not_copy_each_other() {
    let batch = class_of(std::iter::repeat_n(class().items.shared_source().to_string(), 2));
    assert!(batch.is_from_source(0) && batch.likeness(0).is_none());
}

#[test]
fn saying_the_question_again_is_not_copying_but_a_text_that_goes_round_is() {
    let question = "Three things that a town can do to deal with its heat problem include";
    let own = |student: usize| (0..14).map(|word| format!(" s{student}w{word}")).collect::<String>();
    let honest = class_of((0..5).map(|student| format!("{question}{}", own(student))));
    assert!((0..5).all(|row| honest.likeness(row).is_none()));
    let ring = class_of((0..20).map(|_| format!("{question}{}", own(0))));
    assert!((0..20).all(|row| ring.likeness(row).is_some_and(|it| it.share == 1.0)));
}

#[test]
fn the_teachers_word_on_an_idea_counts_and_can_be_taken_back() {
    let mut batch = class();
    let missed = |batch: &Batch| batch.class.as_ref().unwrap().missed(&batch.work);
    let before = missed(&batch);
    assert_eq!([0, 9].map(|row| batch.number(&Field::Ideas, row)), [Some(2.0), Some(0.0)]);
    assert_eq!(batch.number(&Field::Ideas, 12), None, "an empty summary misses nothing");
    batch.decide(9, 1, true);
    assert_eq!(missed(&batch), [before[0], before[1] - 1]);
    assert_eq!(
        cell(&batch.export(Layout::AsGiven), 10, "idea 2: Hot nights are dangerous for babies"),
        "yes (teacher)"
    );
    batch.decide(9, 1, false);
    assert_eq!(missed(&batch), before);
}

#[test]
fn suggestions_stay_out_of_the_teachers_column() {
    let mut batch = class();
    batch.work.grades.insert(10, "10".into());
    batch.work.grades.insert(1, String::new());
    let export = finished(batch).export(Layout::AsGiven);
    let both = |student| ["Grade", "suggested grade"].map(|column| cell(&export, student, column));
    assert_eq!([both(1), both(11), both(13)], [["9", ""], ["10", ""], ["", ""]]);
    for student in [2, 12, 16] {
        assert!(
            both(student)[0].is_empty() && both(student)[1].parse::<f64>().is_ok(),
            "{:?}",
            both(student)
        );
    }
}

#[test]
fn typed_grades_stay_with_their_column_when_another_becomes_the_grades() {
    let mut batch = class();
    batch.work.grades.insert(2, "1".into());
    let mut plan = batch.items.plan().clone();
    plan.assign(0, sumlens_tables::Role::Grade);
    let export = batch.replanned(plan).unwrap().export(Layout::AsGiven);
    assert_eq!(["Student", "Grade"].map(|column| cell(&export, 3, column)), ["Student 3", "1"]);
}

#[test]
fn every_added_column_is_known_when_the_export_is_opened_again() {
    let export = class().export(Layout::AsGiven);
    assert_eq!(sumlens_tables::earlier_results(&export), (3..export.columns.len()).collect::<Vec<_>>());
}

#[test]
fn work_survives_being_stored() {
    let mut batch = class();
    batch.work.grades.insert(2, "1".into());
    batch.decide(9, 0, true);
    let (back, name) = saved::read(&saved::write_table(&batch), &saved::write_work(&batch, "7B")).unwrap();
    assert_eq!(name, "7B");
    assert_eq!(finished(back).export(Layout::AsGiven), finished(batch).export(Layout::AsGiven));
}

const TABLE_1: &[u8] = include_bytes!("fixtures/table-1.json");
const WORK_1: &str = include_str!("fixtures/work-1.json");

#[test]
fn version_1_opens_whole() {
    let (batch, name) = saved::read(TABLE_1, WORK_1.as_bytes()).unwrap();
    let plan = batch.items.plan().clone();
    assert_eq!(
        (&*name, plan.settings.rouge.stem, plan.ideas[0].weight, &*batch.work.scale),
        ("bees.csv", true, 2, "fail, pass")
    );
    let export = finished(batch).export(Layout::AsGiven);
    assert_eq!([1, 2].map(|student| cell(&export, student, "grade")), ["pass", "fail"]);
    assert_eq!(cell(&export, 2, "idea 1: Bees carry pollen"), "yes (teacher)");
    assert_eq!(cell(&export, 1, "rouge1.recall"), "1");
}

#[test]
fn newer_or_damaged_work_is_refused() {
    let read = |work: String| saved::read(TABLE_1, work.as_bytes()).err();
    assert_eq!(read(WORK_1.replace("\"version\": 1", "\"version\": 3")), Some(saved::Error::Newer(3)));
    assert!(matches!(read(WORK_1[..90].into()), Some(saved::Error::Damaged(_))));
    assert!(matches!(read(WORK_1.replace("\"name\", ", "")), Some(saved::Error::Damaged(_))));
}

#[test]
fn a_decision_follows_a_reworded_idea_and_comes_back_from_an_export() {
    let mut batch = class_of(["Cities are hot.".to_owned()].into_iter());
    (0..2).for_each(|idea| batch.decide(0, idea, true));
    let mut plan = batch.items.plan().clone();
    // The first keeps 3 of 4 words; the second is another idea.
    plan.ideas = ideas::read("Young trees are costly\nRoofs soak up sunlight");
    let export = finished(batch.replanned(plan.clone()).unwrap()).export(Layout::AsGiven);
    let said = ["idea 1: Young trees are costly", "idea 2: Roofs soak up sunlight"];
    assert_eq!(said.map(|column| cell(&export, 1, column)), ["yes (teacher)", "not found"]);

    plan.roles.resize(export.columns.len(), sumlens_tables::Role::Other);
    let work = Work::from_export(&export, &plan);
    assert_eq!(finished(Batch::new(export.into(), plan, work).unwrap()).number(&Field::Ideas, 0), Some(1.0));
}

#[test]
fn numeric_grades_are_exported_as_numbers_and_a_poor_grader_says_so_in_each_row() {
    // Alike summaries with unlike grades teach nothing.
    let mut batch = class_of(std::iter::repeat_n("Young trees cost a lot to water.".to_owned(), 6));
    batch.work.grades = ["1", "9", "2", "8", "5"].map(String::from).into_iter().enumerate().collect();
    let export = finished(batch).export(Layout::AsGiven);
    let suggested = &export.rows[5].cells[export.column("suggested grade").unwrap()];
    assert!(matches!(suggested, sumlens_tables::Cell::Number(_)), "{suggested:?}");
    assert!(cell(&export, 6, "caution").ends_with("do not rely on it."));
}
