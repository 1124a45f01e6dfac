//! Plain text in which a time opens each utterance, as Whisper, Zoom, Teams and YouTube write it.

use super::clocks::{after_bracketed, after_clock, after_range};
use super::lines::{Line, lines};
use super::speakers::{self, MAX_LINES_PER_TURN, MAX_TITLE_BYTES, MAX_TITLE_LINES, Speakers};
use super::{Format, Transcript};
use crate::text::listed;

/// Teams reports these among the utterances.
const EVENTS: [&str; 4] =
    [" started transcription", " stopped transcription", " joined the meeting", " left the meeting"];
const UNITS: &str = "second seconds minute minutes hour hours";
/// Of Whisper's TSV and CSV, whose times are milliseconds.
const COLUMNS: [&str; 2] = ["start\tend\ttext", "start,end,text"];

pub(super) struct Stamp<'a> {
    pub name: Option<&'a str>,
    /// In bytes, with the space after it.
    pub length: usize,
}

/// "[00:03.000 --> 00:06.000] " or "09:15:11 " before speech; "0:03", "Ana Lee  0:03" or "[Ana Lee] 09:15:11" above it.
/// A line that opens with a bare "10:30" is more likely an agenda's.
pub(super) fn stamp(line: &str) -> Option<Stamp<'_>> {
    let clock = || {
        after_clock(line)
            .filter(|&(rest, colons)| rest.is_empty() || colons == 2 && rest.starts_with([' ', '\t']))
    };
    if let Some(rest) = after_bracketed(line).or_else(|| after_range(line)).or_else(|| Some(clock()?.0)) {
        return Some(Stamp { name: None, length: line.len() - rest.trim_start().len() });
    }
    let (name, time) = line.rsplit_once(char::is_whitespace)?;
    let bracketed = name.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let is_time = after_clock(time)
        .map(|it| it.0)
        .or(after_bracketed(time))
        .is_some_and(|rest| matches!(rest, "" | ":"));
    let name = bracketed.or(Some(name.trim_end()).filter(|name| speakers::is_full_name(name)));
    name.filter(|_| is_time).map(|name| Stamp { name: Some(name), length: line.len() })
}

/// For a text that starts at a time such as 0:03, which no agenda does.
fn minutes(line: &str) -> Option<Stamp<'_>> {
    let rest = after_clock(line)
        .map(|it| it.0)
        .filter(|rest| rest.starts_with([' ', '\t']) && after_range(line).is_none());
    rest.map(|rest| Stamp { name: None, length: line.len() - rest.trim_start().len() })
        .or_else(|| stamp(line))
}

fn milliseconds(line: &str) -> Option<Stamp<'_>> {
    let speech = line.splitn(3, ['\t', ',']).nth(2)?;
    Some(Stamp { name: None, length: line.len() - speech.len() })
}

pub(super) fn read(raw: &str) -> Option<Transcript> {
    let stamp = match lines(raw).next()?.text {
        first if COLUMNS.contains(&first) => milliseconds,
        first if first.starts_with("0:") || first.starts_with("00:0") => minutes,
        _ => stamp,
    };
    let title_lines = lines(raw)
        .take(MAX_TITLE_LINES + 1)
        .position(|it| !COLUMNS.contains(&it.text) && stamp(it.text).is_some())?;
    let lines: Vec<Line> = lines(raw).collect();
    let (mut transcript, mut speech) = (Transcript::new(Format::Timed), Vec::new());
    let (mut stamps, mut unanswered) = (0, 0);
    let mut follows_heading = false;
    for line in &lines[title_lines..] {
        let found = stamp(line.text);
        let length = found.as_ref().map_or(0, |it| it.length);
        stamps += usize::from(found.is_some());
        unanswered += usize::from(follows_heading && found.is_some());
        // YouTube says each time again in words, for screen readers.
        let is_time_in_words = follows_heading
            && line
                .text
                .split([' ', ','])
                .all(|it| it.bytes().all(|byte| byte.is_ascii_digit()) || listed(UNITS, it))
            && line.text.contains(' ');
        follows_heading = length == line.text.len();
        let is_event =
            EVENTS.iter().any(|event| line.text.strip_suffix(event).is_some_and(speakers::is_full_name));
        speech.push((
            line,
            found,
            line.after(if is_event || is_time_in_words { line.text.len() } else { length }),
        ));
    }
    // A list of results, such as "Ana Lee 3:20", has no speech between its lines.
    let is_transcript = (stamps >= 2
        || after_range(lines[title_lines].text.trim_start_matches('[')).is_some())
        && 3 * unanswered < stamps
        && !(stamp(lines[title_lines].text)?.name.is_some()
            && lines[..title_lines].iter().any(Line::is_sentence))
        && MAX_LINES_PER_TURN * stamps >= speech.len()
        && lines[title_lines].start <= MAX_TITLE_BYTES;
    if !is_transcript {
        return None;
    }
    let cast = Speakers::of(&mut speech.iter().map(|(.., spoken)| spoken));
    let has_names = speech.iter().any(|(_, stamp, _)| stamp.as_ref().is_some_and(|it| it.name.is_some()));
    transcript.hide_title(&lines[..title_lines]);
    for (line, stamp, spoken) in &speech {
        if let Some(stamp) = stamp {
            transcript.starts.push(line.start);
            transcript.speakers.extend(stamp.name.map(str::to_lowercase));
            transcript.is_cue_silent = true;
        }
        transcript.hide(line.start..spoken.start);
        transcript.read_speech(spoken, &|name| !has_names && cast.has_among_cues(name, stamps));
    }
    Some(transcript)
}
