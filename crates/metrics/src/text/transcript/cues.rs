//! WebVTT and SRT, which differ in little that matters here.

use super::lines::{Line, lines};
use super::{BrokenCue, Format, Transcript, speakers};

/// A title may stand above the first cue, whose own timing may be the broken one.
const LINES_SEARCHED: usize = 10;
const NOT_A_TIMING: &str = "is not a cue's timing, such as 00:00:01.000 --> 00:00:04.000";
const BACKWARDS: &str = "has a cue that ends before it starts";
const NO_TIMING: &str = "starts a cue that has no timing";

pub(super) fn format(raw: &str) -> Option<Format> {
    let is_header = |line: Line| line.text.get(..6).is_some_and(|word| word.eq_ignore_ascii_case("WEBVTT"));
    if lines(raw).take(LINES_SEARCHED).any(|line| line.text.contains("->") && is_timing(line.text)) {
        Some(if lines(raw).take(LINES_SEARCHED).any(is_header) { Format::Webvtt } else { Format::Srt })
    } else {
        let has_cues = || lines(raw).any(|line| is_timing(line.text));
        (lines(raw).next().is_some_and(is_header) && has_cues()).then_some(Format::Webvtt)
    }
}

pub(super) fn read(raw: &str, format: Format) -> Result<Transcript, BrokenCue> {
    let lines: Vec<Line> = lines(raw).collect();
    let cast = speakers::Speakers::of(&lines);
    let mut transcript = Transcript::new(format);
    let (mut in_comment, mut has_identifier) = (false, false);
    for (at, line) in lines.iter().enumerate() {
        let broken = |fault: &str| {
            Err(BrokenCue {
                line: line.number,
                text: line.text.chars().take(40).collect(),
                fault: fault.into(),
            })
        };
        let follows_identifier = std::mem::take(&mut has_identifier);
        if line.opens_block {
            let keyword = line.text.split_whitespace().next().unwrap_or_default();
            in_comment = format == Format::Webvtt && matches!(keyword, "NOTE" | "STYLE" | "REGION");
        }
        if is_timing(line.text) && (!in_comment || line.text.contains("-->")) {
            match times(line.text) {
                None => return broken(NOT_A_TIMING),
                Some((start, end)) if end < start => return broken(BACKWARDS),
                Some(_) => transcript.starts.extend((!follows_identifier).then_some(line.start)),
            }
            (in_comment, transcript.is_cue_silent) = (false, true);
        } else if in_comment {
        } else if is_identifier(line, lines.get(at + 1)) {
            transcript.starts.push(line.start);
            has_identifier = true;
        } else if transcript.starts.is_empty() {
            if line.opens_block && is_number(line.text) {
                return broken(NO_TIMING);
            }
        } else if line.opens_block && !transcript.is_cue_silent {
            return broken(NO_TIMING);
        } else {
            transcript.read_speech(line, |name| cast.has(name));
            continue;
        }
        transcript.hide(line.range());
    }
    Ok(transcript)
}

/// Whether a summary's line is a cue's timing or number. "1:23.45 was her time" is neither.
pub(super) fn is_frame(line: &Line, next: Option<&Line>) -> bool {
    let is_sound_timing = |line: &Line| times(line.text).is_some();
    is_sound_timing(line) || (is_number(line.text) && next.is_some_and(is_sound_timing))
}

fn is_identifier(line: &Line, next: Option<&Line>) -> bool {
    next.is_some_and(|next| {
        is_timing(next.text) && (is_number(line.text) || (line.opens_block && !next.opens_block))
    })
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line is meant as a timing, rightly written or not.
fn is_timing(text: &str) -> bool {
    let clock = &text[..text.len() - text.trim_start_matches(is_clock_part).len()];
    let has_milliseconds = clock.contains(':') && clock.trim_end_matches([',', '.']).contains([',', '.']);
    has_milliseconds || (text.contains("-->") && text.contains(':') && text.contains(char::is_numeric))
}

pub(super) fn is_clock_part(character: char) -> bool {
    character.is_ascii_digit() || matches!(character, ':' | ',' | '.')
}

/// The start and the end. Settings may follow them.
fn times(line: &str) -> Option<(u64, u64)> {
    let (start, rest) = line.split_once("-->")?;
    Some((milliseconds(start.trim())?, milliseconds(rest.split_whitespace().next()?)?))
}

fn milliseconds(clock: &str) -> Option<u64> {
    let (whole, fraction) = clock.split_once([',', '.']).unwrap_or((clock, "0"));
    let number = |digits: &str| digits.parse::<u32>().ok().map(u64::from);
    let mut fields = whole.rsplitn(3, ':');
    let mut sixtieths = || number(fields.next()?).filter(|&count| count < 60);
    let seconds = sixtieths()? + 60 * sixtieths()? + 3600 * number(fields.next().unwrap_or("0"))?;
    Some(1000 * seconds + number(fraction)? * 10u64.pow(3u32.checked_sub(fraction.len() as u32)?))
}

/// Hides `<i>`, `<v Ana>`, `{\an8}` and `&amp;` in `text`, which starts at byte `start`.
pub(super) fn hide_markup(transcript: &mut Transcript, start: usize, text: &str) {
    const MAX_BYTES: usize = 120;
    let mut at = 0;
    while let Some(found) = text[at..].find(['<', '{', '&']) {
        let rest = &text[at + found..];
        let rest = &rest[..rest.floor_char_boundary(MAX_BYTES)];
        let is_name = |it: char| it.is_ascii_alphanumeric() || matches!(it, '/' | '#');
        let last = match rest.as_bytes()[0] {
            b'<' => rest.find('>').filter(|_| rest[1..].starts_with(is_name)),
            b'{' => rest.find('}').filter(|_| rest[1..].starts_with('\\')),
            _ => rest.find(';').filter(|&end| end > 1 && rest[1..end].chars().all(is_name)),
        };
        at += found;
        if let Some(last) = last {
            let voice = rest[..last]
                .split_once(' ')
                .filter(|(tag, _)| matches!(tag.split('.').next(), Some("<v" | "<V")));
            if let Some((_, name)) = voice {
                transcript.begin_turn(start + at, name.trim());
            }
            transcript.hide(start + at..start + at + last + 1);
        }
        at += last.unwrap_or(0) + 1;
    }
}
