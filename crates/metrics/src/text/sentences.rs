//! Finds where sentences start. UAX #29's own rules break at "Dr." and at every line end, and never
//! before a lower-case letter, so they suit neither PDFs nor research corpora.

use tiny_sort::stable::sort;

/// Never the last word of a sentence.
const TITLES: &str = "mr mrs ms dr prof st mt gen gov sen rep rev lt col sgt capt maj cmdr supt hon \
    messrs mme mlle sra srta vs cf viz e.g i.e z.b d.h bzw approx ca \
    u.a z.t i.d.r u.u v.a vgl ggf evtl inkl exkl sog bzgl bspw insb geb zzgl hr hrn fr frl dipl \
    p.ex p.ej bijv bv t.ex f.eks bl.a";
/// Abbreviations only where a number follows: "No. 5", but "She said no. He left."
const BEFORE_NUMBERS: &str = "no nos nr abb abs bd kap tel fig figs eq vol pp p ch sec art \
    jan feb mar apr jun jul aug sep sept oct nov dec";
/// Abbreviations that may also end a sentence.
const AMBIGUOUS: &str = "etc inc ltd co corp bros jr sr al dept univ ave blvd ft oz lb lbs usw mio mrd tsd jh str \
    ala ariz calif colo conn fla ga kan ky md mich minn neb nev okla tenn va vt wis wyo";
/// Capitalised, these show that a new sentence has begun after an ambiguous full stop.
const OPENERS: &str = "the a an he she it they we i you this that these those there but however in on \
    at his her its their then when after if some many as for so yet meanwhile";
/// A line that ends in one of these goes on.
const UNFINISHED: &str = "the of and or to in on at by for with from that an";
/// German writes "3. Oktober".
const AFTER_ORDINALS: &str = "januar februar märz april mai juni juli august september oktober \
    november dezember jahrhundert jahrhunderts";
/// And "der 2. Weltkrieg".
const BEFORE_ORDINALS: &str = "der das dem den des im vom zum zur beim";

/// The byte offsets, in order, at which a new sentence may start.
pub(super) fn starts(raw: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut paragraph = Vec::new();
    let mut offset = 0;
    for line in raw.split_inclusive(['\n', '\u{c}', '\u{2028}', '\u{2029}']).chain([""]) {
        if !line.trim().is_empty() {
            paragraph.push(Line { offset, text: line });
        } else if !paragraph.is_empty() {
            split_paragraph(&raw[..offset], &paragraph, &mut starts);
            paragraph.clear();
        }
        offset += line.len();
    }
    sort(&mut starts);
    starts
}

struct Line<'a> {
    offset: usize,
    text: &'a str,
}

/// `raw` ends where the paragraph does.
fn split_paragraph(raw: &str, lines: &[Line], starts: &mut Vec<usize>) {
    let found_before = starts.len();
    for line in lines {
        let body = line.offset + list_marker(line.text).unwrap_or(0);
        split_at_punctuation(raw, body, line.offset + line.text.len(), starts);
    }
    let layout = Layout {
        punctuated: starts.len() > found_before,
        widest: lines.iter().map(|line| width(line.text)).max().unwrap_or(0),
    };
    starts.push(lines[0].offset);
    let breaks = lines.windows(2).filter(|pair| !layout.wraps(pair[0].text, pair[1].text));
    starts.extend(breaks.map(|pair| pair[1].offset));
}

fn split_at_punctuation(raw: &str, from: usize, to: usize, starts: &mut Vec<usize>) {
    let mut at = from;
    while let Some(found) = raw[at..to].find(is_terminator) {
        let mark_start = at + found;
        let after_mark = raw[mark_start..to].trim_start_matches(is_terminator);
        let mark = &raw[mark_start..to - after_mark.len()];
        at = to - after_mark.trim_start_matches(is_closer).len();
        let quoted = at > mark_start + mark.len();
        if ends_sentence(&raw[from..mark_start], mark, quoted, &raw[at..]) {
            starts.push(at);
        }
    }
}

