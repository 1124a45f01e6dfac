//! Hand arithmetic, large samples and awkward values.

use fastrand::Rng;
use sumlens_statistics::*;

fn uniform(count: usize, random: &mut Rng) -> Vec<f64> {
    (0..count).map(|_| random.f64()).collect()
}

#[test]
fn a_mean_needs_one_value_and_an_interval_two() {
    assert_eq!(mean(&[f64::NAN], SEED), None);
    let one = mean(&[0.4, f64::INFINITY], SEED).unwrap();
    assert_eq!((one.count, one.mean, one.interval), (1, 0.4, None));
    // A quarter of the resamples are all 0, and a quarter all 1.
    assert_eq!(mean(&[0.0, 1.0], SEED).unwrap().interval, Some((0.0, 1.0)));
    assert_eq!(mean(&[0.1; 3000], SEED).unwrap().interval, Some((0.1, 0.1)));
}

#[test]
fn the_seed_decides_the_interval() {
    let values = uniform(40, &mut Rng::with_seed(1));
    assert_eq!(mean(&values, 1), mean(&values, 1));
    assert_ne!(mean(&values, 1), mean(&values, 2));
    assert_eq!(signature(7), "resamples:2000|permutations:10000|seed:7");
}

#[test]
fn a_large_sample_has_the_normal_interval_even_when_sorted() {
    let values: Vec<f64> = (0..200_000).map(|at| f64::from(at) / 199_999.0).collect();
    let (low, high) = mean(&values, SEED).unwrap().interval.unwrap();
    let reach = 1.96 * (1.0_f64 / 12.0 / 200_000.0).sqrt();
    assert!(((0.5 - low) / reach - 1.0).abs() < 0.1 && ((high - 0.5) / reach - 1.0).abs() < 0.1);
}

#[test]
fn rare_values_keep_a_large_samples_interval_skewed() {
    let mut values = vec![0.0; 10_000];
    values[..2].fill(10_000.0);
    // The resampled mean is Poisson with mean 2, whose 2.5% and 97.5% points are 0 and 5.
    let (low, high) = mean(&values, SEED).unwrap().interval.unwrap();
    assert!(low < 0.1 && (high - 5.0).abs() < 0.1, "{low} to {high}");
}

#[test]
fn bins_have_round_edges() {
    let bins = |values: &[f64], most| {
        let Histogram { start, width, counts, .. } = histogram(values, most);
        (start, width, counts)
    };
    assert_eq!(bins(&[0.3, 0.35, 0.6, 0.7], 4), (0.3, 0.1, vec![2, 0, 0, 2]));
    assert_eq!(bins(&[-0.12, 0.0, 0.31], 5), (-0.2, 0.2, vec![1, 1, 1]));
    assert_eq!(bins(&[1.0, 2.0, 4.0, 5.0, 5.0], 20), (1.0, 1.0, vec![1, 1, 0, 1, 2]));
    assert_eq!(bins(&[0.5, 0.5], 10), (0.5, 0.05, vec![2]));
    assert_eq!(bins(&[f64::NAN], 10).2, []);
}

#[test]
fn equal_systems_have_only_a_permutation_test() {
    let found = paired(&[0.1, 0.5, 0.3], &[0.1, 0.5, 0.3], SEED).unwrap();
    assert_eq!((found.t, found.wilcoxon, found.ties), (None, None, 3));
    assert_eq!(found.permutation.unwrap().p, 1.0);
    assert_eq!(paired(&[], &[], SEED), None);
}

#[test]
fn a_constant_difference_is_not_divided_by_its_rounding() {
    let found = paired(&[0.3, 0.4, 0.8, 0.2], &[0.2, 0.3, 0.7, 0.1], SEED).unwrap();
    assert_eq!((found.t, found.a_higher, found.b_higher), (None, 4, 0));
    assert_eq!(found.permutation.unwrap().p, 2.0 / 16.0);
}

#[test]
fn sums_that_are_equal_on_paper_count_as_extreme() {
    // The differences add up to 0, so no choice of signs is less extreme.
    let found = paired(&[0.1, 0.2, 0.0, 0.4, 0.3], &[0.0, 0.0, 0.3, 0.3, 0.4], SEED).unwrap();
    assert_eq!(found.permutation.unwrap().p, 1.0);
}

#[test]
fn a_sampled_p_value_is_never_zero() {
    let found = paired(&uniform(100, &mut Rng::with_seed(2)), &[0.0; 100], SEED).unwrap();
    assert_eq!(found.permutation.unwrap().p, 1e-4);
}

