//! The description of each metric.

use super::Need::{Recognised, References, ReferencesOrUnits, Source, Utilities};
use super::{Card, Key, MeaningUse, MenuEntry, Metric, MetricDescription, Unit};

/// For every variant. [`Metric::label`] completes its labels.
pub(super) static ROUGE: MetricDescription = MetricDescription {
    name: "rouge",
    keys: &[key("precision").row("precision"), key("recall").row("recall"), key("f").row("F").column("F")],
    needs: &[References],
    card: Some(card("f", "F", "F")),
    ..PLAIN
};

pub(super) const KEY_IDEAS: Card = card("recall", "Key ideas covered", "the share of key ideas");

/// In the order of copied tables and of Batch's checkboxes.
pub(super) static OTHERS: &[(Metric, MetricDescription)] = &[
    (
        Metric::Bleu,
        MetricDescription {
            name: "bleu",
            keys: &[key("score").row("BLEU").column("BLEU"), key("brevity_penalty")],
            needs: &[References],
            card: Some(card("score", "BLEU", "BLEU")),
            checkbox: Some("BLEU"),
            ..PLAIN
        },
    ),
    (
        Metric::Pyramid,
        MetricDescription {
            name: "pyramid",
            keys: &[
                key("modified").row("Pyramid, modified").column("Pyramid"),
                key("original").row("Pyramid, original"),
                key("recall").row("Pyramid, recall"),
                key("soft"),
            ],
            needs: &[ReferencesOrUnits],
            meaning: MeaningUse::Optional,
            card: Some(card("modified", "Pyramid, modified", "the pyramid")),
            checkbox: Some("Pyramid"),
            ..PLAIN
        },
    ),
    (
        Metric::Coverage,
        MetricDescription {
            name: "coverage",
            keys: &[key("score").row("DUC coverage").column("DUC coverage"), key("lowest"), key("highest")],
            needs: &[References],
            meaning: MeaningUse::Optional,
            card: Some(card("score", "DUC coverage", "DUC coverage")),
            menu: menu(
                3,
                "DUC coverage",
                "Rate how much of each clause of one reference the candidate expresses.",
            ),
            ..PLAIN
        },
    ),
    (
        Metric::Semantic,
        MetricDescription {
            name: "semantic",
            keys: &[key("precision"), key("recall"), key("f").row("Semantic F").column("Semantic F")],
            needs: &[References],
            meaning: MeaningUse::Required,
            card: Some(card("f", "Semantic F", "semantic F").remark("not BERTScore's scale")),
            menu: menu(1, "Semantic match", "Pairs words by their meaning. Needs the model."),
            checkbox: Some("Semantic match"),
            ..PLAIN
        },
    ),
    (
        Metric::ClosestPassage,
        MetricDescription {
            name: "closest_passage",
            keys: &[
                key("similarity").row("Closeness to the source").column("Closeness to source"),
                key("close"),
            ],
            needs: &[Source],
            meaning: MeaningUse::Required,
            card: Some(
                card("similarity", "Closeness to source", "closeness to the source")
                    .remark("says nothing of truth"),
            ),
            menu: menu(2, "Closest passages", "Where in the source is each sentence from? Needs the model."),
            checkbox: Some("Closest passages"),
            ..PLAIN
        },
    ),
    (
        Metric::SummaryAccuracy,
        MetricDescription {
            name: "summary_accuracy",
            keys: &[
                key("score").row("Summary accuracy").column("Summary accuracy"),
                key("without_errors").row("Summary accuracy, without recognition errors"),
                key("aligned"),
            ],
            needs: &[Source, References],
            card: Some(card("score", "Summary accuracy", "summary accuracy")),
            checkbox: Some("Summary accuracy"),
            ..PLAIN
        },
    ),
    (
        Metric::Recognition,
        MetricDescription {
            name: "recognition",
            keys: &[
                key("word_error_rate").row("Word error rate"),
                key("substitutions").unit(Unit::Count),
                key("deletions").unit(Unit::Count),
                key("insertions").unit(Unit::Count),
            ],
            needs: &[Source, Recognised],
            is_lower_better: true,
            has_yardsticks: false,
            is_for_extracts: true,
            card: Some(
                card("word_error_rate", "Word error rate", "the word error rate").remark("lower is better"),
            ),
            menu: menu(9, "Recognition errors", "The word error rate, and what it costs the summary."),
            ..PLAIN
        },
    ),
    (
        Metric::WordPyramid,
        MetricDescription {
            name: "word_pyramid",
            keys: &[key("score").row("Word pyramid").column("Word pyramid")],
            needs: &[Source, References],
            is_for_extracts: true,
            card: Some(card("score", "Word pyramid", "the word pyramid")),
            menu: menu(8, "Word pyramid", "Galley's pyramid for meetings."),
            ..PLAIN
        },
    ),
    (
        Metric::Extract,
        MetricDescription {
            name: "extract",
            keys: &[
                key("precision").row("Sentence precision"),
                key("recall").row("Sentence recall"),
                key("f").row("Sentence F").column("Sentence F"),
                key("weighted_precision"),
                key("weighted_recall").row("Sentence recall, weighted"),
                key("weighted_f"),
                key("lowest_recall"),
                key("highest_recall"),
                key("overlap"),
            ],
            needs: &[Source, References],
            is_for_extracts: true,
            card: Some(card("f", "Sentence F", "sentence F")),
            menu: menu(
                5,
                "Sentence precision and recall",
                "Which of the annotators' sentences did an extract choose?",
            ),
            ..PLAIN
        },
    ),
    (
        Metric::RelativeUtility,
        MetricDescription {
            name: "relative_utility",
            keys: &[
                key("system").row("Relative utility"),
                key("normalised").row("Relative utility, normalised"),
                key("random"),
                key("judges"),
            ],
            needs: &[Source, Utilities],
            is_for_extracts: true,
            card: Some(card("system", "Relative utility", "relative utility")),
            menu: menu(6, "Relative utility", "Judges rate every sentence from 0 to 10."),
            ..PLAIN
        },
    ),
    (
        Metric::WordNetwork,
        MetricDescription {
            name: "word_network",
            keys: &[
                key("score").row("Word network").column("Word network"),
                key("weighted").row("Word network, weighted"),
                key("best_single").row("Word network, best single"),
            ],
            needs: &[Source, References],
            is_for_extracts: true,
            card: Some(card("score", "Word network", "the word network")),
            menu: menu(7, "Word network", "Summarization accuracy, for sentences with words left out."),
            ..PLAIN
        },
    ),
    (
        Metric::Support,
        MetricDescription {
            name: "support",
            keys: &[
                key("score").row("Support").column("Support"),
                key("lowest").row("Support, weakest claim").column("Weakest claim"),
                key("contradicted")
                    .unit(Unit::Share)
                    .row("Claims contradicted")
                    .column("Contradicted")
                    .of_faults(),
                key("not_found").unit(Unit::Share).of_faults(),
                key("unsourced")
                    .unit(Unit::Count)
                    .row("Names and numbers not in the source")
                    .column("New names, numbers")
                    .of_faults(),
            ],
            needs: &[Source],
            meaning: MeaningUse::Optional,
            has_yardsticks: false,
            card: Some(card("score", "Support", "support").remark("a model's guess")),
            checkbox: Some("Support by the source"),
            ..PLAIN
        },
    ),
    (
        Metric::Js,
        MetricDescription {
            name: "js",
            keys: &[
                key("bits").row("JS divergence, bits").column("JS divergence"),
                key("nats"),
                key("smoothed_nats"),
                key("kl_source_candidate"),
                key("kl_candidate_source"),
            ],
            needs: &[Source],
            is_lower_better: true,
            card: Some(card("bits", "JS divergence", "JS divergence").remark("lower is closer")),
            checkbox: Some("JS divergence"),
            ..PLAIN
        },
    ),
    (
        Metric::Shape,
        MetricDescription {
            name: "shape",
            keys: &[
                key("copied").unit(Unit::Share).row("Share copied").column("Copied"),
                key("words").unit(Unit::Count).row("Words").column("Words"),
                key("length_ratio"),
                key("repeated"),
            ],
            has_yardsticks: false,
            checkbox: Some("Length and copying"),
            ..PLAIN
        },
    ),
    (
        Metric::Readability,
        MetricDescription {
            name: "readability",
            keys: &[
                key("continuity").column("Linked sentences"),
                key("similarity"),
                key("faults"),
                key("unclear_pronouns"),
                key("repeated"),
                key("off_topic"),
            ],
            has_yardsticks: false,
            card: Some(
                card("continuity", "Linked sentences", "the share of linked sentences")
                    .remark("one sign of readability"),
            ),
            menu: menu(4, "Readability", "DUC's five questions, with evidence beside your ratings."),
            checkbox: Some("Readability"),
            ..PLAIN
        },
    ),
    (
        Metric::Estimate,
        MetricDescription {
            name: "estimate",
            keys: &[key("content").column("Content estimate"), key("wording").column("Wording estimate")],
            needs: &[Source],
            checkbox: Some("Estimate for school summaries"),
            ..PLAIN
        },
    ),
];

const PLAIN: MetricDescription = MetricDescription {
    name: "",
    keys: &[],
    needs: &[],
    meaning: MeaningUse::Ignored,
    is_lower_better: false,
    has_yardsticks: true,
    is_for_extracts: false,
    card: None,
    menu: None,
    checkbox: None,
};

const fn key(part: &'static str) -> Key {
    Key { part, unit: Unit::Score, row: None, column: None, counts_faults: false }
}

const fn card(part: &'static str, title: &'static str, subject: &'static str) -> Card {
    Card { part, title, subject, remark: "higher is better" }
}

const fn menu(position: u8, title: &'static str, line: &'static str) -> Option<MenuEntry> {
    Some(MenuEntry { position, title, line })
}

impl Key {
    const fn unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    const fn of_faults(self) -> Self {
        Self { counts_faults: true, ..self }
    }

    const fn row(self, label: &'static str) -> Self {
        Self { row: Some(label), ..self }
    }

    const fn column(self, heading: &'static str) -> Self {
        Self { column: Some(heading), ..self }
    }
}

impl Card {
    const fn remark(self, remark: &'static str) -> Self {
        Self { remark, ..self }
    }
}
