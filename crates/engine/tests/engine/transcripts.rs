//! WebVTT, SRT and "Speaker: text" sources.

use proptest::prelude::*;
use serde_json::json;
use sumlens_engine::{Answer, WarningCode};

use crate::{evaluate, seeded};

const SPEAKERS: &str = "Ana: Storms closed the harbour. It is bad.\nBjörn: Yeah.\nAna: Ferries resume\nsailing Monday.\nCy: Yeah.\n";
const SRT: &str = "1\n00:00:01,000 --> 00:00:04,000\nAna: Storms closed the harbour. It is bad.\n\n\
    2\n00:00:04,000 --> 00:00:05,000\nBjörn: <i>Yeah.</i>\n\n\
    3\n00:00:05,000 --> 00:00:08,500\n{\\an8}Ferries resume\nsailing Monday.\nCy: Yeah.\n";
const WEBVTT: &str = "WEBVTT - The harbour\nKind: captions\n\nNOTE checked\nby ear\n\nSTYLE\n::cue { color: red }\n\n\
    intro\n00:01.000 --> 00:04.000 align:start\n<v Ana>Storms closed the harbour.&nbsp;It is bad.</v>\n\n\
    00:04.000 --> 00:05.000\n<v.loud Björn>Yeah.\n\n\
    00:05.000 --> 01:00:08.500\n<v Ana>Ferries <00:06.000>resume\nsailing Monday.</v> <v Cy>Yeah.\n";

fn scored(source: &str, references: &[&str], candidate: &str) -> Answer {
    evaluate(json!({
        "metrics": ["extract", "summary_accuracy", "js", "shape", "rouge2"], "evidence": true,
        "source": source, "references": references, "candidate": candidate,
    }))
}

fn chosen(answer: Answer) -> Vec<usize> {
    answer.evidence.unwrap().extract.unwrap().candidate.sentences.iter().map(|it| it.sentence).collect()
}

#[test]
fn every_form_scores_as_its_speech_alone() {
    let score = |source: &str| {
        scored(
            source,
            &["Storms closed the harbour. It is bad. Yeah."],
            "Yeah. Ferries resume sailing Monday.",
        )
    };
    let plain = score("Storms closed the harbour, it is bad. Yeah. Ferries resume sailing Monday. Yeah.");
    assert_eq!((plain.scores["extract.precision"], plain.scores["extract.recall"]), (0.5, 0.5));
    let timed = SPEAKERS.replace("Ana:", "[00:01] Dr. Ana Lee:").replace("Cy:", "Speaker 3 (1:02:03):");
    for form in [SPEAKERS, &timed, &SPEAKERS.to_lowercase().replace("resume\n", "resume "), SRT, WEBVTT] {
        let saved = [
            form.into(),
            form.replace('\n', "\r\n"),
            form.replace('\n', "\r"),
            form.replace('\n', " \t\n"),
            form.replace("\n\n", "\n\n\n"),
            form.to_uppercase(),
            format!("\u{feff}{form}"),
            format!("Harbour board 🚢\nDate: 3 May\n\n{form}\n\n"),
        ];
        for source in saved {
            let answer = score(&source);
            assert_eq!(answer.scores, plain.scores, "{source}");
            assert_eq!(
                answer.evidence.unwrap().transcript.map(|it| (it.utterances, it.speakers)),
                Some((4, 3)),
                "{source}"
            );
        }
    }
}

#[test]
fn a_copied_name_or_time_picks_the_occurrence_and_is_not_scored() {
    for (source, candidate, utterance) in [
        (SPEAKERS, "Björn: Yeah.", 1),
        (SPEAKERS, "Cy: Yeah.", 3),
        (SRT, "2\n00:00:04,000 --> 00:00:05,000\nBjörn: <i>Yeah.</i>", 1),
        (WEBVTT, "Cy: Yeah.", 3),
    ] {
        let answer = scored(source, &["Ana: Ferries resume"], candidate);
        assert_eq!((answer.scores["shape.words"], answer.scores["shape.length_ratio"]), (1.0, 0.5));
        assert_eq!(chosen(answer), [utterance], "{candidate}");
    }
}

#[test]
fn prose_with_colons_is_no_transcript_and_a_transcript_can_be_read_as_prose() {
    let is_transcript = |request| evaluate(request).signature.contains("source:transcript");
    for source in [
        "LONDON: Storms closed the harbour.\n\nThe plan is this: wait.\n\nFerries resume at 10:30.\n\nNote: cafes stayed open.",
        "Update: storms closed the harbour.",
        "10:30 - 11:00 Coffee\n11:00 - 12:00 Talks",
        "WebVTT is a format for captions.\nIt is simple.",
        "https://example.org/a\nhttps://example.org/b",
    ] {
        assert!(!is_transcript(json!({"source": source, "candidate": "x"})), "{source}");
    }
    assert!(is_transcript(json!({"source": SPEAKERS, "candidate": "x"})));
    assert!(!is_transcript(json!({"source": SPEAKERS, "candidate": "x", "plain_source": true})));
}

