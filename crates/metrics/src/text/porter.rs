//! Porter's 1980 stemmer, in the two dialects that the ROUGE programs speak.
//!
//! No library has either dialect, and scores must equal theirs to the last digit.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    /// NLTK's default mode, used by `rouge-score`.
    Nltk,
    /// ROUGE-1.5.5's.
    Perl,
}

type Rules = [(&'static str, &'static str)];

// Within a step only the longest matching suffix is tried, so a suffix precedes its own endings.
#[rustfmt::skip]
const STEP_2: &Rules = &[
    ("ational", "ate"), ("tional", "tion"), ("enci", "ence"), ("anci", "ance"), ("izer", "ize"),
    ("bli", "ble"), ("alli", "al"), ("entli", "ent"), ("eli", "e"), ("ousli", "ous"),
    ("ization", "ize"), ("ation", "ate"), ("ator", "ate"), ("alism", "al"), ("iveness", "ive"),
    ("fulness", "ful"), ("ousness", "ous"), ("aliti", "al"), ("iviti", "ive"), ("biliti", "ble"),
    ("logi", "log"),
];
#[rustfmt::skip]
const STEP_3: &Rules = &[
    ("icate", "ic"), ("ative", ""), ("alize", "al"), ("iciti", "ic"), ("ical", "ic"), ("ful", ""),
    ("ness", ""),
];
#[rustfmt::skip]
const STEP_4: &Rules = &[
    ("al", ""), ("ance", ""), ("ence", ""), ("er", ""), ("ic", ""), ("able", ""), ("ible", ""),
    ("ant", ""), ("ement", ""), ("ou", ""), ("ism", ""), ("ate", ""), ("iti", ""), ("ous", ""),
    ("ive", ""), ("ize", ""),
];

/// Stems a lower-case token. Anything but a, e, i, o, u and y counts as a consonant.
pub(super) fn stem(token: &str, dialect: Dialect) -> String {
    if let (Dialect::Nltk, Some(fixed)) = (dialect, nltk_fixed_stem(token)) {
        return fixed.to_owned();
    }
    let mut word = Word { letters: token.to_owned(), dialect };
    word.strip_plural();
    word.strip_participle();
    word.turn_final_y();
    word.shorten_double_suffix();
    word.apply(STEP_3, 1);
    word.strip_suffix();
    word.tidy_ending();
    word.letters
}

fn nltk_fixed_stem(token: &str) -> Option<&str> {
    Some(match token {
        "skies" => "sky",
        "dying" => "die",
        "lying" => "lie",
        "tying" => "tie",
        "innings" | "outings" | "cannings" => &token[..token.len() - 1],
        "inning" | "outing" | "canning" | "news" | "howe" | "proceed" | "exceed" | "succeed" => token,
        _ => return None,
    })
}

/// For each letter, whether it is a vowel. A "y" is one after a consonant.
fn vowels(letters: &str) -> impl Iterator<Item = bool> {
    letters.chars().scan(true, |vowel, letter| {
        *vowel = matches!(letter, 'a' | 'e' | 'i' | 'o' | 'u') || (letter == 'y' && !*vowel);
        Some(*vowel)
    })
}

/// Porter's m: how often a consonant follows a vowel.
fn measure(letters: &str) -> usize {
    vowels(letters).zip(vowels(letters).skip(1)).filter(|&(first, second)| first && !second).count()
}

fn ends_in_consonant(letters: &str) -> bool {
    vowels(letters).last() == Some(false)
}

struct Word {
    letters: String,
    dialect: Dialect,
}

impl Word {
    /// Applies the first rule whose suffix matches, if what precedes has at least that measure.
    /// Returns whether a suffix matched.
    fn apply(&mut self, rules: &Rules, least_measure: usize) -> bool {
        let Some((suffix, replacement)) = rules.iter().find(|rule| self.letters.ends_with(rule.0)) else {
            return false;
        };
        let kept = self.letters.len() - suffix.len();
        if measure(&self.letters[..kept]) >= least_measure {
            self.letters.replace_range(kept.., replacement);
        }
        true
    }

