//! What stands within a line of speech without having been said: `<v Ana>`, `{\an8}` and "[Music]".

use super::{Format, Transcript};
use crate::text::listed;

const MAX_BYTES: usize = 120;
/// In captions, square brackets around no more words than this describe a sound.
const MAX_SOUND_WORDS: usize = 5;
/// Elsewhere, and in round brackets, one of these must be among them.
const SOUNDS: &str = "music applause laughter laughs laughing laugh chuckles inaudible unintelligible indistinct \
    crosstalk silence pause sighs coughs cheering cheers noise";

/// Hides them in `text`, which starts at byte `start`.
pub(super) fn hide(transcript: &mut Transcript, start: usize, text: &str) {
    let (mut at, is_captioned) = (0, transcript.format != Format::Speakers);
    while let Some(found) = text[at..].find(['<', '{', '[', '(']) {
        at += found;
        let (opener, rest) = text[at..text.floor_char_boundary(at + MAX_BYTES)].split_at(1);
        let inside = |closer| rest.split_once(closer).map(|(inside, _)| inside);
        let words = |inside: &'_ str| inside.split_whitespace().count();
        let is_sound =
            |inside: &&str| words(inside) <= 3 && inside.split([' ', '.', ',']).any(|it| listed(SOUNDS, it));
        let hidden = match opener {
            "<" => inside('>').filter(|it| {
                is_captioned && it.starts_with(|it: char| it.is_ascii_alphanumeric() || it == '/')
            }),
            "{" => inside('}').filter(|it| is_captioned && it.starts_with('\\')),
            "[" => inside(']').filter(|it| is_captioned && words(it) <= MAX_SOUND_WORDS || is_sound(it)),
            _ => inside(')').filter(is_sound),
        };
        let Some(hidden) = hidden else {
            at += 1;
            continue;
        };
        let voice = hidden
            .split_once(' ')
            .filter(|(tag, _)| opener == "<" && matches!(tag.split('.').next(), Some("v" | "V")));
        if let Some((_, name)) = voice {
            transcript.begin_turn(start + at, name.trim());
        }
        transcript.hide(start + at..start + at + hidden.len() + 2);
        at += hidden.len() + 2;
    }
}
