//! Captions, timed text and "Speaker: text" sources.

use proptest::prelude::*;
use serde_json::json;
use sumlens_engine::metrics::text::{Lexicon, Text, Transcript};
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
        "The council voted on the wall.\nFor: 12 councillors\nAgainst: 3 councillors",
        "The talk was on two verses.\nJohn 3:16\nIt is well known.\nMark 1:15\nIt is less so.",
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
fn odd_times_refuse_nothing() {
    let score = |source: &str| scored(source, &["Yeah."], "Storms closed the harbour.").scores;
    for (sound, odd) in [
        ("01,000 --> ", "01,000 -> "),
        ("00:00:04,000 --> 00:00:05,000", "00:00:04,000 --> soon"),
        ("00:00:04,000 --> 00:00:05,000", "00:00:04,000 --> 00:00:03,000"),
        ("00:00:04,000 --> 00:00:05,000", "-0:0:74.5000-->0:1:25"),
        ("00:00:04,000 --> 00:00:05,000\n", ""),
        ("00:00:01,000 --> 00:00:04,000\n", ""),
    ] {
        assert_eq!(score(&SRT.replace(sound, odd)), score(SRT), "{odd}");
    }
}

/// The words that are scored, in lower case.
fn speech(source: &str) -> String {
    let mut lexicon = Lexicon::default();
    let text = Text::spoken(source.into(), Transcript::of(source).as_ref(), &mut lexicon);
    text.terms().iter().map(|&term| lexicon.spelling(term)).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_programs_transcript_gives_its_speech_alone() {
    for source in [
        "0:0:0.0 --> 0:0:5.320\nLee, Ana (Guest)\nIt cracked.\n\n0:0:5.320 --> 0:0:9.1\nBen Roy\nOrder bricks.",
        "Kiln meeting\n3 May 2026, 10:00AM\n12m 5s\n\nAna Lee started transcription\n\nAna Lee 0:03\nIt cracked.\n\nBen Roy 1:02:10\nOrder bricks.\n\nAna Lee stopped transcription",
        "WEBVTT\n\n3f2a-9c/12-0\n00:00:03.000 --> 00:00:04.000\n<v Lee, Ana>It cr&#97;cked.</v>\n\n3f2a-9c/13-0\n00:00:04.000 --> 00:00:05.000\n<v Ben>Order&nbsp;bricks.</v>",
        "WEBVTT\n\n1\n00:00:00.000 --> 00:00:02.000\nLee, Ana (she/her): It cracked.\n\n2\n00:00:03.000 --> 00:00:05.000\nBen van Roy: Order bricks.",
        "[Ana Lee] 09:15:11\nIt cracked.\n\n[ben] 09:15:18\nOrder bricks.",
        "WEBVTT\n\n00:00.000 --> 00:02.000\nAna Lee, PhD - Harbour Trust: It cracked.\n\n00:03.000 --> 00:05.000\n+44 20 7946 0000: Order bricks.",
        "Lee, Ana J.   0:03\nIt cracked.\nBen Roy [Staff]   0:09\nOrder bricks.",
        "00:00,000 --> 00:01,000\n<u>It</u> cracked.\n\n00:01,000 --> 00:02,000\nIt <u>cracked.</u>\n\n00:02,000 --> 00:03,000\nOrder bricks.",
        "0:03\n3 seconds\nit cracked\n1:07\n1 minute, 7 seconds\norder bricks",
        "00:00.000 --> 00:02.000\nAna's iPhone: It cracked.\n\n00:03.000 --> 00:05.000\nBen (he/him) - UCL: Order bricks.",
        "0:03 it cracked\n0:07 order bricks",
        "09:15:11 It cracked.\n09:15:18 Order bricks.",
        "[00:00.000 --> 00:03.000]  It cracked. [BLANK_AUDIO]\n[00:03.000 --> 00:06.000]  (music) Order bricks.",
        "[0.00s -> 3.00s] It cracked.\n[3.00s -> 6.00s] Order bricks.",
        "start\tend\ttext\n0\t3000\tIt cracked.\n3000\t6000\tOrder bricks.",
        "[SPEAKER_00]: It cracked.\n[SPEAKER_01]: [laughs] Order bricks.",
        "1\n00:00:00,000 --> 00:00:03,000\n[SPEAKER_00]: It cracked.\n\n2\n00:00:03,000 --> 00:00:06,000\n[SPEAKER_01]: Order bricks.",
        "0:00\n[Music]\n0:03\nit cracked\n0:07\norder bricks",
        "0:00:00.000,0:00:03.000\nit cracked\n\n0:00:03.000,0:00:06.000\n&gt;&gt; order bricks",
        "1\n00:00:00,000 --> 00:00:01,000\nit\n\n2\n00:00:01,000 --> 00:00:02,000\nit\ncracked\n\n3\n00:00:02,000 --> 00:00:03,000\ncracked\norder bricks",
    ] {
        assert_eq!(speech(source), "it cracked order bricks", "{source}");
    }
}

#[test]
fn speech_that_looks_like_a_name_a_number_or_a_repeat_is_kept() {
    let captions =
        |cues: &[&str]| {
            speech(&cues.iter().fold("WEBVTT\n".into(), |all: String, cue| {
                format!("{all}\n00:01.000 --> 00:02.000\n{cue}\n")
            }))
        };
    assert_eq!(
        captions(&["Remember: wait.", "It was\n1998", "Yes.", "Yes."]),
        "remember wait it was 1998 yes yes"
    );
    assert_eq!(
        captions(&["Safety: first.", "We begin.", "Well, Ana: go."]),
        "safety first we begin well ana go"
    );
    assert_eq!(speech("Ana: Hi.\nRemember: wait.\nBo: No.\nAna: Do."), "hi remember wait no do");
    assert_eq!(speech("Ana Lee 3:20\nBen Roy 3:25"), "ana lee 3 20 ben roy 3 25");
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
        source in "(WEBVTT\n)?(00:01.000 --> 00:02.000\n|1\n|Zoë: |😀|\n|\r|<v é>|<|&|é;|\\(|\\[0:1\\]|:|：| |yes|NOTE|0:03|Ana Lee |\\[|\\]|-->|1\\.5s|\t){0,30}",
        candidate in "(Zoë: |yes|é|\n|<i>|00:01.000| ){0,8}",
    ) {
        let answer = scored(&source, &[&candidate], &candidate);
        let unspoken = answer.evidence.unwrap().transcript.map(|it| it.unspoken).unwrap_or_default();
        prop_assert!(unspoken.windows(2).all(|pair| pair[0].1 <= pair[1].0));
    }
}
