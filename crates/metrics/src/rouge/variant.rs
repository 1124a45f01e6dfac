use std::fmt;

use super::Summary;
use crate::Undefined;

/// Which ROUGE. It displays as its name in requests, such as `rougeSU4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Variant {
    /// N-grams, for n from 1 to 9. Scoring with 0 panics.
    N(u8),
    /// The longest common subsequence of the whole texts.
    L,
    /// The union of common subsequences, sentence by sentence.
    Lsum,
    /// A common subsequence that favours consecutive words.
    W,
    /// Skip-bigrams with at most so many words between; `None` allows any gap.
    S(Option<u32>),
    /// Skip-bigrams and single words.
    Su(Option<u32>),
}

impl Variant {
    pub fn from_name(name: &str) -> Option<Self> {
        let gap = |text: &str| match text {
            "*" => Some(None),
            // One spelling for each gap, since the name is also the answer's key.
            _ => text.parse::<u32>().ok().filter(|gap| gap.to_string() == text).map(Some),
        };
        let suffix = name.strip_prefix("rouge")?;
        match suffix.as_bytes() {
            [digit @ b'1'..=b'9'] => Some(Self::N(digit - b'0')),
            b"L" => Some(Self::L),
            b"Lsum" => Some(Self::Lsum),
            b"W" => Some(Self::W),
            [b'S', b'U', ..] => gap(&suffix[2..]).map(Self::Su),
            [b'S', ..] => gap(&suffix[1..]).map(Self::S),
            _ => None,
        }
    }

    /// What follows "ROUGE-", such as "SU4".
    pub fn suffix(self) -> String {
        self.to_string().split_off("rouge".len())
    }

    /// Refuses work that would take more than a few seconds. Fifty references and a candidate of
    /// 2,000 words each always pass.
    pub(super) fn check_size(self, candidate: &Summary, references: &[&Summary]) -> Result<(), Undefined> {
        const MAX_ALIGNED_TOKENS: u64 = 30_000;
        const MAX_TOKEN_PAIRS: u64 = 250_000_000;
        const MAX_LINEAR_GAP: u32 = 100;
        if references.is_empty() {
            return Err(Undefined::NoReference);
        }
        let length = |summary: &&Summary| summary.aligned().terms().len() as u64;
        let ours = length(&candidate);
        let many_pairs = ours * references.iter().map(length).sum::<u64>() > MAX_TOKEN_PAIRS;
        let blocks = |summary: &&Summary| {
            summary.aligned().sentences().iter().map(|s| s.len().div_ceil(64) as u64).sum::<u64>()
        };
        let limit = match self {
            Self::L | Self::Lsum
                if references.iter().map(length).fold(ours, u64::max) > MAX_ALIGNED_TOKENS =>
            {
                "30,000 tokens a text"
            }
            Self::Lsum
                if many_pairs && ours * references.iter().map(blocks).sum::<u64>() > MAX_TOKEN_PAIRS =>
            {
                "250 million pairs of a candidate word and a reference sentence"
            }
            Self::S(Some(..=MAX_LINEAR_GAP)) | Self::Su(Some(..=MAX_LINEAR_GAP)) => return Ok(()),
            Self::W | Self::S(_) | Self::Su(_) if many_pairs => {
                "250 million pairs of a candidate word and a reference word"
            }
            _ => return Ok(()),
        };
        Err(Undefined::TooLong(limit))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::N(n) => write!(out, "rouge{n}"),
            Self::L => out.write_str("rougeL"),
            Self::Lsum => out.write_str("rougeLsum"),
            Self::W => out.write_str("rougeW"),
            Self::S(Some(gap)) => write!(out, "rougeS{gap}"),
            Self::S(None) => out.write_str("rougeS*"),
            Self::Su(Some(gap)) => write!(out, "rougeSU{gap}"),
            Self::Su(None) => out.write_str("rougeSU*"),
        }
    }
}
