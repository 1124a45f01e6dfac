//! The pyramid and DUC coverage: the scores that a person can correct.

use sumlens_metrics::Undefined;
use sumlens_metrics::meaning::Limit;
use sumlens_metrics::pyramid::{Doubt, Judgements, coverage};
use sumlens_metrics::text::{Anchor, Lexicon};

use crate::context::Context;
use crate::prepared::Summary;
use crate::scoring::{Output, require_words};
use crate::{Warning, WarningCode};

const DOUBTS: [(Doubt, &str); 3] = [
    (Doubt::NewMatch, "New words in the candidate may express a unit that was marked as not expressed."),
    (
        Doubt::WordsChanged,
        "The words of a confirmed match now say something else, so the guess counts instead.",
    ),
    (Doubt::UnitChanged, "A unit has changed since its match was confirmed, so the guess counts instead."),
];

/// The units are evidence even without a candidate, since a pyramid is built before it is used.
pub(crate) fn pyramid(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let (none, text) = (Judgements::default(), candidate.text(lexicon));
    let judgements = candidate.judgements.as_deref().unwrap_or(&none);
    let corrections = context.corrections.iter().filter(|_| context.units.is_none());
    let lost = judgements.anchors().filter(|anchor| text.locate(anchor).is_none()).count()
        + lost_in_references(corrections.flat_map(|it| it.anchors()), context, lexicon);
    output.warn(lost_words(lost, "the pyramid"));

    if context.models.meaning().is_some() {
        Limit::Candidate.check([&**text])?;
    }
    let has_words = require_words(candidate, lexicon);
    let pyramid = context.pyramid(lexicon).or_else(|reason| has_words.clone().and(Err(reason)))?;
    let found = pyramid.assess_judged(text.clone(), judgements, lexicon);
    output.explain(|evidence| evidence.pyramid = Some(found.evidence()));
    has_words?;
    output.put_all([
        ("original", found.original()),
        ("modified", found.modified()),
        ("soft", found.soft()),
        ("recall", found.recall()),
    ]);
    for (doubt, message) in DOUBTS {
        output.warn(found.has_doubt(doubt).then(|| Warning::new(WarningCode::NeedsAttention, message)));
    }
    Ok(())
}

/// `score` is against the chosen reference; `lowest` and `highest` are over all of them.
pub(crate) fn coverage(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let ratings = candidate.judgements.as_ref().map_or(&[][..], |judgements| &judgements.ratings);
    let lost = lost_in_references(ratings.iter().map(|rating| &rating.clause), context, lexicon);
    output.warn(lost_words(lost, "DUC coverage"));
    require_words(candidate, lexicon)?;
    let (text, language) = (candidate.text(lexicon), context.settings.language);
    let (mut all, mut reason) = (Vec::new(), Undefined::NoReference);
    let references = context.references_with_words(lexicon).into_iter();
    let references: Vec<_> = references.map(|it| (it.position, it.text(lexicon).clone())).collect();
    if context.models.meaning().is_some() {
        Limit::Candidate.check([&**text])?;
        Limit::References.check(references.iter().map(|(_, text)| &**text))?;
    }
    for reference in references {
        match coverage::score(context.models.meaning(), text, reference, ratings, language, lexicon) {
            Ok(coverage) => all.push(coverage),
            Err(why) => reason = why,
        }
    }
    let scores = || all.iter().map(|coverage| coverage.score);
    let (lowest, highest) = scores().reduce(f64::min).zip(scores().reduce(f64::max)).ok_or(reason)?;
    let chosen = all.iter().find(|it| context.coverage_reference.is_none_or(|chosen| chosen == it.reference));
    output.put("score", chosen.map(|coverage| coverage.score).ok_or(Undefined::BlankReference));
    output.put_all([("lowest", lowest), ("highest", highest)]);
    output.explain(|evidence| evidence.coverage = Some(all));
    Ok(())
}

fn lost_in_references<'a>(
    anchors: impl Iterator<Item = &'a Anchor>,
    context: &Context,
    lexicon: &mut Lexicon,
) -> usize {
    let is_lost = |anchor: &&Anchor| {
        let reference = context.references.iter().find(|it| Some(it.position) == anchor.reference);
        reference.and_then(|reference| reference.text(lexicon).locate(anchor)).is_none()
    };
    anchors.filter(is_lost).count()
}

fn lost_words(count: usize, score: &str) -> Option<Warning> {
    let message = match count {
        0 => return None,
        1 => format!("A correction to {score} has lost its words, so it does not count."),
        _ => format!("{count} corrections to {score} have lost their words, so they do not count."),
    };
    Some(Warning::new(WarningCode::NeedsAttention, message))
}
