use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use sumlens_ensemble::{
    Baseline, BinaryClassifier, Config, Error, Example, FinalClassifier, MAX_EXAMPLES, Model, train,
};
use sumlens_metrics::analysis::{Analysis, Finding, PartOfSpeech, Pronoun, Referent, Synonym, Tagged};
use sumlens_metrics::text::Place;

const SOURCE: &str =
    "Bees gather nectar. Pollen sticks to them, and orchards bear fruit. Some hives hum all night.";
const IDEAS: [&str; 4] = ["nectar", "pollen", "orchards", "fruit"];
const BASELINES: [Baseline; 3] = [Baseline::Network, Baseline::SvmRegression, Baseline::Neighbours];

fn example(text: &str) -> Example {
    Example::new(text.into(), &Analysis::default())
}

/// All of one length. A grade is 1, and 2 more for each idea that is named.
fn class(size: usize, seed: u64) -> (Vec<Example>, Vec<f64>) {
    let mut random = fastrand::Rng::with_seed(seed);
    let pupil = |index: usize| {
        let mut words = IDEAS;
        let (first, named) = (random.u8(..4) as usize, index % 5);
        (named..4)
            .for_each(|at| words[(first + at) % 4] = ["hives", "night", "zebras"][random.u8(..3) as usize]);
        (example(&words.join(" ")), 1.0 + 2.0 * named as f64)
    };
    (0..size).map(pupil).unzip()
}

fn configs() -> impl Iterator<Item = Config> {
    (0..8).map(|bits| {
        let mut config = Config::default();
        config.bigrams = bits & 1 > 0;
        config.binary_classifier = [BinaryClassifier::NaiveBayes, BinaryClassifier::Svm][bits >> 1 & 1];
        config.final_classifier = [FinalClassifier::Network, FinalClassifier::Neighbours][bits >> 2];
        config
    })
}

fn trained(examples: &[Example], grades: &[f64], config: &Config) -> (Model, Vec<f64>) {
    train(SOURCE, examples, grades, config, &mut |_| ()).unwrap()
}

fn error(guesses: &[f64], grades: &[f64]) -> f64 {
    assert_eq!(guesses.len(), grades.len());
    guesses.iter().zip(grades).map(|(a, b)| (a - b).abs()).sum::<f64>() / grades.len() as f64
}

#[test]
fn every_method_learns_which_words_matter() {
    // Always guessing the middle grade is off by 2.4.
    let ((examples, grades), (others, their_grades)) = (class(30, 1), class(30, 2));
    for config in configs() {
        let (model, estimates) = trained(&examples, &grades, &config);
        assert!(error(&estimates, &grades) < 1.3, "{config:?}");
        assert!(error(&model.predict(SOURCE, &others), &their_grades) < 1.3, "{config:?}");
    }
    for baseline in BASELINES {
        let guesses = baseline.grade(SOURCE, &examples, &grades, &Config::default(), &others).unwrap();
        assert!(error(&guesses, &their_grades) < 1.3, "{baseline:?}");
    }
}

#[test]
fn an_estimate_owes_nothing_to_its_own_grade() {
    let (examples, grades) = class(10, 1);
    for (index, config) in configs().enumerate() {
        let mut changed = grades.clone();
        changed[index] = 100.0;
        let (before, after) =
            (trained(&examples, &grades, &config).1, trained(&examples, &changed, &config).1);
        assert_eq!(before[index], after[index], "{config:?}");
        assert_ne!(before, after);
    }
}

#[test]
fn five_grades_will_do_though_folds_then_lack_a_class() {
    let (examples, grades) = (class(5, 1).0, [0.1, 0.1, 0.1, 0.1, 0.7]);
    for config in configs() {
        let (model, estimates) = trained(&examples, &grades, &config);
        assert_eq!((model.check(), estimates[4]), (Ok(()), 0.1));
        let guesses = model.predict(SOURCE, &[example(""), example("😀"), example(&SOURCE.repeat(99))]);
        assert!(guesses.iter().chain(&estimates).all(|it| (0.1..=0.7).contains(it)));
    }
}

#[test]
fn progress_rises_to_one() {
    let ((examples, grades), mut shares) = (class(5, 1), Vec::new());
    train(SOURCE, &examples, &grades, &Config::default(), &mut |share| shares.push(share)).unwrap();
    assert!(shares.is_sorted_by(|a, b| a < b) && shares[0] < 0.1 && shares.ends_with(&[1.0]));
}

