//! Names and numbers in a summary that neither its source nor its assignment has.

use std::sync::Arc;

use sumlens_engine::metrics::analysis::{Analysis, PartOfSpeech};
use sumlens_engine::metrics::support::Vocabulary;
use sumlens_engine::metrics::text::{Lexicon, Place, Text};

use crate::headings::heading_tokens;
use crate::source::Source;

/// `summary` has its spelling corrected, where that is known. `assignment` is the question and the key ideas.
pub(crate) fn names_and_numbers(
    summary: &Arc<Text>,
    analysis: Option<&Analysis>,
    source: &Source,
    assignment: &str,
    lexicon: &mut Lexicon,
) -> Vec<Place> {
    let mut given = Vocabulary::default();
    given.add(assignment, source.language, lexicon);
    let mut tags = vec![PartOfSpeech::Name; summary.terms().len()];
    analysis.iter().flat_map(|it| &it.tags).for_each(|it| tags[summary.tokens_at(it.0)].fill(it.1));
    let known = [source.prepared.for_support(lexicon).vocabulary(), &given];
    let found =
        Vocabulary::lacking(&known, summary, source.language, &|at| tags[at] == PartOfSpeech::Name, lexicon);
    let heading = heading_tokens(summary);
    found.into_iter().filter(|it| it.start >= heading).map(|tokens| summary.token_place(tokens)).collect()
}
