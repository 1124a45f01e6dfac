//! HTML, and the marks that models and corpora put between sentences. Any other `<…>` is left as words.

use super::{Kind, Piece};
use crate::text::listed;

/// `doc` heads each document of a source that has several.
const BREAKS: &str = "t q n s doc pad eos bos sep p br div li ul ol dl dt dd h1 h2 h3 h4 h5 h6 hr tr table tbody \
    thead blockquote pre section article header footer figure figcaption caption html body \
    center main aside title";
const BLANKS: &str = "td th img meta link col colgroup tfoot input";
const INLINE: &str = "a b i u em strong span font sub sup mark small big code cite abbr ins strike wbr del tt \
    time label kbd var samp dfn bdi nobr";
/// What these hold is not shown either.
const CLOSED: [(&str, &str); 4] =
    [("<!--", "-->"), ("<style", "</style>"), ("<script", "</script>"), ("<head>", "</head>")];

pub(super) fn find(raw: &str, pieces: &mut Vec<Piece>) {
    // An end that was once not found is not sought again, which keeps the time linear.
    let mut may_close = [true; CLOSED.len()];
    let mut at = 0;
    while let Some(found) = raw[at..].find('<') {
        let (start, rest) = (at + found, &raw[at + found..]);
        let closed =
            CLOSED.iter().zip(&mut may_close).find(|((open, _), may)| **may && rest.starts_with(open));
        let closed = closed.and_then(|((_, close), may)| {
            let end = rest.find(close);
            *may = end.is_some();
            Some((end? + close.len(), Kind::Blank))
        });
        at = start + 1;
        if let Some((length, kind)) = closed.or_else(|| tag(rest)) {
            at = start + length;
            pieces.push(Piece { range: start..at, kind });
        }
    }
}

/// The length and kind of the tag that `text` starts with.
fn tag(text: &str) -> Option<(usize, Kind)> {
    let end = 1 + text[1..].find(['<', '>'])?;
    let inside = text[1..end].trim_start_matches('/').trim_end_matches(['/', ' ']);
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    // "a <b and c> d" has no tag.
    let is_tag = text[end..].starts_with('>')
        && (attributes.is_empty()
            || attributes.trim_start().starts_with(char::is_alphabetic) && attributes.contains('='));
    // Declarations, Word's own elements, and a model's special tokens such as `<|im_end|>`.
    let is_foreign = name.starts_with("![")
        || listed("!doctype ?xml", name)
        || name.starts_with('|') && name.ends_with('|');
    if is_foreign && text[end..].starts_with('>')
        || is_tag && name.split_once(':').is_some_and(|it| listed("o w v m st1", it.0))
    {
        return Some((end + 1, Kind::Blank));
    }
    let lists = [(BREAKS, Kind::Break), (BLANKS, Kind::Blank), (INLINE, Kind::Inline)];
    lists.into_iter().find(|(names, _)| is_tag && listed(names, name)).map(|(_, kind)| (end + 1, kind))
}
