//! Lines that open with a speaker's name, and telling them from prose with colons.

use std::collections::BTreeMap;

use super::clocks::{after_bracketed, after_clock};
use super::headings::{is_front_matter, is_section};
use super::lines::{Line, lines};
use super::{Format, Transcript};
use crate::text::listed;

const MAX_NAME_BYTES: usize = 64;
const MAX_NAME_WORDS: usize = 4;
/// Of a name in capitals, which may have its degrees or its employer after it.
const MAX_DISPLAY_NAME_WORDS: usize = 8;
/// What may stand above the first turn, as a title does.
pub(super) const MAX_TITLE_LINES: usize = 6;
pub(super) const MAX_TITLE_BYTES: usize = 300;
/// A wrapped turn takes several lines.
pub(super) const MAX_LINES_PER_TURN: usize = 12;
/// Where nobody speaks twice, labelled lines longer than this on average are a document's sections.
const MAX_LONE_TURN_BYTES: usize = 250;
/// Words with which speech opens before a colon or a comma, and which nobody is called.
const OPENERS: &str = "remember note notice warning reminder important tip hint example imagine look listen think \
    consider first second third next finally again also now well okay ok yes no thanks hello hi sorry please";
/// In lower case even within a name.
const PARTICLES: &str = "de del da di du van von der den la le al el bin ibn y of";

pub(super) struct Label<'a> {
    pub name: &'a str,
    /// In bytes, with the colon and any time before or after it.
    pub length: usize,
}

/// Reads "Ana:", "Lee, Ana:", "[00:12] Dr. Lee:", "Speaker 2 (00:12):" and "[SPEAKER_00]:".
pub(super) fn label(line: &str) -> Option<Label<'_>> {
    let rest = after_time(line.trim_start_matches("&gt;").trim_start_matches(['-', '–', '>', '*', ' ']));
    let rest = rest.trim_start_matches(['-', '–', '*', ' ', '\t']);
    let rest = rest.strip_prefix('[').unwrap_or(rest);
    let head = &rest[..rest.floor_char_boundary(2 * MAX_NAME_BYTES)];
    let name_end = head.find([':', '：', '(', '[', ']'])?;
    let aside = match head[name_end..].starts_with(['(', '[']) {
        true => head[name_end..].find([')', ']'])? + 1,
        false => usize::from(head[name_end..].starts_with(']')),
    };
    // An employer may follow the pronouns.
    let (affiliation, speech) = rest[name_end + aside..].split_once([':', '：'])?;
    if !affiliation.trim_matches(['*', ' ']).is_empty()
        && !affiliation.strip_prefix(" - ").is_some_and(is_full_name)
    {
        return None;
    }
    let name = head[..name_end].trim_end_matches(['*', ' ']);
    // "at 10:30" and "https://" are no names.
    let is_apart = !speech.starts_with(|it: char| it.is_ascii_digit() || it == '/');
    let speech = speech.trim_start_matches(['*', ' ', '\t']);
    let speech = if speech.starts_with(['(', '[']) { after_time(speech) } else { speech };
    (may_be_name(name) && is_apart)
        .then(|| Label { name, length: line[..line.len() - speech.len()].trim_end().len() })
}

fn after_time(text: &str) -> &str {
    after_bracketed(text).or_else(|| Some(after_clock(text)?.0)).unwrap_or(text)
}

fn may_be_name(name: &str) -> bool {
    let is_telephone =
        name.len() > 6 && name.bytes().all(|byte| byte.is_ascii_digit() || b"+-* ".contains(&byte));
    let is_display_name = name.len() <= MAX_NAME_BYTES && is_capitalised(name);
    (name.starts_with(char::is_alphabetic) || is_telephone && !name.contains(' ') || name.starts_with('+'))
        && name.len() <= MAX_NAME_BYTES
        && name.split_whitespace().count()
            <= if is_display_name { MAX_DISPLAY_NAME_WORDS } else { MAX_NAME_WORDS }
        && !name.contains([';', '!', '?', '"', '“', '”', '<', '>'])
        && !listed(OPENERS, name.split(',').next().unwrap_or_default())
        && (is_display_name || !name.contains(','))
}

fn is_capitalised(name: &str) -> bool {
    name.split_whitespace().all(|word| {
        !word.starts_with(char::is_lowercase) || word.contains(char::is_uppercase) || listed(PARTICLES, word)
    })
}

/// Whether it can only be a name, where no colon says so. "(Guest)" or the like may follow it.
pub(super) fn is_full_name(text: &str) -> bool {
    let name =
        text.split_once(['(', '[']).filter(|_| text.ends_with([')', ']'])).map_or(text, |it| it.0.trim_end());
    let ends_in_initial = name.rsplit(' ').next().is_some_and(|last| last.len() == 2 && last.ends_with('.'));
    may_be_name(name)
        && is_capitalised(name)
        && (name.ends_with(char::is_alphanumeric) || ends_in_initial)
        && !name.contains(':')
}

/// How often each label occurs, in lower case.
pub(super) struct Speakers(BTreeMap<String, usize>);

impl Speakers {
    pub fn of(lines: &mut dyn Iterator<Item = &Line>) -> Self {
        let mut counts = BTreeMap::new();
        for label in lines.filter_map(|line| label(line.text)) {
            *counts.entry(label.name.to_lowercase()).or_default() += 1;
        }
        Self(counts)
    }

    /// A label is a name if it is capitalised or recurs: "The plan is this:" is neither.
    fn has(&self, label: &str) -> bool {
        is_capitalised(label) || self.recurs(label)
    }

    /// In captions that seldom name anyone, one word before a colon is more likely speech: "Safety: it comes first."
    pub fn has_among_cues(&self, label: &str, cues: usize) -> bool {
        let is_marked = label.contains(' ') || !label.contains(char::is_lowercase);
        self.recurs(label)
            || is_capitalised(label) && (is_marked || self.0.len() > 1 || 2 * self.0.len() > cues)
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
    let cast = Speakers::of(&mut body.iter());
    // Where every line has a label, one in lower case is a name too.
    let is_regular = cast.0.values().sum::<usize>() == body.len();
    let mut transcript = Transcript::new(Format::Speakers);
    transcript.hide_title(title);
    for line in body {
        transcript.read_speech(line, &|name| cast.has(name) || (is_regular && !name.contains(' ')));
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
        && !title.iter().any(Line::is_sentence)
        && (raw.len() - body[0].start <= MAX_LONE_TURN_BYTES * turns || body.iter().all(is_timed));
    ((is_dialogue || is_exchange) && body[0].start <= MAX_TITLE_BYTES).then_some(transcript)
}

/// A time has a colon, besides the one that ends the label.
fn is_timed(line: &Line) -> bool {
    label(line.text).is_some_and(|label| line.text[..label.length].matches([':', '：']).count() > 1)
}
