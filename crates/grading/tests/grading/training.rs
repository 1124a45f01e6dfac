use sumlens_grading::{Error, Method, Summary, first_to_grade, question, train};
use sumlens_metrics::analysis::Analysis;

use crate::class::{OFF_TOPIC, SOURCE, class, counted, grades, probes, source, text, trained, ungraded};

#[test]
fn what_is_missing_is_explained() {
    let error = |summaries: &[Summary]| trained(summaries, None).unwrap_err().to_string();
    assert!(error(&[]).starts_with("Grade 5 more summaries."));
    assert!(error(&counted(4)).starts_with("Grade 1 more summary."));
    assert!(error(&class(8, |_| "b".into())).starts_with("Every grade so far is b,"));
    let mut summaries = counted(5);
    summaries[1].grade = Some("absent".into());
    assert!(error(&summaries).contains("passed over: \"absent\""));
    for source in ["", " of the "] {
        assert_eq!(
            train(Method::Default, &source.into(), &counted(8), None, &mut |_| ()),
            Err(Error::NoSource)
        );
    }
    let long = train(Method::Default, &"a ".repeat(3_000_000).into(), &counted(8), None, &mut |_| ());
    assert!(long.unwrap_err().to_string().contains("the limit is 5 MB"));
}

#[test]
fn bad_rows_are_passed_over_and_change_nothing() {
    let mut summaries = counted(12);
    let clean = trained(&summaries, None).unwrap();
    let graded = |text: &str, grade: &str| Summary::new(text.into(), Some(grade.into()));
    summaries.extend([graded("Geese graze.", "absent"), graded(" ", "1"), graded(&"a ".repeat(20_001), "3")]);
    summaries.push(graded("Geese graze.", " "));
    let trained = trained(&summaries, None).unwrap();
    assert_eq!(trained.grader, clean.grader);
    assert_eq!(trained.passed_over.iter().map(|it| it.0).collect::<Vec<_>>(), [12, 13, 14]);
    assert!(trained.passed_over[2].1.contains("20,000 words"));
    assert_eq!(
        trained.suggestions[12..].iter().map(Option::is_some).collect::<Vec<_>>(),
        [true, true, false, true]
    );
    assert_eq!((trained.next, clean.next), (Some(15), None));
}

#[test]
fn no_grade_reaches_its_own_suggestion() {
    let mut summaries = class(12, |points| format!("{}.01", crate::class::count(points)));
    let before = trained(&summaries, None).unwrap();
    summaries[2].grade = Some("6.01".into());
    let after = trained(&summaries, None).unwrap();
    assert_eq!(before.suggestions[2], after.suggestions[2]);
    assert_ne!(before.suggestions, after.suggestions);
}

#[test]
fn a_teachers_own_points_are_learned() {
    let grade = |points: [bool; 6]| (1 + 2 * usize::from(points[3]) + usize::from(points[5])).to_string();
    let trained = trained(&class(40, grade), None).unwrap();
    let short = text([false, false, false, true, false, true], 0);
    let long = text([true, true, true, false, true, false], 0);
    // The teacher would give 4 and 1, though the estimate prefers the longer.
    let suggested = grades(&trained, &[ungraded(short), ungraded(long)]);
    assert!(&*suggested[0] >= "3" && &*suggested[1] <= "2", "{suggested:?}");
    assert!(
        trained.grader.report().verdict.contains("clearly better"),
        "{}",
        trained.grader.report().verdict
    );
}

#[test]
fn grades_that_ignore_the_text_are_called_out() {
    let mut summaries = counted(30);
    let mut random = fastrand::Rng::with_seed(1);
    summaries.iter_mut().for_each(|it| it.grade = Some(random.u8(1..=5).to_string()));
    let verdict = trained(&summaries, None).unwrap().grader.report().verdict.clone();
    assert!(verdict.contains("no better than") || verdict.contains("could be chance"), "{verdict}");
}

#[test]
fn tricks_earn_a_caution_and_no_good_grade() {
    let grader = trained(&counted(18), None).unwrap().grader;
    let one_point = probes()[0].text.clone();
    for (text, caution, most) in [
        (SOURCE.to_string(), "copied", 3.0),
        (format!("{one_point} ").repeat(9), "repeated", 2.0),
        (OFF_TOPIC.into(), "off topic", 3.0),
        (format!("{} {OFF_TOPIC}", probes()[1].text), "padded", 6.0),
        ("Las marismas se forman donde las mareas dejan el lodo en una costa.".into(), "English", 3.0),
        (" … ".into(), "empty", 1.0),
    ] {
        let suggestion = grader.suggest(&[ungraded(text)]).remove(0).unwrap();
        let is_cautioned = suggestion.caution.as_ref().is_some_and(|it| it.contains(caution));
        assert!(is_cautioned && suggestion.value <= most, "{caution}: {suggestion:?}");
    }
    assert!(grader.suggest(&probes()).into_iter().all(|it| it.unwrap().caution.is_none()));
}

