//! The worked examples. Each is a saved document in `web/examples`, whose note says what to notice.

use std::sync::LazyLock;

use sumlens_formats::{Document, saved};

pub struct Example {
    pub title: &'static str,
    pub document: Document,
}

const FILES: [(&str, &str); 7] = [
    ("A news story with four references", include_str!("../../examples/news.json")),
    ("Extracts from a recorded meeting", include_str!("../../examples/meeting.json")),
    ("A good paraphrase scores low", include_str!("../../examples/paraphrase.json")),
    ("A pasted opening scores high", include_str!("../../examples/opening.json")),
    ("The meaning reversed", include_str!("../../examples/reversed.json")),
    ("A story in Spanish", include_str!("../../examples/spanish.json")),
    ("A compression that nobody wrote", include_str!("../../examples/compression.json")),
];

/// The first is what a new visitor sees.
pub fn all() -> &'static [Example] {
    static ALL: LazyLock<[Example; FILES.len()]> = LazyLock::new(|| {
        FILES
            .map(|(title, json)| Example { title, document: saved::read(json).expect("examples are tested") })
    });
    &*ALL
}

/// What Check my summary opens on.
pub fn school() -> &'static Document {
    static SCHOOL: LazyLock<Document> = LazyLock::new(|| {
        saved::read(include_str!("../../examples/school.json")).expect("examples are tested")
    });
    &SCHOOL
}

pub fn documents() -> impl Iterator<Item = &'static Document> {
    all().iter().map(|example| &example.document).chain([school()])
}

#[cfg(test)]
mod tests {
    use sumlens_engine::Evaluator;

    use super::*;

    /// One score for each candidate of an example.
    fn scores(example: usize, key: &str) -> Vec<f64> {
        let document = &all()[example].document;
        let score =
            |candidate| Evaluator::default().evaluate(&document.request(candidate)).unwrap().scores[key];
        (0..document.candidates.len()).map(score).collect()
    }

    #[test]
    fn the_notes_about_which_candidate_wins_are_true() {
        for (example, winner) in [(2, 1), (3, 0)] {
            for (key, sign) in [
                ("rouge1.f", 1.0),
                ("pyramid.modified", 1.0),
                ("summary_accuracy.score", 1.0),
                ("js.bits", -1.0),
            ] {
                let scores = scores(example, key);
                assert!(
                    sign * scores[winner] > sign * scores[1 - winner],
                    "example {example}, {key}: {scores:?}"
                );
            }
        }
    }

    #[test]
    fn the_compression_is_new_and_scores_full_marks() {
        let mut request = all()[6].document.request(0);
        request.metrics = Some(vec![sumlens_engine::Metric::WordNetwork]);
        let scores = Evaluator::default().evaluate(&request).unwrap().scores;
        assert!(scores["word_network.score"] == 1.0 && scores["word_network.best_single"] < 1.0);
    }

    #[test]
    fn only_word_order_tells_the_reversed_meaning_apart() {
        let gap = |key| scores(4, key)[1] - scores(4, key)[0];
        assert_eq!((gap("rouge1.f"), gap("js.bits")), (0.0, 0.0));
        assert!(gap("rouge2.f") > 0.0);
    }
}
