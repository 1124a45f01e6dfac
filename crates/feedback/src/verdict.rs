//! What is said of a summary as a whole: the praise, what was not checked, and the estimate.

use sumlens_engine::metrics::text::Language;
use sumlens_estimate::{CONTENT_BANDS, Estimate, WORDING_BANDS};

use crate::claims::Reading;
use crate::steps::MUCH_LIFTED;
use crate::{Band, Bands, Feedback, IdeaState, Obstacle, StepKind};

/// With this share of its words copied, quoted or not, a summary shows too little of its writer.
const MOSTLY_COPIED: f64 = 0.75;
const MOSTLY_LIFTED: f64 = 0.5;

fn has_step(feedback: &Feedback, kind: StepKind) -> bool {
    feedback.steps.iter().any(|step| step.kind == kind)
}

/// Each sentence names a check that the summary passed.
pub(crate) fn praise(feedback: &Feedback) -> String {
    let is_doubted = feedback.obstacle.is_some()
        || feedback.lifted >= MUCH_LIFTED
        || !feedback.contradictions.is_empty()
        || [StepKind::Pasted, StepKind::WordList, StepKind::Unrelated]
            .iter()
            .any(|&it| has_step(feedback, it));
    if is_doubted {
        return String::new();
    }
    let (ideas, map) = (feedback.listed_ideas(), &feedback.map);
    let found = ideas.iter().filter(|it| it.state() == IdeaState::Found).count();
    let drawn_on = map.iter().filter(|it| it.state == IdeaState::Found).count();
    let of_all = |some: usize, all: usize| {
        if some == all { format!("all {all}") } else { format!("{some} of the {all}") }
    };
    let listed = if feedback.are_marked { "sentences that you marked" } else { "key ideas" };
    let sentences = [
        match (ideas.len(), found) {
            (0, _) if drawn_on > 1 => {
                format!("You draw on {} parts of the source.", of_all(drawn_on, map.len()))
            }
            (_, 0) => String::new(),
            (1, _) => "I think you have the idea that I looked for.".into(),
            (all, _) => format!("I think you have {} {listed}.", of_all(found, all)),
        },
        when(feedback.lifted == 0.0 && feedback.quoted < MUCH_LIFTED, "I found no copied phrases."),
        when(feedback.is_ready && feedback.length.summary >= feedback.length.least, "The length fits."),
        when(
            feedback.is_ready && feedback.are_claims_checked,
            "I found nothing that goes against the source, but I miss about half of such mistakes.",
        ),
    ];
    sentences.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
}

fn when(holds: bool, sentence: &str) -> String {
    if holds { sentence.into() } else { String::new() }
}

pub(crate) fn unchecked(language: Language, reading: &Reading) -> String {
    const CLAIMS: &str = "I have not checked whether your sentences say what the source says";
    match (language, &reading.hindrance) {
        (Language::English, Some(reason)) => format!("{CLAIMS}, because that {reason}."),
        (Language::English, None) => when(!reading.is_complete, &format!("{CLAIMS}.")),
        _ => format!(
            "In {} I check copying, length, repeats, names and numbers, and ideas by their words. I do not check \
             spelling, grammar, the question, or whether your sentences say what the source says.",
            if language == Language::Other { "this language" } else { language.name() }
        ),
    }
}

pub(crate) fn bands(feedback: &Feedback, estimate: Option<Estimate>) -> Result<Bands, String> {
    let band = |score: f64, cuts: [f64; 2]| {
        [Band::Low, Band::Middle, Band::High][cuts.iter().filter(|&&cut| score >= cut).count()]
    };
    let reason = match (feedback.obstacle, estimate) {
        (Some(Obstacle::NoSource | Obstacle::NoSummary), _) => "I need both texts",
        (Some(Obstacle::Swapped), _) => "your summary is longer than the source",
        (Some(Obstacle::TooFewWords), _) => "I need at least one whole sentence",
        (Some(Obstacle::NotEnglish), _) => "this seems to be in another language than the source",
        (Some(Obstacle::OffTopic), _) => {
            "I could not connect this with the source. It may be about something other than that"
        }
        (_, None) => "it only knows English, and the source seems to be in another language",
        _ if feedback.obstacle.is_some() || has_step(feedback, StepKind::WordList) => {
            "I need whole sentences"
        }
        _ if !feedback.contradictions.is_empty() => {
            "a sentence may not say what the source says. Check that first"
        }
        (_, Some(it)) if it.is_off_topic => {
            "I could connect too little of this with the source to be fair to it"
        }
        _ if feedback.lifted + feedback.quoted >= MOSTLY_COPIED || feedback.lifted >= MOSTLY_LIFTED => {
            "most of these words are the source's, so they can't show what you understood"
        }
        _ if has_step(feedback, StepKind::Pasted) => "some of these words are your teacher's",
        (_, Some(it)) => {
            return Ok(Bands {
                content: band(it.content, CONTENT_BANDS),
                wording: band(it.wording, WORDING_BANDS),
            });
        }
    };
    Err(format!("No estimate yet, because {reason}."))
}
