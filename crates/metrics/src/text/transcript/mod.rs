//! Captions, timed text and "Speaker: text" transcripts: where each utterance starts, and what was not spoken.
//!
//! Subtitle libraries return copies of a cue's text. Highlights need its place in the untouched input.

mod annotations;
mod clocks;
mod cues;
mod headings;
mod lines;
mod speakers;
mod stamps;

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::markup::blanks;
use super::{Place, Span, Text};
use lines::{Line, lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    Webvtt,
    Srt,
    /// Lines such as "Ana: Shall we start?"
    Speakers,
    /// Lines such as "[00:03] Shall we start?", or speech under "Ana Lee 0:03".
    Timed,
}

/// Released programs name it. No transcript is refused, so none is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[error("line {line} (“{text}”) {fault}")]
#[non_exhaustive]
pub struct BrokenCue {
    /// From 1.
    pub line: usize,
    /// How the line starts.
    pub text: String,
    pub fault: String,
}

/// The frame around a text's speech. Positions count bytes.
#[derive(Clone, Debug)]
pub struct Transcript {
    format: Format,
    /// Where each utterance starts, with its times and name.
    pub(super) starts: Vec<usize>,
    /// In order and apart.
    unspoken: Vec<Range<usize>>,
    /// In lower case.
    speakers: BTreeSet<String>,
    /// Where each speaker takes over, with the name as written.
    turns: Vec<(usize, String)>,
    /// It is a summary, whose lines need not all be framed.
    pub(super) is_quotation: bool,
    /// While reading: the latest cue has no speech yet.
    is_cue_silent: bool,
}

/// How a source was read as a transcript.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Evidence {
    pub format: Format,
    pub utterances: usize,
    pub speakers: usize,
    /// Times, cue numbers, names and markup.
    pub unspoken: Vec<Place>,
}

impl Transcript {
    /// `None` if `raw` is ordinary text.
    pub fn of(raw: &str) -> Option<Self> {
        match cues::format(raw) {
            Some(format) => Some(cues::read(raw, format)),
            None => speakers::read(raw).or_else(|| stamps::read(raw)),
        }
    }

    /// The times and names that a summary copied along with its lines from this transcript, if any.
    pub fn quoted_in(&self, summary: &str) -> Option<Self> {
        let mut quotation = Self { is_quotation: true, ..Self::new(self.format) };
        let lines: Vec<Line> = lines(summary).collect();
        for (at, line) in lines.iter().enumerate() {
            let length = match self.format {
                Format::Webvtt | Format::Srt if cues::is_frame(line, lines.get(at + 1)) => line.text.len(),
                Format::Timed => stamps::stamp(line.text).map_or(0, |stamp| stamp.length),
                _ if self.speakers.contains(&line.text.to_lowercase()) => line.text.len(),
                _ => 0,
            };
            quotation.hide(line.start..line.start + length);
            quotation.read_speech(&line.after(length), &|name| self.speakers.contains(&name.to_lowercase()));
        }
        (!quotation.unspoken.is_empty()).then_some(quotation)
    }

    /// Each time, name or tag of `raw`, the text that was read, that has letters or digits.
    pub fn unspoken_words<'a>(&'a self, raw: &'a str) -> impl Iterator<Item = &'a str> {
        self.unspoken.iter().map(|range| &raw[range.clone()]).filter(|it| it.contains(char::is_alphanumeric))
    }

    pub(crate) fn turns(&self) -> &[(usize, String)] {
        &self.turns
    }

    /// `text` is the one that was read.
    pub fn evidence(&self, text: &Text) -> Evidence {
        let place = |range: &Range<usize>| text.place(Span::new(range.start, range.end));
        Evidence {
            format: self.format,
            utterances: text.sentences().len(),
            speakers: self.speakers.len(),
            unspoken: self.unspoken.iter().map(place).collect(),
        }
    }

    /// `raw` with blanks for what was not spoken, so that positions hold in either text.
    pub(super) fn speech(&self, raw: &str) -> String {
        let mut speech = String::with_capacity(raw.len());
        for range in &self.unspoken {
            speech.push_str(&raw[speech.len()..range.start]);
            speech.extend(blanks(&raw[range.clone()]));
        }
        speech + &raw[self.unspoken.last().map_or(0, |last| last.end)..]
    }

    fn new(format: Format) -> Self {
        Self {
            format,
            starts: Vec::new(),
            unspoken: Vec::new(),
            speakers: BTreeSet::new(),
            turns: Vec::new(),
            is_quotation: false,
            is_cue_silent: false,
        }
    }

    fn hide(&mut self, range: Range<usize>) {
        self.unspoken.extend(Some(range).filter(|range| !range.is_empty()));
    }

    /// Any sentence among the lines above the first utterance stays.
    fn hide_title(&mut self, lines: &[Line]) {
        lines.iter().filter(|line| !line.is_sentence()).for_each(|line| self.hide(line.range()));
    }

    /// Hides a line's name and markup. A name starts an utterance, unless its cue has just started one.
    fn read_speech(&mut self, line: &Line, is_speaker: &dyn Fn(&str) -> bool) {
        let mut from = 0;
        if let Some(label) = speakers::label(line.text).filter(|label| is_speaker(label.name)) {
            self.begin_turn(line.start, label.name);
            self.hide(line.start..line.start + label.length);
            from = label.length;
        }
        annotations::hide(self, line.start + from, &line.text[from..]);
        self.is_cue_silent &= line.text.is_empty();
    }

    fn begin_turn(&mut self, at: usize, speaker: &str) {
        if !std::mem::take(&mut self.is_cue_silent) {
            self.starts.push(at);
        }
        self.speakers.insert(speaker.to_lowercase());
        self.turns.push((at, speaker.into()));
    }
}
