//! Names and numbers in a summary that its source lacks.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashSet;

use crate::pyramid::Reading;
use crate::text::{Language, Lexicon, Term, Text, listed};

/// A number after one of these says where in the source to look.
const CITING: &str =
    "paragraph paragraphs para par page pages pg p line lines chapter section passage sentence sentences";
/// In tokens: how long a list of such numbers may be.
const MAX_CITED: usize = 6;
/// A number up to this, in words, is often the writer's own count.
const MAX_COUNT: f64 = 12.0;
/// Names that start with this many bytes alike, as "Egypt" and "Egyptian" do, count as the same name.
const NAME_START: usize = 5;
const MAX_INITIALS: usize = 5;
const SCALES: [(&str, f64); 4] =
    [("thousand k", 1e3), ("million m mn", 1e6), ("billion bn b", 1e9), ("trillion", 1e12)];

/// The words and numbers of some texts.
#[derive(Debug, Default)]
pub struct Vocabulary {
    stems: HashSet<Term>,
    word_starts: HashSet<String>,
    /// Such as "UK", for "U.K." or "United Kingdom".
    initials: HashSet<String>,
    /// The bits of each number's value.
    numbers: HashSet<u64>,
}

/// "12 million" has the figure 12 and the value 12,000,000.
struct Number {
    tokens: Range<usize>,
    figure: f64,
    value: f64,
    /// What it makes with a neighbour, if a tokeniser has cut "36,000" or "98.7" with a space.
    joined: Option<f64>,
}

impl Vocabulary {
    pub fn add(&mut self, raw: &str, language: Language, lexicon: &mut Lexicon) {
        let reading = Reading::new(Text::spoken(raw.into(), None, lexicon), language, lexicon);
        self.add_reading(&reading, lexicon);
    }

    pub(super) fn add_reading(&mut self, reading: &Reading, lexicon: &Lexicon) {
        for (&stem, &word) in reading.terms.iter().zip(reading.text.terms()) {
            if self.stems.insert(stem) | self.stems.insert(word) {
                self.word_starts.extend(lexicon.spelling(word).get(..NAME_START).map(String::from));
            }
        }
        let mut initials = Vec::new();
        for word in (0..reading.terms.len()).map(|at| reading.written(at..at + 1)) {
            match word.chars().next().filter(|it| it.is_uppercase()) {
                Some(initial) => initials.push(initial),
                None if listed("of and for", word) => continue,
                None => initials.clear(),
            }
            let lengths = 2..=initials.len().min(MAX_INITIALS);
            self.initials.extend(lengths.map(|it| initials[initials.len() - it..].iter().collect()));
        }
        self.numbers.extend(
            numbers(reading, lexicon)
                .iter()
                .flat_map(|it| it.joined.into_iter().chain([it.value]))
                .map(f64::to_bits),
        );
    }

