//! Lines that open with a speaker's name, and telling them from prose with colons.

use std::collections::BTreeMap;

use super::cues::is_clock_part;
use super::headings::{is_front_matter, is_section};
use super::lines::{Line, lines};
use super::{Format, Transcript};

const MAX_NAME_BYTES: usize = 48;
const MAX_NAME_WORDS: usize = 4;
/// What may stand above the first turn, as a title does.
const MAX_TITLE_LINES: usize = 6;
const MAX_TITLE_BYTES: usize = 300;
/// A wrapped turn takes several lines.
const MAX_LINES_PER_TURN: usize = 12;
/// Where nobody speaks twice, labelled lines longer than this on average are a document's sections.
const MAX_LONE_TURN_BYTES: usize = 250;

pub(super) struct Label<'a> {
    pub name: &'a str,
    /// In bytes, with the colon and any time before or after it.
    pub length: usize,
}

/// Reads "Ana:", "[00:12] Dr. Lee:" and "Speaker 2 (00:12):".
pub(super) fn label(line: &str) -> Option<Label<'_>> {
    let rest = after_time(line.trim_start_matches(['-', '–', '>', '*', ' ']));
    let rest = rest.trim_start_matches(['-', '–', '*', ' ', '\t']);
    let head = &rest[..rest.floor_char_boundary(2 * MAX_NAME_BYTES)];
    let name_end = head.find([':', '：', '(', '['])?;
    let aside = match head[name_end..].starts_with(['(', '[']) {
        true => head[name_end..].find([')', ']'])? + 1,
        false => 0,
    };
    let speech = rest[name_end + aside..].trim_start_matches(['*', ' ']).strip_prefix([':', '：'])?;
    let name = head[..name_end].trim_end_matches(['*', ' ']);
    let is_name = name.starts_with(char::is_alphabetic)
        && name.len() <= MAX_NAME_BYTES
        && name.split_whitespace().count() <= MAX_NAME_WORDS
        && !name.contains([',', ';', '!', '?', '"', '“', '”', '<', '>']);
    // "at 10:30" and "https://" are no names.
    let is_apart = !speech.starts_with(|it: char| it.is_ascii_digit() || it == '/');
    let speech = speech.trim_start_matches(['*', ' ', '\t']);
    let speech = if speech.starts_with(['(', '[']) { after_time(speech) } else { speech };
    (is_name && is_apart).then(|| Label { name, length: line[..line.len() - speech.len()].trim_end().len() })
}

fn after_time(text: &str) -> &str {
    let clock = text.trim_start_matches(['(', '[']);
    let rest = clock.trim_start_matches(is_clock_part);
    let is_time =
        clock.starts_with(|it: char| it.is_ascii_digit()) && clock[..clock.len() - rest.len()].contains(':');
    if is_time { rest.trim_start_matches([')', ']']) } else { text }
}

/// How often each label occurs, in lower case.
pub(super) struct Speakers(BTreeMap<String, usize>);

impl Speakers {
    pub fn of(lines: &[Line]) -> Self {
        let mut counts = BTreeMap::new();
        for label in lines.iter().filter_map(|line| label(line.text)) {
            *counts.entry(label.name.to_lowercase()).or_default() += 1;
        }
        Self(counts)
    }

    /// A label is a name if it is capitalised or recurs: "The plan is this:" is neither.
    pub fn has(&self, label: &str) -> bool {
        !label.split_whitespace().any(|word| word.starts_with(char::is_lowercase)) || self.recurs(label)
    }

    fn recurs(&self, label: &str) -> bool {
        self.0.get(&label.to_lowercase()).is_some_and(|&count| count > 1)
    }
}

pub(super) fn read(raw: &str) -> Option<Transcript> {
    let is_turn = |line: Line| label(line.text).is_some_and(|label| !is_front_matter(label.name));
    let title_lines = lines(raw).take(MAX_TITLE_LINES + 1).position(is_turn)?;
    let lines: Vec<Line> = lines(raw).collect();
    let (title, body) = lines.split_at(title_lines);
    let cast = Speakers::of(body);
    // Where every line has a label, one in lower case is a name too.
    let is_regular = cast.0.values().sum::<usize>() == body.len();
    let mut transcript = Transcript::new(Format::Speakers);
    title.iter().for_each(|line| transcript.hide(line.range()));
    for line in body {
        transcript.read_speech(line, |name| cast.has(name) || (is_regular && !name.contains(' ')));
    }
    let turns = transcript.starts.len();
    // Counted by line, since several abstracts in a row repeat their headings as speakers do their names.
    let sections: usize = cast.0.iter().filter(|(name, _)| is_section(name)).map(|(_, count)| count).sum();
    let is_dialogue = turns >= 3
        && 2 * sections <= cast.0.values().sum()
        && transcript.speakers.iter().any(|name| cast.recurs(name))
        && 2 * turns >= body.iter().filter(|line| line.opens_block).count()
        && MAX_LINES_PER_TURN * turns >= body.len();
    let is_exchange = turns >= 2
        && turns == body.len()
        && sections == 0
        && (raw.len() - body[0].start <= MAX_LONE_TURN_BYTES * turns || body.iter().all(is_timed));
    ((is_dialogue || is_exchange) && body[0].start <= MAX_TITLE_BYTES).then_some(transcript)
}

/// A time has a colon, besides the one that ends the label.
fn is_timed(line: &Line) -> bool {
    label(line.text).is_some_and(|label| line.text[..label.length].matches([':', '：']).count() > 1)
}
