//! Whatever a reader accepts of a damaged input must be usable: scored, checked, edited and written again.
//!
//! `SUMLENS_FUZZ_CASES` sets how many cases each reader gets.

mod mutation;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;
use serde_json::{Value, json};
use sumlens_engine::{Evaluator, Input, Metric, Pasted, Request, Settings};
use sumlens_feedback::Checker;
use sumlens_formats::ratings::Layout;
use sumlens_formats::{Document, ducview, ideas, link, ratings, saved};

const ROUGE: [&str; 4] = ["rouge2", "rougeLsum", "rougeW", "rougeSU4"];
const ANNOTATION: &str = include_str!("../fixtures/harbour.pan");
const TRANSCRIPTS: [&str; 3] = [
    "WEBVTT\n\nNOTE made up\n\n1\n00:01.000 --> 00:03.000 align:start\n<v Ana>Storms closed the &amp; harbour.\n\n00:03.500 --> 00:05.000\n<v Ben><i>Ferries</i> resume.\n",
    "1\n00:00:01,000 --> 00:00:03,000\nStorms closed\nthe harbour.\n\n2\n00:00:03,500 --> 00:00:05,000\n- Ferries resume.\n",
    "[00:01] Ana: Storms closed the harbour.\n[00:03] Ben: Yeah.\nAna (00:05): Ferries resume.\n",
];

/// `case` says whether the reader accepted its input. Some must be, or nothing was tested.
fn fuzz(case: impl Fn(&mut Rng) -> bool) {
    let cases = std::env::var("SUMLENS_FUZZ_CASES").map_or(200, |it| it.parse().unwrap());
    let accepted = AtomicU64::new(0);
    let run = |seed| accepted.fetch_add(case(&mut Rng::with_seed(seed)).into(), Ordering::Relaxed);
    let failed: Vec<u64> =
        (0..cases).filter(|&seed| catch_unwind(AssertUnwindSafe(|| run(seed))).is_err()).collect();
    assert_eq!(failed, [0; 0], "these seeds fail");
    assert!(accepted.into_inner() >= cases / 50);
}

fn score(mut request: Request) -> bool {
    request.metrics = Some(Metric::all().chain(ROUGE.map(|name| name.parse().unwrap())).collect());
    (request.evidence, request.yardsticks) = (true, true);
    let answer = Evaluator::default().evaluate(&request);
    answer.inspect(|it| assert!(it.scores.values().all(|score| score.is_finite()), "{:?}", it.scores)).is_ok()
}

fn work_with(mut document: Document, rng: &mut Rng) {
    assert_eq!(saved::read(&saved::write(&document)).as_ref(), Ok(&document));
    score(document.request(document.view.candidate));
    _ = Checker::default().check(&document.task());
    if let Ok(written) = ducview::write(&document, ducview::Kind::Annotation) {
        ducview::read(&written.xml).unwrap();
    }
    let texts =
        [document.source.clone(), document.references[0].text.clone(), document.candidate().text.clone()];
    for (input, text) in [Input::Source, Input::Reference(0), Input::Candidate].into_iter().zip(texts) {
        document.set_text(input, mutation::text(rng, &text).into());
    }
    document.unused_id();
    score(document.request(document.view.candidate));
}

fn documents() -> Vec<Value> {
    let annotated = saved::write(&ducview::read(ANNOTATION).unwrap().document);
    let files = [
        include_str!("../fixtures/document-v1.json"),
        include_str!("../fixtures/document-v2.json"),
        &annotated,
    ];
    files.map(|file| serde_json::from_str(file).unwrap()).into()
}

#[test]
fn saved_work() {
    let documents = documents();
    fuzz(|rng| {
        let mut file = rng.choice(&documents).unwrap().clone();
        file["document"] = mutation::value(rng, &file["document"]);
        saved::read(&file.to_string()).map(|document| work_with(document, rng)).is_ok()
    });
}

#[test]
fn links() {
    fuzz(|rng| {
        let fragment = mutation::text(rng, include_str!("../fixtures/link-v1.txt").trim());
        matches!(link::read(&fragment).map(|it| it.map(|document| work_with(document, rng))), Some(Ok(())))
    });
}

#[test]
fn ducview_files() {
    fuzz(|rng| ducview::read(&mutation::text(rng, ANNOTATION)).map(|it| work_with(it.document, rng)).is_ok());
}

#[test]
fn transcripts() {
    fuzz(|rng| {
        let original = rng.choice(TRANSCRIPTS).unwrap();
        let [source, recognised, candidate] = [(); 3].map(|()| mutation::text(rng, original));
        let request = json!({"source": source, "recognised": recognised, "candidate": candidate, "references": ["Ferries resume."]});
        score(Request::from_value(request).unwrap())
    });
}

#[test]
fn requests() {
    let request = |file: &Value| {
        let mut request = json!(saved::read(&file.to_string()).unwrap().request(0));
        request["replacements"]["candidate"] = json!([{"place": [0, 4], "with": "the storm"}]);
        request["analysis"] = json!({
            "spelling": [{"place": [0, 4], "message": "", "suggestions": ["gale"]}], "grammar": [],
            "tags": [[[0, 4], "noun"]], "pronouns": [{"place": [5, 7], "referent": {"known": [[0, 4], "storm"]}}],
        });
        request
    };
    let requests: Vec<_> = documents().iter().map(request).collect();
    fuzz(|rng| {
        let original = rng.choice(&requests).unwrap();
        Request::from_value(mutation::value(rng, original)).is_ok_and(score)
    });
}

#[test]
fn ratings_ideas_and_pasted_settings() {
    let signature = Evaluator::default().evaluate(&Request::new("a")).unwrap().signature;
    fuzz(|rng| {
        ideas::read(&mutation::text(
            rng,
            "1. Storms closed the harbour (3)\n- Ferries resume | boats sail again\n",
        ));
        for line in [&signature, "-n 2 -m -w 1.2 -2 4 -u -l 100 -p 0.5 -f A"] {
            _ = Pasted::read(&mutation::text(rng, line), Settings::default());
        }
        ratings::read(&mutation::text(rng, "Judge,1,2,3\nAna,9,0,4.5\nBen,7,,3\n"), 3, Layout::RowIsJudge)
            .is_ok()
    });
}