    /// The tokens of each name and number of `summary` that none of `known` has, in order. What stands in brackets is
    /// taken for a citation. `can_be_name` may rule out a token that has a capital.
    pub fn lacking(
        known: &[&Self],
        summary: &Arc<Text>,
        language: Language,
        can_be_name: &dyn Fn(usize) -> bool,
        lexicon: &mut Lexicon,
    ) -> Vec<Range<usize>> {
        let reading = Reading::new(summary.clone(), language, lexicon);
        let mut numbers = numbers(&reading, lexicon).into_iter().peekable();
        let word = |at: usize| reading.written(at..at + 1);
        let mut found: Vec<Range<usize>> = Vec::new();
        for sentence in summary.sentences() {
            // Capitals show no names in a heading, nor in German.
            let has_case = language != Language::German
                && sentence
                    .clone()
                    .any(|at| reading.is_content(at) && word(at).starts_with(char::is_lowercase));
            let mut is_aside = false;
            for at in sentence.clone() {
                let gap = summary.gap_before(at);
                is_aside = gap
                    .rfind(['(', ')', '[', ']'])
                    .map_or(is_aside, |last| gap[last..].starts_with(['(', '[']));
                let new = if let Some(number) = numbers.next_if(|it| it.tokens.start == at) {
                    let is_known = |it: &&Self| {
                        [number.figure, number.value]
                            .iter()
                            .chain(&number.joined)
                            .any(|x| it.numbers.contains(&x.to_bits()))
                    };
                    let is_own = is_writers_own(&number, &reading, at == sentence.start);
                    Some(number.tokens.clone()).filter(|_| !is_own && !known.iter().any(is_known))
                } else {
                    let opens = at == sentence.start || gap.contains(['"', '“', ':', '.', '-', '\n']);
                    let is_capitalised = word(at).starts_with(char::is_uppercase) && word(at).len() > 1;
                    let is_name = has_case && !opens && is_capitalised && reading.is_word(at);
                    let start = lexicon.spelling(summary.terms()[at]).get(..NAME_START);
                    let is_known = |it: &&Self| {
                        it.stems.contains(&reading.terms[at])
                            || it.initials.contains(word(at))
                            || start.is_some_and(|start| it.word_starts.contains(start))
                    };
                    Some(at..at + 1).filter(|_| is_name && can_be_name(at) && !known.iter().any(is_known))
                };
                match (new.filter(|_| !is_aside), found.last_mut()) {
                    (Some(tokens), Some(last)) if last.end == at && gap == " " => last.end = tokens.end,
                    (tokens, _) => found.extend(tokens),
                }
            }
        }
        found
    }
}

/// A count, the number of a list's item, or a place in the source.
fn is_writers_own(number: &Number, reading: &Reading, opens_sentence: bool) -> bool {
    let (text, at) = (&reading.text, number.tokens.start);
    let is_spelled = !reading.written(at..at + 1).starts_with(char::is_numeric);
    let after = &text.raw()[text.token_span(number.tokens.clone()).range().end..];
    let is_item = (opens_sentence && after.starts_with(['.', ':'])) || after.starts_with(')');
    // "Paragraphs 2, 5 and 9".
    let is_in_list =
        |at: &usize| reading.is(*at, "and to") || reading.written(*at..at + 1).starts_with(char::is_numeric);
    let before = (at.saturating_sub(MAX_CITED)..at).rev().find(|at| !is_in_list(at));
    let is_cited = before.is_some_and(|it| reading.is(it, CITING) && (it + 1 == at || number.value < 100.0));
    (number.value <= MAX_COUNT && (is_spelled || is_item)) || is_cited
}

fn numbers(reading: &Reading, lexicon: &Lexicon) -> Vec<Number> {
    let spelling = |at: usize| reading.text.terms().get(at).map_or("", |&term| lexicon.spelling(term));
    let scale = |word: &str| SCALES.iter().find(|(words, _)| listed(words, word)).map(|it| it.1);
    let number = |mut tokens: Range<usize>| {
        let figure: f64 = lexicon
            .spelling(reading.terms[tokens.start])
            .trim_end_matches(char::is_alphabetic)
            .parse()
            .ok()?;
        // "12m" has its scale as an ending; "twelve thousand" is a figure already.
        let last = spelling(tokens.end - 1);
        let ending = last.strip_prefix(char::is_numeric).map(|it| it.trim_start_matches(char::is_numeric));
        let next = scale(spelling(tokens.end)).filter(|_| reading.text.gap_before(tokens.end) == " ");
        tokens.end += usize::from(next.is_some());
        let value = next.or(ending.and_then(scale)).map_or(figure, |scale| (figure * scale).round());
        Some(Number { tokens, figure, value, joined: None })
    };
    let mut all: Vec<_> = reading.numbers().filter_map(number).collect();
    for at in 1..all.len() {
        let (first, start) = (&all[at - 1], all[at].tokens.start);
        let joined = match reading.text.gap_before(start) {
            _ if first.tokens.end != start => continue,
            ", " => format!("{}{}", first.joined.unwrap_or(first.figure), spelling(start)),
            ". " => format!("{}.{}", first.figure, spelling(start)),
            _ => continue,
        };
        (all[at - 1].joined, all[at].joined) = (joined.parse().ok(), joined.parse().ok());
    }
    all
}
