//! The word network, against hand arithmetic and against listing every path.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::json;
use sumlens_engine::Answer;

use crate::{assert_scores, edit_distance, evaluate, seeded};

fn scored(source: &str, references: &[&str], candidate: &str) -> Answer {
    evaluate(
        json!({"metrics": ["word_network"], "source": source, "references": references, "candidate": candidate}),
    )
}

const BRIDGE: &str = "The old stone bridge near town finally reopened today.";
const PEOPLE: [&str; 2] = ["The old bridge reopened.", "The stone bridge finally reopened today."];

#[test]
fn a_new_path_scores_full_marks_but_weighs_less() {
    // Of its six edges, both people used the first and one person each of the others.
    let answer = scored(BRIDGE, &PEOPLE, "The old bridge finally reopened.");
    assert_scores(
        &answer,
        "word_network",
        &[("score", 1.0), ("best_single", 0.75), ("weighted", 0.561_231_024_154_686_5)],
    );
}

#[test]
fn a_text_is_scored_sentence_by_sentence() {
    let source = format!("{BRIDGE} Crowds of people cheered loudly. The mayor was away.");
    let references = [format!("{} Crowds cheered.", PEOPLE[0]), PEOPLE[1].into()];
    let references = references.each_ref().map(String::as_str);
    let score = |candidate| scored(&source, &references, candidate).scores["word_network.score"];
    // One person dropped the second sentence, so the candidate may too.
    assert_eq!(score("The old bridge finally reopened."), 1.0);
    // Paths of 4 and 2 words, with "loudly" inserted.
    assert_eq!(score("The old bridge reopened. Crowds cheered loudly."), 1.0 - 1.0 / 6.0);
    // Nobody kept the third sentence: two insertions.
    assert_eq!(score("The old bridge reopened. Crowds cheered. Mayor away."), 1.0 - 2.0 / 6.0);
}

#[test]
fn a_persons_own_word_is_left_out_with_a_warning() {
    let answer =
        scored(BRIDGE, &["The old stone bridge has reopened today."], "The old stone bridge reopened today.");
    assert_eq!(answer.scores["word_network.score"], 1.0);
    assert!(answer.warnings[0].message.contains("1 of reference 1's words"));
}

#[test]
fn more_paths_than_could_be_listed_are_searched_up_to_the_limit() {
    let words = |count: usize, keep: fn(usize) -> bool| {
        (0..count).filter(|&at| keep(at)).map(|at| format!("w{at}")).collect::<Vec<_>>().join(" ")
    };
    // The two people differ in 666 places, which gives 2^666 paths.
    let answer = |count| {
        let people = [words(count, |at| at % 3 != 1), words(count, |at| at % 3 != 2)];
        scored(
            &words(count, |_| true),
            &people.each_ref().map(String::as_str),
            &words(count, |at| !matches!(at % 6, 1 | 5)),
        )
    };
    assert_eq!(answer(2000).scores["word_network.score"], 1.0);
    assert!(answer(2001).undefined["word_network"].contains("2,000 words"));
}

const END: usize = 99;
type Edges = BTreeMap<(Option<usize>, usize), usize>;

fn paths(edges: &Edges, from: Option<usize>) -> Vec<Vec<usize>> {
    let onward = edges.keys().filter(|edge| edge.0 == from).flat_map(|&(_, to)| {
        let rests = if to == END { vec![Vec::new()] } else { paths(edges, Some(to)) };
        rests.into_iter().map(move |rest| [vec![to], rest].concat())
    });
    onward.collect()
}

fn edges_of(path: &[usize]) -> impl Iterator<Item = (Option<usize>, usize)> {
    [None].into_iter().chain(path.iter().copied().map(Some)).zip(path.iter().copied())
}

proptest! {
    #![proptest_config(seeded())]

    /// Marks fix the positions, since the three letters recur.
    #[test]
    fn the_search_finds_the_best_of_all_paths(
        source in prop::collection::vec(0..3usize, 9),
        people in prop::collection::vec(prop::sample::subsequence((0..9usize).collect::<Vec<_>>(), 1..9), 1..5),
        picks in prop::collection::vec(0..9usize, 1..9),
    ) {
        let source: Vec<&str> = source.into_iter().map(|at| ["x", "y", "z"][at]).collect();
        let spelled = |path: &[usize]| -> Vec<&str> { path.iter().filter_map(|&at| source.get(at).copied()).collect() };
        let candidate = spelled(&picks);
        let mut edges = Edges::new();
        for person in &people {
            edges_of(&[&person[..], &[END]].concat()).for_each(|edge| *edges.entry(edge).or_default() += 1);
        }
        let accuracy = |path: &[usize]| 1.0 - edit_distance(&spelled(path), &candidate) as f64 / spelled(path).len() as f64;
        let support = |path: &[usize]| edges_of(path).map(|edge| edges[&edge]).product::<usize>();
        let rank = |path: &Vec<usize>| (std::cmp::Reverse(edit_distance(&spelled(path), &candidate)), path.len(), support(path));
        let nearest = paths(&edges, None).into_iter().max_by_key(rank).unwrap();

        let mark = |&at: &usize| json!({"place": [2 * at, 2 * at + 1], "words": source[at]});
        let marks: Vec<Vec<_>> = people.iter().map(|person| person.iter().map(mark).collect()).collect();
        let answer = evaluate(json!({
            "metrics": ["word_network"], "source": source.join(" "), "candidate": candidate.join(" "),
            "references": vec![""; people.len()], "marks": {"references": marks}, "evidence": true,
        }));
        let best_single = people.iter().map(|person| accuracy(person)).fold(f64::MIN, f64::max);
        assert_scores(&answer, "word_network", &[("score", accuracy(&nearest)), ("best_single", best_single)]);
        let mean = answer.evidence.unwrap().word_network.unwrap().support * people.len() as f64;
        let product: f64 = std::iter::repeat_n(mean, nearest.len()).product();
        prop_assert!((product / support(&nearest) as f64 - 1.0).abs() < 1e-9);
    }
}
