//! Shows the two workers' answers as one, though either may be a keystroke ahead.

use std::collections::BTreeMap;

use sumlens_engine::{Answer, Metric, WarningCode};
use sumlens_formats::Lens;

use crate::Shared;
use crate::scoring::Scored;

/// Each score comes from the worker that it belongs to. The document and the evidence come from that of the
/// chosen score, so that every place fits its text.
pub fn merged(words: &Shared<Scored>, meant: Option<&Shared<Scored>>, lens: Lens) -> Shared<Scored> {
    let shape = |it: &Scored| (it.answers.len(), it.document.view.candidate);
    let Some(meant) = meant.filter(|meant| shape(meant) == shape(words)) else {
        return Scored { is_partial: true, ..Scored::clone(words) }.into();
    };
    let mut scored = Scored::clone(if lens.heeds_meaning() { meant } else { words });
    scored.is_partial = words.is_partial || !meant.is_current(&words.document) || meant.heard != words.heard;
    for (own, pair) in scored.answers.iter_mut().zip(words.answers.iter().zip(&meant.answers)) {
        match (own.as_mut(), pair) {
            (Ok(own), (Ok(words), Ok(meant))) => merge(own, words, meant),
            (_, (Err(error), _) | (_, Err(error))) => *own = Err(error.clone()),
            _ => {}
        }
    }
    scored.into()
}

fn merge(own: &mut Answer, words: &Answer, meant: &Answer) {
    own.scores = by_owner(&words.scores, &meant.scores);
    own.undefined = by_owner(&words.undefined, &meant.undefined);
    own.yardsticks =
        words.yardsticks.as_ref().map(|it| by_owner(it, &meant.yardsticks.clone().unwrap_or_default()));
    own.signature.clone_from(&meant.signature);
    let is_new = |it: &&sumlens_engine::Warning| {
        matches!(it.code, WarningCode::NotEnglish | WarningCode::NeedsAttention)
            && !words.warnings.contains(it)
    };
    own.warnings = words.warnings.iter().chain(meant.warnings.iter().filter(is_new)).cloned().collect();
    // The pyramid's card counts its units, whichever score is chosen.
    if let Some((own, meant)) = own.evidence.as_mut().zip(meant.evidence.as_ref()) {
        own.pyramid.clone_from(&meant.pyramid);
    }
}

fn by_owner<T: Clone>(words: &BTreeMap<String, T>, meant: &BTreeMap<String, T>) -> BTreeMap<String, T> {
    let heeds =
        |key: &str| key.split('.').next().and_then(|it| it.parse().ok()).is_some_and(Metric::heeds_meaning);
    let mut all = words.clone();
    all.retain(|key, _| !heeds(key));
    all.extend(meant.iter().filter(|(key, _)| heeds(key)).map(|(key, value)| (key.clone(), value.clone())));
    all
}
