//! Documents as records of the library.

use sumlens_formats::{Document, saved};
use sumlens_services::library::{Kind, Record};
use sumlens_services::tab::{self, Status};
use yew::prelude::*;

use crate::{Filing, Work, texts, wording};

/// The library as it stands, whichever tab changes it.
#[hook]
pub fn use_library() -> UseStateHandle<Status> {
    let status = use_state_eq(tab::status);
    use_effect_with(status.setter(), |status| {
        let status = status.clone();
        status.set(tab::status());
        let watch = tab::watch(move || status.set(tab::status()));
        move || drop(watch)
    });
    status
}

/// The error is a whole message.
pub async fn load(id: &str) -> Result<Option<Work>, String> {
    let found = tab::open(id).await.map_err(|_| "This browser's storage cannot be read.")?;
    let Some((record, json)) = found else { return Ok(None) };
    let document = saved::read(&json).map_err(|error| {
        format!("A saved document could not be read: it {error}. It is untouched, and can be downloaded from Saved work.")
    })?;
    Ok(Some(Work { filing: Filing { id: Some(id.into()), origin: record.origin.into() }, document }))
}

/// Its title is its question or the start of its source, and the start of its summary tells apart two on one source.
pub fn describe(id: &str, document: &Document) -> Record {
    let mut openings = [&*document.assignment.question, &*document.source]
        .into_iter()
        .chain(texts(document))
        .filter(|text| !text.trim().is_empty())
        .map(opening);
    let (title, summary) = (openings.next().unwrap_or("Empty".into()), opening(&document.candidate().text));
    let counts =
        [(&document.references, "reference"), (&document.candidates, "candidate")].map(|(boxes, noun)| {
            let count = boxes.iter().filter(|it| !it.text.trim().is_empty()).count();
            (count > usize::from(noun == "candidate")).then(|| wording::counted(count, noun))
        });
    let quoted = (!summary.is_empty() && summary != title).then(|| format!("“{summary}”"));
    let detail: Vec<String> = quoted.into_iter().chain(counts.into_iter().flatten()).collect();
    Record::new(id, Kind::Document, &title, &detail.join(" · "))
}

fn opening(text: &str) -> String {
    const CHARACTERS: usize = 60;
    let text = text.trim();
    let end = text.char_indices().nth(CHARACTERS).map_or(text.len(), |(at, _)| at);
    text[..end].replace('\n', " ") + if end < text.len() { "…" } else { "" }
}

/// An assignment is its source and its question. A teacher may amend the rest.
pub fn origin_of_assignment(document: &Document) -> String {
    fingerprint(&format!("{}\0{}", document.assignment.question, document.source))
}

/// FNV-1a. It is stored, so it must be the same in every release, which the standard library's hash need not be.
pub fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_fingerprint_is_the_published_fnv_1a() {
        assert_eq!(super::fingerprint("foobar"), "85944171f73967e8");
    }
}
