//! A source's paragraphs and sections, and how to tell a student where a passage is.

use std::ops::Range;

use foldhash::HashMap;
use sumlens_engine::metrics::text::{Place, Term};

use crate::headings::heading_tokens;
use crate::sections::{parts, sections};
use crate::source::Source;
use crate::steps::quote;

/// Each paragraph is a section if there are this many. Otherwise the source is cut by its length.
const PARAGRAPHS_AS_SECTIONS: Range<usize> = 2..9;
const TOKENS_PER_SECTION: usize = 70;
const MAX_SECTIONS: usize = 6;
/// A paragraph of fewer tokens, such as a subheading or a dateline, goes with the next.
const MIN_SECTION_TOKENS: usize = 14;

pub(crate) struct Outline {
    /// The first token of each paragraph below the title.
    paragraphs: Vec<usize>,
    pub sections: Vec<SectionWords>,
}

pub(crate) struct SectionWords {
    pub tokens: Range<usize>,
    /// For each of its stems, the share of the source's uses that lie here.
    shares: HashMap<Term, f64>,
}

impl SectionWords {
    pub fn share(&self, stem: Term) -> f64 {
        self.shares.get(&stem).copied().unwrap_or(0.0)
    }
}

impl Outline {
    pub fn new(source: &Source) -> Self {
        let (text, end) = (&source.words.text, source.words.stems.len());
        let (heading, paragraphs) = (heading_tokens(text), paragraphs(source));
        let mut starts = vec![heading];
        for &start in &paragraphs {
            let is_spaced = (start - starts[starts.len() - 1]).min(end - start) >= MIN_SECTION_TOKENS;
            starts.extend(is_spaced.then_some(start));
        }
        if !PARAGRAPHS_AS_SECTIONS.contains(&starts.len()) {
            let parts = parts(source);
            let cut = sections(&parts, (end / TOKENS_PER_SECTION).clamp(1, MAX_SECTIONS), source);
            let later = cut.iter().map(|it| parts[it.start].tokens.start).filter(|&start| start > heading);
            starts = [heading].into_iter().chain(later).collect();
        }
        starts.push(end);
        let everywhere = source.words.uses(heading..end);
        let section = |tokens: Range<usize>| {
            let (here, stems) = (source.words.uses(tokens.clone()), source.words.distinct(tokens.clone()));
            let shares = stems.iter().map(|(stem, _)| (*stem, here[stem] / everywhere[stem])).collect();
            SectionWords { tokens, shares }
        };
        let ranges = starts.windows(2).map(|pair| pair[0]..pair[1]).filter(|it| !it.is_empty());
        Self { paragraphs, sections: ranges.map(section).collect() }
    }

    /// The sections that some tokens reach into.
    pub fn sections_at(&self, tokens: Range<usize>) -> Range<usize> {
        let first = self.sections.partition_point(|it| it.tokens.end <= tokens.start);
        first..self.sections.partition_point(|it| it.tokens.start < tokens.end).max(first)
    }

    /// Such as "paragraph 2" or "the middle of the source".
    pub fn position(&self, tokens: Range<usize>, of: usize) -> String {
        let number = |token: usize| self.paragraphs.partition_point(|&start| start <= token).max(1);
        match (number(tokens.start), number(tokens.end.saturating_sub(1))) {
            _ if self.paragraphs.len() < 2 => {
                let third = 3 * tokens.start.midpoint(tokens.end) / of.max(1);
                format!("the {} of the source", ["start", "middle", "end"][third.min(2)])
            }
            (first, last) if first >= last => format!("paragraph {first}"),
            (first, last) if first + 1 == last => format!("paragraphs {first} and {last}"),
            (first, last) => format!("paragraphs {first} to {last}"),
        }
    }
}

impl Source {
    /// Such as "paragraph 2, from “Dark roads and roofs soak up sunlight…”".
    pub fn directions(&self, place: Place) -> String {
        let text = &self.words.text;
        let position = self.outline().position(text.tokens_at(place), text.terms().len());
        format!("{position}, from {}", quote(text, place))
    }
}

/// Where blank lines part paragraphs, a single line end is only a wrapped line. A subheading is no paragraph.
fn paragraphs(source: &Source) -> Vec<usize> {
    let (text, heading) = (&source.words.text, heading_tokens(&source.words.text));
    let line_ends = |token: usize| text.gap_before(token).matches('\n').count();
    let body = || source.sentences.iter().filter(|it| it.start >= heading);
    let needed = if body().any(|it| it.start > heading && line_ends(it.start) > 1) { 2 } else { 1 };
    let is_subheading = |sentence: &Range<usize>| {
        sentence.len() < MIN_SECTION_TOKENS
            && sentence.end < text.terms().len()
            && line_ends(sentence.end) >= needed
            && text.gap_before(sentence.end).trim().is_empty()
    };
    let opening = body().filter(|it| it.start == heading || line_ends(it.start) >= needed);
    opening.filter(|it| !is_subheading(it)).map(|it| it.start).collect()
}
