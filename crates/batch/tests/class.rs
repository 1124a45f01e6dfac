//! A class: key ideas, copying, grades, and what is stored of them.

use sumlens_batch::{Batch, Field, Layout, Plan, Work, append, saved};
use sumlens_formats::ideas;
use sumlens_tables::{File, Options, Role, Table, TextFiles, read_pasted};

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
    plan.roles = vec![Role::Candidate];
    finished(Batch::new(table.into(), plan, Work::default()).unwrap())
}

#[test]
fn two_who_copy_the_whole_source_did_not_copy_each_other() {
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
    let missed = Batch::missed;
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
fn a_ticked_sentence_teaches_the_search_and_enters_a_task_only_on_request() {
    let wording = "Saplings cost the council a fortune";
    let summaries =
        [format!("Cities get hot. {wording}."), "Cities are hot, and saplings cost a fortune.".into()];
    let mut batch = class_of(summaries.into_iter());
    assert!(batch.missed()[0] == 2 && batch.wordings_offered(0, 0).is_empty());
    batch.decide(0, 0, true);
    assert!(batch.wordings_offered(0, 0).contains(&wording.to_owned()));
    batch.set_wording("Young trees are expensive", wording.into(), true);
    let batch = finished(batch);
    assert_eq!(batch.missed()[0], 0);
    assert_eq!([false, true].map(|it| batch.task(it).ideas[0].phrasings.len()), [0, 1]);
    let (stored, _) = saved::read(&saved::write_table(&batch), &saved::write_work(&batch, "")).unwrap();
    assert_eq!(stored.work.wordings, batch.work.wordings);
}

#[test]
fn ideas_are_proposed_where_the_best_summaries_agree() {
    let shared = "Dark roofs make a city hot";
    let own = ["Parks give people shade", "White paint reflects light", "Old people suffer most"];
    let batch = class_of(own.iter().map(|it| format!("{shared}. {it}.")));
    assert_eq!(batch.proposed_ideas().iter().map(|it| &it.label).collect::<Vec<_>>(), [shared]);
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
    plan.assign(0, Role::Grade);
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
    assert_eq!(read(WORK_1.replace("\"version\": 1", "\"version\": 4")), Some(saved::Error::Newer(4)));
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

    plan.roles.resize(export.columns.len(), Role::Other);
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

const HEAT: &str = "My view is that hot streets make people ill, and so councils ought to put many more oaks along \
    every single pavement before next July.";
const OTHER: &str =
    "Saplings drink a lot and cost a fortune, which is why poor districts rarely get any of them.";
const THIRD: &str =
    "Babies and grandparents suffer most when nights stay warm, says this writer about big towns.";

fn pasted(cells: &str) -> Table {
    read_pasted(cells, &Options::default()).unwrap()
}

fn class_in(table: Table) -> Batch {
    let mut plan = Plan::guess(&table);
    plan.source =
        sumlens_formats::saved::read(include_str!("../../../web/examples/school.json")).unwrap().source;
    (plan.ideas, plan.is_class) = (ideas::read("Young trees are expensive"), true);
    let work = Work::from_export(&table, &plan);
    finished(Batch::new(table.into(), plan, work).unwrap())
}

/// Each row of `who` is followed by the same summary.
fn counted(headings: &str, who: &[&str]) -> Vec<usize> {
    let rows: String = who.iter().map(|cells| format!("{cells}\t{OTHER}\n")).collect();
    let batch = class_in(pasted(&format!("{headings}\tSummary\n{rows}")));
    (0..who.len()).map(|row| batch.counted(row)).collect()
}

fn cases(batch: &Batch) -> Vec<Vec<usize>> {
    let mut all: Vec<_> = batch.cases().into_iter().map(|case| case.rows).collect();
    all.sort();
    all
}

#[test]
fn a_resubmission_is_known_by_its_name_or_its_email() {
    assert_eq!(counted("Name", &["Zoé Diaz", "Bo", " zoe\u{301}  DIAZ", "Diaz, Zoé"]), [3, 1, 3, 3]);
    assert_eq!(
        counted("Name\tEmail", &["Ana\ta@x.org", "Ana D\tA@x.org ", "Bo\tb@x.org", "Bo\t"]),
        [1, 1, 3, 3]
    );
    assert_eq!(counted("ID\tEmail", &["1\ta@x.org", "2\tb@x.org", "3\ta@x.org"]), [2, 1, 2]);
    let times = ["2026/03/02 1:10:00 PM GMT\tAna", "2026/03/02 11:50:00 AM GMT\tAna"];
    assert_eq!(counted("Timestamp\tName", &times), [0, 0], "the later in time, wherever it stands");
    assert_eq!(counted("Name", &["Zoë Müller", "Zoe Muller (1)"]), [1, 1]);
    for (later, earlier, row) in
        [("3/20/2026", "3/1/2026", 0), ("2.3.2026", "14.2.2026", 0), ("3/2/2026", "2/3/2026", 1)]
    {
        let rows = [format!("{later} 9:00\tAna"), format!("{earlier} 9:00\tAna")];
        assert_eq!(counted("Timestamp\tName", &[&rows[0], &rows[1]]), [row, row], "{later}");
    }
}

#[test]
fn students_who_only_share_a_name_are_not_taken_for_one() {
    assert_eq!(counted("Name\tEmail", &["Sam\ts1@x.org", "Sam\ts2@x.org", "Sam\t"]), [0, 1, 2]);
    assert_eq!(counted("First name\tLast name", &["Sam\tLee", "Sam\tRoy", "Sam\tLee"]), [2, 1, 2]);
    assert_eq!(counted("Name\tEmail", &["Tom Reed\tmum@x.org", "Lily Reed\tmum@x.org"]), [0, 1]);
    assert_eq!(counted("Name\tClass", &["Sam\t7A", "Sam\t7B"]), [0, 1]);
    assert_eq!(counted("Name\tStudent ID", &["Sam\t104", "Sam\t230"]), [0, 1]);
    assert_eq!(counted("Name\tTeacher email", &["Ana\tt@x.org", "Bo\tt@x.org"]), [0, 1]);
    assert_eq!(counted("Name", &["Anonymous", "anonymous", "", "", "-", "-"]), [0, 1, 2, 3, 4, 5]);
    assert_eq!(counted("Name\tEmail", &["Al\tt@x", "Bo\tt@x", "Cy\tt@x", "Di\tt@x"]), [0, 1, 2, 3]);
}

#[test]
fn a_student_never_copies_themselves_and_that_hides_no_classmate() {
    let half = format!("{} {THIRD}", &HEAT[..HEAT.find(" every").unwrap()]);
    let rows = format!(
        "Name\tSummary\nAna\t{HEAT}\nAna\t{HEAT}\nAna\t{HEAT}\nBen\t{half}\nCy\t{OTHER}\nCy\t{OTHER}"
    );
    let mut batch = class_in(pasted(&rows));
    assert_eq!(cases(&batch), [[2, 3]]);
    let export = batch.export(Layout::AsGiven);
    let column = |name| (1..=6).map(|student| cell(&export, student, name)).collect::<Vec<_>>();
    assert_eq!(column("shares wording with"), ["Ben", "Ben", "Ben", "Ana", "", ""]);
    assert_eq!(column("resubmission"), ["superseded", "superseded", "counts", "", "superseded", "counts"]);
    batch.count_submission(0);
    batch.set_namesake(5, true);
    assert_eq!(cases(&batch), [[0, 3], [4, 5]]);
    assert_eq!(batch.warnings(4).last().unwrap(), "shares wording with Cy (row 7)");
}

#[test]
fn a_copy_of_a_superseded_submission_is_still_listed() {
    let batch = class_in(pasted(&format!("Name\tSummary\nAna\t{HEAT}\nBen\t{HEAT}\nAna\t{OTHER}")));
    assert_eq!(cases(&batch), [[0, 1]]);
    assert_eq!(cell(&batch.export(Layout::AsGiven), 2, "shares wording with"), "Ana (superseded)");
}

#[test]
fn only_the_submission_that_counts_is_in_the_figures_and_the_choice_is_kept() {
    let rows = "Name\tSummary\tGrade\nAna\tIt is hot.\t2\nBo\tIt is so hot.\t4\nAna\tYoung trees are expensive.\t8\nAna\t\t";
    let mut batch = class_in(pasted(rows));
    let figures = |batch: &Batch| {
        let mean = batch.means(vec![Field::Grade]).unwrap().means[0][0].unwrap();
        let taught = batch.training_set().unwrap().summaries.iter().filter(|it| it.grade.is_some()).count();
        (batch.reviewed().collect::<Vec<_>>(), batch.missed(), mean.mean, taught)
    };
    assert_eq!(figures(&batch), (vec![1, 2], vec![1], 6.0, 2), "the empty one displaces nothing");
    batch.count_submission(0);
    let chosen = (vec![0, 1], vec![2], 3.0, 2);
    assert_eq!(figures(&batch), chosen);
    let work = saved::write_work(&batch, "");
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&work).unwrap()["version"], 3);
    assert_eq!(figures(&finished(saved::read(&saved::write_table(&batch), &work).unwrap().0)), chosen);
    let export = batch.export(Layout::AsGiven);
    assert_eq!(sumlens_tables::earlier_results(&export).len(), export.columns.len() - 3);
    assert_eq!((export.rows.len(), figures(&class_in(export))), (4, chosen));
}

