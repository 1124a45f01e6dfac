//! A feed-forward network that estimates a grade, trained by backpropagation with momentum.

use std::array;

use serde::{Deserialize, Serialize};

use crate::scale::{Range, Scaler, are_sound, shuffle};

// These three are the paper's.
const HIDDEN_LAYERS: usize = 3;
const FIRST_RATE: f64 = 0.1;
const MOMENTUM: f64 = 0.5;
// These were chosen by cross-validation.
const UNITS: usize = 4;
const EPOCHS: usize = 200;
/// The loss is half of: the sum of squared errors, plus this times the sum of squared weights.
const PENALTY: f64 = 0.02;

type Units = [f64; UNITS];
/// For each input, then for a constant 1, its weight in each unit.
type Layer = Vec<Units>;
/// The hidden layers, then the output layer, of which only the first unit is used.
type Layers = [Layer; HIDDEN_LAYERS + 1];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Network {
    scaler: Scaler,
    range: Range,
    layers: Layers,
}

impl Network {
    pub fn fit(rows: &[Vec<f64>], grades: &[f64]) -> Self {
        let (scaler, range) = (Scaler::fit(rows), Range::of(grades));
        let mut examples: Vec<_> =
            rows.iter().zip(grades).map(|(row, &grade)| (scaler.scaled(row), range.share(grade))).collect();
        let mut random = fastrand::Rng::with_seed(1);
        let mut layers = random_layers(scaler.inputs(), &mut random);
        let mut moves = layers.each_ref().map(|layer| vec![[0.0; UNITS]; layer.len()]);
        let decay = PENALTY / rows.len() as f64;
        for epoch in 0..EPOCHS {
            // At a constant rate the weights would end wherever the last few examples pushed them.
            let rate = FIRST_RATE * (1.0 - epoch as f64 / EPOCHS as f64);
            shuffle(&mut examples, &mut random);
            for (row, target) in &examples {
                backpropagate(&mut layers, &mut moves, row, *target, rate, decay);
            }
        }
        Self { scaler, range, layers }
    }

    pub fn predict(&self, row: &[f64]) -> f64 {
        self.range.grade(forward(&self.layers, &self.scaler.scaled(row))[HIDDEN_LAYERS][0])
    }

    pub fn is_sound(&self, inputs: usize) -> bool {
        self.layers.each_ref().map(Vec::len) == widths(inputs).map(|width| width + 1)
            && are_sound(self.layers.iter().flatten().flatten())
            && self.scaler.is_sound(inputs)
            && self.range.is_sound()
    }
}

/// How many inputs each layer has.
fn widths(inputs: usize) -> [usize; HIDDEN_LAYERS + 1] {
    array::from_fn(|layer| if layer == 0 { inputs } else { UNITS })
}

fn random_layers(inputs: usize, random: &mut fastrand::Rng) -> Layers {
    widths(inputs).map(|width| {
        let mut weight = |_| (2.0 * random.f64() - 1.0) / (width as f64).sqrt();
        (0..=width).map(|_| array::from_fn(&mut weight)).collect()
    })
}

/// Each layer's outputs. Hidden units are softsigns, x / (1 + |x|): sigmoids that need no exponential.
fn forward(layers: &Layers, row: &[f64]) -> [Units; HIDDEN_LAYERS + 1] {
    let mut outputs = [[0.0; UNITS]; HIDDEN_LAYERS + 1];
    for (index, layer) in layers.iter().enumerate() {
        let inputs = if index == 0 { row } else { &outputs[index - 1] };
        let mut sums = layer[inputs.len()];
        for (weights, input) in layer.iter().zip(inputs) {
            for unit in 0..UNITS {
                sums[unit] += weights[unit] * input;
            }
        }
        outputs[index] = if index == HIDDEN_LAYERS { sums } else { sums.map(|x| x / (1.0 + x.abs())) };
    }
    outputs
}

/// One step down the slope of one example's loss. `moves` holds each weight's last step.
fn backpropagate(layers: &mut Layers, moves: &mut Layers, row: &[f64], target: f64, rate: f64, decay: f64) {
    let outputs = forward(layers, row);
    let mut errors = [0.0; UNITS];
    errors[0] = target - outputs[HIDDEN_LAYERS][0];
    for (index, (layer, moves)) in layers.iter_mut().zip(moves).enumerate().rev() {
        let inputs = if index == 0 { row } else { &outputs[index - 1] };
        let here = errors;
        if index > 0 {
            errors = array::from_fn(|unit| {
                // A softsign whose value is y has the slope (1 − |y|)².
                let root = 1.0 - inputs[unit].abs();
                root * root * layer[unit].iter().zip(here).map(|(weight, error)| weight * error).sum::<f64>()
            });
        }
        for ((weights, moves), input) in layer.iter_mut().zip(moves).zip(inputs.iter().chain(&[1.0])) {
            for unit in 0..UNITS {
                moves[unit] = MOMENTUM * moves[unit] + rate * (here[unit] * input - decay * weights[unit]);
                weights[unit] += moves[unit];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_follows_the_numerical_gradient() {
        let (row, target, nudge) = ([0.3, -0.8], 0.9, 1e-6);
        let layers = random_layers(2, &mut fastrand::Rng::with_seed(7));
        let mut moves = layers.each_ref().map(|layer| vec![[0.0; UNITS]; layer.len()]);
        backpropagate(&mut layers.clone(), &mut moves, &row, target, 1.0, 0.0);
        for (layer, inputs) in moves.iter().enumerate() {
            for (input, unit) in (0..inputs.len()).flat_map(|input| (0..UNITS).map(move |unit| (input, unit)))
            {
                let loss = |by: f64| {
                    let mut nudged = layers.clone();
                    nudged[layer][input][unit] += by;
                    (target - forward(&nudged, &row)[HIDDEN_LAYERS][0]).powi(2) / 2.0
                };
                let slope = (loss(nudge) - loss(-nudge)) / (2.0 * nudge);
                assert!((inputs[input][unit] + slope).abs() < 1e-7, "{layer} {input} {unit}");
            }
        }
    }

    #[test]
    fn it_learns_what_no_straight_line_can() {
        let rows: Vec<_> = (-30..=30).map(|x| vec![f64::from(x) / 10.0]).collect();
        let network = Network::fit(&rows, &rows.iter().map(|row| row[0] * row[0]).collect::<Vec<_>>());
        for (x, square) in [(-2.5, 6.25), (0.0, 0.0), (2.0, 4.0)] {
            assert!((network.predict(&[x]) - square).abs() < 0.8, "{x}: {}", network.predict(&[x]));
        }
    }
}
