//! A file's `<text>`: where its references lie, and where its parts point.

use std::cell::Cell;
use std::ops::Range;

use regex_lite::RegexBuilder;
use sumlens_engine::limits::{MAX_REFERENCES, MB};
use sumlens_engine::metrics::text::{Anchor, Place, Utf16Map};

use super::Error;
use super::xml::Element;
use crate::Entry;

/// A line between two lines of dashes.
const USUAL_HEADER: &str = r"(?m)^[ \t]*-{3,}[ \t]*\n.*[^-\s].*\n[ \t]*-{3,}[ \t]*$";
/// Well over what the pyramid's own limit of words needs.
const MAX_TEXT_BYTES: usize = 2 * MB;
/// A misplaced label is looked for this near to its offset…
const NEARBY_BYTES: usize = 5_000;
/// …and then in the whole text, this many times a file at most.
const MAX_FULL_SEARCHES: usize = 200;

pub(super) struct Layout {
    text: String,
    map: Utf16Map,
    /// The text without white space, since DUCView leaves line ends out of a label…
    squeezed: String,
    /// …and where each of its bytes came from.
    origins: Vec<u32>,
    /// Each reference, or the candidate, with its name.
    sections: Vec<(String, Range<usize>)>,
    full_searches: Cell<usize>,
}

/// How a part's offsets and its label agree.
pub(super) enum Fit {
    Right,
    Repaired,
    /// The label is not in the text.
    Missing,
}

pub(super) fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

impl Layout {
    /// As one section, until it is [split](Self::split).
    pub fn new(element: &Element) -> Result<Self, Error> {
        let lines: Vec<_> = element.all("line").map(|line| line.text.as_str()).collect();
        let text = lines.join("\n").replace("\r\n", "\n").replace('\r', "\n");
        if text.len() > MAX_TEXT_BYTES {
            return Err(Error::TooLarge("lines of text", "2 MB"));
        }
        let kept = text.char_indices().filter(|(_, character)| !character.is_whitespace());
        let origins = kept.flat_map(|(at, it)| at as u32..(at + it.len_utf8()) as u32).collect();
        let (map, sections) = (Utf16Map::new(&text), vec![(String::new(), 0..text.len())]);
        Ok(Self { squeezed: squeezed(&text), origins, map, sections, text, full_searches: Cell::new(0) })
    }

    /// Cuts the text at the file's own pattern or, failing that, at DUC's usual headers.
    pub fn split(&mut self, pattern: Option<&str>, warn: &mut impl FnMut(String)) -> Result<(), Error> {
        let pattern = pattern.filter(|pattern| !pattern.trim().is_empty());
        let own = pattern.and_then(|pattern| self.headers(pattern));
        if pattern.is_some() && own.is_none() {
            warn("The pattern in <startDocumentRegEx> finds no header, so the usual ones were used.".into());
        }
        let Some(headers) = own.or_else(|| self.headers(USUAL_HEADER)) else {
            warn("No header separates the references, so the text is taken as one.".into());
            return Ok(());
        };
        if headers.len() > MAX_REFERENCES {
            return Err(Error::TooManyReferences);
        }
        let ends = headers.iter().skip(1).map(|header| header.start).chain([self.text.len()]);
        let section = |(header, end): (&Range<usize>, usize)| {
            let lines = self.text[header.clone()].lines().map(str::trim);
            let name: Vec<_> = lines.filter(|line| line.contains(|character| character != '-')).collect();
            let body = &self.text[header.end..end];
            let start = end - body.trim_start().len();
            (name.join(" "), start..start + body.trim().len())
        };
        self.sections = headers.iter().zip(ends).map(section).collect();
        // DUC's files start with the number of references, as "#4".
        if self.text[..headers[0].start].contains(char::is_alphabetic) {
            warn("The text before the first header is not a reference, and is left out.".into());
        }
        Ok(())
    }

    fn headers(&self, pattern: &str) -> Option<Vec<Range<usize>>> {
        const MAX_PATTERN_BYTES: usize = 10_000;
        let regex = RegexBuilder::new(pattern).size_limit(MAX_PATTERN_BYTES).build().ok()?;
        let found = regex.find_iter(&self.text).take(MAX_REFERENCES + 1).map(|header| header.range());
        Some(found.collect::<Vec<_>>()).filter(|all| !all.is_empty() && !all.iter().any(Range::is_empty))
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.sections.iter().map(|(name, range)| Entry::new(name, &self.text[range.clone()])).collect()
    }

    /// A part as an anchor in each section that it touches. One that cannot be placed is still an
    /// anchor, which needs attention.
    pub fn anchors(&self, label: &str, offsets: Option<Place>, in_references: bool) -> (Vec<Anchor>, Fit) {
        let stated = offsets.map(|place| self.map.span(place).range()).unwrap_or_default();
        let wanted = squeezed(label);
        // The bound keeps a short label with far-apart offsets cheap.
        let is_right = stated.len() <= 2 * label.len() + NEARBY_BYTES
            && self.text.get(stated.clone()).is_some_and(|there| squeezed(there) == wanted);
        let (range, fit) = match is_right {
            true => (stated, Fit::Right),
            false => {
                self.search(&wanted, stated.start).map_or((0..0, Fit::Missing), |it| (it, Fit::Repaired))
            }
        };
        let mut anchors = Vec::new();
        for (position, (_, section)) in self.sections.iter().enumerate() {
            let (start, end) = (range.start.max(section.start), range.end.min(section.end));
            if start < end {
                let unit = |byte: usize| self.map.unit(byte) - self.map.unit(section.start);
                let reference = in_references.then_some(position);
                anchors.push(Anchor::new(reference, Place(unit(start), unit(end)), &self.text[start..end]));
            }
        }
        if anchors.is_empty() {
            return (vec![Anchor::new(None, Place(0, 0), label)], Fit::Missing);
        }
        (anchors, fit)
    }

    /// The bytes of the text where a squeezed label lies nearest to a byte.
    fn search(&self, label: &str, near: usize) -> Option<Range<usize>> {
        let near = self.origins.partition_point(|&origin| (origin as usize) < near);
        let within = |reach: usize| {
            let from = self.squeezed.floor_char_boundary(near.saturating_sub(reach));
            let to = self.squeezed.ceil_char_boundary(near + reach + label.len());
            let starts = self.squeezed[from..to].match_indices(label).map(|(at, _)| from + at);
            starts.min_by_key(|start| start.abs_diff(near)).filter(|_| !label.is_empty())
        };
        let start = within(NEARBY_BYTES).or_else(|| {
            let searches = self.full_searches.replace(self.full_searches.get() + 1);
            (searches < MAX_FULL_SEARCHES).then(|| within(MAX_TEXT_BYTES))?
        })?;
        Some(self.origins[start] as usize..self.origins[start + label.len() - 1] as usize + 1)
    }
}
