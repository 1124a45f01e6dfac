//! Each property is tried on a document after some random corrections.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use sumlens_engine::Input;
use sumlens_engine::metrics::pyramid::{Evidence, Standing, UnitMatch};
use sumlens_engine::metrics::text::Place;
use sumlens_formats::ducview::{self, Kind};
use sumlens_formats::{Document, link, saved};
use sumlens_state::edits::Correction;
use sumlens_state::examples;
use sumlens_state::workbench::is_confirmed;

use crate::{answer, correct, document, evidence};

const SENTENCES: [&str; 12] = [
    "The mayor promised new sea walls.",
    "The mayor promised new jobs.",
    "Storms closed the harbour and flooded 200 homes.",
    "A storm, which came at night, damaged the harbour wall.",
    "The harbour was closed by storms, but cafés 😀 stayed open.",
    "Ferries resume on Monday.",
    "Ferries will not resume until Friday.",
    "Cafes stayed open.",
    "Volunteers moved the residents, and nobody was hurt.",
    "Nobody was seriously hurt.",
    "Repairs to the wall will cost 12 million pounds.",
    "Employment will be created.",
];

/// A kind of correction, and the choices that it needs.
type Step = (u8, [Index; 4]);

fn documents() -> impl Strategy<Value = Document> {
    let text = || subsequence(&SENTENCES[..], 2..5).prop_shuffle().prop_map(|it| it.join(" "));
    let made = (prop::collection::vec(text(), 1..5), text()).prop_map(|(references, candidate)| {
        document(&references.iter().map(String::as_str).collect::<Vec<_>>(), &candidate)
    });
    // The second is in Spanish.
    prop_oneof![4 => made, 1 => select(&[0, 5][..]).prop_map(|at| examples::all()[at].document.clone())]
}

fn step() -> impl Strategy<Value = Step> {
    (0..13u8, any::<[Index; 4]>())
}

fn corrected() -> impl Strategy<Value = Document> {
    (documents(), prop::collection::vec(step(), 0..6)).prop_map(|(mut document, steps)| {
        for step in steps {
            let correction = correction(&document, step);
            correct(&mut document, correction);
        }
        document
    })
}

/// Also with a word typed into the candidate and into a reference.
fn edited() -> impl Strategy<Value = Document> {
    let edit = || prop::option::of((any::<Index>(), select(&[" not", " old", ". Prices rose. The"][..])));
    (corrected(), edit(), edit()).prop_map(|(mut document, first, second)| {
        for (input, edit) in [(Input::Candidate, first), (Input::Reference(0), second)] {
            let Some((at, typed)) = edit else { continue };
            let mut text = document.entry_mut(input).unwrap().text.to_string();
            let gaps: Vec<_> = text.match_indices(' ').map(|it| it.0).collect();
            text.insert_str(*at.get(&gaps), typed);
            document.set_text(input, text.into());
        }
        document
    })
}

/// One that the page offers. The last unit is never deleted.
fn correction(document: &Document, (kind, [a, b, c, d]): Step) -> Correction {
    let units = evidence(document).units;
    let (unit, other, reference) =
        (a.index(units.len()), b.index(units.len()), b.index(document.references.len()));
    let contributors = units[unit].contributors.len();
    let selection = |entry: &sumlens_formats::Entry| {
        let text = entry.tokens();
        let start = c.index(text.terms().len());
        text.token_place(start..text.terms().len().min(start + 1 + d.index(8)))
    };
    match kind {
        0 => Correction::Contribute(None, reference, selection(&document.references[reference])),
        1 => Correction::Contribute(Some(unit), reference, selection(&document.references[reference])),
        2 => {
            let part = c.get(&units[other].contributors).parts[0];
            Correction::Contribute((d.index(2) == 0).then_some(unit), part.reference, part.place)
        }
        3 if unit != other => Correction::Merge(unit, other),
        4 if contributors > 1 => Correction::SplitOff(unit, c.index(contributors)),
        5 if contributors > 1 => Correction::RemoveContributor(unit, c.index(contributors)),
        6 if units.len() > 1 => Correction::Delete(unit),
        7 => Correction::Confirm(unit),
        8 => Correction::Accept(unit),
        9 => Correction::Reject(unit),
        10 => Correction::Mark(Some(unit), selection(document.candidate())),
        11 => Correction::Mark(None, selection(document.candidate())),
        _ => Correction::Rename(unit, c.get(&SENTENCES).to_string()),
    }
}

