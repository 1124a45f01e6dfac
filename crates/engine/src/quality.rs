//! The scores that judge a summary without a reference: readability and the estimate.

use sumlens_metrics::Undefined;
use sumlens_metrics::readability::Readability;
use sumlens_metrics::text::Lexicon;

use crate::context::Context;
use crate::prepared::Summary;
use crate::scoring::{Sheet, require_words};
use crate::{Warning, WarningCode};

pub(crate) fn readability(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    sheet: &mut Sheet,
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
    sheet.put(
        "faults",
        it.fault_rate().ok_or_else(|| needs("an `analysis` of the candidate, with its grammar")),
    );
    let unclear = it.unclear_pronouns.as_ref().map(|all| all.len() as f64 / sentences);
    sheet.put("unclear_pronouns", unclear.ok_or_else(|| needs("an `analysis` of the candidate")));
    sheet.put_all([
        ("repeated", it.repeated_words as f64 / it.words as f64),
        ("off_topic", it.off_topic.len() as f64 / sentences),
    ]);
    sheet.put("similarity", it.similarity().ok_or_else(|| needs("two sentences or more")));
    sheet.put("continuity", it.continuity().ok_or_else(|| needs("two sentences or more")));
    sheet.explain(|evidence| evidence.readability = Some(it));
    Ok(())
}

pub(crate) fn estimate(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    sheet: &mut Sheet,
) -> Result<(), Undefined> {
    require_words(candidate, lexicon)?;
    let (source, text) = (context.source(lexicon)?, candidate.text(lexicon));
    let estimate = source.estimate(text, lexicon);
    sheet.put_all([("content", estimate.content), ("wording", estimate.wording)]);
    let off_topic = "The candidate seems to be about something other than the source.";
    sheet.warn(estimate.is_off_topic.then(|| Warning::new(WarningCode::OffTopic, off_topic)));
    let foreign = "The estimate was trained on English, and the candidate seems to be in another language.";
    sheet.warn((!sumlens_estimate::is_english(text)).then(|| Warning::new(WarningCode::NotEnglish, foreign)));
    Ok(())
}
