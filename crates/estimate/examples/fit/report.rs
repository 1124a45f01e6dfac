//! Errors on sources that the model never saw.

use sumlens_metrics::shape;

use crate::data::Sample;
use crate::fitting::{self, Fold};

/// Predicts content and wording.
type Method = fn(&Fold) -> Vec<[f64; 2]>;

pub fn print(folds: &[Fold], bands: [[f64; 2]; 2]) {
    let methods: [(&str, Method); 3] =
        [("estimate", guarded), ("without ceilings", unguarded), ("length alone", by_length)];
    println!("Leaving one source out; RMSE for content / wording");
    for (name, method) in methods {
        print!("{name:17}");
        let mut sum = 0.0;
        for fold in folds {
            let predictions = method(fold);
            let [content, wording] = [0, 1].map(|scale| {
                let pairs = predictions.iter().zip(&fold.unseen.samples);
                mean(pairs.map(|(predicted, sample)| (predicted[scale] - sample.scores[scale]).powi(2)))
                    .sqrt()
            });
            print!("  {} {content:.3} / {wording:.3}", fold.unseen.name);
            sum += content + wording;
        }
        println!("  MCRMSE {:.3}", sum / (2 * folds.len()) as f64);
    }
    print_bands(folds, bands);
    print_flags(folds);
}

fn guarded(fold: &Fold) -> Vec<[f64; 2]> {
    let estimates = fold.unseen.samples.iter().map(|sample| fold.model.estimate(&sample.measures));
    estimates.map(|estimate| [estimate.content, estimate.wording]).collect()
}

fn unguarded(fold: &Fold) -> Vec<[f64; 2]> {
    let regressions = [&fold.model.content, &fold.model.wording];
    fold.unseen
        .samples
        .iter()
        .map(|sample| regressions.map(|line| line.predict(&sample.measures.features)))
        .collect()
}

/// A parabola in the logarithm of the number of words.
fn by_length(fold: &Fold) -> Vec<[f64; 2]> {
    let inputs = |sample: &Sample| {
        let length = libm::log1p(sample.text.word_count() as f64);
        [1.0, length, length * length]
    };
    let weights = [0, 1].map(|scale| {
        fitting::least_squares(fold.training.iter().map(|sample| (inputs(sample), sample.scores[scale])))
    });
    let predict =
        |sample| weights.map(|weights| weights.iter().zip(inputs(sample)).map(|(a, b)| a * b).sum());
    fold.unseen.samples.iter().map(predict).collect()
}

fn print_bands(folds: &[Fold], bands: [[f64; 2]; 2]) {
    for (scale, name) in ["content", "wording"].into_iter().enumerate() {
        let band = |scores: [f64; 2]| bands[scale].iter().filter(|&&cut| scores[scale] >= cut).count();
        let pairs = folds.iter().flat_map(|fold| guarded(fold).into_iter().zip(&fold.unseen.samples));
        let gaps: Vec<usize> =
            pairs.map(|(predicted, sample)| band(predicted).abs_diff(band(sample.scores))).collect();
        let [same, opposite] = [0, 2].map(|wanted| percent(gaps.iter().map(|&gap| gap == wanted)));
        println!("{name} bands {:?}: the raters' {same:.1}%, two away {opposite:.1}%", bands[scale]);
    }
}

fn print_flags(folds: &[Fold]) {
    let mut flagged = Vec::new();
    for fold in folds {
        for Sample { text, measures, .. } in
            fold.unseen.samples.iter().filter(|sample| sample.scores.iter().all(|&score| score > 0.0))
        {
            let is_off_topic = fold.model.estimate(measures).is_off_topic;
            flagged.push(is_off_topic || measures.copied >= 0.8 || shape::repeated(text).share >= 0.3);
        }
    }
    println!("Well-rated summaries flagged: {:.1}% of {}", percent(flagged.iter().copied()), flagged.len());
    let samples = folds.iter().flat_map(|fold| &fold.unseen.samples);
    println!(
        "Taken for another language: {}",
        samples.filter(|sample| !sumlens_estimate::is_english(&sample.text)).count()
    );
}

pub fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len();
    values.sum::<f64>() / count as f64
}

pub fn percent(cases: impl ExactSizeIterator<Item = bool>) -> f64 {
    100.0 * mean(cases.map(f64::from))
}
