//! The scores that need a model.

use sumlens_metrics::Undefined;
use sumlens_metrics::meaning::closest::Closest;
use sumlens_metrics::meaning::{Meaning, semantic};
use sumlens_metrics::text::Lexicon;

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

fn required(context: &Context) -> Result<&Meaning, Undefined> {
    context.models.meaning().ok_or(Undefined::NoMeaning)
}
