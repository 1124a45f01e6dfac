//! Summarization accuracy (Hori, Hori & Furui, 2003). People's compressions of a sentence are merged
//! into a network of words, and the candidate is compared with the nearest path through it.

mod search;
mod sorting;

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use crate::Undefined;
use crate::accuracy::Alignment;
use crate::text::{Place, SourceIndex, Text};
pub use search::Edge;
use search::{Graph, Word};

/// The search fills a table of nodes × the candidate's words for each sentence.
const MAX_WORDS: usize = 2000;
/// With less than this share of its words in order in the source, a reference is no compression.
const MIN_KEPT: f64 = 0.8;
/// With less than this share of its words anywhere in their sentences, a candidate is an abstract.
const MIN_SHARED: f64 = 0.5;

/// One person's compression of a text.
#[derive(Clone, Debug)]
pub struct Compression {
    /// By sentence, the source words kept.
    kept: BTreeMap<u32, Vec<u32>>,
    strays: usize,
}

impl Compression {
    /// # Errors
    /// For an abstract, with the share of its words that the source has in that order.
    pub fn new(summary: &Text, alignment: &Alignment, source: &SourceIndex) -> Result<Self, f64> {
        let kept = sorting::compressions(summary, alignment, source);
        let words: usize = kept.values().map(Vec::len).sum();
        match words as f64 / summary.word_count() as f64 {
            share @ ..MIN_KEPT => Err(share),
            _ => Ok(Self { kept, strays: summary.word_count() - words }),
        }
    }

    fn of(&self, sentence: u32) -> &[u32] {
        self.kept.get(&sentence).map_or(&[], Vec::as_slice)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "NetworkEvidence"))]
#[non_exhaustive]
pub struct Network {
    /// Those that the candidate or a person kept words of.
    pub sentences: Vec<Sentence>,
    /// Over all of them.
    pub errors: Errors,
    /// The geometric mean, over the path's edges, of the share of people who used the edge.
    pub support: f64,
    pub people: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Sentence {
    /// Its number in the source, from 0.
    pub number: usize,
    /// The words of nodes 1, 2, … in the source. Node 0 is the start, and the one after these the end.
    pub nodes: Vec<Place>,
    pub edges: Vec<Edge>,
    /// The nearest path beside the candidate.
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Step {
    /// `None` for an insertion.
    pub node: Option<usize>,
    /// In the candidate; `None` for a deletion.
    pub word: Option<Place>,
    /// Whether both are there and the same.
    pub agrees: bool,
}

/// The candidate against a path of `length` words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PathErrors"))]
#[non_exhaustive]
pub struct Errors {
    pub length: usize,
    pub substitutions: usize,
    pub insertions: usize,
    pub deletions: usize,
}

/// The candidate against one compression alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Person {
    /// The reference's position in the request, from 0.
    pub reference: usize,
    pub errors: Errors,
    /// The reference's words that the source lacks in that order, which are in no path.
    pub strays: usize,
}

impl Errors {
    /// Below 0 where the errors outnumber the path's words.
    pub fn accuracy(&self) -> f64 {
        1.0 - (self.substitutions + self.insertions + self.deletions) as f64 / self.length as f64
    }

