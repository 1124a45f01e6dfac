//! The JSON that Whisper and WhisperX write.

use serde::Deserialize;

#[derive(Deserialize)]
struct Output {
    segments: Vec<Segment>,
}

#[derive(Deserialize)]
struct Segment {
    text: String,
    speaker: Option<String>,
}

/// A line for each segment, after its speaker if it has one.
pub(super) fn transcript(json: &str) -> Option<String> {
    let Output { segments } =
        serde_json::from_str(json).ok().filter(|_| json.trim_start().starts_with('{'))?;
    let line = |Segment { text, speaker }| match speaker {
        Some(speaker) => format!("{speaker}: {}\n", text.trim()),
        None => format!("{}\n", text.trim()),
    };
    Some(segments.into_iter().map(line).collect())
}
