//! The "it" that stands for nothing: "it is raining", "it is hard to say".

use sumlens_metrics::analysis::PartOfSpeech::{self, *};
use sumlens_metrics::text::listed;

use crate::reading::Word;

const LINKS: &str = "is was be been isn't wasn't seem seems seemed become becomes became get gets got";
const IMPERSONAL: &str = "rains rained raining snows snowed snowing says said states stated mentions explains talks tells \
    depends follows matter matters happens happened";
const WEATHER: &str =
    "time late early dark sunny cloudy windy rainy night morning noon midnight summer winter";
const BEFORE_CLAUSES: &str = "seems seemed appears appeared follows turns turned looks sounds means shows known \
    believed thought shown told written noted clear obvious";
const CLAUSES: &str = "that to for how why whether if when what because";
const JUDGEMENTS: &str = "important necessary possible impossible hard easy easier harder difficult best better \
    likely unlikely true good bad wrong right safe fun common normal essential nice okay ok";

/// `words` is a sentence, with "it" or a contraction of it at `at`.
pub(super) fn is_dummy(words: &[Word], tags: &[PartOfSpeech], at: usize) -> bool {
    let word = |index: usize| words.get(index).map_or("", |word| word.plain.as_str());
    let before = at.checked_sub(1).map_or("", word);
    let mut is_linked = word(at) == "it's" || listed("make makes made making find finds found", before);
    let mut next = at + 1;
    while next < words.len().min(at + 6)
        && (matches!(tags[next], Auxiliary | Adverb) || listed(LINKS, word(next)) || word(next) == "not")
        && !listed(JUDGEMENTS, word(next))
        && !listed(WEATHER, word(next))
    {
        is_linked |= listed(LINKS, word(next));
        next += 1;
    }
    let (main, after) = (word(next), word(next + 1));
    let soon = |list| (next + 1..next + 5).any(|index| listed(list, word(index)));
    listed(IMPERSONAL, main)
        || (is_linked && listed(WEATHER, main))
        || (is_linked && listed(JUDGEMENTS, main) && listed(CLAUSES, after))
        || (is_linked && tags.get(next) == Some(&Adjective) && listed("that whether how why", after))
        || (is_linked
            && (listed("that like because", main) || soon("who") || listed("custom habit duty", after)))
        || (listed(BEFORE_CLAUSES, main) && listed("that out like as how", after))
        || (listed("take takes took", main) && soon("to"))
        || (is_linked && listed("then next", before) && main == "the")
        || (before == "when" && listed("comes came", main) && after == "to")
}
