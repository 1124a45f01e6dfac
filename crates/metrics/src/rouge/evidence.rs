//! The words behind a ROUGE score.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by;

use super::{Link, Overlap, Score, Scorer, Settings, Summary, Variant, combine, skip, weighted};
use crate::Undefined;
use crate::text::{Place, Term, Tokens};

/// Grams are listed for one reference after another, those that counted first, until there are
/// this many occurrences.
const MAX_OCCURRENCES: f64 = 60_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Evidence {
    pub references: Vec<Comparison>,
}

/// The candidate against one reference.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RougeComparison"))]
#[non_exhaustive]
pub struct Comparison {
    /// The reference's position in the request, from 0.
    pub reference: usize,
    /// How much it counted towards the score, from 0 to 1.
    pub share: f64,
    pub overlap: Overlap,
    pub score: Score,
    /// Every n-gram or pair of either text; for a subsequence, every word. `None` if too many.
    pub grams: Option<Vec<Gram>>,
    /// The common subsequence, in the reference's order.
    pub runs: Vec<Run>,
}

/// Where a gram lies: one place, or two for a skip-bigram.
pub type Occurrence = Vec<Place>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Gram {
    /// As first written, in lower case.
    pub text: String,
    /// The first `hits` occurrences in each list are the matched ones.
    pub hits: usize,
    pub candidate: Vec<Occurrence>,
    pub reference: Vec<Occurrence>,
}

impl Gram {
    /// The candidate's occurrences that earn nothing because the reference's are all matched.
    pub fn clipped(&self) -> usize {
        let is_spent = self.hits > 0 && self.hits == self.reference.len();
        if is_spent { self.candidate.len().saturating_sub(self.hits) } else { 0 }
    }
}

/// Consecutive words of a common subsequence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Run {
    pub text: String,
    /// One place a word.
    pub candidate: Vec<Place>,
    pub reference: Vec<Place>,
}

impl Scorer {
    /// [`Scorer::score`] with its evidence. Each reference comes with its position in the request.
    pub fn explain(
        &mut self,
        variant: Variant,
        candidate: &Summary,
        references: &[(usize, &Summary)],
        settings: &Settings,
    ) -> Result<(Score, Evidence), Undefined> {
        let (positions, references): (Vec<usize>, Vec<&Summary>) = references.iter().copied().unzip();
        variant.check_size(candidate, &references)?;
        let rule = combine::Rule { variant, settings };
        let overlaps = self.overlaps(variant, candidate, &references, settings.profile);
        let combined = rule.combine(&overlaps);
        let mut comparisons: Vec<_> = (0..references.len())
            .map(|at| Comparison {
                reference: positions[at],
                share: combined.shares[at],
                overlap: overlaps[at],
                score: rule.score(overlaps[at]),
                grams: None,
                runs: Vec::new(),
            })
            .collect();
        let mut by_share: Vec<_> = comparisons.iter_mut().zip(references).collect();
        sort_by(&mut by_share, |a, b| b.0.share.total_cmp(&a.0.share));
        let mut room = MAX_OCCURRENCES;
        for (comparison, reference) in by_share {
            let size = match variant {
                Variant::W => (candidate.terms().len() + reference.terms().len()) as f64,
                _ => comparison.overlap.candidate + comparison.overlap.reference,
            };
            if size <= room {
                room -= size;
                self.list_grams(variant, candidate, reference, settings, comparison);
            }
        }
        Ok((combined.score, Evidence { references: comparisons }))
    }

    fn list_grams(
        &mut self,
        variant: Variant,
        candidate: &Summary,
        reference: &Summary,
        settings: &Settings,
        comparison: &mut Comparison,
    ) {
        let (ours, theirs) = (candidate.tokens(), reference.tokens());
        let mut list = GramList::default();
        let runs = match variant {
            Variant::L => {
                Some((ours, theirs, weighted::runs(&self.aligner.align(ours.terms(), theirs.terms()))))
            }
            Variant::Lsum => Some((
                candidate.aligned(),
                reference.aligned(),
                weighted::runs(&self.aligner.union(candidate, reference)),
            )),
            Variant::W => Some((
                candidate.aligned(),
                reference.aligned(),
                weighted::subsequence(candidate, reference, settings.profile).runs,
            )),
            Variant::N(_) | Variant::S(_) | Variant::Su(_) => None,
        };
        if let Some((ours, theirs, runs)) = runs {
            comparison.runs = runs.iter().map(|links| Run::new(ours, theirs, links)).collect();
            list.add_subsequence(ours, theirs, &runs.concat());
        } else {
            for (side, tokens) in [(Side::Candidate, ours), (Side::Reference, theirs)] {
                list.add_text(side, tokens, variant, settings);
            }
            for gram in &mut list.grams {
                gram.hits = gram.candidate.len().min(gram.reference.len());
            }
        }
        comparison.grams = Some(list.grams);
    }
}

