//! The paper's three measures (section 5), and grading by length alone.

use super::data::Graded;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub error: f64,
    pub exact: f64,
    /// Within one grade, so it includes the exact ones.
    pub adjacent: f64,
}

impl Figures {
    pub fn of(unrounded: &[f64], grades: &[f64]) -> Self {
        let misses = || unrounded.iter().zip(grades).map(|(guess, grade)| (guess.round() - grade).abs());
        let within = |most| mean(misses().map(|miss| f64::from(miss <= most)));
        Self { error: mean(misses()), exact: within(0.0), adjacent: within(1.0) }
    }
}

/// The least-squares line through the square root of the number of words, kept within the training grades.
pub fn by_length(train: &Graded, test: &Graded) -> Vec<f64> {
    let size = |text: &str| (text.split_whitespace().count() as f64).sqrt();
    let sizes: Vec<_> = train.texts.iter().map(|text| size(text)).collect();
    let grades = || train.grades.iter().copied();
    let (mean_size, mean_grade) = (mean(sizes.iter().copied()), mean(grades()));
    let variance = mean(sizes.iter().map(|size| (size - mean_size) * (size - mean_size)));
    let covariance = mean(sizes.iter().zip(grades()).map(|(x, y)| (x - mean_size) * (y - mean_grade)));
    // Equal lengths leave only a rounding error.
    let slope = if variance > 1e-12 { covariance / variance } else { 0.0 };
    let (low, high) = (grades().fold(f64::MAX, f64::min), grades().fold(f64::MIN, f64::max));
    test.texts.iter().map(|text| (mean_grade + slope * (size(text) - mean_size)).clamp(low, high)).collect()
}

pub fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_are_rounded_and_adjacent_includes_exact() {
        let figures = Figures::of(&[2.4, 2.6, 5.0, 1.0], &[2.0, 2.0, 2.0, 1.0]);
        assert_eq!(figures, Figures { error: 1.0, exact: 0.5, adjacent: 0.75 });
    }

    #[test]
    fn length_alone_is_a_line_through_the_root() {
        let graded = |words: &[usize], grades: &[f64]| Graded {
            texts: words.iter().map(|&count| "a ".repeat(count).into()).collect(),
            grades: grades.to_vec(),
        };
        let test = graded(&[0, 9, 100], &[]);
        assert_eq!(by_length(&graded(&[1, 25], &[2.0, 10.0]), &test), [2.0, 6.0, 10.0]);
        assert_eq!(by_length(&graded(&[2, 2], &[2.0, 10.0]), &test), [6.0; 3]);
    }
}
