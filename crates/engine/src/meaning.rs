//! The scores that need a model.

use sumlens_metrics::Undefined;
use sumlens_metrics::meaning::closest::Closest;
use sumlens_metrics::meaning::{Meaning, semantic};
use sumlens_metrics::support::{Finding, Support};
use sumlens_metrics::text::{Language, Lexicon};

use crate::context::Context;
use crate::prepared::Summary;
use crate::scoring::{Output, require_words};

pub(crate) fn semantic(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let meaning = required(context)?;
    let references = context.references_with_words(lexicon).into_iter();
    let references: Vec<_> = references.map(|it| (it.position, it.as_typed(lexicon))).collect();
    let references: Vec<_> = references.iter().map(|(position, text)| (*position, &**text)).collect();
    let found = semantic::score(&candidate.as_typed(lexicon), &references, meaning)?;
    output.put_all([("precision", found.precision), ("recall", found.recall), ("f", found.f)]);
    output.explain(|evidence| evidence.semantic = Some(found));
    Ok(())
}

pub(crate) fn closest(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let meaning = required(context)?;
    require_words(candidate, lexicon)?;
    let source = context.source(lexicon)?.text(lexicon);
    let found = Closest::new(candidate.text(lexicon), source, meaning)?;
    output.put_all([("similarity", found.similarity()), ("close", found.close())]);
    output.explain(|evidence| evidence.closest_passage = Some(found));
    Ok(())
}

/// Names and numbers are counted whether or not the claims can be judged.
pub(crate) fn support(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    require_words(candidate, lexicon)?;
    let (source, text) = (context.source(lexicon)?, candidate.text(lexicon));
    let prepared = source.for_support(lexicon);
    let mut found = Support::by_words(text, prepared, lexicon);
    let rulings = candidate.judgements.as_ref().map_or(&[][..], |it| &it.rulings);
    let is_english = context.settings.language == Language::English
        && [text, source.text(lexicon)].into_iter().any(|it| sumlens_estimate::is_english(it));
    let judged = match context.models.meaning().filter(|it| it.entailer().is_some()) {
        _ if !is_english => {
            Err(Undefined::Unmet("texts in English; in others, only names and numbers are checked".into()))
        }
        Some(meaning) => found.judge(text, (prepared, source.index(lexicon)), rulings, meaning, lexicon),
        None => Err(Undefined::NoEntailment),
    };
    let unread = || Undefined::Unmet("the model to read a claim".into());
    let judged = judged.and_then(|()| found.claims.first().map(drop).ok_or_else(unread));
    let shares = [("contradicted", Finding::Contradicted), ("not_found", Finding::NotFound)];
    let shares = shares.map(|(part, finding)| (part, found.share(finding)));
    for (part, value) in [("score", found.score()), ("lowest", found.lowest())].into_iter().chain(shares) {
        output.put(part, judged.clone().map(|()| value));
    }
    output.put_all([("unsourced", found.unsourced.len() as f64)]);
    output.explain(|evidence| evidence.support = Some(found));
    Ok(())
}

fn required(context: &Context) -> Result<&Meaning, Undefined> {
    context.models.meaning().ok_or(Undefined::NoMeaning)
}
