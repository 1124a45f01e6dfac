//! The paper's baselines (section 5): one learner on all the features at once.

use crate::error::check_grades;
use crate::features::{Describer, Features, Sparse, bag};
use crate::linear::{Linear, inverse_frequencies, tf_idf};
use crate::neighbours::Neighbours;
use crate::network::Network;
use crate::scale::{Range, Scaler};
use crate::{Config, Error, Example};

/// Every summary has a number for each.
const MAX_TERMS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Baseline {
    Network,
    SvmRegression,
    Neighbours,
}

impl Baseline {
    /// Learns from `examples`, and gives an unrounded grade for each of `ungraded`. The classifiers in
    /// `config` play no part.
    pub fn grade(
        self,
        source: &str,
        examples: &[Example],
        grades: &[f64],
        config: &Config,
        ungraded: &[Example],
    ) -> Result<Vec<f64>, Error> {
        check_grades(examples.len(), grades)?;
        let bag = bag(source, config)?;
        if bag.len() > MAX_TERMS {
            return Err(Error::LargeBag { terms: bag.len(), most: MAX_TERMS });
        }
        let mut describer = Describer::new(source, &bag, config);
        let known: Vec<_> = examples.iter().map(|it| describer.describe(it)).collect();
        let unknown = ungraded.iter().map(|it| describer.describe(it));
        let dense = |it: &Features| {
            let mut row = vec![0.0; bag.len()];
            it.counts.iter().for_each(|&(column, count)| row[column] = count);
            [row, dense_features(it)].concat()
        };
        let rows = || known.iter().map(dense).collect::<Vec<_>>();
        Ok(match self {
            Self::Network => {
                let network = Network::fit(&rows(), grades);
                unknown.map(|it| network.predict(&dense(&it))).collect()
            }
            Self::Neighbours => Neighbours::fit(&rows(), grades).predict(unknown.map(|it| dense(&it))),
            Self::SvmRegression => regress(&known, grades, unknown, bag.len()),
        })
    }
}

fn regress(
    known: &[Features],
    grades: &[f64],
    unknown: impl Iterator<Item = Features>,
    terms: usize,
) -> Vec<f64> {
    let frequencies = inverse_frequencies(known.iter().map(|it| &it.counts), terms);
    let others: Vec<_> = known.iter().map(dense_features).collect();
    let (scaler, range) = (Scaler::fit(&others), Range::of(grades));
    let row = |it: &Features| -> Sparse {
        let others = (terms..).zip(scaler.scaled(&dense_features(it)));
        tf_idf(&it.counts, &frequencies).into_iter().chain(others).collect()
    };
    let rows: Vec<_> = known.iter().map(row).collect();
    let shares: Vec<_> = grades.iter().map(|&grade| range.share(grade)).collect();
    let machine = Linear::svm_regression(&rows, &shares, terms + others[0].len());
    unknown.map(|it| range.grade(machine.score(&row(&it)))).collect()
}

fn dense_features(example: &Features) -> Vec<f64> {
    [&example.tags[..], &example.text].concat()
}
