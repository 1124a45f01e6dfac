use sumlens_metrics::pyramid::{Corrections, Evidence, GivenUnit, Pyramid};
use sumlens_metrics::text::{Language, Lexicon, Text, Tokenizer};

fn built(references: &[&str], candidate: &str) -> Evidence {
    let mut lexicon = Lexicon::default();
    let mut read = |raw: &str| Text::new(raw, Tokenizer::Unicode, &mut lexicon);
    let (references, candidate): (Vec<_>, _) =
        (references.iter().map(|raw| read(raw)).enumerate().collect(), read(candidate));
    Pyramid::build(None, &references, &Corrections::default(), Language::English, &mut lexicon)
        .unwrap()
        .assess(candidate, &mut lexicon)
        .evidence()
}

fn given(units: &[(&str, u32)], references: usize, candidate: &str) -> Evidence {
    let mut lexicon = Lexicon::default();
    let units: Vec<_> = units.iter().map(|&(label, weight)| GivenUnit::new(label, weight)).collect();
    let pyramid = Pyramid::from_units(&units, references, Language::English, &mut lexicon).unwrap();
    pyramid.assess(Text::new(candidate, Tokenizer::Unicode, &mut lexicon), &mut lexicon).evidence()
}

#[test]
fn sentences_are_cut_into_clauses_but_lists_are_not() {
    let reference = "Storms closed the harbour, but ferries kept sailing. Shops sold bread, milk, eggs and 1,200 candles.";
    let units = built(&[reference], "x").units;
    let clauses: Vec<_> = units.iter().map(|unit| unit.contributors[0].text.as_str()).collect();
    assert_eq!(
        clauses,
        [
            "Storms closed the harbour",
            "but ferries kept sailing",
            "Shops sold bread, milk, eggs and 1,200 candles"
        ]
    );
}

#[test]
fn rewordings_share_a_unit_and_a_reference_counts_once() {
    let references = [
        "Storms closed the harbour. Storms closed the harbour.",
        "The harbour was closed by a violent storm.",
        "Cafes stayed open.",
    ];
    assert_eq!(built(&references, "x").units.iter().map(|unit| unit.weight).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn a_denial_is_a_unit_of_its_own() {
    assert_eq!(
        built(&["Storms closed the harbour.", "Storms never closed the harbour."], "x").units.len(),
        2
    );
}

#[test]
fn a_short_clause_after_a_comma_joins_its_like() {
    let units =
        built(&["Volunteers moved the residents, and nobody was hurt.", "Nobody was seriously hurt."], "x")
            .units;
    assert_eq!(units.iter().map(|unit| unit.weight).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn the_span_is_the_words_that_express_the_unit() {
    let evidence = given(
        &[("The harbour closed", 1)],
        0,
        "On Monday officials closed the small harbour for good. Cafes opened.",
    );
    assert_eq!(evidence.units[0].text.as_deref(), Some("closed the small harbour"));
    assert_eq!(
        evidence.leftovers.iter().map(|leftover| leftover.text.as_str()).collect::<Vec<_>>(),
        ["Cafes opened"]
    );
}

#[test]
fn a_negation_or_another_number_loses_the_match() {
    let expressed = |candidate| given(&[("The storm flooded 200 homes", 1)], 0, candidate).units[0].expressed;
    assert!(expressed("200 homes were flooded by the storm."));
    assert!(!expressed("The storm didn't flood 200 homes."));
    assert!(!expressed("The storm never flooded 200 homes. Storms hit homes."));
    assert!(!expressed("The storm flooded 3 homes."));
}

#[test]
fn the_average_rounds_half_up() {
    let average = |last| given(&[("storm", 4), ("ferry", 4), ("cafe", last)], 4, "storm").average_units;
    assert_eq!((average(1), average(2)), (2, 3));
}
