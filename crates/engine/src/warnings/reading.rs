//! Where the words that are scored may not be the ones that the writer meant.

use sumlens_metrics::rouge::Profile;
use sumlens_metrics::text::{Markup, seems_segmented};

use crate::context::Context;
use crate::prepared::Summary;
use crate::{Metric, Warning, WarningCode};

const MAX_WORDS_QUOTED: usize = 5;
/// Enough for a cue's timing.
const MAX_CHARACTERS_QUOTED: usize = 30;

pub(super) fn all(context: &Context, candidate: &Summary) -> impl Iterator<Item = Warning> {
    let is_compatible = |metric: &Metric| {
        matches!(metric, Metric::Rouge(_) | Metric::Bleu) && context.rouge.profile != Profile::Unicode
    };
    // The metrics that read texts as another program does, and those that read them our way.
    let (has_theirs, has_ours) =
        (context.metrics.iter().any(is_compatible), !context.metrics.iter().all(is_compatible));
    let summaries = || [candidate].into_iter().chain(context.references.iter().map(|it| &**it));
    let (settings, profile) = (context.settings, context.rouge.profile.name());
    let is_segmented = || summaries().any(|it| seems_segmented(&it.raw));
    let tags = || {
        quoted(
            &mut summaries().flat_map(|it| Markup::of(&it.raw, settings.clean || !has_ours).words(&it.raw)),
        )
    };
    let markdown = || quoted(&mut summaries().flat_map(|it| Markup::of_markdown(&it.raw).words(&it.raw)));
    [
        has_theirs.then(|| dropped_characters(context, candidate)).flatten(),
        has_theirs.then(tags).flatten().map(|quoted| {
            let message = format!(
                "The profile {profile} counts markup as words, as its program does: {quoted}. The profile unicode can \
                 leave it out."
            );
            Warning::new(WarningCode::Markup, message)
        }),
        has_ours.then(|| unspoken(&mut summaries(), has_theirs)).flatten(),
        (has_ours && !settings.clean).then(markdown).flatten().map(|quoted| {
            let message = format!(
                "Headings, labels, list numbers or addresses count as words: {quoted}. The setting “clean” leaves them out."
            );
            Warning::new(WarningCode::Markdown, message)
        }),
        (has_ours && !settings.segmented && is_segmented()).then(|| {
            let message = "The text seems to be split into words already, but is scored character by character. The \
                setting “segmented” keeps its words.";
            Warning::new(WarningCode::Segmented, message)
        }),
    ]
    .into_iter()
    .flatten()
}

fn dropped_characters(context: &Context, candidate: &Summary) -> Option<Warning> {
    let tokenizer = context.rouge.profile.tokenizer();
    let texts = context.references.iter().map(|reference| &reference.raw).chain([&candidate.raw]);
    let words = texts.filter(|raw| !raw.is_ascii()).flat_map(|raw| raw.split_whitespace());
    let words = words.filter(|word| word.contains(|character| tokenizer.drops(character)));
    quoted(&mut words.map(|word| word.trim_matches(|c: char| c.is_ascii_punctuation()))).map(|quoted| {
        let profile = context.rouge.profile.name();
        Warning::new(
            WarningCode::DroppedCharacters,
            format!(
                "The profile {profile} keeps only a to z and 0 to 9, so it drops \
            letters from {quoted}. The profile unicode keeps them."
            ),
        )
    })
}

fn unspoken(summaries: &mut dyn Iterator<Item = &Summary>, has_exception: bool) -> Option<Warning> {
    let words = summaries.filter_map(|it| Some(it.quotation.as_ref()?.unspoken_words(&it.raw)));
    let quoted = quoted(&mut words.flatten())?;
    let except = if has_exception { ", except by this profile's ROUGE and BLEU" } else { "" };
    let message = format!(
        "The source is read as a transcript, so its names and times are not scored in the summaries{except}: \
         {quoted}. To score them, read the source as plain text."
    );
    Some(Warning::new(WarningCode::Unspoken, message))
}

/// The first few distinct words, if there are any.
fn quoted(words: &mut dyn Iterator<Item = &str>) -> Option<String> {
    let mut quotes = Vec::new();
    for word in words {
        let quote = format!("“{}”", word.chars().take(MAX_CHARACTERS_QUOTED).collect::<String>());
        if quotes.contains(&quote) {
            continue;
        } else if quotes.len() == MAX_WORDS_QUOTED {
            return Some(quotes.join(", ") + " and others");
        }
        quotes.push(quote);
    }
    (!quotes.is_empty()).then(|| quotes.join(", "))
}
