//! Transcripts as JSON: those of Whisper and its ports, WhisperX, Transformers and youtube-transcript-api.

use serde_json::Value;

/// The keys under which the utterances are listed.
const LISTS: [&str; 3] = ["segments", "transcription", "chunks"];

/// A line for each utterance, after its speaker if any has one.
pub(super) fn transcript(json: &str) -> Option<String> {
    // Python writes a missing confidence as `NaN`.
    let whole: Value = serde_json::from_str(&json.replace(": NaN", ": null")).ok()?;
    let listed = LISTS.iter().find_map(|key| whole[key].as_array());
    let utterances = listed.or(whole.as_array()).map_or(std::slice::from_ref(&whole), Vec::as_slice);
    let has_speakers = utterances.iter().any(|it| it["speaker"].is_string());
    let line = |utterance: &Value| {
        let speaker =
            has_speakers.then(|| format!("{}: ", utterance["speaker"].as_str().unwrap_or("UNKNOWN")));
        Some(format!("{}{}\n", speaker.unwrap_or_default(), utterance["text"].as_str()?.trim()))
    };
    utterances.iter().map(line).collect()
}
