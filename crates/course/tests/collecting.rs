//! The figures are worked by hand.

use sumlens_course::{Collection, collect};
use sumlens_formats::exercise::Exercise;
use sumlens_formats::hand_in::{Annotation, Attempt, HandIn, Work};
use sumlens_formats::{Document, Entry, saved};
use sumlens_tables::File;

const VERSION_1: &str = include_str!("fixtures/hand-in-v1.json");

fn file(name: &str, content: &str) -> File {
    File::new(name, content.into())
}

fn handed_in(student: &str, task: &Document, work: Work) -> File {
    file(&format!("{student}.json"), &HandIn::new(student.into(), 1.0, task, work).write())
}

/// 0 stands for a word in no unit.
fn built(units: &[usize], expressed: &[usize]) -> Work {
    let mut annotation = Annotation::default();
    annotation.judgements = units.iter().map(|&it| Some(it).filter(|&it| it > 0)).collect();
    annotation.expressed = expressed.into();
    Work::Annotation(annotation)
}

fn rows(collection: &Collection, table: usize) -> Vec<String> {
    collection.tables[table].rows.iter().map(|it| it.join("|")).collect()
}

#[test]
fn version_1_opens_whole() {
    let collection = collect(&[file("a.json", VERSION_1)]).unwrap();
    assert_eq!(rows(&collection, 0), ["Storms closed the harbour|yes", "Cafes opened|no"]);
    assert_eq!(rows(&collection, 2), ["Ada||0.750"]);
}

#[test]
fn files_that_do_not_count_are_listed_and_spoil_nothing() {
    let later =
        VERSION_1.replace("1798761600000", "1798761700000").replace("Ada", " ADA").replace(" 0\n", " 1\n");
    let collection = collect(&[
        file("a.json", VERSION_1),
        file("b.json", &VERSION_1.replace("Ada", "Bo")),
        file("b (1).json", &VERSION_1.replace("Ada", "Bo")),
        file("c.json", &VERSION_1[..200]),
        file("d.json", &VERSION_1.replace("Cafes", "Shops")),
        file("e.json", &VERSION_1.replace("\"version\": 1", "\"version\": 2")),
        file("f.json", &VERSION_1.replace(" 0\n", " 7\n")),
        file("g.txt", "Notes"),
        file("h.json", &later),
    ])
    .unwrap();
    assert_eq!(rows(&collection, 0)[1], "Cafes opened|yes|no");
    let causes = [
        "gives way to “h.json”",
        "duplicate of “b.json”",
        "damaged",
        "another assignment",
        "newer",
        "does not fit",
        "not a hand-in",
    ];
    assert_eq!(collection.passed_over.len(), causes.len());
    collection
        .passed_over
        .iter()
        .zip(causes)
        .for_each(|(told, cause)| assert!(told.contains(cause), "{told}"));
}

#[test]
fn pyramids_are_compared_whatever_their_units_are_numbered() {
    let mut task = Document::default();
    task.references = ["storms came cafes", "storms hit"].map(|it| Entry::new("", it)).into();
    (task.candidates, task.exercise) = (vec![Entry::new("", "cafes")], Some(Exercise::Build.into()));
    let same = [
        handed_in("Ada", &task, built(&[1, 1, 2, 1, 1], &[2])),
        handed_in("Bo", &task, built(&[5, 5, 3, 5, 5], &[5])),
    ];
    let collection = collect(&same).unwrap();
    assert_eq!(collection.agreement[0].value, Some(1.0));
    // The units weigh 2 and 1, so A = 3 / 2, rounded to 2, and Max(A) = 3.
    assert_eq!(rows(&collection, 2), ["Ada|1.000|0.333", "Bo|1.000|0.667"]);
    let other = handed_in("Cy", &task, built(&[1, 0, 0, 1, 1], &[]));
    let collection = collect(&[same[0].clone(), other]).unwrap();
    // A set of one within a set of four agrees by 2/3 × 1/4, and one of three by 2/3 × 3/4.
    assert_eq!(
        rows(&collection, 1)[..2],
        [
            "“came” in reference 1|0.167|1 of 2 put it in a unit",
            "“storms” in reference 1|0.500|2 of 2 put it in a unit"
        ]
    );
}

#[test]
fn a_goal_is_checked_again() {
    let mut task = Document::default();
    task.exercise = Some(Exercise::Lessons(vec!["rouge-by-hand".into()]).into());
    let work = |document: Document| {
        let mut attempt = Attempt::default();
        attempt.document = Some(saved::write(&document));
        Work::Lessons(vec![attempt])
    };
    let honest = sumlens_lessons::named("rouge-by-hand").unwrap().solved().0;
    let mut edited = honest.clone();
    edited.references[0].text = edited.candidates[0].text.clone();
    let collection =
        collect(&[handed_in("Ada", &task, work(honest)), handed_in("Bo", &task, work(edited))]).unwrap();
    assert_eq!(collection.tables[0].rows.iter().map(|it| &it[4]).collect::<Vec<_>>(), ["yes", "no"]);
}

#[test]
fn saved_documents_are_summaries_named_after_their_files() {
    let saved_as = |name: &str, text: &str| {
        let mut document = Document::default();
        (document.source, document.candidates) =
            ("Storms closed the harbour.".into(), vec![Entry::new("", text)]);
        file(name, &saved::write(&document))
    };
    let collection =
        collect(&[saved_as("class/Bo.sumlens.json", "It shut."), saved_as("Ada.json", "Storms came.")])
            .unwrap();
    assert_eq!(rows(&collection, 0), ["Ada|Storms came.|Storms came.", "Bo|It shut.|It shut."]);
}
