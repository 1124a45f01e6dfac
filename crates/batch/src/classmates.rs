//! Finds the summaries that share more wording than chance and the source explain.

use std::cmp::Reverse;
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
/// A run that this many students wrote is probably the question, said again. It counts only in a summary that is
/// this much another's, as when one text has gone round the class.
const COMMONPLACE_FROM: usize = 4;
const MIN_SHARE_WITH_COMMONPLACES: f64 = 0.7;
/// Two summaries that are this much each other are one text, however much of it is the source's, if they also
/// share a few tokens that are not.
const SAME_TEXT_FROM: f64 = 0.85;
const MIN_TOKENS_IN_SAME_TEXT: usize = 3;
/// A text is compared with as many of the likeliest others as this many steps allow, which bounds time and memory.
/// That is all of them in a class of some hundreds.
const MAX_STEPS: usize = 8_000_000;
const MIN_COMPARED: usize = 16;

/// The classmate with whom a summary shares most. Which of the two copied, if either did, it cannot tell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Likeness {
    pub other: usize,
    /// Of this summary's tokens, those in runs of six that the other has. The source's own wording is left out,
    /// unless the two are nearly the same text.
    pub share: f64,
    pub places: Vec<Place>,
}

/// Which texts are alike. Rows with the same tokens are one text, so thousands of copies cost no more than one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Matches {
    pub text_of_row: Vec<usize>,
    pub rows_of_text: Vec<Vec<usize>>,
    /// For each text, those that another student wrote and that are like it, the closest first, with its
    /// [share](Likeness::share) in each. That may be the text itself.
    pub of_text: Vec<Vec<(usize, f64)>>,
}

/// `students` has each row's. Also gives each row's closest match.
pub(crate) fn compare(
    source: &Arc<str>,
    summaries: &[Arc<str>],
    students: &[usize],
) -> (Matches, Vec<Option<Likeness>>) {
    let mut lexicon = Lexicon::default();
    let mut read = |raw: &Arc<str>| Text::new(raw.clone(), Tokenizer::Unicode, &mut lexicon);
    let (source, texts): (_, Vec<_>) = (read(source), summaries.iter().map(read).collect());
    let mut numbers = HashMap::<&[Term], usize>::default();
    let mut matches = Matches::default();
    for (row, text) in texts.iter().enumerate() {
        let number = *numbers.entry(text.terms()).or_insert(matches.rows_of_text.len());
        matches.rows_of_text.resize_with(numbers.len(), Vec::new);
        matches.rows_of_text[number].push(row);
        matches.text_of_row.push(number);
    }
    let rows = &matches.rows_of_text;
    let terms: Vec<_> = rows.iter().map(|rows| texts[rows[0]].terms()).collect();
    let writers: Vec<_> = rows.iter().map(|rows| first_few(rows.iter().map(|&row| students[row]))).collect();
    let have_two_writers = |a: usize, b: usize| writers[a].len() > 1 || writers[a] != writers[b];
    let mut index = Index::new(source.terms(), &terms, &writers);
    matches.of_text = vec![Vec::new(); terms.len()];
    for (text, &own) in terms.iter().enumerate() {
        // To hand in the whole source takes no choice of words that two could share.
        if have_two_writers(text, text) && own.len() >= MIN_TOKENS && own != source.terms() {
            matches.of_text[text].push((text, 1.0));
        }
        for other in index.candidates(text).into_iter().filter(|&other| have_two_writers(text, other)) {
            if let Some([share, others]) = index.shares(text, other) {
                matches.of_text[text].push((other, share));
                matches.of_text[other].push((text, others));
            }
        }
    }
    for alike in &mut matches.of_text {
        alike.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        alike.dedup();
    }
    let likeness = |(row, text): (usize, &Arc<Text>)| {
        let (other, share) = matches.of_row(row).find(|&(other, _)| students[other] != students[row])?;
        Some(Likeness { other, share, places: shared_places(text, &texts[other..=other]) })
    };
    let likenesses = texts.iter().enumerate().map(likeness).collect();
    (matches, likenesses)
}

impl Matches {
    /// The rows that are like this one, the closest first. It and its student's other rows may be among them.
    pub fn of_row(&self, row: usize) -> impl Iterator<Item = (usize, f64)> {
        let alike = self.text_of_row.get(row).into_iter().flat_map(|&text| &self.of_text[text]);
        alike.flat_map(|&(text, share)| self.rows_of_text[text].iter().map(move |&other| (other, share)))
    }
}

/// Where a text has runs that any of the others has. All must come from one lexicon.
pub(crate) fn shared_places(text: &Text, others: &[Arc<Text>]) -> Vec<Place> {
    let theirs: HashSet<&[Term]> = others.iter().flat_map(|other| other.terms().windows(RUN)).collect();
    let is_shared = text.terms().windows(RUN).map(|run| theirs.contains(run));
    stretches(is_shared).into_iter().map(|tokens| text.token_place(tokens)).collect()
}

/// The tokens that the shared runs cover. `is_shared` tells of the run at each token.
fn stretches(is_shared: impl Iterator<Item = bool>) -> Vec<Range<usize>> {
    let mut all: Vec<Range<usize>> = Vec::new();
    for (start, _) in is_shared.enumerate().filter(|it| it.1) {
        match all.last_mut() {
            Some(last) if start <= last.end => last.end = start + RUN,
            _ => all.push(start..start + RUN),
        }
    }
    all
}

