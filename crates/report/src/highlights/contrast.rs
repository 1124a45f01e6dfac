//! What each of several texts has that the others lack.

use std::collections::HashMap;
use std::sync::Arc;

use sumlens_engine::metrics::text::{Language, Lexicon, Place, Reduction, Text, listed};

use super::{Kind, Mark, Marked, NO_LINK};

/// These stop words change what a text says. The "t" is that of "don't".
const DENIALS: &str = "no not nor t";

/// Marks the content words whose stem no other text has. Stop words between two of them in a sentence are marked too.
pub fn contrast(texts: &[Arc<str>], language: Language) -> Vec<Marked> {
    let lexicon = &mut Lexicon::default();
    let read = |raw: &Arc<str>| {
        let text = Text::spoken(raw.clone(), None, lexicon);
        let mut stems = lexicon.reduce_each(text.terms(), Reduction::content(language));
        for (stem, &term) in stems.iter_mut().zip(text.terms()) {
            *stem = stem.or(listed(DENIALS, lexicon.spelling(term)).then_some(term));
        }
        (stems, text)
    };
    let texts: Vec<_> = texts.iter().map(read).collect();
    let mut is_shared = HashMap::new();
    for (position, (stems, _)) in texts.iter().enumerate() {
        for &stem in stems.iter().flatten() {
            let (first, is_shared) = is_shared.entry(stem).or_insert((position, false));
            *is_shared |= *first != position;
        }
    }
    let marked = |(stems, text): &(Vec<Option<_>>, Arc<Text>)| {
        let mut places: Vec<Place> = Vec::new();
        for sentence in text.sentences() {
            let mut follows_own = false;
            for (at, stem) in sentence.filter_map(|at| Some((at, stems[at]?))) {
                let (is_own, place) = (!is_shared[&stem].1, text.token_place(at..at + 1));
                match places.last_mut() {
                    Some(last) if is_own && follows_own => last.1 = place.1,
                    _ => places.extend(is_own.then_some(place)),
                }
                follows_own = is_own;
            }
        }
        let mark = |place| Mark { place, kind: Kind::Lifted, link: NO_LINK, is_sure: false };
        Marked { text: text.raw().into(), marks: places.into_iter().map(mark).collect() }
    };
    texts.iter().map(marked).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflections_are_shared_and_own_words_join_within_a_sentence() {
        let texts =
            ["Storms closed the harbour to the ferries. Cafes opened.", "A storm does not close the school."];
        let own = |it: &Marked| -> Vec<String> {
            it.marks.iter().map(|mark| it.text[mark.place.0 as usize..mark.place.1 as usize].into()).collect()
        };
        let all: Vec<_> = contrast(&texts.map(Arc::from), Language::English).iter().map(own).collect();
        assert_eq!(all, [vec!["harbour to the ferries", "Cafes opened"], vec!["not", "school"]]);
    }
}
