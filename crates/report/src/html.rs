//! A document as HTML that needs nothing else: its scores, and its texts with their highlights.

use sumlens_engine::{Input, Metric, Request};
use sumlens_formats::Document;
use sumlens_formats::export::{self, Row, html_text};

use crate::highlights::{Highlights, Kind, Painter};
use crate::names::{box_label, headline, reference_name};
use crate::segments::segments;

const STYLE: &str = include_str!("report.css");
const GUESSES: &str = "The pyramid's units and matches, and the findings of support, are guesses, unless a person confirmed them.";

pub struct Report {
    body: String,
}

impl Report {
    /// Asks for the evidence and, unless the request names its metrics, for those of the page.
    pub fn prepare(request: &mut Request) {
        request.metrics.get_or_insert_with(|| [Metric::DEFAULTS, &[Metric::Support]].concat());
        request.evidence = true;
    }

    /// `rows` has one for each candidate. The highlights come from the evidence in the chosen candidate's answer.
    pub fn new(document: &Document, rows: &[Row]) -> Self {
        let evidence = rows[document.view.candidate].1.evidence.as_deref();
        let (painter, legend) = Painter::of_score(document, evidence, document.view.metric(), None, None);
        Self::with_highlights(document, rows, &painter.finish(document, legend))
    }

    pub fn with_highlights(document: &Document, rows: &[Row], highlights: &Highlights) -> Self {
        let (chosen, answer) = &rows[document.view.candidate];
        let paragraph = |text: &str| format!("<p>{}</p>\n", html_text(text));
        let is_guessed =
            |key: &String| ["pyramid.", "coverage.", "support."].iter().any(|it| key.starts_with(it));
        let caveat = rows.iter().any(|(_, answer)| answer.scores.keys().any(is_guessed)).then_some(GUESSES);
        let remarks =
            caveat.into_iter().chain([&*document.note]).chain(answer.warnings.iter().map(|it| &*it.message));
        let remarks: String = remarks.filter(|it| !it.is_empty()).map(paragraph).collect();
        let key =
            |(kind, meaning): &(Kind, &str)| format!(" <mark class=\"{}\">{meaning}</mark>", kind.class());
        let legend: String = highlights.legend.iter().map(key).collect();

        let section = |name: &str, text: &str, input: Option<Input>| match text.trim() {
            "" => String::new(),
            _ => format!(
                "<h2>{}</h2>\n<p class=\"text\" dir=\"auto\">{}</p>\n",
                html_text(name),
                marked(text, input, highlights)
            ),
        };
        let mut texts = String::new();
        for (at, entry) in document.candidates.iter().enumerate() {
            texts += &section(
                &rows[at].0,
                &entry.text,
                (at == document.view.candidate).then_some(Input::Candidate),
            );
        }
        for (at, entry) in document.references.iter().enumerate() {
            texts += &section(&reference_name(document, at), &entry.text, Some(Input::Reference(at)));
        }
        texts += &section("Key ideas", &sumlens_formats::ideas::write(&document.ideas), None);
        for (input, text) in [(Input::Source, &document.source), (Input::Recognised, &document.recognised)] {
            texts += &section(&box_label(input), text, Some(input));
        }
        let body = format!(
            "{}{remarks}\
             <p>Signature: <samp>{}</samp></p>\n<p>Highlights are those of {}, for <bdi>{}</bdi>:{legend}</p>\n{texts}",
            export::html_table(rows, document.view.overlap),
            html_text(&answer.signature),
            headline(document.view.metric(), document).subject,
            html_text(chosen),
        );
        Self { body }
    }

    /// A whole file.
    pub fn page(&self) -> String {
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>Sumlens report</title>\n<style>\n{STYLE}</style>\n\
             <main class=\"sumlens-report\">\n<h1>Sumlens report</h1>\n{}</main>\n",
            self.body
        )
    }

    /// For a notebook's page. The other two classes keep MathJax from reading "$5 to $6" as a formula.
    pub fn fragment(&self) -> String {
        format!(
            "<style>\n{STYLE}</style>\n<div class=\"sumlens-report tex2jax_ignore mathjax_ignore\">\n{}</div>\n",
            self.body
        )
    }
}

fn marked(text: &str, input: Option<Input>, highlights: &Highlights) -> String {
    let all = input.and_then(|input| highlights.of(input)).map(|it| segments(&it, text)).unwrap_or_default();
    let (mut html, mut written) = (String::new(), 0);
    for segment in all {
        let classes = [Some(segment.kind), segment.heat].into_iter().flatten().map(Kind::class);
        let classes: Vec<_> = classes.chain(segment.is_sure.then_some("sure")).collect();
        let (before, words) = (&text[written..segment.range.start], &text[segment.range.clone()]);
        html += &format!(
            "{}<mark class=\"{}\">{}</mark>",
            html_text(before),
            classes.join(" "),
            html_text(words)
        );
        written = segment.range.end;
    }
    html + &html_text(&text[written..])
}