impl Run {
    fn new(candidate: &Tokens, reference: &Tokens, links: &[Link]) -> Self {
        Self {
            text: label(reference, links.iter().map(|link| link.reference), " "),
            candidate: links.iter().map(|link| candidate.place(link.candidate..link.candidate + 1)).collect(),
            reference: links.iter().map(|link| reference.place(link.reference..link.reference + 1)).collect(),
        }
    }
}

fn label(tokens: &Tokens, positions: impl Iterator<Item = usize>, separator: &str) -> String {
    positions.map(|at| tokens.written(at)).collect::<Vec<_>>().join(separator).to_lowercase()
}

#[derive(Clone, Copy)]
enum Side {
    Candidate,
    Reference,
}

#[derive(Default)]
struct GramList {
    grams: Vec<Gram>,
    numbers: HashMap<Vec<Term>, usize>,
}

impl GramList {
    fn add_text(&mut self, side: Side, tokens: &Tokens, variant: Variant, settings: &Settings) {
        let length = tokens.terms().len();
        match variant {
            Variant::N(n) => {
                for end in usize::from(n)..=length {
                    self.add_ngram(side, tokens, end - usize::from(n)..end);
                }
            }
            Variant::S(gap) | Variant::Su(gap) => {
                for first in 0..length {
                    for second in first + 1..length.min(first + 1 + skip::reach(length, gap)) {
                        let terms = [tokens.terms()[first], tokens.terms()[second]];
                        let places = vec![tokens.place(first..first + 1), tokens.place(second..second + 1)];
                        self.add(side, &terms, places, || label(tokens, [first, second].into_iter(), " … "));
                    }
                }
            }
            Variant::L | Variant::Lsum | Variant::W => {}
        }
        if let Variant::Su(_) = variant {
            for at in 0..settings.profile.su_unigrams(tokens.terms()).len() {
                self.add_ngram(side, tokens, at..at + 1);
            }
        }
    }

    /// Lists every word, the linked occurrences first.
    fn add_subsequence(&mut self, candidate: &Tokens, reference: &Tokens, links: &[Link]) {
        let (ours, theirs): (Vec<usize>, Vec<usize>) =
            links.iter().map(|link| (link.candidate, link.reference)).unzip();
        for (side, tokens, linked) in
            [(Side::Candidate, candidate, ours), (Side::Reference, reference, theirs)]
        {
            // At summary level two links can share a candidate word; another copy then pays for one.
            let mut listed = vec![false; tokens.terms().len()];
            for at in linked.into_iter().chain(0..listed.len()) {
                if !std::mem::replace(&mut listed[at], true) {
                    self.add_ngram(side, tokens, at..at + 1);
                }
            }
        }
        for link in links {
            self.grams[self.numbers[&reference.terms()[link.reference..=link.reference]]].hits += 1;
        }
    }

    fn add_ngram(&mut self, side: Side, tokens: &Tokens, range: std::ops::Range<usize>) {
        self.add(side, &tokens.terms()[range.clone()], vec![tokens.place(range.clone())], || {
            label(tokens, range, " ")
        });
    }

    fn add(&mut self, side: Side, terms: &[Term], occurrence: Occurrence, text: impl FnOnce() -> String) {
        let number = *self.numbers.entry(terms.to_vec()).or_insert_with(|| {
            self.grams.push(Gram { text: text(), hits: 0, candidate: Vec::new(), reference: Vec::new() });
            self.grams.len() - 1
        });
        match side {
            Side::Candidate => self.grams[number].candidate.push(occurrence),
            Side::Reference => self.grams[number].reference.push(occurrence),
        }
    }
}
