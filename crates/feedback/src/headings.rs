//! The lines above a text, such as its title or its writer's name, which state no idea.

use sumlens_engine::metrics::text::Text;

const MAX_LINES: usize = 6;
const MAX_WORDS_PER_LINE: usize = 12;

/// How many tokens stand in short lines with no full stop, before a first line that has one.
pub(crate) fn heading_tokens(text: &Text) -> usize {
    let raw = text.raw();
    let ends_sentence =
        |line: &str| line.trim_end().trim_end_matches(['"', '”', '\'', '’', ')']).ends_with(['.', '!', '?']);
    let (mut bytes, mut lines) = (0, 0);
    for line in raw.split_inclusive('\n') {
        let words = line.split_whitespace().count();
        if ends_sentence(line) || words > MAX_WORDS_PER_LINE {
            // A line that goes on in small letters was only wrapped.
            let goes_on = line.trim_start().starts_with(char::is_lowercase);
            return if goes_on { 0 } else { text.spans().partition_point(|span| span.range().start < bytes) };
        }
        (bytes, lines) = (bytes + line.len(), lines + usize::from(words > 0));
        if lines > MAX_LINES {
            break;
        }
    }
    0
}
