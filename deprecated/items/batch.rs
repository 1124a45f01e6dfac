#[deprecated(note = "use `MAX_IN_CLASS`")]
pub const MOST_IN_CLASS: usize = MAX_IN_CLASS;
#[deprecated(note = "use `MAX_SUMMARIES`")]
pub const MOST_SUMMARIES: usize = MAX_SUMMARIES;

impl Class {
    #[deprecated(note = "use `Batch::missed`, which leaves superseded submissions out")]
    pub fn missed(&self, work: &Work) -> Vec<usize> {
        let lacks = |row, idea| matches!(self.has_idea(row, idea, work), Some((false, _)));
        (0..self.ideas.len())
            .map(|idea| (0..self.reviews.len()).filter(|&row| lacks(row, idea)).count())
            .collect()
    }
}
