//! Guesses the content units of some references.

use std::ops::Range;

use foldhash::HashSet;
use tiny_sort::stable::{sort, sort_by_key};

use super::boundaries::Link;
use super::by_meaning::EmbeddedStatement;
use super::opposites::Opposites;
use super::reading::{Reading, Statement};
use super::{clauses, cluster, label};
use crate::meaning::Meaning;
use crate::text::Lexicon;

/// A clause of one reference. Those of one reference never overlap.
pub(super) struct Member {
    /// The index of its reading.
    pub author: usize,
    pub tokens: Range<usize>,
    /// What a candidate is searched for.
    pub statement: Statement,
    /// What it says, as a statement that can stand alone.
    pub label: String,
}

/// Groups of clauses that say the same, at most one from a reference. The first of a group gives it its
/// label. `readings` come in an order that depends on their texts alone.
pub(super) fn units(
    readings: &[Reading],
    meaning: Option<&Meaning>,
    lexicon: &mut Lexicon,
) -> Vec<Vec<Member>> {
    let (mut clauses, mut cuts) = (Vec::new(), Vec::new());
    for (author, reading) in readings.iter().enumerate() {
        let mut said = HashSet::default();
        for clause in
            clauses::split(reading).into_iter().filter(|it| reading.content_count(it.body.clone()) > 0)
        {
            let statement = reading.statement_about(clause.subject.clone(), clause.body.clone());
            let mut words = statement.words.clone();
            sort(&mut words);
            // A reference that repeats itself has still said it once.
            if said.insert((words, statement.denied.is_empty())) {
                clauses.push(cluster::Clause { author, statement });
                cuts.push(clause);
            }
        }
    }
    let mut embeddings = Vec::new();
    if let Some(meaning) = meaning.filter(|_| readings.len() > 1) {
        let opposites = Opposites::new(readings[0].language, lexicon);
        embeddings.extend(
            clauses.iter().map(|it| EmbeddedStatement::new(&it.statement, meaning, &opposites, lexicon)),
        );
    }
    let mut groups = cluster::cluster(&clauses, &embeddings, meaning, readings.len());
    for group in &mut groups {
        // A phrase's label opens with another idea, so a whole clause names the unit better.
        sort_by_key(group, |&at| cuts[at].link == Link::Phrase);
    }
    let member = |(cluster::Clause { author, statement }, clause): (cluster::Clause, clauses::Clause)| {
        Some(Member {
            author,
            label: label::of(&readings[author], &clause),
            tokens: clause.tokens,
            statement,
        })
    };
    let mut members: Vec<_> = clauses.into_iter().zip(cuts).map(member).collect();
    groups.iter().map(|group| group.iter().filter_map(|&at| members[at].take()).collect()).collect()
}
