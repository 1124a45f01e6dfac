//! Finds the sentences of the source that a claim is about, and the main ones that no claim is about.

use foldhash::HashMap;
use tiny_sort::stable::{sort, sort_by};

use super::Source;
use crate::meaning::{Embedded, Meaning, cosine};
use crate::text::{Place, Term};

/// The long premise has this many sentences.
const GATHERED: usize = 4;
/// No sentence is added to a premise past this many bytes.
const MAX_PREMISE_BYTES: usize = 1_200;
/// A source has this many main passages, and at most one for every three sentences.
const MAIN_PASSAGES: usize = 5;
/// What the first sentence gains as a main passage. The nth gains this over √n.
const LEAD_BONUS: f64 = 0.3;
/// A claim draws on a sentence from this cosine up, whatever is found of it.
const DRAWS_ON: f64 = 0.5;
/// Two sentences this alike make the same point.
const SAME_POINT: f64 = 0.75;

pub(super) struct Passages<'a> {
    source: &'a Source,
    embedded: Embedded<'a>,
    /// For each content word, the sentences that have it.
    postings: HashMap<Term, Vec<usize>>,
}

#[derive(Clone, Copy)]
pub(super) struct Near {
    pub number: usize,
    pub cosine: f64,
}

impl Near {
    pub fn is_drawn_on(&self) -> bool {
        self.cosine >= DRAWS_ON
    }
}

impl<'a> Passages<'a> {
    pub fn new(source: &'a Source, meaning: &Meaning) -> Self {
        let (reading, mut postings) = (&source.reading, HashMap::<Term, Vec<usize>>::default());
        let embedded = Embedded::new(&reading.text, meaning);
        for (number, part) in embedded.parts.iter().enumerate() {
            for token in part.tokens.clone().filter(|&at| reading.is_content(at)) {
                let found_in = postings.entry(reading.terms[token]).or_default();
                found_in.extend(Some(number).filter(|number| found_in.last() != Some(number)));
            }
        }
        Self { source, embedded, postings }
    }

    /// The nearest sentence by meaning and words, then those that add most of the words still lacking.
    pub fn nearest(&self, vector: &[f32], mut words: Vec<Term>) -> Vec<Near> {
        let parts = &self.embedded.parts;
        sort(&mut words);
        words.dedup();
        let sentences_with = |word: &Term| self.postings.get(word).map_or(&[][..], Vec::as_slice);
        let weight = |word: &Term| (sentences_with(word).len().max(1) as f64).sqrt().recip();
        let total: f64 = words.iter().map(weight).sum();
        let recalls = |words: &[Term]| {
            let mut recalls = vec![0.0; parts.len()];
            for word in words {
                sentences_with(word).iter().for_each(|&at| recalls[at] += weight(word) / total);
            }
            recalls
        };
        let cosines: Vec<_> = parts.iter().map(|it| cosine(vector, it.embedding.whole())).collect();
        let mut nearness: Vec<_> = recalls(&words).iter().zip(&cosines).map(|(a, b)| (a + b) / 2.0).collect();
        let (mut found, mut bytes, mut gains) = (Vec::new(), 0, vec![0.0; parts.len()]);
        while found.len() < GATHERED.min(parts.len()) {
            let merit = |at: usize| nearness[at] + gains[at];
            let number =
                (0..parts.len()).fold(0, |best, next| if merit(next) > merit(best) { next } else { best });
            bytes += parts[number].span.range().len();
            if bytes > MAX_PREMISE_BYTES && !found.is_empty() {
                break;
            }
            found.push(Near { number, cosine: cosines[number] });
            nearness[number] = f64::NEG_INFINITY;
            words.retain(|word| sentences_with(word).binary_search(&number).is_err());
            gains = recalls(&words);
        }
        found
    }

    /// Some sentences in the source's order, each after its speaker's name if it has one.
    pub fn premise(&self, sentences: &[Near]) -> String {
        let mut numbers: Vec<_> = sentences.iter().map(|it| it.number).collect();
        sort(&mut numbers);
        let wording = |number: usize| {
            let (part, Source { reading, turns, .. }) = (&self.embedded.parts[number], self.source);
            let speaker = turns[..turns.partition_point(|turn| turn.0 <= part.span.range().start)].last();
            speaker.map(|(_, name)| format!("{name}: ")).unwrap_or_default()
                + &reading.text.wording(part.span)
        };
        numbers.into_iter().map(wording).collect::<Vec<_>>().join(" ")
    }

    /// The tokens of one sentence, as written.
    pub fn terms(&self, number: usize) -> &[Term] {
        &self.source.reading.text.terms()[self.embedded.parts[number].tokens.clone()]
    }

    pub fn place(&self, number: usize) -> Place {
        self.embedded.text.place(self.embedded.parts[number].span)
    }

    /// The main sentences are those nearest to the mean of all, with a bonus for coming early.
    pub fn omitted(&self, used: &[usize]) -> Vec<Place> {
        let parts = &self.embedded.parts;
        let vector = |number: usize| parts[number].embedding.whole();
        let mut mean = vec![0.0; vector(0).len()];
        (0..parts.len()).for_each(|at| mean.iter_mut().zip(vector(at)).for_each(|(sum, x)| *sum += x));
        let length = mean.iter().map(|x| x * x).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        mean.iter_mut().for_each(|x| *x /= length);
        let centrality = |at: usize| (cosine(vector(at), &mean) + LEAD_BONUS / (at as f64 + 1.0).sqrt(), at);
        let mut ranked: Vec<_> = (0..parts.len()).map(centrality).collect();
        sort_by(&mut ranked, |a, b| b.0.total_cmp(&a.0));
        let is_used = |at: usize| {
            used.iter().any(|&other| other == at || cosine(vector(at), vector(other)) >= SAME_POINT)
        };
        let main = ranked.into_iter().map(|(_, at)| at).take(MAIN_PASSAGES.min(parts.len().div_ceil(3)));
        let mut omitted: Vec<_> = main.filter(|&at| !is_used(at)).collect();
        sort(&mut omitted);
        omitted.into_iter().map(|at| self.place(at)).collect()
    }
}
