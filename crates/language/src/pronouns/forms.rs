//! The third-person pronouns, and what each agrees with.

use sumlens_wordnet::Kind;

use super::nouns::{Gender, Traits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Call {
    He,
    She,
    It,
    They,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub call: Call,
    pub is_subject: bool,
    pub can_own: bool,
    pub is_reflexive: bool,
}

impl Form {
    pub fn of(word: &str) -> Option<Self> {
        let stem = word.split('\'').next()?;
        let call = match stem {
            "he" | "him" | "his" | "himself" => Call::He,
            "she" | "her" | "hers" | "herself" => Call::She,
            "it" | "its" | "itself" => Call::It,
            "they" | "them" | "their" | "theirs" | "themselves" => Call::They,
            _ => return None,
        };
        Some(Self {
            call,
            is_subject: matches!(stem, "he" | "she" | "they") || stem != word,
            can_own: matches!(stem, "his" | "her" | "its" | "their"),
            is_reflexive: stem.contains("sel"),
        })
    }

    pub fn gender(self) -> Option<Gender> {
        match self.call {
            Call::He => Some(Gender::Male),
            Call::She => Some(Gender::Female),
            _ => None,
        }
    }

    /// From 0, if it cannot stand for such a thing, to 1.
    pub fn fit(self, traits: Traits) -> f64 {
        use Call::*;
        use Kind::*;
        let fit = match (self.call, traits.is_plural, traits.kind) {
            (They, true, Some(Thing | Place)) if self.is_subject || self.can_own => 0.5,
            (They, true, _) => 1.0,
            (They, false, Some(Group)) => 0.45,
            // "A person… they" is usual, but so is "the author says they…".
            (They, false, Some(Kind::Person)) if traits.gender.is_none() => 0.1,
            (They, false, _) | (_, true, _) => 0.0,
            (It, _, Some(Kind::Person)) => 0.0,
            (It, _, None) => 0.3,
            (It, _, Some(Group)) => 0.5,
            (It, ..) => 1.0,
            _ if traits.gender.is_some() && traits.gender != self.gender() => 0.0,
            (_, _, None | Some(Kind::Person)) => 1.0,
            (_, _, Some(Animal)) => 0.5,
            _ => 0.0,
        };
        if traits.is_frame { fit * 0.15 } else { fit }
    }
}
