//! The only step for a summary that cannot be judged.

use sumlens_engine::metrics::text::Language;

use crate::{Obstacle, Step, StepKind};

pub(super) fn step(obstacle: Obstacle, language: Language) -> Step {
    let foreign = format!(
        "The source seems to be in {}, and your summary in another language. I can only compare texts in the same one.",
        language.name()
    );
    let (title, hint) = match obstacle {
        Obstacle::NoSource => (
            "Add the text that you read",
            "Paste it in the Source box, so that I can compare your summary with it.",
        ),
        Obstacle::NoSummary => (
            "Start your summary",
            "Read the source, then look away. What is it mostly about? Write that in one sentence.",
        ),
        Obstacle::Swapped => (
            "Are your two texts the wrong way round?",
            "Your summary is longer than the source. The text that you read goes in the Source box.",
        ),
        Obstacle::TooFewWords => (
            "Make it a sentence",
            "Say who or what the source is about, and the most important thing it tells you.",
        ),
        Obstacle::NotEnglish => ("Write in the language of the source", &*foreign),
        Obstacle::WordList => (
            "Write whole sentences",
            "This reads like a list of words. Join them into sentences that say what happens, and why.",
        ),
        Obstacle::OffTopic => (
            "Name what the source is about",
            "I couldn't connect this with the source. That may be my mistake, if it is all in your own words. Check \
             that the right text is in each box, and say who or what the source is about.",
        ),
    };
    super::step(StepKind::Obstacle(obstacle), title, hint)
}