    /// Porter's *o: consonant, vowel, then a consonant other than w, x or y.
    fn ends_in_short_syllable(&self, stem: &str) -> bool {
        match vowels(stem).collect::<Vec<_>>()[..] {
            [true, false] => self.dialect == Dialect::Nltk,
            [.., false, true, false] => !stem.ends_with(['w', 'x', 'y']),
            _ => false,
        }
    }

    /// Step 1a.
    fn strip_plural(&mut self) {
        let keeps_ie = self.dialect == Dialect::Nltk && self.letters.len() == 4;
        self.apply(&[("sses", "ss"), ("ies", if keeps_ie { "ie" } else { "i" }), ("ss", "ss"), ("s", "")], 0);
    }

    /// Step 1b.
    fn strip_participle(&mut self) {
        let ied = if self.letters.len() == 4 { "ie" } else { "i" };
        if (self.dialect == Dialect::Nltk && self.apply(&[("ied", ied)], 0))
            || self.apply(&[("eed", "ee")], 1)
        {
            return;
        }
        let stem = self.letters.strip_suffix("ed").or_else(|| self.letters.strip_suffix("ing"));
        let Some(stem) = stem.filter(|stem| vowels(stem).any(|vowel| vowel)) else {
            return;
        };
        self.letters.truncate(stem.len());
        if self.apply(&[("at", "ate"), ("bl", "ble"), ("iz", "ize")], 0) {
            return;
        }
        let mut backwards = self.letters.chars().rev();
        let (last, before) = (backwards.next(), backwards.next());
        if last == before && ends_in_consonant(&self.letters) {
            let stays_double =
                matches!((last, self.dialect), (Some('l' | 's' | 'z'), _) | (Some('y'), Dialect::Perl));
            if !stays_double {
                self.letters.pop();
            }
        } else if measure(&self.letters) == 1 && self.ends_in_short_syllable(&self.letters) {
            self.letters.push('e');
        }
    }

    /// Step 1c.
    fn turn_final_y(&mut self) {
        let turns = self.letters.strip_suffix('y').is_some_and(|stem| match self.dialect {
            Dialect::Nltk => stem.len() > 1 && ends_in_consonant(stem),
            Dialect::Perl => vowels(stem).any(|vowel| vowel),
        });
        if turns {
            self.apply(&[("y", "i")], 0);
        }
    }

    /// Step 2.
    fn shorten_double_suffix(&mut self) {
        if self.dialect == Dialect::Nltk {
            self.apply(&[("alli", "al")], 1);
            if self.letters.ends_with("logi") {
                // The "l" counts in the measure.
                self.apply(&[("ogi", "og")], 1);
                return;
            }
            if self.apply(&[("fulli", "ful")], 1) {
                return;
            }
        }
        self.apply(STEP_2, 1);
    }

    /// Step 4, which the Perl program makes in three passes.
    fn strip_suffix(&mut self) {
        for pass in [STEP_4, &[("ment", "")]] {
            if self.apply(pass, 2) && self.dialect == Dialect::Nltk {
                return;
            }
        }
        if !self.apply(&[("ent", "")], 2)
            && (self.letters.ends_with("sion") || self.letters.ends_with("tion"))
        {
            self.apply(&[("ion", "")], 2);
        }
    }

    /// Step 5.
    fn tidy_ending(&mut self) {
        if let Some(stem) = self.letters.strip_suffix('e')
            && (measure(stem) > 1 || (measure(stem) == 1 && !self.ends_in_short_syllable(stem)))
        {
            self.letters.pop();
        }
        if self.letters.ends_with("ll") && measure(&self.letters) > 1 {
            self.letters.pop();
        }
    }
}
