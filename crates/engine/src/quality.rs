//! The scores that judge a summary without a reference: readability and the estimate.

use sumlens_metrics::Undefined;
use sumlens_metrics::readability::Readability;
use sumlens_metrics::text::Lexicon;

use crate::context::Context;
use crate::prepared::Summary;
use crate::scoring::{Output, require_words};
use crate::{Warning, WarningCode};

pub(crate) fn readability(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    require_words(candidate, lexicon)?;
    let language = context.settings.language;
    let topic = context.source(lexicon).map_or(&[][..], |source| source.topic(lexicon));
    // A reader sees the words as typed, whatever the other scores replace.
    let it = Readability::new(
        &candidate.as_typed(lexicon),
        candidate.analysis.as_deref(),
        topic,
        language,
        lexicon,
    );
    let needs = |what: &str| Undefined::Unmet(what.into());
    let sentences = it.sentences.len() as f64;
    output.put(
        "faults",
        it.fault_rate().ok_or_else(|| needs("an `analysis` of the candidate, with its grammar")),
    );
    let unclear = it.unclear_pronouns.as_ref().map(|all| all.len() as f64 / sentences);
    output.put("unclear_pronouns", unclear.ok_or_else(|| needs("an `analysis` of the candidate")));
    output.put_all([
        ("repeated", it.repeated_words as f64 / it.words as f64),
        ("off_topic", it.off_topic.len() as f64 / sentences),
    ]);
    output.put("similarity", it.similarity().ok_or_else(|| needs("two sentences or more")));
    output.put("continuity", it.continuity().ok_or_else(|| needs("two sentences or more")));
    output.explain(|evidence| evidence.readability = Some(it));
    Ok(())
}

pub(crate) fn estimate(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    require_words(candidate, lexicon)?;
    let (source, text) = (context.source(lexicon)?, candidate.text(lexicon));
    let estimate = source.estimate(text, lexicon);
    output.put_all([("content", estimate.content), ("wording", estimate.wording)]);
    let off_topic = "The candidate seems to be about something other than the source.";
    output.warn(estimate.is_off_topic.then(|| Warning::new(WarningCode::OffTopic, off_topic)));
    let foreign = "The estimate was trained on English, and the candidate seems to be in another language.";
    output
        .warn((!sumlens_estimate::is_english(text)).then(|| Warning::new(WarningCode::NotEnglish, foreign)));
    Ok(())
}
