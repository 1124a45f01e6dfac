//! Prints the times and the coverage that `docs/statistics.md` gives.

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use sumlens_statistics::{Factor, Judged, SEED, System, agreement, all_pairs, anova, mean, paired};

const SYSTEMS: usize = 25;
const ROWS: usize = SYSTEMS * 10_000;
const SAMPLES: u64 = 2000;

fn time<T>(job: &str, run: impl Fn() -> T) {
    let once = |_| {
        let start = Instant::now();
        black_box(run());
        start.elapsed().as_secs_f64()
    };
    println!("| {job} | {:.3} |", (0..3).map(once).fold(f64::INFINITY, f64::min));
}

fn main() {
    let mut random = Rng::with_seed(SEED);
    let mut exponential =
        |count: usize| (0..count).map(|_| -libm::log(1.0 - random.f64())).collect::<Vec<_>>();
    let (x, y) = (exponential(ROWS), exponential(ROWS));
    let system = |scores: &[f64]| System::new("", scores.iter().copied().map(Some).collect());
    let systems: Vec<System> = x.chunks(ROWS / SYSTEMS).map(system).collect();
    let judged: Vec<Judged> =
        (0..ROWS).map(|at| Judged::new(at / SYSTEMS, at % SYSTEMS, x[at], y[at])).collect();
    let factor = |level: fn(usize) -> usize| Factor::new("", (0..ROWS).map(level).collect());
    let factors = [factor(|at| at % SYSTEMS), factor(|at| at / SYSTEMS), factor(|at| at % 7)];

    time("Mean and interval of 200,000 values", || mean(&x[..200_000], SEED));
    time("The three tests on 10,000 documents", || paired(&x[..10_000], &y[..10_000], SEED));
    time("The same on 200,000", || paired(&x[..200_000], &y[..200_000], SEED));
    time("All pairs of 25 systems on 10,000 documents", || all_pairs(&systems, SEED));
    time("Agreement with people for that table", || agreement(&judged));
    time("Its analysis of variance, with 7 writers", || anova(&x, &factors));

    for count in [10, 30, 100, 5000] {
        let intervals = (0..SAMPLES).filter_map(|seed| mean(&exponential(count), seed)?.interval);
        let holding = intervals.filter(|&(low, high)| (low..=high).contains(&1.0)).count();
        println!("Coverage with {count} values: {:.1}%", 100.0 * holding as f64 / SAMPLES as f64);
    }
}
