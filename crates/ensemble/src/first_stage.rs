//! The three binary classifiers (section 4.2) and the part-of-speech network (4.3).

use serde::{Deserialize, Serialize};

use crate::features::{Features, Sparse, TAGS, TEXT_FEATURES};
use crate::linear::{Linear, inverse_frequencies, tf_idf};
use crate::network::Network;
use crate::scale::{Range, are_sound};
use crate::{BinaryClassifier, Error};

/// The paper's 2.5, 4.5 and 7.5, as shares of the way from 1 to 9.
const THRESHOLDS: [f64; 3] = [1.5 / 8.0, 3.5 / 8.0, 6.5 / 8.0];
/// How many numbers the final classifier gets.
pub(crate) const OUTPUTS: usize = THRESHOLDS.len() + 1 + TEXT_FEATURES;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FirstStage {
    /// By column of the bag. Naive Bayes has none, since it takes counts.
    inverse_frequencies: Option<Vec<f64>>,
    thresholds: [Linear; THRESHOLDS.len()],
    parts_of_speech: Network,
}

impl FirstStage {
    pub fn fit(examples: &[&Features], grades: &[f64], columns: usize, classifier: BinaryClassifier) -> Self {
        let counts = || examples.iter().map(|it| &it.counts);
        let inverse_frequencies =
            (classifier == BinaryClassifier::Svm).then(|| inverse_frequencies(counts(), columns));
        let rows: Vec<_> = counts().map(|it| weighted(it, inverse_frequencies.as_deref())).collect();
        let range = Range::of(grades);
        let thresholds = THRESHOLDS.map(|threshold| {
            let is_above: Vec<_> = grades.iter().map(|&grade| range.share(grade) >= threshold).collect();
            let fitted = match classifier {
                // The lowest grade is always below, but a fold's grades may all be the same.
                _ if !is_above.contains(&true) => None,
                BinaryClassifier::NaiveBayes => Linear::naive_bayes(&rows, &is_above, columns),
                BinaryClassifier::Svm => Some(Linear::svm(&rows, &is_above, columns)),
            };
            fitted.unwrap_or_else(|| Linear::zero(columns))
        });
        let tags: Vec<_> = examples.iter().map(|it| it.tags.to_vec()).collect();
        Self { inverse_frequencies, thresholds, parts_of_speech: Network::fit(&tags, grades) }
    }

    /// The final classifier's inputs.
    pub fn outputs(&self, example: &Features) -> Vec<f64> {
        let row = weighted(&example.counts, self.inverse_frequencies.as_deref());
        let scores = self.thresholds.iter().map(|classifier| classifier.score(&row));
        scores.chain([self.parts_of_speech.predict(&example.tags)]).chain(example.text).collect()
    }

    pub fn check(&self, columns: usize) -> Result<(), Error> {
        let frequencies_are_sound =
            self.inverse_frequencies.as_ref().is_none_or(|it| it.len() == columns && are_sound(it));
        if !frequencies_are_sound || !self.thresholds.iter().all(|it| it.is_sound(columns)) {
            return Err(Error::Damaged("binary classifiers"));
        }
        self.parts_of_speech.is_sound(TAGS).then_some(()).ok_or(Error::Damaged("part-of-speech network"))
    }
}

fn weighted(counts: &Sparse, inverse_frequencies: Option<&[f64]>) -> Sparse {
    inverse_frequencies.map_or_else(|| counts.clone(), |it| tf_idf(counts, it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thresholds_lie_at_the_same_shares_of_any_range() {
        // Each of nine grades has a word of its own, which only the classifiers that it passes favour.
        let example =
            |word| Features { counts: vec![(word, 20.0)], tags: [0.0; TAGS], text: [0.0; TEXT_FEATURES] };
        let examples: Vec<_> = (0..9).map(example).collect();
        for (lowest, step) in [(1.0, 1.0), (20.0, 10.0)] {
            let grades: Vec<_> = (0..9).map(|index| lowest + step * f64::from(index)).collect();
            let stage = FirstStage::fit(&Vec::from_iter(&examples), &grades, 9, BinaryClassifier::NaiveBayes);
            let passed = |it| stage.outputs(it)[..3].iter().filter(|&&score| score > 0.0).count();
            assert_eq!(examples.iter().map(passed).collect::<Vec<_>>(), [0, 0, 1, 1, 2, 2, 2, 3, 3]);
        }
    }
}