#[test]
fn what_cannot_be_learned_from_is_refused() {
    let refusal = |source, count, grades: &[f64]| {
        train(source, &vec![example("Bees"); count], grades, &Config::default(), &mut |_| ()).unwrap_err()
    };
    let (grades, too_many) = ([1.0, 2.0, 3.0, 4.0, 5.0], MAX_EXAMPLES + 1);
    assert_eq!(refusal(SOURCE, 4, &grades[..4]), Error::TooFew(4));
    assert_eq!(refusal(SOURCE, too_many, &vec![1.0; too_many]), Error::TooMany(too_many));
    assert_eq!(refusal(SOURCE, 6, &grades), Error::Unpaired { examples: 6, grades: 5 });
    assert_eq!(refusal(SOURCE, 5, &[3.0; 5]), Error::SameGrades);
    assert_eq!(refusal(" … ", 5, &grades), Error::NoSource);
    for bad in [f64::NAN, f64::INFINITY, -1e300] {
        assert_eq!(refusal(SOURCE, 5, &[1.0, 2.0, 3.0, 4.0, bad]), Error::BadGrade);
    }
    let long: String = (0..5001).map(|word| format!("w{word} ")).collect();
    let refused = Baseline::Network.grade(&long, &class(5, 1).0, &grades, &Config::default(), &[]);
    assert!(matches!(refused, Err(Error::LargeBag { most: 5000, .. })));
}

#[test]
fn a_model_is_saved_whole_without_the_students_words() {
    let (examples, grades) = class(5, 1);
    for config in configs() {
        let model = trained(&examples, &grades, &config).0;
        let json = serde_json::to_string(&model).unwrap();
        assert!(json.contains("pollen") && !json.contains("zebra"));
        assert_eq!(serde_json::from_str::<Model>(&json).unwrap(), model);
    }
}

/// Small enough to work through by hand.
fn fixture() -> Value {
    serde_json::from_str(include_str!("fixtures/model.json")).unwrap()
}

#[test]
fn a_saved_model_keeps_its_meaning() {
    // "Pollen" scores 3 − 1 on the first classifier, which is all that the final network reads. Its three
    // softsigns make 2 into 2/3, 2/5 and 2/7 of the way from 1 to 8.
    let model: Model = serde_json::from_value(fixture()).unwrap();
    assert_eq!(model.check(), Ok(()));
    assert!(error(&model.predict(SOURCE, &[example("Pollen"), example("Bees")]), &[3.0, 1.0]) < 1e-12);
}

/// Copies of `value` with one list cut short, or one number made huge.
fn damaged(value: &Value) -> Vec<Value> {
    match value {
        Value::Number(_) => vec![json!(1e300)],
        Value::Array(items) => {
            let with = |first| Value::Array([&[first], &items[1..]].concat());
            damaged(&items[0]).into_iter().map(with).chain([json!(items[1..])]).collect()
        }
        Value::Object(fields) => (fields.iter())
            .flat_map(|(key, field)| {
                damaged(field).into_iter().map(move |field| {
                    let mut copy = value.clone();
                    copy[key] = field;
                    copy
                })
            })
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_damaged_model_is_refused() {
    let (examples, grades) = class(5, 1);
    let last = trained(&examples, &grades, &configs().last().unwrap()).0;
    for sound in [fixture(), serde_json::to_value(last).unwrap()] {
        let read: Vec<Model> = damaged(&sound).into_iter().flat_map(serde_json::from_value).collect();
        assert!(read.len() > 15);
        for model in read {
            assert!(matches!(model.check(), Err(Error::Damaged(_))), "{model:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn an_analysis_of_another_text_still_gives_a_grade(
        text in "(pollen|he|é|😀|½|'|\\. | ){0,12}",
        places in prop::collection::vec((0..40_u32, 0..40_u32), 2..9),
    ) {
        let places: Vec<_> = places.into_iter().map(|(start, end)| Place(start, end)).collect();
        let mut analysis = Analysis::default();
        for pair in places.windows(2) {
            analysis.spelling.push(Finding::new(pair[0], "", vec!["a lot".into()]));
            analysis.tags.push(Tagged(pair[0], PartOfSpeech::Other));
            analysis.synonyms.push(Synonym::new(pair[1], vec![("pollen".into(), 1.0)]));
            analysis.pronouns.push(Pronoun::new(pair[0], Referent::Known(pair[1], String::new())));
        }
        let model: Model = serde_json::from_value(fixture()).unwrap();
        let guess = model.predict(SOURCE, &[Example::new(text.into(), &analysis)])[0];
        prop_assert!((1.0..=8.0).contains(&guess));
    }
}