    fn add(&mut self, steps: &[Step]) {
        for step in steps {
            self.length += usize::from(step.node.is_some());
            match step {
                Step { node: None, .. } => self.insertions += 1,
                Step { word: None, .. } => self.deletions += 1,
                Step { agrees, .. } => self.substitutions += usize::from(!agrees),
            }
        }
    }
}

impl Sentence {
    /// The edges of the nearest path.
    pub fn path(&self) -> impl Iterator<Item = &Edge> {
        let mut from = 0;
        self.steps.iter().filter_map(|step| step.node).chain([self.nodes.len() + 1]).map(move |to| {
            let wanted = (to, std::mem::replace(&mut from, to));
            &self.edges[self.edges.partition_point(|edge| (edge.to, edge.from) < wanted)]
        })
    }
}

impl Network {
    /// Each compression comes with its reference's position in the request.
    pub fn new(
        source: &SourceIndex,
        (candidate, alignment): (&Text, &Alignment),
        compressions: &[(usize, &Compression)],
    ) -> Result<Self, Undefined> {
        if compressions.is_empty() {
            return Err(Undefined::NoReference);
        }
        let (text, ours) = (source.text(), sorting::by_sentence(candidate, alignment, source));
        require_compression(text, (candidate, alignment), &ours)?;
        let mut people: Vec<Person> = compressions
            .iter()
            .map(|&(reference, it)| Person { reference, errors: Errors::default(), strays: it.strays })
            .collect();
        let (mut sentences, mut errors) = (Vec::new(), Errors::default());
        let theirs = compressions.iter().flat_map(|(_, compression)| compression.kept.keys());
        for &number in ours.keys().chain(theirs).collect::<BTreeSet<_>>() {
            let words = ours.get(&number).map_or(&[][..], Vec::as_slice);
            let graph = Graph::new(compressions.iter().map(|(_, compression)| compression.of(number)));
            if graph.words.len().max(words.len()) > MAX_WORDS {
                return Err(Undefined::TooLong("2,000 words kept of one sentence"));
            }
            for (person, (_, compression)) in people.iter_mut().zip(compressions) {
                let alone = Graph::new(std::iter::once(compression.of(number)));
                person.errors.add(&steps(&alone, text, candidate, words));
            }
            let steps = steps(&graph, text, candidate, words);
            errors.add(&steps);
            let nodes = graph.words.iter().map(|&at| text.word_place(at as usize..at as usize + 1)).collect();
            sentences.push(Sentence { number: number as usize, nodes, edges: graph.edges, steps });
        }
        if errors.length == 0 {
            return Err(Undefined::Unmet("a candidate that keeps words which some reference keeps".into()));
        }
        let mut network = Self { sentences, errors, support: 1.0, people };
        let share = |edge: &Edge| edge.people as f64 / compressions.len() as f64;
        let logarithms: f64 = network.path().map(|edge| libm::log(share(edge))).sum();
        network.support = libm::exp(logarithms / network.path().count() as f64);
        Ok(network)
    }

    /// The edges of the nearest path. A sentence that everyone dropped has none that could speak for
    /// the candidate.
    pub fn path(&self) -> impl Iterator<Item = &Edge> {
        self.sentences.iter().filter(|sentence| !sentence.nodes.is_empty()).flat_map(Sentence::path)
    }

    pub fn score(&self) -> f64 {
        self.errors.accuracy()
    }

    pub fn weighted(&self) -> f64 {
        self.score() * self.support
    }

    pub fn best_single(&self) -> f64 {
        self.people.iter().map(|person| person.errors.accuracy()).fold(f64::NEG_INFINITY, f64::max)
    }
}

fn require_compression(
    source: &Text,
    (candidate, alignment): (&Text, &Alignment),
    by_sentence: &BTreeMap<u32, Vec<u32>>,
) -> Result<(), Undefined> {
    let sentences = source.sentence_words();
    let shared = by_sentence.iter().map(|(&sentence, words)| {
        let present: HashSet<Word> =
            sentences[sentence as usize].clone().map(|at| source.word_terms(at)).collect();
        let is_shared = |&word: &&u32| {
            present.contains(candidate.word_terms(*word as usize)) || alignment.misrecognised.contains(word)
        };
        words.iter().filter(is_shared).count()
    });
    match shared.sum::<usize>() as f64 / candidate.word_count() as f64 {
        share @ ..MIN_SHARED => Err(Undefined::not_a_compression("the candidate", share)),
        _ => Ok(()),
    }
}

/// The path nearest to those `words` of the candidate.
fn steps(graph: &Graph, source: &Text, candidate: &Text, words: &[u32]) -> Vec<Step> {
    let spelled: Vec<Word> = words.iter().map(|&word| candidate.word_terms(word as usize)).collect();
    let spell = |word: u32| source.word_terms(word as usize);
    let step = |(node, word): (Option<usize>, Option<usize>)| Step {
        node,
        word: word.map(|at| candidate.word_place(words[at] as usize..words[at] as usize + 1)),
        agrees: node.zip(word).is_some_and(|(node, word)| spell(graph.words[node - 1]) == spelled[word]),
    };
    graph.nearest(&spelled, spell).into_iter().map(step).collect()
}