/// All that is shown of a unit, but for its label.
fn shown(document: &Document, unit: &UnitMatch) -> String {
    let contributors: Vec<_> =
        unit.contributors.iter().map(|it| (&it.parts, is_confirmed(document, unit, it))).collect();
    let is_decided = unit.standing == Standing::Confirmed;
    format!("{:?}", (contributors, unit.confirmed, unit.expressed, unit.confidence, is_decided, &unit.text))
}

fn state(document: &Document) -> impl PartialEq + std::fmt::Debug + use<> {
    let Evidence { units, leftovers, .. } = evidence(document);
    let mut leftovers: Vec<_> = leftovers.into_iter().map(|it| (it.place, it.confirmed)).collect();
    leftovers.sort_unstable();
    (answer(document).scores, units.iter().map(|unit| shown(document, unit)).collect::<Vec<_>>(), leftovers)
}

fn overlap(a: Place, b: Place) -> bool {
    a.0 < b.1 && b.0 < a.1
}

/// Whether a correction names a unit, or selects any of its words.
fn concerns(correction: &Correction, at: usize, unit: &UnitMatch) -> bool {
    match *correction {
        Correction::Contribute(to, reference, place) => {
            let mut parts = unit.contributors.iter().flat_map(|it| &it.parts);
            to == Some(at) || parts.any(|it| it.reference == reference && overlap(it.place, place))
        }
        Correction::Merge(kept, joining) => at == kept || at == joining,
        Correction::Mark(None, place) => unit.parts.iter().any(|&it| overlap(it, place)),
        Correction::Mark(Some(named), _)
        | Correction::SplitOff(named, _)
        | Correction::RemoveContributor(named, _)
        | Correction::Rename(named, _)
        | Correction::Confirm(named)
        | Correction::Delete(named)
        | Correction::Accept(named)
        | Correction::Reject(named)
        | Correction::Renew(named)
        | Correction::GuessAgain(named) => at == named,
        Correction::Unmark(_) => false,
    }
}

fn reopened(document: &Document, kind: Kind) -> Document {
    let opened = ducview::read(&ducview::write(document, kind).unwrap().xml).unwrap();
    assert_eq!(opened.warnings, [""; 0]);
    opened.document
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200, ..Config::default() })]

    #[test]
    fn renaming_changes_no_score(mut document in edited(), unit: Index, label in select(&SENTENCES[..])) {
        let (before, unit) = (state(&document), unit.index(evidence(&document).units.len()));
        correct(&mut document, Correction::Rename(unit, label.into()));
        prop_assert_eq!(state(&document), before);
    }

    #[test]
    fn saving_and_reopening_changes_no_score_and_confirms_nothing(mut document in edited()) {
        prop_assert_eq!(&saved::read(&saved::write(&document)).unwrap(), &document);
        prop_assert_eq!(&link::read(&link::write(&document).unwrap()).unwrap().unwrap(), &document);
        prop_assert_eq!(state(&reopened(&document, Kind::Annotation)), state(&document));

        document.candidates[0].judgements = Default::default();
        let mut pyramid = reopened(&document, Kind::Pyramid);
        pyramid.candidates = document.candidates.clone();
        prop_assert_eq!(state(&pyramid), state(&document));
    }

    #[test]
    fn correcting_one_unit_moves_no_other(before in corrected(), step in step()) {
        let (correction, mut after) = (correction(&before, step), before.clone());
        let told = correct(&mut after, correction.clone());
        let (old, new) = (evidence(&before).units, evidence(&after).units);
        let now: Vec<_> = new.iter().map(|unit| (&unit.label, shown(&after, unit))).collect();
        for (_, unit) in old.iter().enumerate().filter(|(at, unit)| !concerns(&correction, *at, unit)) {
            prop_assert!(now.contains(&(&unit.label, shown(&before, unit))), "{correction:?} moved {unit:?}");
        }
        let gained = match told {
            "Made a unit." | "Split off as a unit of its own." => Some(1),
            "Merged the two units." | "Deleted the unit. Undo brings it back." => Some(-1),
            _ if told.contains("had only those words") => None,
            _ => Some(0),
        };
        prop_assert!(gained.is_none_or(|gained| old.len() as i32 + gained == new.len() as i32), "{told}");
    }
}
