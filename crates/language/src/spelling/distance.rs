//! A weighted edit distance from a misspelling to a word. An arbitrary edit costs 100.

/// Longer words get no suggestions.
pub(super) const MAX_LETTERS: usize = 28;
const SAME_SOUND: u32 = 25;

/// Letters alone, in lower case, with what is needed to compare them quickly.
pub(super) struct Shape {
    letters: Box<[u8]>,
    /// A bit for each letter that occurs.
    alphabet: u32,
    /// The consonant sounds, five bits each.
    sound: u64,
    first_sound: u8,
}

impl Shape {
    /// `None` unless the word is of English letters and apostrophes.
    pub fn new(word: &str) -> Option<Self> {
        let letters: Box<[u8]> =
            word.bytes().filter(|&c| c != b'\'').map(|c| c.to_ascii_lowercase()).collect();
        if !(1..=MAX_LETTERS).contains(&letters.len()) || !letters.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        let sounds = sounds(&letters);
        Some(Self {
            alphabet: letters.iter().fold(0, |bits, letter| bits | 1 << (letter - b'a')),
            sound: sounds.iter().fold(0, |bits: u64, sound| bits.rotate_left(5) ^ u64::from(sound & 31)),
            first_sound: sounds.first().copied().unwrap_or(0),
            letters,
        })
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// The cost of typing this for `intended`, if that is plausible at all.
    pub fn cost(&self, intended: &Self) -> Option<u32> {
        let is_same_sound = self.sound == intended.sound;
        let unshared_letters = (self.alphabet ^ intended.alphabet).count_ones();
        if !is_same_sound && unshared_letters > if self.first_sound == intended.first_sound { 4 } else { 2 } {
            return None;
        }
        let limit = (110 + 20 * self.len() as u32).min(280);
        if is_same_sound {
            // "Nite" is far from "night" in letters alone.
            let cost = edits(&self.letters, &intended.letters, limit * 3 / 2)?;
            Some((cost * 3 / 4).max(cost.min(SAME_SOUND)))
        } else if unshared_letters == 0 && self.len() == intended.len() && self.len() > 5 {
            // The right letters in the wrong order: "tradegy".
            edits(&self.letters, &intended.letters, limit).map(|cost| cost * 3 / 4)
        } else {
            edits(&self.letters, &intended.letters, limit)
        }
    }
}

fn is_vowel(letter: u8) -> bool {
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u' | b'y')
}

/// After Metaphone: vowels count only at the start, and letters that sound alike are merged.
fn sounds(letters: &[u8]) -> Vec<u8> {
    let mut sounds = Vec::new();
    let mut rest = letters;
    while !rest.is_empty() {
        let is_first = rest.len() == letters.len();
        let (sound, length): (&[u8], usize) = match rest {
            [b'k' | b'g', b'n', ..] if is_first => (b"n", 2),
            [b'w', b'r', ..] => (b"r", 2),
            [b'w', b'h', ..] => (b"w", 2),
            [b'p', b'h', ..] => (b"f", 2),
            [b'g', b'h', ..] if !is_first => (b"", 2),
            [b't', b'c', b'h', ..] => (b"c", 3),
            [b's', b'c', b'h', ..] => (b"sk", 3),
            [b'c' | b's', b'h', ..] => (b"c", 2),
            [b't' | b's' | b'c', b'i', b'o' | b'a', ..] if !is_first => (b"c", 2),
            [b't', b'h', ..] => (b"q", 2),
            [b'd', b'g', ..] => (b"g", 2),
            [b'm', b'b'] => (b"m", 2),
            [b'c', b'e' | b'i' | b'y', ..] | [b'z', ..] => (b"s", 1),
            [b'q', b'u', ..] => (b"kw", 2),
            [b'c' | b'q', ..] => (b"k", 1),
            [b'x', ..] => (b"ks", 1),
            [b'j', ..] => (b"g", 1),
            [b'w' | b'y' | b'h', ..] if is_first => (&rest[..1], 1),
            [b'w', next, ..] if is_vowel(*next) => (b"w", 1),
            [letter, ..] if is_vowel(*letter) && is_first => (b"a", 1),
            [letter, ..] if is_vowel(*letter) || matches!(letter, b'w' | b'h') => (b"", 1),
            _ => (&rest[..1], 1),
        };
        sounds.extend(sound);
        rest = &rest[length..];
    }
    sounds.dedup();
    sounds
}

/// Damerau–Levenshtein, where the slips of young writers are cheap.
fn edits(typed: &[u8], intended: &[u8], limit: u32) -> Option<u32> {
    let mut omissions = [0; MAX_LETTERS];
    let mut rows = [[0; MAX_LETTERS + 1]; 3];
    for at in 0..intended.len() {
        omissions[at] = gap(intended, at);
        rows[0][at + 1] = rows[0][at] + omissions[at];
    }
    let mut least_before = 0;
    for (i, &letter) in typed.iter().enumerate() {
        let (above, row, two_above) = (i % 3, (i + 1) % 3, (i + 2) % 3);
        // Letters are left out more often than added.
        let addition = gap(typed, i) + 15;
        let mut least = rows[above][0] + addition;
        rows[row][0] = least;
        for (j, &wanted) in intended.iter().enumerate() {
            let mut cost = (rows[above][j] + swap(letter, wanted, i + j == 0))
                .min(rows[above][j + 1] + addition)
                .min(rows[row][j] + omissions[j]);
            if i > 0 && j > 0 && letter == intended[j - 1] && typed[i - 1] == wanted {
                cost = cost.min(rows[two_above][j - 1] + 60);
            }
            if j > 0 && letter == b'f' && matches!(intended[j - 1..=j], [b'p' | b'g', b'h']) {
                cost = cost.min(rows[above][j - 1] + 40);
            }
            rows[row][j + 1] = cost;
            least = least.min(cost);
        }
        if least > limit && least_before + 60 > limit {
            return None;
        }
        least_before = least;
    }
    Some(rows[typed.len() % 3][intended.len()]).filter(|&cost| cost <= limit)
}

/// The cost of a letter that the other spelling lacks.
fn gap(word: &[u8], at: usize) -> u32 {
    match word[at] {
        _ if at == 0 => 120,
        letter if letter == word[at - 1] => 35,
        b'e' if at + 1 == word.len() => 50,
        letter if is_vowel(letter) || matches!(letter, b'h' | b'w') => 60,
        _ => 80,
    }
}

fn swap(a: u8, b: u8, is_first: bool) -> u32 {
    let cost = match &[a.min(b), a.max(b)] {
        _ if a == b => return 0,
        b"iy" | b"ck" | b"cs" | b"sz" => 50,
        _ if is_vowel(a) && is_vowel(b) => 65,
        b"bd" | b"bp" | b"dt" | b"fv" | b"gj" | b"gk" | b"mn" | b"kq" | b"cq" | b"sx" | b"uw" | b"lr" => 80,
        _ => 115,
    };
    if is_first { cost + 35 } else { cost }
}
