//! How a text is built, as far as its signal words show.

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::text::{Lexicon, Place, Text};

/// Enough to show a pattern; a long source would have thousands.
const MAX_FOUND: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Structure {
    Comparison,
    ProblemAndSolution,
    Cause,
    Sequence,
}

/// Where each text has one structure's signal words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Signals {
    pub structure: Structure,
    pub in_source: Vec<Place>,
    pub in_summary: Vec<Place>,
}

impl Structure {
    pub const ALL: [Self; 4] = [Self::Comparison, Self::ProblemAndSolution, Self::Cause, Self::Sequence];

    /// The plainest first.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let words = match self {
            Self::Comparison => {
                "both,unlike,whereas,however,similar,similarly,different,differ,differs,difference,alike,compared,in contrast,on the other hand,the same as,rather than,instead,than"
            }
            Self::ProblemAndSolution => {
                "problem,solution,to fix,solve,solves,solved,problems,solutions,fixed,answer,trouble,difficulty,challenge,threat,prevent,to stop,to help"
            }
            Self::Cause => {
                "because,so,as a result,cause,causes,caused,therefore,since,leads to,led to,lead to,due to,effect,effects,reason,thus,hence,consequently,that is why"
            }
            Self::Sequence => {
                "first,then,finally,next,second,third,later,after,afterwards,before,last,eventually,meanwhile,until,at the end"
            }
        };
        words.split(',')
    }
}

pub(crate) fn find(structure: Structure, text: &Text, lexicon: &Lexicon) -> Vec<Place> {
    let phrases: Vec<Vec<&str>> = structure.words().map(|phrase| phrase.split(' ').collect()).collect();
    let at = |token: usize| {
        let words = || text.terms()[token..].iter().map(|&term| lexicon.spelling(term));
        let phrase = phrases.iter().find(|phrase| words().take(phrase.len()).eq(phrase.iter().copied()))?;
        // "so big" gives no reason.
        let is_degree = phrase[0] == "so" && !text.gap_before(token).contains([',', '.', ';']) && token > 0;
        (!is_degree).then(|| text.token_place(token..token + phrase.len()))
    };
    (0..text.terms().len()).filter_map(at).take(MAX_FOUND).collect()
}
