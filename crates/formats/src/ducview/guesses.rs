//! The format cannot mark a guess, so a note at the end of a comment does.

use std::collections::BTreeSet;
use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{Evidence, Judgements, Verdict};
use sumlens_engine::{Evaluator, Metric};

use crate::Document;

/// On what a person has not confirmed.
pub(super) const GUESSED: &str = "Guessed by Sumlens";
/// On a unit that was marked as not expressed before other words came to match it.
pub(super) const DOUBTED: &str = "Needs attention in Sumlens";
const SEPARATOR: &str = " | ";

/// A comment without a note, and whether it had it.
pub(super) fn without_note<'a>(comment: &'a str, note: &str) -> (&'a str, bool) {
    match comment.strip_suffix(note) {
        Some("") => ("", true),
        own => own.and_then(|own| own.strip_suffix(SEPARATOR)).map_or((comment, false), |own| (own, true)),
    }
}

/// A comment with a note, or without it if it does not apply.
pub(super) fn noted(comment: &str, note: &str, applies: bool) -> String {
    match without_note(comment, note).0 {
        own if !applies => own.into(),
        "" => note.into(),
        own => [own, SEPARATOR, note].concat(),
    }
}

/// Leaves to the program again what an annotation has only as guesses: the verdicts on the `guessed` units, and the
/// guessed mentions. The file's scores must hold, so whatever the program would now guess otherwise stays as the file
/// has it. Returns whether anything did.
pub(super) fn resume_guessing(document: &mut Document, guessed: &BTreeSet<u32>) -> bool {
    let filed = document.candidates[0].judgements.clone();
    let has_guessed_mentions = filed.verdicts.iter().flat_map(|it| &it.mentions).any(|it| it.guessed);
    if guessed.is_empty() && !has_guessed_mentions {
        return false;
    }
    let mut evaluator = Evaluator::default();
    let mut try_out = |judgements: Judgements| {
        document.candidates[0].judgements = Arc::new(judgements);
        let mut request = document.request(0);
        (request.metrics, request.evidence) = (Some(vec![Metric::Pyramid]), true);
        evaluator.evaluate(&request).ok()?.evidence?.pyramid
    };
    let expressed = |evidence: &Evidence| -> BTreeSet<u32> {
        evidence.units.iter().filter(|unit| unit.expressed).filter_map(|unit| unit.id).collect()
    };
    let as_filed = try_out(without_guesses(&filed, &BTreeSet::new(), true));
    let Some((as_filed, afresh)) =
        as_filed.and_then(|it| Some((it, try_out(without_guesses(&filed, guessed, false))?)))
    else {
        return true;
    };
    let agreed = guessed - &(&expressed(&as_filed) ^ &expressed(&afresh));
    let keeps_leftovers = try_out(without_guesses(&filed, &agreed, false))
        .is_none_or(|it| it.candidate_units != as_filed.candidate_units);
    document.candidates[0].judgements = without_guesses(&filed, &agreed, keeps_leftovers).into();
    agreed.len() < guessed.len() || (keeps_leftovers && has_guessed_mentions)
}

/// Without the verdicts on some units and, unless it `keeps_leftovers`, without the guessed mentions.
fn without_guesses(filed: &Judgements, units: &BTreeSet<u32>, keeps_leftovers: bool) -> Judgements {
    let (mut judgements, mut unmatched) = (Judgements::default(), Verdict::default());
    judgements.complete = keeps_leftovers;
    for mut verdict in filed.verdicts.iter().cloned() {
        verdict.mentions.retain_mut(|mention| !std::mem::take(&mut mention.guessed) || keeps_leftovers);
        match verdict.unit {
            // A repeat needs a verdict to stand in, and counts like words that match nothing.
            Some(id) if units.contains(&id) => {
                unmatched.mentions.extend(verdict.mentions.into_iter().skip(1))
            }
            Some(_) => judgements.verdicts.push(verdict),
            None => {
                unmatched.mentions.extend(verdict.mentions);
                unmatched.comment = verdict.comment;
            }
        }
    }
    judgements.verdicts.extend((unmatched != Verdict::default()).then_some(unmatched));
    judgements
}
