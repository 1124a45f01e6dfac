//! Names and numbers in a summary that its source lacks.

use sumlens_engine::metrics::analysis::{Analysis, PartOfSpeech};
use sumlens_engine::metrics::text::{Lexicon, Place, Term, listed};

use crate::headings::heading_tokens;
use crate::source::Source;
use crate::stemmed::{Stemmed, all_stems};

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
/// A number after one of these says where in the source to look.
const CITING: &str =
    "paragraph paragraphs para par page pages pg p line lines chapter section passage sentence";

/// Names that start alike, as "Egypt" and "Egyptian" do, count as the same name.
pub(crate) fn word_start(word: &str) -> Option<&str> {
    word.get(..5)
}

/// `summary` has its spelling corrected, where that is known. `assignment` is the question and the key ideas.
pub(crate) fn names_and_numbers(
    summary: &Stemmed,
    analysis: Option<&Analysis>,
    source: &Source,
    assignment: &str,
    lexicon: &mut Lexicon,
) -> Vec<Place> {
    let (text, assignment) = (&summary.text, Stemmed::read(assignment, lexicon));
    let (stems, given) = (all_stems(text, lexicon), all_stems(&assignment.text, lexicon));
    let is_capitalised = |&at: &usize| summary.written(at).starts_with(char::is_uppercase);
    // Capitals show names only where most words have none.
    let has_case = 2 * (0..stems.len()).filter(is_capitalised).count() < stems.len();
    let mut tags = vec![PartOfSpeech::Name; stems.len()];
    analysis.iter().flat_map(|it| &it.tags).for_each(|it| tags[text.tokens_at(it.0)].fill(it.1));
    let is_known = |stem: &Term| source.vocabulary.contains(stem) || given.contains(stem);
    let spelled = all_stems(&Stemmed::read(NUMBERS, lexicon).text, lexicon);

    let heading = heading_tokens(text);
    let mut found: Vec<std::ops::Range<usize>> = Vec::new();
    for sentence in text.sentences() {
        let mut is_aside = false;
        for at in sentence.clone() {
            let (word, gap) = (lexicon.spelling(text.terms()[at]), text.gap_before(at));
            is_aside =
                gap.rfind(['(', ')', '[', ']']).map_or(is_aside, |last| gap[last..].starts_with(['(', '[']));
            let is_new = if word.bytes().all(|byte| byte.is_ascii_digit()) {
                let is_citing = at > 0 && listed(CITING, summary.written(at - 1));
                let is_counting = word.len() == 1
                    && (at == sentence.start
                        || text.raw()[text.spans()[at].range().end..].starts_with([')', '.', ':']));
                !is_citing
                    && !is_counting
                    && !word.parse().ok().and_then(|it: usize| spelled.get(it)).is_some_and(is_known)
            } else {
                let is_name = has_case
                    && is_capitalised(&at)
                    && tags[at] == PartOfSpeech::Name
                    && summary.stems[at].is_some();
                let opens = at == sentence.start || gap.contains(['"', '“', ':', '.', '-', '\n']);
                is_name && !opens && !word_start(word).is_some_and(|start| source.word_starts.contains(start))
            };
            if is_new && !is_aside && at >= heading && !is_known(&stems[at]) {
                match found.last_mut() {
                    Some(last) if last.end == at => last.end += 1,
                    _ => found.push(at..at + 1),
                }
            }
        }
    }
    // "50,000" is one number, even if the source has a "000".
    let is_joined = |at: usize| {
        (1..stems.len()).contains(&at)
            && matches!(text.gap_before(at), "," | ".")
            && summary.written(at).starts_with(char::is_numeric)
            && summary.written(at - 1).ends_with(char::is_numeric)
    };
    let (mut places, mut reached) = (Vec::new(), 0);
    for mut tokens in found {
        if tokens.end <= reached {
            continue;
        }
        while is_joined(tokens.start) {
            tokens.start -= 1;
        }
        while is_joined(tokens.end) {
            tokens.end += 1;
        }
        reached = tokens.end;
        places.push(text.token_place(tokens));
    }
    places
}