#[test]
fn version_3_opens_whole() {
    let (batch, _) = saved::read(TABLE_1, include_bytes!("fixtures/work-3.json")).unwrap();
    assert_eq!(batch.work.wordings["Bees carry pollen"], ["They move it about"]);
    assert_eq!((batch.work.counted, batch.work.namesakes), ([0].into(), [1].into()));
}

#[test]
fn every_pair_is_listed() {
    let texts = [HEAT.into(), format!("{HEAT} {OTHER}"), format!("So: {HEAT}"), OTHER.into(), THIRD.into()];
    let batch = class_of(texts.into_iter());
    assert_eq!(cases(&batch), [[0, 1], [0, 2], [1, 2], [1, 3]]);
    assert_eq!(cell(&batch.export(Layout::AsGiven), 2, "shares wording with"), "Row 2; Row 4; Row 5");
    assert_eq!(batch.shared_wording(1, [3]).len(), 1);
}

#[test]
fn copies_that_quote_the_source_are_all_flagged() {
    let source = class().items.shared_source().clone();
    let passage = source.split_whitespace().take(30).collect::<Vec<_>>().join(" ");
    let quoting = format!("Our author tells us that “{passage}” and I agree with her.");
    let variant = |student: usize| format!("{quoting} By s{student}.");
    for texts in [vec![quoting.clone(); 60], vec![passage.clone(); 60], (0..60).map(variant).collect()] {
        // Others quote the passage before them, and have nothing else in common.
        let own = |student: usize| (0..14).map(|word| format!(" s{student}w{word}")).collect::<String>();
        let batch = class_of((0..20).map(|student| format!("“{passage}”{}", own(student))).chain(texts));
        assert_eq!(cases(&batch), [(20..80).collect::<Vec<_>>()]);
        assert!((0..80).all(|row| batch.classmates(row).count() == if row < 20 { 0 } else { 59 }));
    }
}

