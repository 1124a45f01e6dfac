//! These need the real models, in `SUMLENS_MODEL` or where `./x model` puts them.

mod support;

use std::fs;
use std::sync::LazyLock;

use serde::Deserialize;
use sumlens_meaning::{EntailmentModel, Error};
use sumlens_metrics::meaning::{Entailer, Entailment, Pair};
use support::folder;

static SMALL: LazyLock<EntailmentModel> =
    LazyLock::new(|| EntailmentModel::open(Entailment::Small, &folder()).unwrap());

#[derive(Deserialize)]
struct Case {
    size: Entailment,
    pair: Pair,
    pieces: Vec<u32>,
    probabilities: [f32; 3],
}

/// The fixture comes from `scripts/entailment.py`, in 32-bit floats. Quantising shows only where a model is unsure.
#[test]
#[ignore = "needs the model: ./x model"]
fn pieces_and_probabilities_agree_with_transformers() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("fixtures/transformers.json")).unwrap();
    // CI does without the large model.
    let large = EntailmentModel::open(Entailment::Large, &folder()).ok();
    for model in [&*SMALL].into_iter().chain(&large) {
        let mut differences = Vec::new();
        for case in cases.iter().filter(|it| it.size == model.size()) {
            assert_eq!(model.pieces(&case.pair).unwrap(), case.pieces);
            let odds = model.logits(&case.pair).unwrap().0.map(f32::exp);
            let each = odds
                .iter()
                .zip(case.probabilities)
                .map(|(it, theirs)| (it / odds.iter().sum::<f32>() - theirs).abs());
            differences.push(each.fold(0.0, f32::max));
        }
        assert_eq!(differences.len(), 7);
        assert!(differences.iter().all(|&it| it < 0.1), "{}: {differences:?}", model.size());
    }
}

#[test]
#[ignore = "needs the model: ./x model"]
fn any_pair_gives_finite_logits_whatever_comes_with_it() {
    let texts = ["", "\0\u{301} [SEP]", "東京 ǅ", &"so very long ".repeat(200)];
    let pairs = texts.map(|text| Pair { premise: text.into(), hypothesis: text.into() });
    let all = SMALL.classify(&pairs).unwrap();
    assert!(all.iter().flat_map(|it| it.0).all(f32::is_finite));
    assert_eq!(SMALL.classify(&pairs[2..3]).unwrap(), all[2..3]);
    assert_eq!(SMALL.pieces(&pairs[3]).unwrap().len(), 512);
}

#[test]
fn a_missing_or_damaged_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let opened = || EntailmentModel::open(Entailment::Large, folder.path()).err().unwrap();
    assert!(matches!(opened(), Error::Missing(path) if path.ends_with("large-layers.safetensors")));
    for name in ["layers.safetensors", "vocabulary.safetensors", "tokenizer.json"] {
        fs::write(folder.path().join(format!("large-{name}")), "cut short").unwrap();
    }
    assert!(matches!(opened(), Error::Damaged("large-layers.safetensors")));
}
