//! Under the source: how it was read, and how far the annotators agree.

use sumlens_engine::Input;
use sumlens_engine::metrics::text::transcript::Format;
use sumlens_formats::Lens;
use sumlens_state::wording::{counted, percent};
use sumlens_state::{Action, Scene};
use yew::prelude::*;

pub fn source_foot(scene: &Scene) -> Html {
    let (document, evidence) = (&scene.document, scene.scored.as_ref().and_then(|scored| scored.evidence()));
    let is_plain = document.plain_source;
    let reading = match evidence.and_then(|it| it.transcript.as_ref()) {
        _ if is_plain => Some("Read as plain text. ".into()),
        Some(transcript) => {
            let format = match transcript.format {
                Format::Webvtt => "WebVTT",
                Format::Srt => "SRT",
                _ => "a transcript",
            };
            let speakers =
                (transcript.speakers > 0).then(|| format!(" by {}", counted(transcript.speakers, "speaker")));
            let utterances = counted(transcript.utterances, "utterance");
            Some(format!(
                "Read as {format}: {utterances}{}. Times and names are not scored. ",
                speakers.unwrap_or_default()
            ))
        }
        None => None,
    };
    let lens = document.view.lens;
    let is_for_extracts =
        lens == Lens::SummaryAccuracy || document.view.metric().description().is_for_extracts;
    let shows_heat = scene.marking.is_some() || matches!(lens, Lens::SummaryAccuracy | Lens::WordPyramid);
    let overlap = evidence.and_then(|it| it.summary_accuracy.as_ref()?.overlap).filter(|_| shows_heat);
    html! { <>
        if let Some(reading) = reading {
            <p class="foot aside">
                {reading}
                <button class="link" onclick={scene.dispatch.reform(move |_| Action::ReadPlain(!is_plain))}>
                    {if is_plain { "Look for a transcript" } else { "Read as plain text" }}
                </button>
            </p>
        }
        if is_for_extracts || overlap.is_some() {
            <p class="foot aside">
                {overlap.map(|share| format!("Two annotators share {} of their words, on average. ", percent(share)))}
                if scene.marking.is_none() {
                    <button id="start-marking" class="link" onclick={scene.dispatch.reform(|_| Action::MarkFor(Some(Input::Reference(0))))}>
                        {"Mark the source"}
                    </button>
                }
            </p>
        }
    </> }
}
