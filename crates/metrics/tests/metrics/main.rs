//! Expected values come from hand arithmetic, the papers, or a plain algorithm written here.

mod accuracy;
mod anchors;
mod guess;
mod pyramid;
mod rouge;
mod text;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
