//! The key ideas of a source: a teacher's, or else guessed.
//!
//! The guess takes the sentence whose words recur most in the source, discounts those words, and repeats,
//! as SumBasic does (Nenkova & Vanderwende, 2005). Words of the assignment's question count for more.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::{Lexicon, Place, Term, listed};

use crate::source::{Source, Stemmed};

const WORDS_AN_IDEA: usize = 120;
const IDEAS: std::ops::RangeInclusive<usize> = 4..=6;
/// A longer sentence, in tokens, is cut at its semicolons and dashes…
const LONGEST_IDEA: usize = 32;
/// …into parts of at least this many.
const SHORTEST_PART: usize = 8;
/// What a word still counts for once an idea has it.
const DISCOUNT: f64 = 0.5;
const QUESTION_WEIGHT: f64 = 1.5;
/// The main idea tends to come first.
const OPENING_BONUS: f64 = 1.6;
/// A sentence that opens with one of these leans on the one before.
const LEANING: &str = "he she it they this these those such nor but and or also then so there";
const LEANING_PENALTY: f64 = 0.75;
/// What a sentence counts for if an idea comes from its paragraph already, or from the sentence beside it.
const NEARBY_PENALTY: f64 = 0.6;
const MOST_CUES: usize = 2;
/// Words of a question that say what to do, not what about.
const INSTRUCTIONS: &str = "summarize summarise summary describe described explain cite evidence text answer \
    sentence sentences complete least various different write article passage author";

pub(crate) struct KeyIdea {
    pub unit: GivenUnit,
    pub in_source: Option<Place>,
    /// Each once.
    pub stems: Vec<Term>,
    pub cues: Vec<String>,
    pub denies: bool,
}

pub(crate) fn given(units: &[GivenUnit], source: &Source, lexicon: &mut Lexicon) -> Vec<KeyIdea> {
    let mut units = units.to_vec();
    tiny_sort::stable::sort_by_key(&mut units, |unit| std::cmp::Reverse(unit.weight));
    let places: Vec<Place> = source.words.text.sentence_places().collect();
    let idea = |unit: GivenUnit| {
        let words = Stemmed::read(&unit.label, lexicon);
        let mut idea = KeyIdea::new(unit, &words, 0..words.stems.len(), source, lexicon);
        let held = |sentence: &Range<usize>| {
            let held =
                idea.stems.iter().filter(|&&stem| source.words.stems[sentence.clone()].contains(&Some(stem)));
            held.map(|&stem| source.rarity(stem)).sum::<f64>()
        };
        let nearest = source.sentences.iter().map(held).zip(&places).rev().max_by(|a, b| a.0.total_cmp(&b.0));
        idea.in_source = nearest.filter(|(held, _)| *held > 0.0).map(|(_, &place)| place);
        idea
    };
    units.into_iter().map(idea).collect()
}

