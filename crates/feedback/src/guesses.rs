//! Sentences that stand for the parts of a source, for a class that has no key ideas. A student is not shown them.
//!
//! The main idea is an early sentence whose words recur throughout. Each other idea stands for a section of
//! the source, by the sentence with most of that section's own words. Words of the question count for more.

use std::ops::Range;

use foldhash::HashSet;
use sumlens_engine::metrics::pyramid::Gist;
use sumlens_engine::metrics::text::{Lexicon, Term, listed};
use tiny_sort::stable::sort_by_key;

use crate::headings::heading_tokens;
use crate::ideas::KeyIdea;
use crate::question::INSTRUCTIONS;
use crate::sections::{parts, sections};
use crate::source::Source;
use crate::stemmed::Stemmed;

const WORDS_PER_SECTION: usize = 130;
const SECTIONS: std::ops::RangeInclusive<usize> = 3..=6;
/// With a question, one more section is cut, and only this many are kept: those most relevant to it.
const MAX_ASKED_SECTIONS: usize = 4;
const QUESTION_WEIGHT: f64 = 1.5;
/// A part this far into the source scores half as much, as the main idea, as the first part.
const OPENING_PARTS: f64 = 6.0;
const CONTEXT_PENALTY: f64 = 0.65;
const PARAGRAPH_BONUS: f64 = 1.25;
const CENTRAL_WORDS: usize = 2;
/// A section is covered by words that weigh this much, each by the square of the share of its uses that lie there.
const SECTION_WEIGHT: f64 = 2.3;

/// The main idea, then the others in the source's order.
pub(crate) fn guessed(source: &Source, question: &str, lexicon: &mut Lexicon) -> Vec<KeyIdea> {
    let (question, text) = (Stemmed::read(question, source.language, lexicon), &source.words.text);
    let about = |&(_, at): &(Term, usize)| !listed(INSTRUCTIONS, question.written(at));
    let asked: HashSet<Term> =
        question.distinct(0..question.stems.len()).into_iter().filter(about).map(|it| it.0).collect();
    let parts = parts(source);
    let stems: Vec<Vec<Term>> = parts
        .iter()
        .map(|part| source.words.distinct(part.tokens.clone()).into_iter().map(|it| it.0).collect())
        .collect();
    let question_bonus = |stem: &Term| if asked.contains(stem) { QUESTION_WEIGHT } else { 0.0 };
    let worth = |at: usize, word: &dyn Fn(Term) -> f64| {
        let sum: f64 = stems[at].iter().map(|stem| word(*stem) + question_bonus(stem)).sum();
        sum / libm::pow(stems[at].len() as f64 + 4.0, 0.75)
            * if parts[at].needs_context { CONTEXT_PENALTY } else { 1.0 }
    };
    let idea = |at: usize, gist: Gist, cue: &dyn Fn(Term) -> f64, lexicon: &mut Lexicon| {
        let wording = parts[at].words.split_whitespace().collect::<Vec<_>>().join(" ");
        let cues = source.words.cues(parts[at].tokens.clone(), cue);
        KeyIdea { cues, ..KeyIdea::of_sentence(wording, parts[at].place, gist, source, lexicon) }
    };
    let heading = heading_tokens(text);
    let substantial =
        |range: Range<usize>| range.filter(|&at| stems[at].len() >= 2 && parts[at].tokens.end > heading);

    let recurrence = |stem| libm::log(0.3 + source.sentence_count(stem) as f64);
    let as_main = |at: usize| worth(at, &recurrence) / (1.0 + at as f64 / OPENING_PARTS);
    let Some(main) = best(substantial(0..parts.len()), as_main) else { return Vec::new() };
    let wanted = (text.word_count() / WORDS_PER_SECTION).clamp(*SECTIONS.start(), *SECTIONS.end());
    let (everywhere, mut others) = (source.words.uses(0..source.words.stems.len()), Vec::new());
    for section in sections(&parts, wanted + usize::from(!asked.is_empty()), source) {
        let tokens = parts[section.start].tokens.start..parts[section.end - 1].tokens.end;
        let here = source.words.uses(tokens.clone());
        let share = |stem: Term| here[&stem] / everywhere[&stem];
        let own = |stem: Term| share(stem) * (0.3 + libm::log(here[&stem])) + 0.3 * recurrence(stem);
        let as_idea =
            |at: usize| worth(at, &own) * if parts[at].opens_paragraph { PARAGRAPH_BONUS } else { 1.0 };
        let Some(at) = best(substantial(section).filter(|&at| at != main), as_idea) else { continue };
        let words = source.words.distinct(tokens);
        let relevance: f64 = words.iter().map(|(stem, _)| question_bonus(stem) * share(*stem)).sum();
        let unasked = words.iter().map(|it| it.0).filter(|stem| !asked.contains(stem));
        let mut gist = Gist::default();
        gist.add_keywords(unasked.map(|stem| (stem, share(stem) * share(stem))), SECTION_WEIGHT);
        others
            .push((relevance, idea(at, gist, &|stem| share(stem) * (0.3 + libm::log(here[&stem])), lexicon)));
    }
    while !asked.is_empty() && others.len() > wanted.min(MAX_ASKED_SECTIONS) {
        _ = best((0..others.len()).rev(), |at| -others[at].0).map(|least| others.remove(least));
    }
    let main = idea(main, main_gist(&stems[main], &asked, source, lexicon), &recurrence, lexicon);
    let all = [main].into_iter().chain(others.into_iter().map(|(_, idea)| idea));
    all.enumerate().map(|(position, idea)| KeyIdea { position, ..idea }).collect()
}

/// The main idea takes one of its commonest or asked-about words, and a second word of its own. In answer to a
/// question, any word of the topic will do as the second.
fn main_gist(stems: &[Term], asked: &HashSet<Term>, source: &Source, lexicon: &mut Lexicon) -> Gist {
    let mut central = stems.to_vec();
    sort_by_key(&mut central, |&stem| std::cmp::Reverse(source.sentence_count(stem)));
    central.truncate(CENTRAL_WORDS);
    central.extend(stems.iter().filter(|stem| asked.contains(stem)));
    let topic = if asked.is_empty() { &[] } else { source.prepared.topic(lexicon) };
    let mut gist = Gist::default();
    gist.require(1, central.iter().copied());
    // The topic may hold words such as "would", which `Stemmed` leaves out.
    gist.require(2, stems.iter().chain(topic).copied().filter(|&stem| source.sentence_count(stem) > 0));
    // Repeating the question, or only naming the subject, is not enough.
    let unasked = source.words.stems.iter().flatten().copied().filter(|stem| !asked.contains(stem));
    gist.require_nearby(unasked.clone().filter(|&stem| source.sentence_count(stem) > 1));
    gist.require_nearby(unasked.filter(|stem| !central.contains(stem)));
    gist
}

/// The item with the highest `worth`; of equals, the first.
fn best(all: impl DoubleEndedIterator<Item = usize>, worth: impl Fn(usize) -> f64) -> Option<usize> {
    all.rev().map(|at| (worth(at), at)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
}