#[test]
fn a_document_with_headings_is_no_transcript_and_takes_no_words_out_of_summaries() {
    let abstract_ =
        "Background: Storms close ports.\nMethods: We counted.\nResults: Ten closed.\nConclusions: Build.\n";
    let long = "Myrskyt sulkevat satamia joka talvi. ".repeat(9);
    for source in [
        abstract_,
        &abstract_.to_uppercase(),
        &abstract_.replace('\n', "\n\n"),
        &abstract_.repeat(3),
        &format!("Storms and ports\n\n{abstract_}"),
        "**Importance:** Storms close ports.\n**Exposures:** Wind.\n**Main Outcomes:** Ten closed.",
        "Hintergrund: Stürme.\nErgebnisse: Zehn Häfen.",
        "Pros: It is cheap.\nCons: It leaks.",
        &format!("Tausta: {long}\nTulokset: {long}"),
    ] {
        let answer = scored(source, &["Methods: We counted."], "Results: Ten closed.\nTausta: myrskyt");
        assert!(!answer.signature.contains("source:transcript"), "{source}");
        assert_eq!(answer.scores["shape.words"], 5.0, "{source}");
    }
    for source in [
        "Amanda: I baked cookies.\nJerry: Sure!",
        "Doctor: Where does it hurt?\nPatient: Here.",
        "Ana: Which day?\nMs Day: Monday.\nAna: Good.\nMs Day: Yes.",
        &format!("[00:01] Ana: {long}\n[00:31] Ben: {long}"),
    ] {
        assert!(scored(source, &[], "x").signature.contains("source:transcript"), "{source}");
    }
}

#[test]
fn names_and_times_left_out_of_a_summary_are_quoted_in_a_warning() {
    let warning = |answer: Answer| {
        answer.warnings.into_iter().find(|it| it.code == WarningCode::Unspoken).map(|it| it.message)
    };
    let message =
        warning(scored(SPEAKERS, &["Cy: agrees"], "Ana: reports storms\nAna: and ferries")).unwrap();
    assert!(message.contains("summaries: “Ana:”, “Cy:”."), "{message}");
    assert_eq!(warning(scored(SPEAKERS, &["Cy agrees"], "Ana reports storms")), None);
    let rouge = json!({"profile": "rouge-score"});
    let request = json!({"source": SPEAKERS, "candidate": "Ana: hi", "metrics": ["rouge1"], "rouge": rouge});
    assert_eq!(warning(evaluate(request)), None);
}

#[test]
fn a_summarys_line_that_opens_with_a_time_is_scored() {
    let answer = scored(SRT, &["It won"], "1:23.45 was the winning time");
    assert_eq!(
        answer.scores["shape.words"],
        scored("Plain.", &[], "1:23.45 was the winning time").scores["shape.words"]
    );
    assert!(answer.scores["shape.words"] >= 5.0);
}

#[test]
fn a_broken_cue_is_named_by_its_line_and_spares_rouge() {
    for (sound, broken, line) in [
        ("01,000 --> ", "01,000 -> ", "line 2 "),
        ("00:00:04,000 --> 00:00:05,000", "00:00:04,000 --> soon", "line 6 "),
        ("00:00:04,000 --> 00:00:05,000", "00:00:04,000 --> 00:00:03,000", "line 6 "),
        ("00:00:04,000 --> 00:00:05,000", "00:00:74,000 --> 00:01:25,000", "line 6 "),
        ("00:00:04,000 --> 00:00:05,000\n", "", "line 5 "),
        ("00:00:01,000 --> 00:00:04,000\n", "", "line 1 "),
    ] {
        for line_end in ["\n", "\r\n"] {
            let answer =
                scored(&SRT.replace(sound, broken).replace('\n', line_end), &["Yeah so."], "Yeah so.");
            assert!(
                answer.undefined["js"].contains(line) && answer.undefined["extract"].contains(line),
                "{answer:?}"
            );
            assert_eq!(answer.scores["rouge2.f"], 1.0);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// Each numbered utterance is unique, and is followed by one of three that recur throughout.
    #[test]
    fn a_recurring_reply_lands_after_what_it_answers(turns in prop::collection::vec((0..3usize, 0..4u8), 120)) {
        let line = |at: usize| match at % 2 {
            0 => format!("So we talk about item{at} now."),
            _ => ["Yeah.", "Yeah, okay.", "So we talk about that later."][turns[at / 2].0].into(),
        };
        let source: String = (0..2 * turns.len()).map(|at| format!("{}: {}\n", ["Ana", "Ben"][at % 2], line(at))).collect();
        let taken: Vec<usize> = (0..2 * turns.len()).filter(|&at| at == 0 || usize::from(turns[at / 2].1) + at % 2 <= 1).collect();
        let extract = taken.iter().map(|&at| line(at)).collect::<Vec<_>>().join("\n");
        prop_assert_eq!(chosen(scored(&source, &[&extract], &extract)), taken);
    }

    #[test]
    fn no_text_breaks_the_reader(
        source in "(WEBVTT\n)?(00:01.000 --> 00:02.000\n|1\n|Zoë: |😀|\n|\r|<v é>|<|&|é;|\\(|\\[0:1\\]|:|：| |yes|NOTE){0,30}",
        candidate in "(Zoë: |yes|é|\n|<i>|00:01.000| ){0,8}",
    ) {
        let answer = scored(&source, &[&candidate], &candidate);
        let unspoken = answer.evidence.unwrap().transcript.map(|it| it.unspoken).unwrap_or_default();
        prop_assert!(unspoken.windows(2).all(|pair| pair[0].1 <= pair[1].0));
    }
}
