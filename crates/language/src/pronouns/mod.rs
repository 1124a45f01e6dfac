//! What each third-person pronoun stands for, by agreement and then by salience, after Lappin and Leass.

mod dummy;
mod forms;
mod nouns;
mod phrases;
mod story;

use sumlens_metrics::analysis::{PartOfSpeech, Pronoun, Referent};
use sumlens_metrics::text::listed;
use sumlens_wordnet::WordNet;

use self::forms::{Call, Form};
use self::phrases::{Role, phrases};
use self::story::Story;
use crate::reading::{Reading, Word};

pub(crate) fn resolve(reading: &Reading, tags: &[PartOfSpeech], wordnet: Option<&WordNet>) -> Vec<Pronoun> {
    let mut story = Story::default();
    let mut pronouns = Vec::new();
    for sentence in &reading.sentences {
        let (words, tags) = (&reading.words[sentence.words.clone()], &tags[sentence.words.clone()]);
        story.begin_sentence();
        let phrases = phrases(words, tags);
        for (index, phrase) in phrases.iter().enumerate() {
            let at = phrase.words.start;
            match phrase.pronoun {
                None => story.name(phrase, words, tags, wordnet),
                Some(form) if form.call == Call::It && !form.can_own && dummy::is_dummy(words, tags, at) => {}
                Some(form) if is_slip(form, words, tags, at) => {}
                Some(form) => {
                    // "They fed the slaves" is not about the slaves.
                    let object = phrases.get(index + 1).filter(|next| {
                        phrase.role == Role::Subject && next.role == Role::Object && !next.is_description
                    });
                    let object = object.and_then(|object| story.named(&words[object.words.end - 1].plain));
                    let referent =
                        match story.refer(form, phrase.role, is_doer(form, words, tags, at), object) {
                            Ok(bytes) => {
                                Referent::Known(reading.place(bytes.clone()), reading.raw[bytes].into())
                            }
                            Err(referent) => referent,
                        };
                    let start = words[at].bytes.start;
                    let length = words[at].typed.find(['\'', '’', '‘']).unwrap_or(words[at].typed.len());
                    pronouns.push(Pronoun::new(reading.place(start..start + length), referent));
                }
            }
        }
    }
    pronouns
}

/// "Their" or "its" with nothing to own is a slip for "there", "they're" or "it's".
fn is_slip(form: Form, words: &[Word], tags: &[PartOfSpeech], at: usize) -> bool {
    use PartOfSpeech::*;
    let owns_nothing =
        matches!(tags.get(at + 1), None | Some(Auxiliary | Determiner | Preposition | Pronoun));
    owns_nothing
        && ((form.can_own && form.gender().is_none())
            || (words[at].plain == "theirs" && tags.get(at + 1) == Some(&Determiner)))
}

/// Whether "they" do something, which people mostly do, as against being something.
fn is_doer(form: Form, words: &[Word], tags: &[PartOfSpeech], at: usize) -> bool {
    let helpers = (at + 1..words.len()).take(4).take_while(|&at| tags[at] != PartOfSpeech::Verb);
    let is_state = helpers.into_iter().any(|at| listed("are were be been aren't weren't", &words[at].plain));
    form.call == Call::They && form.is_subject && !is_state && words[at].plain != "they're"
}
