//! The key ideas of a source: a teacher's, or else guessed.
//!
//! The main idea is an early sentence whose words recur throughout. Each other idea stands for a section of
//! the source, by the sentence with most of that section's own words. Words of the question count for more.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::{Lexicon, Place, Term, listed};

use crate::headings::heading_tokens;
use crate::sections::{parts, sections};
use crate::source::{Source, Stemmed};

const WORDS_A_SECTION: usize = 130;
const SECTIONS: std::ops::RangeInclusive<usize> = 3..=6;
/// With a question, one more section is cut, and only this many are kept: those that bear most on it.
const MAX_ASKED_SECTIONS: usize = 4;
const QUESTION_WEIGHT: f64 = 1.5;
/// The main idea's odds fall by half over this many parts.
const OPENING_PARTS: f64 = 6.0;
const LEANING_PENALTY: f64 = 0.65;
const PARAGRAPH_BONUS: f64 = 1.25;
const CENTRAL_WORDS: usize = 2;
const MAX_CUES: usize = 2;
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
    pub scope: Scope,
}

/// What else, besides its own words, shows that a summary has an idea.
pub(crate) enum Scope {
    /// Nothing: a teacher's idea means what it says.
    Itself,
    /// The guessed main idea, with the words of the question and its own that recur most or are asked about.
    Theme { asked: HashSet<Term>, central: Vec<Term> },
    /// For each word of a section, the share of its uses that lie there.
    Section(HashMap<Term, f64>),
}

pub(crate) fn given(units: &[GivenUnit], source: &Source, lexicon: &mut Lexicon) -> Vec<KeyIdea> {
    let mut units = units.to_vec();
    units.sort_by_key(|unit| std::cmp::Reverse(unit.weight));
    let places: Vec<Place> = source.words.text.sentence_places().collect();
    let idea = |unit: GivenUnit| {
        let words = Stemmed::read(&unit.label, lexicon);
        let mut idea = KeyIdea::new(
            unit,
            &words,
            0..words.stems.len(),
            &|stem| source.spread(stem).min(3) as f64,
            lexicon,
        );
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
    let parts = parts(source);
    let stems: Vec<Vec<Term>> = parts
        .iter()
        .map(|part| source.words.distinct(part.tokens.clone()).into_iter().map(|it| it.0).collect())
        .collect();
    let asking = |stem: &Term| if asked.contains(stem) { QUESTION_WEIGHT } else { 0.0 };
    let worth = |at: usize, word: &dyn Fn(Term) -> f64| {
        let sum: f64 = stems[at].iter().map(|stem| word(*stem) + asking(stem)).sum();
        sum / libm::pow(stems[at].len() as f64 + 4.0, 0.75)
            * if parts[at].leans { LEANING_PENALTY } else { 1.0 }
    };
    let idea = |at: usize, scope: Scope, cue: &dyn Fn(Term) -> f64| {
        let unit = GivenUnit::new(parts[at].words.split_whitespace().collect::<Vec<_>>().join(" "), 1);
        KeyIdea {
            in_source: Some(parts[at].place),
            scope,
            ..KeyIdea::new(unit, &source.words, parts[at].tokens.clone(), cue, lexicon)
        }
    };
    let heading = heading_tokens(text);
    let substantial =
        |range: Range<usize>| range.filter(|&at| stems[at].len() >= 2 && parts[at].tokens.end > heading);

    let recurrence = |stem| libm::log(0.3 + source.spread(stem) as f64);
    let as_main = |at: usize| worth(at, &recurrence) / (1.0 + at as f64 / OPENING_PARTS);
    let Some(main) = best(substantial(0..parts.len()), as_main) else { return Vec::new() };
    let wanted = (text.word_count() / WORDS_A_SECTION).clamp(*SECTIONS.start(), *SECTIONS.end());
    let (everywhere, mut others) = (uses(source, 0..source.words.stems.len()), Vec::new());
    for section in sections(&parts, wanted + usize::from(!asked.is_empty()), source) {
        let tokens = parts[section.start].tokens.start..parts[section.end - 1].tokens.end;
        let here = uses(source, tokens.clone());
        let share = |stem: Term| here[&stem] / everywhere[&stem];
        let own = |stem: Term| share(stem) * (0.3 + libm::log(here[&stem])) + 0.3 * recurrence(stem);
        let as_idea =
            |at: usize| worth(at, &own) * if parts[at].opens_paragraph { PARAGRAPH_BONUS } else { 1.0 };
        let Some(at) = best(substantial(section).filter(|&at| at != main), as_idea) else { continue };
        let words = source.words.distinct(tokens);
        let bearing: f64 = words.iter().map(|(stem, _)| asking(stem) * share(*stem)).sum();
        let scope = Scope::Section(
            words
                .iter()
                .filter(|(stem, _)| !asked.contains(stem))
                .map(|&(stem, _)| (stem, share(stem)))
                .collect(),
        );
        others.push((bearing, idea(at, scope, &|stem| share(stem) * (0.3 + libm::log(here[&stem])))));
    }
    while !asked.is_empty() && others.len() > wanted.min(MAX_ASKED_SECTIONS) {
        _ = best((0..others.len()).rev(), |at| -others[at].0).map(|least| others.remove(least));
    }
    let mut central = stems[main].clone();
    central.sort_by_key(|&stem| std::cmp::Reverse(source.spread(stem)));
    central.truncate(CENTRAL_WORDS);
    central.extend(stems[main].iter().filter(|stem| asked.contains(stem)));
    let main = idea(main, Scope::Theme { asked: asked.clone(), central }, &recurrence);
    [main].into_iter().chain(others.into_iter().map(|(_, idea)| idea)).collect()
}

/// The first of equals.
pub(crate) fn best(
    all: impl DoubleEndedIterator<Item = usize>,
    worth: impl Fn(usize) -> f64,
) -> Option<usize> {
    all.rev().map(|at| (worth(at), at)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
}

/// How often some tokens have each stem.
fn uses(source: &Source, tokens: Range<usize>) -> HashMap<Term, f64> {
    let mut uses = HashMap::default();
    source.words.stems[tokens].iter().flatten().for_each(|&stem| *uses.entry(stem).or_default() += 1.0);
    uses
}

impl KeyIdea {
    /// `cue` says how well a word would hint at it.
    fn new(
        unit: GivenUnit,
        words: &Stemmed,
        tokens: Range<usize>,
        cue: &dyn Fn(Term) -> f64,
        lexicon: &Lexicon,
    ) -> Self {
        let distinct = words.distinct(tokens.clone());
        let telling = |&(stem, at): &(Term, usize)| {
            let word = words.written(at);
            // A date or a number sends a student after a detail.
            if word.chars().count() > 3 && !word.starts_with(char::is_numeric) { cue(stem) } else { f64::MIN }
        };
        let mut cues = distinct.clone();
        cues.sort_by(|a, b| telling(b).total_cmp(&telling(a)));
        cues.truncate(MAX_CUES);
        cues.sort_by_key(|cue| cue.1);
        Self {
            unit,
            in_source: None,
            scope: Scope::Itself,
            stems: distinct.into_iter().map(|it| it.0).collect(),
            cues: cues.into_iter().map(|(_, at)| words.written(at).chars().take(40).collect()).collect(),
            denies: words.text.terms()[tokens].iter().any(|&term| is_negation(lexicon.spelling(term))),
        }
    }
}

pub(crate) fn is_negation(word: &str) -> bool {
    listed("not no never t cannot nor neither nobody nothing none", word)
}
