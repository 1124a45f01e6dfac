//! Asks the entailment model whether a child's sentence says a teacher's idea. Such a sentence often says less than the
//! idea does and is still right, so the model also reads the two the other way round.

use super::by_entailment::{Guess, MIN_COSINE_TO_ASK, MIN_TO_ASK, MIN_TO_CONTRADICT, premise};
use super::matching::Match;
use crate::meaning::{Logits, Meaning, Pair};
use crate::text::Text;

// The weights beside the square root of the confidence by words and embeddings. They are the best of a coarse grid on
// the data in `docs/agreement.md`.
/// That the summary entails the idea.
const ENTAILS: f64 = 0.5;
/// That the idea entails the sentence. Any idea entails a vague one, so this counts in full only from [`SAME_TOPIC`] up.
const IS_ENTAILED: f64 = 1.25;
const SAME_TOPIC: f64 = 0.5;
/// For each way round.
const CONTRADICTS: f64 = -1.0;
/// The model often sees a contradiction in a run-on sentence. Unless it is sure, this share of the words' part stays…
const KEPT: f64 = 0.55;
/// …up to this, which is enough to ask the student about the idea but not to give it.
const MAX_KEPT: f64 = 0.3;
/// A unit is shown as contradicted from this probability up, both ways round.
const CONTRADICTED: f64 = 0.8;
/// Under this confidence, words alone would have missed it.
const BY_WORDS: f64 = 0.1;

pub(super) fn reconsider(guesses: Vec<Guess>, candidate: &Text, meaning: &Meaning) -> Vec<Match> {
    let is_asked = |guess: &Guess| {
        let nearest = guess.nearest.first();
        nearest.is_some_and(|it| it.cosine >= MIN_COSINE_TO_ASK || guess.found.confidence >= MIN_TO_ASK)
    };
    let pairs = |guess: &Guess| {
        let ([one, two], label) = ([1, 2].map(|count| premise(guess, count, candidate)), &guess.unit.label);
        [Pair::tidied(&one, label), Pair::tidied(&two, label), Pair::tidied(label, &one)]
    };
    let pairs: Vec<_> = guesses.iter().filter(|it| is_asked(it)).flat_map(pairs).collect();
    let answers = meaning.classify(&pairs);
    let mut answers = answers.as_chunks().0.iter();
    let blended = |guess: Guess| {
        let Some(&[Some(one), Some(two), Some(reverse)]) = is_asked(&guess).then(|| answers.next()).flatten()
        else {
            return guess.found;
        };
        let ([one, two, reverse], nearest) = ([one, two, reverse].map(Logits::softened), &guess.nearest[0]);
        let (before, entailment) = (guess.found.confidence, one.entailed.max(two.entailed));
        let confidence = before.sqrt()
            + ENTAILS * entailment
            + IS_ENTAILED * reverse.entailed * (nearest.cosine / SAME_TOPIC).clamp(0.0, 1.0)
            + CONTRADICTS * (one.contradicted + reverse.contradicted);
        let is_contradicted =
            one.contradicted.min(reverse.contradicted) > CONTRADICTED && before >= MIN_TO_CONTRADICT;
        let is_reworded = before < BY_WORDS;
        Match {
            confidence: if is_contradicted {
                0.0
            } else {
                confidence.clamp((KEPT * before.sqrt()).min(MAX_KEPT), 1.0)
            },
            tokens: if is_reworded || is_contradicted { nearest.tokens.clone() } else { guess.found.tokens },
            by_meaning: guess.found.by_meaning.or(is_reworded.then_some(0)),
            entailment: Some(entailment),
            is_contradicted,
        }
    };
    guesses.into_iter().map(blended).collect()
}
