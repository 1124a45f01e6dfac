//! The measures that go by where in the source a summary's words came from.

use sumlens_metrics::Undefined;
use sumlens_metrics::accuracy::WordPyramid;
use sumlens_metrics::extract::utility::Utility;
use sumlens_metrics::extract::{Choice, Extract, f};
use sumlens_metrics::network::{Compression, Network};
use sumlens_metrics::text::Lexicon;

use crate::context::Context;
use crate::prepared::{Source, Summary};
use crate::scoring::{Output, require_words};
use crate::{Warning, WarningCode};

/// The heat map is evidence even without a candidate, since annotators mark the source first.
pub(crate) fn accuracy(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let has_words = require_words(candidate, lexicon);
    let source = context.source(lexicon).or_else(|reason| has_words.clone().and(Err(reason)))?;
    let relevance = context.relevance(source, lexicon);
    let alignment = candidate.as_candidate(source, context, lexicon);
    output.explain(|evidence| {
        let references = context.references_with_words(lexicon).into_iter();
        let references: Vec<_> =
            references.map(|it| (it.position, &**it.text(lexicon), it.alignment(source, lexicon))).collect();
        evidence.summary_accuracy =
            Some(relevance.evidence(source.text(lexicon), (candidate.text(lexicon), alignment), &references));
    });
    has_words?;
    output.put_all([("score", relevance.score(alignment)?), ("aligned", alignment.aligned())]);
    if context.recognised(lexicon).is_ok() {
        output.put("without_errors", relevance.score_without_errors(alignment));
    }
    Ok(())
}

pub(crate) fn word_pyramid(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let source = source_for(candidate, context, lexicon)?;
    let references = context.references_with_words(lexicon);
    let theirs: Vec<_> = references.iter().map(|it| it.alignment(source, lexicon)).collect();
    let ours = candidate.as_candidate(source, context, lexicon);
    let inputs = references.iter().map(|it| name(it)).chain([CANDIDATE.into()]);
    if let Some((name, alignment)) =
        inputs.zip(theirs.iter().chain([&ours])).find(|(_, it)| !it.suits_extract_measures())
    {
        return Err(Undefined::not_a_compression(&name, alignment.aligned()));
    }
    let pyramid = WordPyramid::new(source.index(lexicon), ours, &theirs)?;
    output.put_all([("score", pyramid.score)]);
    output.explain(|evidence| evidence.word_pyramid = Some(pyramid));
    Ok(())
}

pub(crate) fn recognition(
    context: &Context,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let (source, recognised) = (context.source(lexicon)?, context.recognised(lexicon)?);
    let recognition = recognised.recognition(source, lexicon);
    let counts = recognition.counts();
    output.put_all([
        ("word_error_rate", counts.word_error_rate()),
        ("substitutions", counts.substitutions as f64),
        ("deletions", counts.deletions as f64),
        ("insertions", counts.insertions as f64),
    ]);
    output.explain(|evidence| {
        evidence.recognition =
            Some(recognition.evidence(source.text(lexicon), recognised.transcript.text(lexicon)))
    });
    Ok(())
}

pub(crate) fn extract(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let source = source_for(candidate, context, lexicon)?;
    let ours = candidate_choice(candidate, source, context, lexicon)?;
    let mut theirs = Vec::new();
    for reference in context.references_with_words(lexicon) {
        let choice = reference.choice.get_or_init(|| {
            let alignment = reference.alignment(source, lexicon);
            Choice::new(reference.text(lexicon), alignment, source.index(lexicon))
        });
        let choice = choice.clone().map_err(|share| Undefined::not_an_extract(&name(reference), share))?;
        theirs.push((reference.position, choice));
    }
    let extract = Extract::new(source.text(lexicon), ours, theirs)?;
    let recalls = || extract.annotators.iter().map(|annotator| annotator.recall);
    output.put_all([
        ("precision", extract.precision()),
        ("recall", extract.recall()),
        ("f", f(extract.precision(), extract.recall())),
        ("weighted_precision", extract.weighted_precision()),
        ("weighted_recall", extract.weighted_recall()),
        ("weighted_f", f(extract.weighted_precision(), extract.weighted_recall())),
        ("lowest_recall", recalls().fold(1.0, f64::min)),
        ("highest_recall", recalls().fold(0.0, f64::max)),
    ]);
    output.put("overlap", extract.overlap().ok_or_else(|| Undefined::Unmet("two references or more".into())));
    output.explain(|evidence| evidence.extract = Some(extract));
    Ok(())
}

pub(crate) fn relative_utility(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let source = source_for(candidate, context, lexicon)?;
    let choice = candidate_choice(candidate, source, context, lexicon)?;
    let utility = Utility::new(source.text(lexicon), choice, &context.utilities, &context.substitutes)?;
    output.put_all([("system", utility.system()), ("random", utility.random())]);
    output.put("judges", utility.judges());
    output.put("normalised", utility.normalised());
    output.explain(|evidence| evidence.relative_utility = Some(utility));
    Ok(())
}

pub(crate) fn word_network(
    context: &Context,
    candidate: &Summary,
    lexicon: &mut Lexicon,
    output: &mut Output,
) -> Result<(), Undefined> {
    let source = source_for(candidate, context, lexicon)?;
    let mut compressions = Vec::new();
    for reference in context.references_with_words(lexicon) {
        let compression = reference.compression.get_or_init(|| {
            let alignment = reference.alignment(source, lexicon);
            Compression::new(reference.text(lexicon), alignment, source.index(lexicon))
        });
        let compression =
            compression.as_ref().map_err(|&share| Undefined::not_a_compression(&name(reference), share))?;
        compressions.push((reference.position, compression));
    }
    let ours = (&**candidate.text(lexicon), candidate.as_candidate(source, context, lexicon));
    let network = Network::new(source.index(lexicon), ours, &compressions)?;
    output.put_all([
        ("score", network.score()),
        ("weighted", network.weighted()),
        ("best_single", network.best_single()),
    ]);
    for person in network.people.iter().filter(|person| person.strays > 0) {
        let message = format!(
            "The word network leaves out {} of reference {}'s words, which do not follow the source.",
            person.strays,
            person.reference + 1
        );
        output.warn(Some(Warning::new(WarningCode::NotInSource, message)));
    }
    output.explain(|evidence| evidence.word_network = Some(network));
    Ok(())
}

const CANDIDATE: &str = "the candidate";

fn name(reference: &Summary) -> String {
    format!("reference {}", reference.position + 1)
}

fn source_for<'a>(
    candidate: &Summary,
    context: &'a Context,
    lexicon: &mut Lexicon,
) -> Result<&'a Source, Undefined> {
    require_words(candidate, lexicon)?;
    context.source(lexicon)
}

fn candidate_choice(
    candidate: &Summary,
    source: &Source,
    context: &Context,
    lexicon: &mut Lexicon,
) -> Result<Choice, Undefined> {
    let alignment = candidate.as_candidate(source, context, lexicon);
    let choice = Choice::new(candidate.text(lexicon), alignment, source.index(lexicon));
    choice.map_err(|share| Undefined::not_an_extract(CANDIDATE, share))
}