#[test]
fn thousands_of_copies_are_one_group_and_a_pair_among_them_is_found() {
    let copies = (0..3_000).map(|student| format!("{HEAT} s{}", student % 1_500));
    let (mut table, mut plan) = (Table::new(["summary"]), class().items.plan().clone());
    copies.chain([OTHER.into(), format!("Well, {OTHER}")]).for_each(|summary| table.push([summary.into()]));
    plan.roles = vec![Role::Candidate];
    let mut batch = Batch::new(table.into(), plan, Work::default()).unwrap();
    batch.review_next(None);
    assert_eq!(cases(&batch), [(0..3_000).collect(), vec![3_000, 3_001]]);
    let named = cell(&batch.export(Layout::AsGiven), 3_000, "shares wording with");
    assert!(named.ends_with(" and others of group 1") && named.len() < 300, "{named}");
}

fn with_late(batch: &Batch, late: &Table) -> (Batch, usize) {
    let (mut table, mut plan) = (Table::clone(batch.items.table()), batch.items.plan().clone());
    let known = append(&mut table, &mut plan, late).unwrap();
    (finished(batch.extended(table.into(), plan).unwrap()), known)
}

#[test]
fn late_rows_join_a_graded_class_whatever_their_headings() {
    let mut batch = class();
    batch.work.grades.insert(2, "1".into());
    batch.decide(9, 1, true);
    let mut options = Options::default();
    options.text_files = TextFiles::OneEach;
    let file = sumlens_tables::read(&[File::new("Zoe.txt", HEAT.into())], &options).unwrap();
    let tables = [format!("Answer\tPupil\tNote to self\n{HEAT}\tZoe\tlate"), format!("Zoe\t{HEAT}")];
    for late in tables.map(|cells| pasted(&cells)).iter().chain([&file]) {
        let (longer, _) = with_late(&batch, late);
        let export = longer.export(Layout::AsGiven);
        assert_eq!((&longer.work, longer.count()), (&batch.work, 17));
        assert_eq!(["Student", "Summary"].map(|column| cell(&export, 17, column)), ["Zoe", HEAT]);
        assert!(longer.suggestion(16).is_some() && cell(&export, 3, "Grade") == "1");
        assert_eq!(with_late(&longer, late).0.count(), 17, "a second time adds nothing");
    }
}

