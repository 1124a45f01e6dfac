use proptest::prelude::*;
use sumlens_metrics::rouge::{Combine, Limit, Profile, Score, Scorer, Settings, Variant};
use sumlens_metrics::text::{Language, Lexicon};

fn score_with(settings: Settings, variant: Variant, candidate: &str, references: &[&str]) -> Score {
    let mut lexicon = Lexicon::default();
    let mut prepare = |raw: &str| settings.prepare(raw, Language::English, &mut lexicon);
    let references: Vec<_> = references.iter().map(|raw| prepare(raw)).collect();
    Scorer::default()
        .score(variant, &prepare(candidate), &references.iter().collect::<Vec<_>>(), &settings)
        .unwrap()
}

fn score(variant: Variant, candidate: &str, reference: &str) -> Score {
    score_with(Settings::default(), variant, candidate, &[reference])
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-12, "{actual} is not {expected}");
}

#[test]
fn lins_examples() {
    let reference = "police killed the gunman";
    assert_near(score(Variant::L, "police kill the gunman", reference).f, 0.75);
    assert_near(score(Variant::L, "the gunman kill police", reference).f, 0.5);
    assert_near(score(Variant::S(None), "police kill the gunman", reference).f, 3.0 / 6.0);
    assert_near(score(Variant::S(None), "the gunman police killed", reference).f, 2.0 / 6.0);
    assert_near(score(Variant::Lsum, "w1 w2 w6 w7 w8\nw1 w3 w8 w9 w5", "w1 w2 w3 w4 w5").recall, 4.0 / 5.0);
}

#[test]
fn rouge_w_favours_consecutive_words() {
    let reference = "a b c d e f g";
    assert_near(score(Variant::W, reference, reference).f, 1.0);
    assert_near(score(Variant::W, "a b c d h i k", reference).f, 4.0 / 7.0);
    assert_near(score(Variant::W, "a h b k c i d", reference).f, libm::pow(4.0, 1.0 / 1.2) / 7.0);
}

#[test]
fn each_rule_for_several_references() {
    // Alone they give (P, R, F) = (2/5, 1, 4/7), (1, 5/6, 10/11) and (1/5, 1/2, 2/7).
    let references = ["a b", "a b c d e f", "a z"];
    for (combine, precision, recall, f) in [
        (Combine::BestF, 1.0, 5.0 / 6.0, 10.0 / 11.0),
        (Combine::BestRecall, 0.4, 1.0, 4.0 / 7.0),
        (Combine::Pooled, 8.0 / 15.0, 0.8, 16.0 / 25.0),
        (Combine::Mean, 1.6 / 3.0, (1.5 + 5.0 / 6.0) / 3.0, (6.0 / 7.0 + 10.0 / 11.0) / 3.0),
        (Combine::Jackknife, 2.4 / 3.0, (1.0 + 10.0 / 6.0) / 3.0, (4.0 / 7.0 + 20.0 / 11.0) / 3.0),
    ] {
        let mut settings = Settings::default();
        settings.combine = combine;
        let score = score_with(settings, Variant::N(1), "a b c d e", &references);
        assert_near(score.precision, precision);
        assert_near(score.recall, recall);
        assert_near(score.f, f);
    }
}

#[test]
fn our_limits_count_words_and_never_split_a_letter() {
    let mut settings = Settings::default();
    settings.limit = Some(Limit::Words(2));
    assert_near(score_with(settings, Variant::N(1), "don't go home", &["don't stay home"]).f, 2.0 / 3.0);
    settings.limit = Some(Limit::Bytes(4));
    assert_near(score_with(settings, Variant::N(1), "café", &["caf"]).f, 1.0);
}

#[test]
fn perl_rounds_exact_halves_to_even() {
    let reference = (0..64).map(|number| format!("w{number} ")).collect::<String>();
    let recall =
        |candidate| score_with(Settings::of(Profile::Perl), Variant::N(1), candidate, &[&reference]).recall;
    assert_eq!((recall("w1"), recall("w1 w2 w3")), (0.01562, 0.04688));
}

fn clipped_hits<T: PartialEq>(ours: Vec<T>, mut theirs: Vec<T>) -> f64 {
    ours.iter()
        .filter(|gram| {
            theirs.iter().position(|other| other == *gram).map(|at| theirs.swap_remove(at)).is_some()
        })
        .count() as f64
}

fn skip_pairs(words: &[char], gap: usize) -> Vec<(char, char)> {
    (0..words.len())
        .flat_map(|first| words[first + 1..].iter().take(gap + 1).map(move |&second| (words[first], second)))
        .collect()
}

/// The reference positions of a longest common subsequence, by the whole table.
fn table_lcs(ours: &[char], theirs: &[char]) -> Vec<usize> {
    let mut table = vec![vec![0; ours.len() + 1]; theirs.len() + 1];
    for (i, j) in (1..=theirs.len()).flat_map(|i| (1..=ours.len()).map(move |j| (i, j))) {
        table[i][j] = if theirs[i - 1] == ours[j - 1] {
            table[i - 1][j - 1] + 1
        } else {
            table[i - 1][j].max(table[i][j - 1])
        };
    }
    let (mut i, mut j, mut marks) = (theirs.len(), ours.len(), Vec::new());
    while i > 0 && j > 0 {
        if theirs[i - 1] == ours[j - 1] {
            (i, j) = (i - 1, j - 1);
            marks.push(i);
        } else if table[i - 1][j] >= table[i][j - 1] {
            i -= 1;
        } else {
            j -= 1;
        }
    }
    marks
}

/// Each letter is a word.
fn spaced(letters: &str) -> String {
    letters.chars().flat_map(|letter| [letter, ' ']).collect()
}

fn words(letters: &str) -> Vec<char> {
    letters.chars().filter(|&letter| letter != '\n').collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn fast_counts_equal_plain_ones(a in "[a-e]{1,130}|[a-e]{260}", b in "[b-g]{5,130}|[b-g]{260}", n in 1..5usize, gap in 0..7usize) {
        let (ours, theirs) = (words(&a), words(&b));
        let recall = |variant| score(variant, &spaced(&a), &spaced(&b)).recall;
        let ngram_hits = clipped_hits(ours.windows(n).collect(), theirs.windows(n).collect());
        prop_assert_eq!(recall(Variant::N(n as u8)), ngram_hits / (theirs.len() - n + 1) as f64);
        prop_assert_eq!(recall(Variant::L), table_lcs(&ours, &theirs).len() as f64 / theirs.len() as f64);
        let pair_hits = clipped_hits(skip_pairs(&ours, gap), skip_pairs(&theirs, gap));
        prop_assert_eq!(recall(Variant::S(Some(gap as u32))), pair_hits / skip_pairs(&theirs, gap).len() as f64);
    }

    #[test]
    fn lsum_marks_what_the_whole_table_marks(a in "([a-h]{1,20}\n){1,4}", b in "([c-l]{1,9}\n|[c-l]{60,140}\n){1,3}") {
        let mut marked = Vec::new();
        for line in b.lines().map(words) {
            let marks: std::collections::BTreeSet<_> = a.lines().flat_map(|other| table_lcs(&words(other), &line)).collect();
            marked.extend(marks.into_iter().map(|at| line[at]));
        }
        let score = score_with(Settings::of(Profile::RougeScore), Variant::Lsum, &spaced(&a), &[&spaced(&b)]);
        prop_assert_eq!(score.recall, clipped_hits(marked, words(&a)) / words(&b).len() as f64);
    }
}
