use sumlens_lessons::{Lesson, all, glossary};

fn lesson(slug: &str) -> &'static Lesson {
    all().iter().flatten().find(|it| it.slug == slug).unwrap()
}

#[test]
fn every_lesson_starts_short_of_its_goal_and_its_solution_reaches_it() {
    let mut faults = Vec::new();
    for lesson in all().iter().map(|it| it.as_ref().unwrap()) {
        let start = lesson.judge(&lesson.document, lesson.pairs.as_ref().map_or("", |it| &it.1));
        let (document, pairs) = lesson.solved();
        let end = lesson.judge(&document, pairs);
        let values =
            |it: &sumlens_lessons::Outcome| it.figures.iter().map(|it| it.value).collect::<Option<Vec<_>>>();
        println!("{}: {:.3?} to {:.3?}", lesson.slug, values(&start), values(&end));
        if start.is_reached() || !end.is_reached() || values(&start).is_none() || values(&end).is_none() {
            faults.push(lesson.slug);
        }
        assert_eq!(all().iter().flatten().filter(|it| it.slug == lesson.slug).count(), 1);
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn changing_the_reference_does_not_reach_a_goal() {
    let lesson = lesson("rouge-by-hand");
    let (mut document, _) = lesson.solved();
    document.references[0].text = document.candidates[0].text.clone();
    assert!(lesson.judge(&document, "").problem.unwrap().contains("as they were given"));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let lesson = lesson("is-it-real");
    let gain = |pairs| lesson.judge(&lesson.document, pairs).figures[1].value;
    // (0.25 + 0.75) / 2.
    assert_eq!([gain("0.5 0.75\n0.25 1"), gain("0,5;0,75\r\n\n.25,\t1 ")], [Some(0.5); 2]);
    assert!(lesson.judge(&lesson.document, "1 2\n\n3 NaN").problem.unwrap().starts_with("Line 3 "));
}

#[test]
fn the_glossary_is_in_order_and_drops_no_line() {
    assert!(glossary().map(|(term, _)| term.to_lowercase()).is_sorted());
    assert_eq!(glossary().count(), include_str!("../glossary.txt").lines().count());
}

#[test]
fn a_true_sentence_does_not_mislead_the_traveller() {
    let (lesson, (mut document, _)) = (lesson("which-measure"), lesson("which-measure").solved());
    document.candidates[0].text = "No trains will run between the city and the coast on Sunday.".into();
    assert!(lesson.judge(&document, "").problem.unwrap().contains("may still be true"));
}