#[test]
fn kendall_equals_a_count_of_every_pair() {
    let mut random = Rng::with_seed(3);
    for count in 0..60 {
        let mut side = || (0..count).map(|_| f64::from(random.i8(-2..3))).collect::<Vec<_>>();
        let (x, y) = (side(), side());
        let (mut balance, mut untied_x, mut untied_y) = (0.0, 0.0, 0.0);
        for (i, j) in (0..count).flat_map(|i| (0..i).map(move |j| (i, j))) {
            let (dx, dy) = ((x[i] - x[j]).clamp(-1.0, 1.0), (y[i] - y[j]).clamp(-1.0, 1.0));
            (balance, untied_x, untied_y) = (balance + dx * dy, untied_x + dx.abs(), untied_y + dy.abs());
        }
        let expected = balance / (untied_x * untied_y).sqrt();
        match correlations(&x, &y).kendall {
            Some(found) => assert!((found - expected).abs() < 1e-12),
            None => assert!(expected.is_nan()),
        }
    }
}

#[test]
fn a_constant_has_no_correlation() {
    let found = correlations(&[0.1; 3], &[1.0, 2.0, 3.0]);
    assert_eq!((found.count, found.pearson, found.spearman, found.kendall), (3, None, None, None));
}

#[test]
fn anova_of_a_two_by_two_table_by_hand() {
    let factors = [Factor::new("row", vec![7, 7, 90, 90]), Factor::new("column", vec![0, 1, 0, 1])];
    let Anova { effects, residual, .. } = anova(&[1.0, 2.0, 3.0, 6.0], &factors).unwrap();
    // Around the mean of 3, rows differ by ±1.5, columns by ±1, and ±0.5 is left.
    assert_eq!((effects[0].f, effects[1].f, residual.sum_of_squares), (Some(9.0), Some(4.0), 1.0));
    assert_eq!(effects[0].share, 9.0 / 14.0);
    let exact = anova(&[0.1, 0.2, 0.3, 0.4], &factors).unwrap();
    assert!(exact.effects[0].undefined.as_ref().unwrap().contains("exactly"));
}

#[test]
fn nesting_is_recognised_among_ten_thousand_documents() {
    let factor = |name, level: fn(usize) -> usize| Factor::new(name, (0..30_000).map(level).collect());
    let factors =
        [factor("system", |at| at % 3), factor("document", |at| at / 3), factor("writer", |at| at / 3 % 7)];
    let found = anova(&uniform(30_000, &mut Rng::with_seed(4)), &factors).unwrap();
    let degrees: Vec<usize> = found.effects.iter().map(|effect| effect.degrees).collect();
    assert_eq!((degrees, found.residual.degrees), (vec![2, 10_000 - 7, 0], 2 * 9_999));
}

#[test]
fn anova_says_why_it_cannot_be_done() {
    let factor = |levels: &[usize]| [Factor::new("system", levels.to_vec())];
    assert_eq!(anova(&[1.0, 2.0], &[]), Err(Error::NoFactors));
    assert_eq!(anova(&[1.0, 2.0], &factor(&[0, 1])), Err(Error::NoResidual));
    assert_eq!(anova(&[0.1; 3], &factor(&[0, 1, 1])), Err(Error::NoVariation));
    assert_eq!(anova(&[1.0, f64::NAN], &factor(&[0, 1])), Err(Error::UnusableValue));
    assert!(matches!(anova(&[1.0], &factor(&[0, 1])), Err(Error::UnequalLengths { .. })));
    let wide = [Factor::new("a", (0..501).collect()), Factor::new("b", (0..501).collect())];
    assert!(anova(&[0.0; 501], &wide).unwrap_err().to_string().contains("the limit is 500"));
}

#[test]
fn no_value_causes_a_panic_or_a_nan() {
    const AWKWARD: [f64; 14] = [
        0.0,
        -0.0,
        0.1,
        0.3,
        1.0,
        -7.0,
        1e15,
        1e100,
        -1e100,
        1e-160,
        5e-324,
        f64::MAX,
        f64::NAN,
        f64::INFINITY,
    ];
    let mut random = Rng::with_seed(5);
    for _ in 0..1000 {
        let (count, pool) = (random.usize(..7), [(); 3].map(|()| random.choice(AWKWARD).unwrap()));
        let mut side = || (0..count).map(|_| random.choice(pool).unwrap()).collect::<Vec<_>>();
        let (x, y) = (side(), side());
        let bins = histogram(&x, count);
        assert_eq!(bins.counts.iter().sum::<usize>(), x.iter().filter(|&&it| is_usable(it)).count());
        assert!(bins.counts.len() <= count.max(2));
        let systems = [&x, &y].map(|it| System::new("s", it.iter().copied().map(Some).collect()));
        let pairs = all_pairs(&systems, SEED);
        let judged: Vec<Judged> = (0..count).map(|at| Judged::new(at / 2, at % 2, x[at], y[at])).collect();
        let factors = [2, 3].map(|levels| Factor::new("f", (0..count).map(|at| at % levels).collect()));
        let comparison = compare(&systems, &pairs, 0, 1, "m", false, SEED);
        let all = format!("{:?}", (bins, &pairs, comparison, agreement(&judged), anova(&x, &factors)));
        assert!(!all.contains("NaN") && !all.contains("inf"), "{x:?} {y:?}: {all}");
    }
}