#[test]
fn a_whole_sheet_added_again_brings_only_its_new_rows_and_keeps_typed_grades() {
    let mut batch = class_in(pasted(&format!("Name\tSummary\nAna\t{HEAT}\nBo\t{OTHER}")));
    batch.work.grades.insert(0, "7".into());
    let sheet = format!("Name\tSummary\tGrade\nBo\t{OTHER}\t\nCy\t{HEAT}\t3\nAna\t{HEAT}\t\nBo\t{THIRD}\t5");
    let (longer, known) = with_late(&batch, &pasted(&sheet));
    assert_eq!((known, longer.counted(1), cases(&longer)), (2, 3, vec![vec![0, 2]]));
    assert_eq!((0..4).map(|row| longer.grade(row)).collect::<Vec<_>>(), ["7", "", "3", "5"]);

    let nameless = class_of([HEAT.into(), OTHER.into()].into_iter());
    assert_eq!(with_late(&nameless, &pasted(&format!("summary\n{HEAT}"))).0.count(), 3, "it may be a copy");
    let (mut table, mut plan) = (Table::clone(batch.items.table()), batch.items.plan().clone());
    let refusal = append(&mut table, &mut plan, &pasted("Name\tMark\nCy\t3"));
    assert_eq!(refusal, Err(sumlens_batch::Error::LateRowsLack("Summary".into())));
}

#[test]
fn a_known_summary_is_passed_over_though_it_says_less_of_its_writer_and_brings_a_missing_grade() {
    let batch = class_in(pasted(&format!(
        "Name\tEmail\tClass\tSummary\tGrade\nAna\ta@x.org\t7A\t{HEAT}\t7\nBo\tb@x.org\t7A\t{OTHER}\t"
    )));
    let (longer, known) =
        with_late(&batch, &pasted(&format!("Name\tSummary\tGrade\nAna\t{HEAT}\t1\nBo\t{OTHER}\t4")));
    assert_eq!(
        (known, longer.count(), [0, 1].map(|row| longer.grade(row))),
        (2, 2, ["7".into(), "4".into()])
    );
}

#[test]
fn a_saved_grader_suggests_for_a_class_without_grades_if_it_knows_the_source() {
    let first = class();
    let mut second = class_of([first.items.summary(10).text().into(), HEAT.into()].into_iter());
    assert!(second.suggestion(0).is_none());
    second.work.grader = Some(first.trained().unwrap().grader.write().into());
    let second =
        finished(saved::read(&saved::write_table(&second), &saved::write_work(&second, "")).unwrap().0);
    assert!(second.suggestion(0).is_some() && second.suggestion(0) == first.suggestion(10));

    let mut plan = second.items.plan().clone();
    plan.source = OTHER.into();
    let refusal = finished(second.replanned(plan).unwrap()).grading.unwrap().trained.unwrap_err();
    assert!(refusal.contains("only knows the source"), "{refusal}");
}