/// The main idea, then the others in the source's order.
pub(crate) fn guessed(source: &Source, question: &str, lexicon: &mut Lexicon) -> Vec<KeyIdea> {
    let (question, text) = (Stemmed::read(question, lexicon), &source.words.text);
    let about = |&(_, at): &(Term, usize)| !listed(INSTRUCTIONS, question.written(at));
    let asked: HashSet<Term> =
        question.distinct(0..question.stems.len()).into_iter().filter(about).map(|it| it.0).collect();
    let mut parts: Vec<_> =
        parts(source).into_iter().map(|part| (source.words.distinct(part.tokens.clone()), part)).collect();
    let fullest = parts.iter().map(|(stems, _)| stems.len()).max().unwrap_or(0);
    parts.retain(|(stems, _)| stems.len() >= fullest.clamp(1, 3));
    let wanted = (text.word_count() / WORDS_AN_IDEA)
        .clamp(*IDEAS.start(), *IDEAS.end())
        .min(parts.len().div_ceil(2).max(2));
    let (mut discounts, mut chosen) = (HashMap::<Term, f64>::default(), Vec::new());
    while chosen.len() < wanted {
        let worth = |at: usize| {
            let (stems, part) = &parts[at];
            let word = |&(stem, _): &(Term, usize)| {
                let recurrence =
                    libm::log(0.3 + source.spread(stem) as f64) * discounts.get(&stem).unwrap_or(&1.0);
                recurrence
                    + if asked.contains(&stem) {
                        QUESTION_WEIGHT * discounts.get(&stem).map_or(1.0, |it| it.sqrt())
                    } else {
                        0.0
                    }
            };
            let is_near =
                |&other: &usize| at.abs_diff(other) == 1 || parts[other].1.paragraph == part.paragraph;
            let opening =
                if chosen.is_empty() { 1.0 + (OPENING_BONUS - 1.0) / (1.0 + at as f64 / 2.0) } else { 1.0 };
            let leaning =
                if listed(LEANING, source.words.written(part.tokens.start)) { LEANING_PENALTY } else { 1.0 };
            stems.iter().map(word).sum::<f64>() / libm::pow(stems.len() as f64 + 2.0, 0.7)
                * opening
                * leaning
                * if chosen.iter().any(is_near) { NEARBY_PENALTY } else { 1.0 }
        };
        let open = (0..parts.len()).rev().filter(|at| !chosen.contains(at)).map(|at| (worth(at), at));
        let Some((_, best)) = open.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        parts[best].0.iter().for_each(|&(stem, _)| *discounts.entry(stem).or_insert(1.0) *= DISCOUNT);
        chosen.push(best);
    }
    tiny_sort::stable::sort(chosen.get_mut(1..).unwrap_or_default());
    let idea = |at: usize| {
        let Part { tokens, place, words, .. } = &parts[at].1;
        let unit = GivenUnit::new(words.split_whitespace().collect::<Vec<_>>().join(" "), 1);
        KeyIdea {
            in_source: Some(*place),
            ..KeyIdea::new(unit, &source.words, tokens.clone(), source, lexicon)
        }
    };
    chosen.into_iter().map(idea).collect()
}

impl KeyIdea {
    fn new(
        unit: GivenUnit,
        words: &Stemmed,
        tokens: Range<usize>,
        source: &Source,
        lexicon: &Lexicon,
    ) -> Self {
        let distinct = words.distinct(tokens.clone());
        // The best cues recur in the source, but are not all over it.
        let telling = |&(stem, at): &(Term, usize)| {
            let (spread, letters) = (source.spread(stem), words.written(at).chars().count());
            (letters > 3, 3 * spread <= source.sentences.len().max(15), spread, letters)
        };
        let mut cues = distinct.clone();
        tiny_sort::stable::sort_by_key(&mut cues, |cue| std::cmp::Reverse(telling(cue)));
        cues.truncate(MOST_CUES);
        tiny_sort::stable::sort_by_key(&mut cues, |cue| cue.1);
        Self {
            unit,
            in_source: None,
            stems: distinct.into_iter().map(|it| it.0).collect(),
            cues: cues.into_iter().map(|(_, at)| words.written(at).chars().take(40).collect()).collect(),
            denies: words.text.terms()[tokens].iter().any(|&term| is_negation(lexicon.spelling(term))),
        }
    }
}

pub(crate) fn is_negation(word: &str) -> bool {
    listed("not no never t cannot nor neither nobody nothing none", word)
}

struct Part<'a> {
    tokens: Range<usize>,
    place: Place,
    words: &'a str,
    /// Its paragraph's first token.
    paragraph: usize,
}

/// The stretches that could each be an idea.
fn parts(source: &Source) -> Vec<Part<'_>> {
    let (text, mut parts) = (&source.words.text, Vec::new());
    let mut paragraph = 0;
    for (sentence, span) in source.sentences.iter().zip(text.sentence_spans()) {
        let mut start = sentence.start;
        paragraph = if text.gap_before(start).contains('\n') { start } else { paragraph };
        for end in sentence.start + 1..=sentence.end {
            let can_cut = || {
                let has_room =
                    (end - start).min(sentence.end - end) >= SHORTEST_PART && sentence.len() > LONGEST_IDEA;
                has_room
                    && (text.gap_before(end).contains([';', '—', '–', ':'])
                        || end - start >= 2 * LONGEST_IDEA)
            };
            if end == sentence.end || can_cut() {
                let from = text.spans()[start].range().start;
                let to =
                    if end == sentence.end { span.range().end } else { text.spans()[end - 1].range().end };
                let place = Place(
                    text.token_place(start..end).0,
                    if end == sentence.end { text.place(span).1 } else { text.token_place(start..end).1 },
                );
                parts.push(Part { tokens: start..end, place, words: &text.raw()[from..to], paragraph });
                start = end;
            }
        }
    }
    parts
}