fn ends_sentence(before: &str, mark: &str, quoted: bool, after: &str) -> bool {
    if after.is_empty() || mark.contains(['。', '！', '？', '｡', '।', '॥', '።']) {
        return true;
    }
    let word = last_word(before);
    let next = first_word(after);
    let capitalised = next.starts_with(char::is_uppercase);
    if !after.starts_with(char::is_whitespace) {
        // "…last season.The club…", as scraped text has it; but not "3.5" or "example.com".
        let mut letters = after.chars();
        let glued =
            letters.next().is_some_and(char::is_uppercase) && letters.next().is_some_and(char::is_lowercase);
        return glued && word.chars().count() > 1 && !listed(TITLES, word);
    }
    let lower_case = next.starts_with(char::is_lowercase);
    if mark != "." {
        // "“Stop!” he said" and "well… perhaps" go on.
        return !(lower_case && (quoted || mark.starts_with(['.', '…'])));
    }
    if listed(TITLES, word) || (listed(BEFORE_NUMBERS, word) && next.starts_with(char::is_numeric)) {
        return false;
    }
    if is_spaced_abbreviation(before, word, after) {
        return false;
    }
    let is_ordinal = (1..=2).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit());
    let article = before[..before.len() - word.len()].strip_suffix(' ').map(last_word).unwrap_or_default();
    if is_ordinal && (listed(AFTER_ORDINALS, next) || listed(BEFORE_ORDINALS, article)) {
        return false;
    }
    let is_initial = word.chars().count() == 1 && word.starts_with(char::is_uppercase) && word != "I";
    let is_dotted =
        word.contains('.') && word.split('.').all(|part| part.len() <= 2 && !part.contains(char::is_numeric));
    if is_initial || is_dotted || listed(AMBIGUOUS, word) {
        return capitalised && listed(OPENERS, next) && after.trim_start().chars().nth(1) != Some('.');
    }
    true
}

/// Whether the full stop after `word` is one of those in "z. B." or "i. d. R.". Between them may be any kind of space.
fn is_spaced_abbreviation(before: &str, word: &str, after: &str) -> bool {
    let is_letter = |word: &str| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
    let earlier = before[..before.len() - word.len()].trim_end().strip_suffix('.').map(last_word);
    let (next, after) = (first_word(after), after.trim_start());
    let is_dotted = after.strip_prefix(next).is_some_and(|rest| rest.starts_with('.'));
    is_letter(word)
        && (is_letter(next) && is_dotted
            || earlier.is_some_and(|it| {
                is_letter(it) && [it, word].iter().any(|it| it.starts_with(char::is_lowercase))
            }))
}

/// How a paragraph is set, which tells a wrapped line from one that ends a sentence or heading.
struct Layout {
    punctuated: bool,
    /// The longest line, in characters.
    widest: usize,
}

impl Layout {
    /// Whether a sentence can run on from `line` to `next`. Punctuation may still end it there.
    fn wraps(&self, line: &str, next: &str) -> bool {
        /// Printed columns are about this many characters wide.
        const COLUMN: std::ops::RangeInclusive<usize> = 30..=140;
        let (line, next) = (line.trim_end(), next.trim_start());
        if list_marker(next).is_some() {
            return false;
        }
        let last = last_word(line);
        if line.ends_with([',', '-', '\u{ad}', '，', '、']) || UNFINISHED.split(' ').any(|word| word == last)
        {
            return true;
        }
        let fills_column = COLUMN.contains(&self.widest) && width(line) * 10 >= self.widest * 7;
        self.punctuated && (next.starts_with(char::is_lowercase) || fills_column)
    }
}

fn width(line: &str) -> usize {
    line.trim_end().chars().count()
}

/// The length in bytes of a line's bullet or number, with what indents it.
pub(super) fn list_marker(line: &str) -> Option<usize> {
    let (marker, rest) = line.trim_start().split_once([' ', '\t'])?;
    let is_number =
        |label: &str| (1..=2).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_digit());
    let is_label = |label: &str| is_number(label) || (label.len() == 1 && label != "(");
    let is_marker = matches!(marker, "-" | "*" | "+" | "•" | "◦" | "▪" | "‣" | "·" | "#" | "##" | "###")
        || marker.strip_suffix('.').is_some_and(is_number)
        || marker.strip_suffix(')').is_some_and(|label| is_label(label.trim_start_matches('(')));
    is_marker.then_some(line.len() - rest.len())
}

/// No listed word is longer, and the bound keeps the search linear.
const MAX_WORD_LENGTH: usize = 16;

/// The letters, digits and inner full stops that end `text`.
fn last_word(text: &str) -> &str {
    let tail = text.char_indices().rev().take(MAX_WORD_LENGTH);
    let start = tail.take_while(|&(_, c)| c.is_alphanumeric() || c == '.').last();
    start.map_or("", |(at, _)| &text[at..])
}

fn first_word(text: &str) -> &str {
    let text = text.trim_start().trim_start_matches(['"', '\'', '“', '‘', '(', '[', '«', '„']);
    let head = text.char_indices().take(MAX_WORD_LENGTH).take_while(|(_, c)| c.is_alphanumeric());
    head.last().map_or("", |(at, c)| &text[..at + c.len_utf8()])
}

/// Whether a word is in a list with spaces between its entries, whatever its ASCII case.
pub fn listed(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|entry| entry.eq_ignore_ascii_case(word))
}

fn is_terminator(character: char) -> bool {
    matches!(character, '.' | '!' | '?' | '…' | '。' | '！' | '？' | '｡' | '؟' | '۔' | '।' | '॥' | '።' | '։')
}

fn is_closer(character: char) -> bool {
    matches!(character, '"' | '\'' | '”' | '’' | '“' | ')' | ']' | '»' | '」' | '』' | '）')
}
