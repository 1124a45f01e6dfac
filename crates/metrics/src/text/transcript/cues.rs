//! WebVTT and SRT, which differ in little that matters here, and the Word files that Teams makes of them.

use super::clocks::{after_clock, after_range};
use super::lines::{Line, lines};
use super::speakers::{self, Speakers};
use super::{Format, Transcript};

/// A title may stand above the first cue.
const LINES_SEARCHED: usize = 10;

/// The lines of speech under one timing.
struct Cue<'a> {
    start: usize,
    lines: Vec<&'a Line<'a>>,
}

pub(super) fn format(raw: &str) -> Option<Format> {
    let is_header = |line: Line| line.text.get(..6).is_some_and(|word| word.eq_ignore_ascii_case("WEBVTT"));
    if lines(raw).take(LINES_SEARCHED).any(|line| is_timing(line.text)) {
        Some(if lines(raw).take(LINES_SEARCHED).any(is_header) { Format::Webvtt } else { Format::Srt })
    } else {
        let has_cues = || lines(raw).any(|line| is_timing(line.text));
        (lines(raw).next().is_some_and(is_header) && has_cues()).then_some(Format::Webvtt)
    }
}

pub(super) fn read(raw: &str, format: Format) -> Transcript {
    let lines: Vec<Line> = lines(raw).collect();
    let mut cues = cues(&lines, format);
    drop_rolled_lines(&mut cues);
    let mut transcript = Transcript::new(format);
    if has_name_lines(&cues) {
        transcript.speakers.extend(cues.iter_mut().map(|cue| cue.lines.remove(0).text.to_lowercase()));
    }
    let cast = Speakers::of(&mut cues.iter().flat_map(|cue| cue.lines.iter().copied()));
    let has_voices = raw.contains("<v ") || !transcript.speakers.is_empty();
    let mut unread = lines.iter();
    for cue in &cues {
        transcript.starts.push(cue.start);
        transcript.is_cue_silent = true;
        for spoken in &cue.lines {
            for frame in unread.by_ref().take_while(|line| line.start < spoken.start) {
                transcript.hide(frame.range());
            }
            transcript.read_speech(spoken, &|name| !has_voices && cast.has_among_cues(name, cues.len()));
        }
    }
    unread.for_each(|frame| transcript.hide(frame.range()));
    transcript
}

fn cues<'a>(lines: &'a [Line], format: Format) -> Vec<Cue<'a>> {
    let mut cues: Vec<Cue> = Vec::new();
    let (mut in_comment, mut follows_identifier, mut are_numbered) = (false, false, false);
    for (at, line) in lines.iter().enumerate() {
        if line.opens_block {
            let keyword = line.text.split_whitespace().next().unwrap_or_default();
            in_comment = format == Format::Webvtt && matches!(keyword, "NOTE" | "STYLE" | "REGION");
        }
        let next = lines.get(at + 1);
        let is_identifier = match next.filter(|next| is_timing(next.text)) {
            Some(next) if line.opens_block && !next.opens_block => true,
            // A cue's last line may be a number too.
            Some(next) => {
                is_number(line.text)
                    && (cues.is_empty() || are_numbered && line.opens_block == next.opens_block)
            }
            // Its timing was lost.
            None => {
                format == Format::Srt
                    && line.opens_block
                    && is_number(line.text)
                    && next.is_some_and(|it| !it.opens_block)
            }
        };
        if is_timing(line.text) {
            cues.extend((!follows_identifier).then(|| Cue { start: line.start, lines: Vec::new() }));
            (in_comment, are_numbered) = (false, follows_identifier);
        } else if in_comment {
        } else if is_identifier {
            cues.push(Cue { start: line.start, lines: Vec::new() });
        } else if let Some(cue) = cues.last_mut() {
            cue.lines.push(line);
        }
        follows_identifier = is_identifier && !in_comment && !is_timing(line.text);
    }
    cues
}

/// Rolling captions show each line again above the next, and WhisperX can show it for each word that it underlines. A repeat
/// in other captions was really said.
fn drop_rolled_lines(cues: &mut [Cue]) {
    const MAX_LINES_SHOWN: usize = 4;
    let are_same = |a: &&Line, b: &&Line| without_tags(a.text).eq(without_tags(b.text));
    let repeated = |pair: &[Cue]| {
        let (old, new) = (&pair[0].lines, &pair[1].lines);
        let is_repeated =
            |&count: &usize| old[old.len() - count..].iter().zip(new).all(|(a, b)| are_same(a, b));
        (1..=old.len().min(new.len()).min(MAX_LINES_SHOWN)).rfind(is_repeated).unwrap_or(0)
    };
    let repeats: Vec<usize> = cues.windows(2).map(repeated).collect();
    let with_repeats = || cues.iter().skip(1).zip(&repeats).filter(|(_, count)| **count > 0);
    if 2 * with_repeats().count() >= repeats.len()
        && with_repeats().any(|(cue, &count)| {
            cue.lines.len() > count || cue.lines.iter().any(|it| it.text.contains("<u>"))
        })
    {
        cues.iter_mut().skip(1).zip(repeats).for_each(|(cue, count)| _ = cue.lines.drain(..count));
    }
}

fn without_tags(text: &str) -> impl Iterator<Item = char> {
    text.split('<').flat_map(|part| part.split_once('>').map_or(part, |(_, rest)| rest).chars())
}

/// Teams writes the speaker on a line of its own, under every timing.
fn has_name_lines(cues: &[Cue]) -> bool {
    let has_name = |cue: &Cue| matches!(cue.lines[..], [name, _, ..] if speakers::is_full_name(name.text));
    cues.iter().all(has_name) && cues.iter().any(|cue| cue.lines[0].text.contains(' ') || cues.len() > 2)
}

/// Whether a summary's line is a cue's timing or number.
pub(super) fn is_frame(line: &Line, next: Option<&Line>) -> bool {
    is_timing(line.text) || (is_number(line.text) && next.is_some_and(|next| is_timing(next.text)))
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Only settings, such as `align:start`, may follow the times. YouTube's SBV has a comma for the arrow.
fn is_timing(text: &str) -> bool {
    let is_sbv = || after_clock(text) == Some(("", 4));
    after_range(text).is_some_and(|rest| rest.split_whitespace().all(|word| word.contains(':'))) || is_sbv()
}
