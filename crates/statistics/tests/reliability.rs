//! `scripts/reliability_cases.py` writes the expected values.

use std::collections::BTreeMap;

use sumlens_statistics::{reliability, reliability_of_groups};

type Case = (Vec<Vec<Option<usize>>>, BTreeMap<String, f64>);

#[test]
fn the_coefficients_are_those_of_nltk_and_krippendorff() {
    for (table, expected) in serde_json::from_str::<Vec<Case>>(include_str!("reliability.json")).unwrap() {
        let mut all = reliability(&table, true);
        all.push(reliability_of_groups(&table));
        for (key, value) in expected {
            let ours = all.iter().find(|it| it.key == key).unwrap().value.unwrap();
            assert!((ours - value).abs() < 1e-9, "{key}: {ours} for {value}");
        }
    }
}

#[test]
fn one_judge_or_one_category_gives_a_reason() {
    let values =
        |table: &[Vec<Option<usize>>]| reliability(table, true).iter().map(|it| it.value).collect::<Vec<_>>();
    assert_eq!(values(&[vec![Some(0), None], vec![None, Some(1)]]), [None; 5]);
    assert_eq!(values(&[vec![Some(3); 3]]), [Some(1.0), None, None, None, None]);
    assert_eq!((reliability_of_groups(&[]).value, values(&[])), (None, vec![None; 5]));
}
