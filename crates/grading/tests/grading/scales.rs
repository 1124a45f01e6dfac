use sumlens_grading::{Error, Scale};

use crate::class::{class, count, grades, probes, trained};

fn scale(grades: &str, order: Option<&str>) -> Result<Scale, Error> {
    Scale::read(&grades.split('|').collect::<Vec<_>>(), order)
}

/// Every grade from the lowest to the highest.
fn ladder(grades: &str, order: Option<&str>) -> String {
    let scale = scale(grades, order).unwrap();
    let [lowest, highest] = scale.range();
    let steps = 0..=((highest - lowest) / scale.step()).round() as u32;
    steps.map(|it| scale.spell(lowest + f64::from(it) * scale.step())).collect::<Vec<_>>().join("|")
}

#[test]
fn a_scale_fills_its_gaps_in_the_teachers_spelling() {
    for (given, all) in [
        ("2| 5 |4", "2|3|4|5"),
        ("-1|+1", "-1|0|1"),
        ("6|7.5", "6|6.5|7|7.5"),
        ("1E+00|2.5E+00", "1|1.5|2|2.5"),
        ("6|7½", "6|6.5|7|7.5"),
        ("6,0|7,5", "6,0|6,5|7,0|7,5"),
        ("0.1|0.4", "0.1|0.2|0.3|0.4"),
        ("60%|75 %|70", "60%|65%|70%|75%"),
        ("0.6|0.7|0.6|75%", "0.6|0.65|0.7|0.75"),
        ("0.9|1|0.9|80%", "0.8|0.9|1"),
        ("60%|0.75|70%", "60%|65%|70%|75%"),
        ("60|65|75%", "60|65|70|75"),
        ("1|3|#DIV/0!|#REF!|=B2/2", "1|2|3"),
        ("60|63", "60|61|62|63"),
        ("6/10|9 / 10|7|8 out of 10|15/20", "6/10|7/10|8/10|9/10"),
        ("F|A|c", "F|D|C|B|A"),
        ("f|e|b", "f|e|d|c|b"),
        ("C|B +|A−", "C|C+|B-|B|B+|A-"),
        ("C|B+|A", "C|C+|B|B+|A"),
        ("U|a*|C", "U|E|D|C|B|A|A*"),
        ("1|3|absent|n/a|-|absent|absent", "1|2|3"),
    ] {
        assert_eq!(ladder(given, None), all, "{given}");
    }
}

#[test]
fn a_stated_scale_is_kept_whole() {
    assert_eq!(ladder("PASS", Some("Fail, pass ,merit")), "Fail|pass|merit");
    assert_eq!(ladder("1", Some("1; 1,5; 2")), "1|1,5|2");
    assert_eq!(ladder("2|2,5", Some("1-3")), "1|1,5|2|2,5|3");
    assert_eq!(ladder("0", Some("-1 to 1")), "-1|0|1");
    assert_eq!(ladder("3+", Some("3-,3,3+")), "3-|3|3+");
    assert_eq!(scale("", Some("fail,pass")).unwrap().value(" PASS"), Ok(2.0));
    assert_eq!(scale("", Some("1,3,5")).unwrap().value("3.0"), Ok(2.0));
    for order in ["pass", "a,b,A", "3-3"] {
        assert!(matches!(scale("1", Some(order)), Err(Error::BadOrder(_))), "{order}");
    }
}

#[test]
fn a_grade_that_does_not_fit_is_named() {
    let numbers = scale("3|7|5|77|6|9|B|late", None).unwrap();
    assert_eq!(numbers.value("77"), Err("\"77\" is not a grade on the scale from 3 to 9.".into()));
    for grade in ["B", "late", "NaN", "inf", "7/0", "", "5.5.5"] {
        assert!(numbers.value(grade).is_err(), "{grade}");
    }
    assert_eq!(scale("6/10|9/10|15/20", None).unwrap().value("15/20"), Ok(7.5));
    assert_eq!(scale("0|80|85|90|95|70", None).unwrap().value("0"), Ok(0.0));
}

#[test]
fn a_percentage_is_never_taken_for_as_many_points() {
    assert_eq!(scale("0.6|0.5|0.8|0.9|0.4|70%|75%", None).unwrap().range(), [0.4, 0.9]);
    assert_eq!(scale("60%|70%", Some("0-1")).unwrap().value("70%"), Ok(0.7));
    assert_eq!(scale("0.6|0.7", Some("0%-100%")).unwrap().value("0.6"), Ok(60.0));
    assert!(scale("12|15|18|70%", None).unwrap().value("70%").is_err());
    assert!(scale("60%|70%|1", None).unwrap().value("1").is_err(), "it could be 1% or 100%");
    // 14 and 19 out of 21.
    assert_eq!(scale("66.6666666666667%|90.4761904761905%", None).unwrap().spell(71.3), "71%");
}

#[test]
fn an_unknown_order_is_asked_for() {
    for given in ["pass|merit|pass", "P|M|D|P|F"] {
        let error = scale(given, None).unwrap_err().to_string();
        assert!(
            error.contains("lowest to highest") && error.contains(given.split('|').next().unwrap()),
            "{error}"
        );
    }
}

#[test]
fn the_same_class_is_graded_on_any_scale() {
    for (ladder, order) in [
        (["C", "C+", "B-", "B", "B+", "A-"], None),
        (["50%", "55%", "60%", "65%", "70%", "75%"], None),
        (["4,5", "5", "5,5", "6", "6,5", "7"], None),
        (["6", "5", "4", "3", "2", "1"], None),
        (["poor", "weak", "fair", "good", "fine", "top"], Some("poor,weak,fair,good,fine,top")),
    ] {
        let trained = trained(&class(18, |points| ladder[count(points) - 1].into()), order).unwrap();
        assert_eq!(grades(&trained, &probes()), [ladder[0], ladder[2], ladder[5]]);
        assert_eq!(trained.grader.report().verdict.contains("takes 1 for the best"), ladder[0] == "6");
    }
}

#[test]
fn a_fine_scale_is_banded() {
    let grader = trained(&class(12, |points| (41 + 9 * count(points)).to_string()), None).unwrap().grader;
    let report = grader.report();
    assert_eq!((&*report.labels[0], &*report.labels[9], report.labels.len()), ("50 to 54", "95", 10));
    let given: Vec<usize> = report.confusion.iter().map(|row| row.iter().sum()).collect();
    assert_eq!(given, [2, 2, 0, 2, 0, 2, 0, 2, 0, 2]);
}
