//! Wording that two summaries share and the source lacks.

use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::text::{Lexicon, Place, Term, Text, Tokenizer};

/// Tokens in a run that is compared.
const RUN: usize = 6;
/// A token in a run this long that the source has is the source's, whoever else wrote it.
const SOURCE_RUN: usize = 3;
/// Two people who answer one question share some wording by chance. It takes this many tokens, and this
/// share of the summary, to be worth a look.
const MIN_TOKENS: usize = 12;
const MIN_SHARE: f64 = 0.3;
/// A run that this many people wrote is probably the question, said again. It counts only in a summary that is
/// this much another's, as when one text has gone round the class.
const COMMONPLACE_FROM: usize = 4;
const MIN_SHARE_WITH_COMMONPLACES: f64 = 0.7;
/// Only the first summaries that have a run are compared, which keeps the time linear.
const MAX_HOLDERS: usize = 16;

/// The classmate with whom a summary shares most. Which of the two copied, if either did, it cannot tell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Likeness {
    pub other: usize,
    /// Of this summary's tokens, those in runs of six that the other has, the source's own wording aside.
    pub share: f64,
    pub places: Vec<Place>,
}

/// For each summary, its likeness to another, where that is more than chance.
pub(crate) fn likenesses(source: &Arc<str>, summaries: &[Arc<str>]) -> Vec<Option<Likeness>> {
    let mut lexicon = Lexicon::default();
    let mut read = |raw: &Arc<str>| Text::new(raw.clone(), Tokenizer::Unicode, &mut lexicon);
    let (source, texts): (_, Vec<_>) = (read(source), summaries.iter().map(read).collect());
    let in_source: HashSet<&[Term]> = source.terms().windows(SOURCE_RUN).collect();
    let mut holders = HashMap::<&[Term], Vec<usize>>::default();
    for (at, text) in texts.iter().enumerate() {
        for run in text.terms().windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.len() < MAX_HOLDERS && holders.last() != Some(&at) {
                holders.push(at);
            }
        }
    }
    let likeness = |(at, text): (usize, &Arc<Text>)| {
        let terms = text.terms();
        let mut is_own = vec![true; terms.len()];
        for (start, _) in terms.windows(SOURCE_RUN).enumerate().filter(|(_, run)| in_source.contains(run)) {
            is_own[start..start + SOURCE_RUN].fill(false);
        }
        let (mut shared, mut is_rare) = (Vec::new(), is_own.clone());
        for (start, run) in terms.windows(RUN).enumerate() {
            if holders[run].len() >= COMMONPLACE_FROM {
                is_rare[start..start + RUN].fill(false);
            }
            shared.extend(holders[run].iter().filter(|&&other| other != at).map(|&other| (other, start)));
        }
        shared.sort_unstable();
        let by_other = shared.chunk_by(|a, b| a.0 == b.0).map(|runs| {
            let stretches = merged(runs.iter().map(|&(_, start)| start..start + RUN));
            let count = |is_counted: &[bool]| {
                stretches.iter().cloned().flatten().filter(|&it| is_counted[it]).count()
            };
            let is_enough = |tokens: usize, share: f64| {
                tokens >= MIN_TOKENS && tokens as f64 >= share * terms.len() as f64
            };
            let (own, rare) = (count(&is_own), count(&is_rare));
            (is_enough(rare, MIN_SHARE) || is_enough(own, MIN_SHARE_WITH_COMMONPLACES))
                .then_some((own, runs[0].0, stretches))
        });
        let (own, other, stretches) = by_other.flatten().rev().max_by_key(|it| it.0)?;
        let places = stretches.into_iter().map(|tokens| text.token_place(tokens)).collect();
        Some(Likeness { other, share: own as f64 / terms.len() as f64, places })
    };
    texts.iter().enumerate().map(likeness).collect()
}

/// `ranges` must be in order.
fn merged(ranges: impl Iterator<Item = Range<usize>>) -> Vec<Range<usize>> {
    let mut all: Vec<Range<usize>> = Vec::new();
    for range in ranges {
        match all.last_mut() {
            Some(last) if range.start <= last.end => last.end = range.end,
            _ => all.push(range),
        }
    }
    all
}
