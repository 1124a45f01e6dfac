//! Finds stretches that stray from the source. Full stops play no part, since a writer can leave them out.

use sumlens_metrics::text::Term;

use crate::source::Source;

/// What each token adds to its stretch's filler score. About half of an honest summary's specific
/// words are the source's, against few of filler's, so one word from the source outweighs several others.
const UNSPECIFIC: f64 = 0.2;
const FOREIGN: f64 = 1.0;
const TOPICAL: f64 = -3.0;
/// Lower values begin to cut honest paraphrase.
const THRESHOLD: f64 = 15.0;

/// Whether each token, given as its stem or as `None` for a stop word, lies in such a stretch.
pub(crate) fn find(source: &Source, stems: &[Option<Term>]) -> Vec<bool> {
    let mut is_filler = vec![false; stems.len()];
    let (mut stretch, mut sum, mut peak) = (0..0, 0.0, 0.0);
    for (at, stem) in stems.iter().enumerate() {
        let specific = stem.filter(|&stem| !source.is_general(stem));
        sum += specific.map_or(UNSPECIFIC, |stem| FOREIGN + source.weight(stem) * (TOPICAL - FOREIGN));
        if sum > peak {
            (stretch.end, peak) = (at + 1, sum);
        }
        let is_back_on_topic = sum <= (peak - THRESHOLD).max(0.0);
        if is_back_on_topic || at + 1 == stems.len() {
            is_filler[stretch].fill(peak >= THRESHOLD);
            (stretch, sum, peak) = (at + 1..at + 1, 0.0, 0.0);
        }
    }
    is_filler
}