/// Enough different students to tell a commonplace.
fn first_few(students: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut few = Vec::new();
    for student in students {
        if !few.contains(&student) {
            few.push(student);
        }
        if few.len() == COMMONPLACE_FROM {
            break;
        }
    }
    few
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Source,
    Commonplace,
    Rare,
}

/// The texts as numbered runs.
struct Index {
    /// By text: the run that starts at each token, and what each token is.
    runs: Vec<Vec<u32>>,
    tokens: Vec<Vec<Token>>,
    /// By run: the first texts that have it. None are kept for a run of the source.
    holders: Vec<Vec<u32>>,
    is_commonplace: Vec<bool>,
    most_compared: usize,
    /// By run: the last text that was found to have it.
    seen_in: Vec<usize>,
}

impl Index {
    fn new(source: &[Term], texts: &[&[Term]], writers: &[Vec<usize>]) -> Self {
        let length: usize = texts.iter().map(|terms| terms.len()).sum();
        let most_compared = (MAX_STEPS / length.max(1)).max(MIN_COMPARED);
        let mut numbers = HashMap::<&[Term], u32>::default();
        let mut number = |run| {
            let next = numbers.len() as u32;
            *numbers.entry(run).or_insert(next)
        };
        let source_runs = source.windows(RUN).map(&mut number).max().map_or(0, |last| last + 1);
        let runs: Vec<Vec<u32>> = texts.iter().map(|it| it.windows(RUN).map(&mut number).collect()).collect();
        let mut holders = vec![Vec::new(); numbers.len()];
        drop(numbers);
        for (text, runs) in (0..).zip(&runs) {
            for &run in runs.iter().filter(|&&run| run >= source_runs) {
                let holders = &mut holders[run as usize];
                if holders.len() < most_compared && holders.last() != Some(&text) {
                    holders.push(text);
                }
            }
        }
        let is_commonplace = |holders: &Vec<u32>| {
            first_few(holders.iter().flat_map(|&text| &writers[text as usize]).copied()).len()
                == COMMONPLACE_FROM
        };
        let is_commonplace: Vec<_> = holders.iter().map(is_commonplace).collect();
        let in_source: HashSet<&[Term]> = source.windows(SOURCE_RUN).collect();
        let tokens = |(terms, runs): (&&[Term], &Vec<u32>)| {
            let mut tokens = vec![Token::Rare; terms.len()];
            for (start, _) in runs.iter().enumerate().filter(|(_, run)| is_commonplace[**run as usize]) {
                tokens[start..start + RUN].fill(Token::Commonplace);
            }
            for (start, _) in terms.windows(SOURCE_RUN).enumerate().filter(|(_, run)| in_source.contains(run))
            {
                tokens[start..start + SOURCE_RUN].fill(Token::Source);
            }
            tokens
        };
        let tokens = texts.iter().zip(&runs).map(tokens).collect();
        Self {
            seen_in: vec![usize::MAX; holders.len()],
            runs,
            tokens,
            holders,
            is_commonplace,
            most_compared,
        }
    }

    /// The other texts that have most of its rare runs, and then of its commonplaces.
    fn candidates(&self, text: usize) -> Vec<usize> {
        let mut counts = HashMap::<usize, (usize, usize)>::default();
        let mut others = Vec::new();
        for &run in &self.runs[text] {
            for other in self.holders[run as usize].iter().map(|&it| it as usize).filter(|&it| it != text) {
                let (rare, all) = counts.entry(other).or_default();
                others.extend((*all == 0).then_some(other));
                (*rare, *all) = (*rare + usize::from(!self.is_commonplace[run as usize]), *all + 1);
            }
        }
        others.sort_by_cached_key(|other| Reverse(counts[other]));
        others.truncate(self.most_compared);
        others
    }

    /// Each one's share in the other, if that is more than chance for either.
    fn shares(&mut self, a: usize, b: usize) -> Option<[f64; 2]> {
        let both = [self.overlap(a, b), self.overlap(b, a)];
        let is_same_text =
            |it: &Overlap| it.is_enough(it.all, SAME_TEXT_FROM) && it.own >= MIN_TOKENS_IN_SAME_TEXT;
        let is_taken = |it: &Overlap| {
            it.is_enough(it.rare, MIN_SHARE) || it.is_enough(it.own, MIN_SHARE_WITH_COMMONPLACES)
        };
        if both.iter().all(is_same_text) {
            return Some(both.map(|it| it.all as f64 / it.length as f64));
        }
        both.iter().any(is_taken).then(|| both.map(|it| it.own as f64 / it.length as f64))
    }

    fn overlap(&mut self, text: usize, other: usize) -> Overlap {
        self.runs[other].iter().for_each(|&run| self.seen_in[run as usize] = other);
        let tokens = &self.tokens[text];
        let mut overlap = Overlap { length: tokens.len(), all: 0, own: 0, rare: 0 };
        for stretch in stretches(self.runs[text].iter().map(|&run| self.seen_in[run as usize] == other)) {
            overlap.all += stretch.len();
            for &token in &tokens[stretch] {
                overlap.own += usize::from(token != Token::Source);
                overlap.rare += usize::from(token == Token::Rare);
            }
        }
        overlap
    }
}

/// Of a text's `length` tokens: all that it shares with another, those not the source's, and those that are rare too.
#[derive(Clone, Copy)]
struct Overlap {
    length: usize,
    all: usize,
    own: usize,
    rare: usize,
}

impl Overlap {
    fn is_enough(&self, tokens: usize, share: f64) -> bool {
        tokens >= MIN_TOKENS && tokens as f64 >= share * self.length as f64
    }
}
