//! Who shares wording with whom: for one row, and as pairs and groups for the class.

use std::collections::BTreeMap;

use foldhash::HashSet;
use sumlens_engine::metrics::text::{Lexicon, Place, Text, Tokenizer};

use crate::Batch;
use crate::classmates::{Matches, shared_places};

/// A group with more pairs than this for each student is easier to read as a whole. Five who all match have two.
const MAX_PAIRS_A_STUDENT: usize = 2;

/// Two students who share wording, or more who are linked by too many pairs to list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Case {
    /// One for each student: the submission that counts, if that is among those alike.
    pub rows: Vec<usize>,
    /// The largest [share](crate::Likeness::share) that one has in another.
    pub share: f64,
    /// As [`Batch::copy_group`] numbers it.
    pub group: usize,
}

/// By text, which group of texts that are linked by matches it is in, from 1.
pub(crate) fn groups(matches: &Matches) -> Vec<Option<usize>> {
    let (mut groups, mut count) = (vec![None; matches.of_text.len()], 0);
    for first in (0..groups.len()).filter(|&text| !matches.of_text[text].is_empty()) {
        count += usize::from(groups[first].is_none());
        let mut reached = vec![first];
        while let Some(text) = reached.pop() {
            if groups[text].is_none() {
                groups[text] = Some(count);
                reached.extend(matches.of_text[text].iter().map(|it| it.0));
            }
        }
    }
    groups
}

impl Batch {
    /// A row of each other student with whom this one shares wording, the closest first, with its share in that row.
    /// A superseded row stands only where the one that counts is not alike.
    pub fn classmates(&self, row: usize) -> impl Iterator<Item = (usize, f64)> {
        let mut seen: HashSet<usize> = [self.counted(row)].into_iter().collect();
        let alike = self.class.iter().flat_map(move |class| class.matches.of_row(row));
        alike.filter(move |it| seen.insert(self.counted(it.0))).map(move |(other, share)| {
            let counted = self.is_superseded(other).then(|| self.counted(other));
            counted.and_then(|counted| Some((counted, self.share(row, counted)?))).unwrap_or((other, share))
        })
    }

    fn share(&self, row: usize, other: usize) -> Option<f64> {
        let Matches { text_of_row, of_text, .. } = &self.class.as_ref()?.matches;
        of_text[text_of_row[row]].iter().find(|it| it.0 == text_of_row[other]).map(|it| it.1)
    }

    /// The first `most` classmates by name, and the group if there are more. Empty if there is none.
    pub(crate) fn named_classmates(&self, row: usize, most: usize) -> String {
        let mut all = self.classmates(row);
        let names: Vec<_> = all.by_ref().take(most).map(|(other, _)| self.label(other)).collect();
        let rest = all.next().and(self.copy_group(row)).map(|group| format!(" and others of group {group}"));
        names.join("; ") + &rest.unwrap_or_default()
    }

    /// Where a row has wording that any of `others` has.
    pub fn shared_wording(&self, row: usize, others: impl IntoIterator<Item = usize>) -> Vec<Place> {
        let mut lexicon = Lexicon::default();
        let mut read = |row| Text::new(self.items.summary(row).prose(), Tokenizer::Unicode, &mut lexicon);
        let others: Vec<_> = others.into_iter().map(&mut read).collect();
        if others.is_empty() { Vec::new() } else { shared_places(&read(row), &others) }
    }

    /// Rows that share wording, directly or through others, have the same number, from 1.
    pub fn copy_group(&self, row: usize) -> Option<usize> {
        let class = self.class.as_ref()?;
        self.likeness(row).and_then(|_| class.groups[class.matches.text_of_row[row]])
    }

    /// Every pair of students who share wording, alone or within a group; the largest and closest first.
    pub fn cases(&self) -> Vec<Case> {
        let mut groups = BTreeMap::<usize, Vec<usize>>::new();
        for (row, group) in (0..self.count()).filter_map(|row| Some((row, self.copy_group(row)?))) {
            groups.entry(group).or_default().push(row);
        }
        let mut all = Vec::new();
        for (group, mut rows) in groups {
            rows.sort_by_key(|&row| self.is_superseded(row));
            let mut seen = HashSet::default();
            let mut students: Vec<_> =
                rows.iter().copied().filter(|&it| seen.insert(self.counted(it))).collect();
            students.sort_unstable();
            let whole = |rows: Vec<usize>| {
                let shares = rows.iter().filter_map(|&row| self.likeness(row)).map(|it| it.share);
                vec![Case { share: shares.fold(0.0, f64::max), rows, group }]
            };
            let pairs = self.pairs(&rows, group, MAX_PAIRS_A_STUDENT * students.len());
            all.extend(pairs.unwrap_or_else(|| whole(students)));
        }
        all.sort_by(|a, b| b.rows.len().cmp(&a.rows.len()).then(b.share.total_cmp(&a.share)));
        all
    }

    /// One for each two students, or `None` if they are more than `most`. The rows that count must come first.
    fn pairs(&self, rows: &[usize], group: usize, most: usize) -> Option<Vec<Case>> {
        let mut pairs = BTreeMap::new();
        for &row in rows {
            for (other, share) in self.classmates(row) {
                let in_order = |a: usize, b: usize| vec![a.min(b), a.max(b)];
                pairs.entry(in_order(self.counted(row), self.counted(other))).or_insert_with(|| Case {
                    rows: in_order(row, other),
                    share: self.share(other, row).map_or(share, |theirs| theirs.max(share)),
                    group,
                });
                if pairs.len() > most {
                    return None;
                }
            }
        }
        Some(pairs.into_values().collect())
    }
}