#[test]
fn a_teacher_may_reward_copying() {
    let mut summaries = counted(18);
    summaries.extend([0, 10, 20, 30].map(|cut| Summary::new(SOURCE[cut..].into(), Some("6".into()))));
    assert_eq!(grades(&trained(&summaries, None).unwrap(), &[ungraded(SOURCE)]), ["6"]);
}

#[test]
fn suggestions_pass_the_grades_given_only_on_a_stated_scale() {
    let mut summaries = counted(24);
    summaries.retain(|it| it.grade.as_deref() < Some("5"));
    let best =
        |order| trained(&summaries, order).unwrap().grader.suggest(&probes())[2].as_ref().unwrap().value;
    assert_eq!(best(None), 4.0);
    assert!(best(Some("1-6")) > 4.0);
}

#[test]
fn the_first_summaries_offered_are_middling_then_extreme() {
    let points = |made| ungraded(text(std::array::from_fn(|at| at < made), 0));
    let mut summaries =
        vec![points(1), ungraded(""), points(2), ungraded(SOURCE), points(3), points(4), points(5)];
    let mut offered = Vec::new();
    while let Some(next) = first_to_grade(&source(), &summaries) {
        summaries[next].grade = Some("1".into());
        offered.push(next);
    }
    assert_eq!((offered[0], offered[1].min(offered[2]), offered[1].max(offered[2])), (4, 0, 6));
    assert_eq!(offered[5..], [3]);
}

#[test]
fn the_next_summary_is_unlike_those_graded() {
    let mut summaries = counted(18);
    summaries.retain(|it| it.grade.as_deref() < Some("3"));
    let again = ungraded(summaries[0].text.clone());
    summaries.extend([again.clone(), ungraded(SOURCE), probes().remove(2), again]);
    assert_eq!(trained(&summaries, None).unwrap().next, Some(8));
}

#[test]
fn the_papers_method_needs_analyses() {
    assert!(question(Method::Default, "Geese.".into(), source()).is_none());
    assert!(question(Method::Paper, "Geese.".into(), source()).unwrap().tags);
    let mut summaries = counted(13);
    summaries[1..].iter_mut().for_each(|it| it.analysis = Some(Analysis::default()));
    let mut shares = Vec::new();
    let trained = train(Method::Paper, &source(), &summaries, None, &mut |share| shares.push(share)).unwrap();
    assert_eq!(
        (trained.grader.report().graded, trained.passed_over[0].0, &trained.suggestions[0]),
        (12, 0, &None)
    );
    assert!(shares.is_sorted() && shares.last() == Some(&1.0));
    assert_eq!(
        trained.grader.signature().split("|sumlens:").next(),
        Some("grader:paper|graded:12|scale:1..6")
    );
}

#[test]
fn odd_classes_give_grades_on_the_scale() {
    let texts =
        ["", "a", "½ ½", "盐沼", "geese geese geese", "😀", "\"\"\"", SOURCE, OFF_TOPIC, "Mud. Silt. Fish."];
    let marks = ["0", "1", "1", "-3", "999999", "0.001", "7/10", "85%", "A", "x"];
    let mut random = fastrand::Rng::with_seed(3);
    let mut graders = 0;
    for _ in 0..60 {
        let [texts, marks] = [texts, marks].map(|all| [0; 3].map(|_| random.choice(all).unwrap()));
        let summaries = [0; 8].map(|_| {
            Summary::new(random.choice(texts).unwrap().into(), random.choice(marks).map(String::from))
        });
        let Ok(trained) = trained(&summaries, None) else { continue };
        graders += 1;
        assert_eq!(sumlens_grading::Grader::read(&trained.grader.write()).as_ref(), Ok(&trained.grader));
        for suggestion in trained.suggestions.into_iter().flatten() {
            assert_eq!(trained.grader.scale().value(&suggestion.grade), Ok(suggestion.value), "{marks:?}");
        }
    }
    assert!(graders >= 10, "{graders}");
}
