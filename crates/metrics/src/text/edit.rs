//! What changed between two states of a text.

use std::ops::Range;

/// One replaced stretch, in bytes: everything between the common start and the common end.
#[derive(Clone, Copy, Debug)]
pub struct Edit {
    start: usize,
    old_end: usize,
    new_end: usize,
}

impl Edit {
    pub fn between(old: &str, new: &str) -> Self {
        let start = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count());
        let suffix =
            old[start..].bytes().rev().zip(new[start..].bytes().rev()).take_while(|(a, b)| a == b).count();
        let old_end = old.ceil_char_boundary(old.len() - suffix);
        Self { start, old_end, new_end: new.len() - (old.len() - old_end) }
    }

    /// Where a range of the old text is now, unless the edit took one of its ends or all of it.
    pub fn carry(&self, range: Range<usize>) -> Option<Range<usize>> {
        let is_apart = range.end <= self.start || range.start >= self.old_end;
        let holds_edit =
            range.start <= self.start && range.end >= self.old_end && range != (self.start..self.old_end);
        Some(self.clip(range)).filter(|now| (is_apart || holds_edit) && !now.is_empty())
    }

    /// What is left of a range of the old text, with whatever was typed inside it.
    pub(super) fn clip(&self, range: Range<usize>) -> Range<usize> {
        let moved = |at: usize| at - self.old_end + self.new_end;
        if range.end <= self.start {
            range
        } else if range.start >= self.old_end {
            moved(range.start)..moved(range.end)
        } else {
            let start = if range.start <= self.start { range.start } else { self.new_end };
            let end = if range.end >= self.old_end { moved(range.end) } else { self.start };
            start.min(end)..end
        }
    }

    /// The new text's bytes that the old one lacks.
    pub fn inserted(&self) -> Range<usize> {
        self.start..self.new_end
    }

    /// The old text's bytes that the new one lacks.
    pub fn removed(&self) -> Range<usize> {
        self.start..self.old_end
    }
}
