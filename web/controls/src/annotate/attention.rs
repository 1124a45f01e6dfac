//! Marks and ratings whose words are gone from the source.

use sumlens_engine::metrics::text::{Anchor, Utf16Map};
use sumlens_state::edits::Annotation;
use sumlens_state::wording::{candidate_name, reference_name};
use sumlens_state::{Action, Scene};
use yew::prelude::*;

use crate::workbench::needs_attention;

pub fn attention(scene: &Scene) -> Html {
    let document = &scene.document;
    let references =
        document.references.iter().enumerate().map(|(at, it)| (reference_name(document, at), it));
    let candidates =
        document.candidates.iter().enumerate().map(|(at, it)| (candidate_name(document, at), it));
    let mut anchors: Vec<(&Anchor, String)> = Vec::new();
    for (name, entry) in references.chain(candidates) {
        anchors.extend(entry.marks.iter().map(|mark| (mark, format!("was marked for {name}"))));
    }
    anchors.extend(document.grid.rows.iter().map(|row| (&row.sentence, "had ratings".into())));
    let map = Utf16Map::new(if anchors.is_empty() { "" } else { &document.source });
    anchors.retain(|(anchor, _)| anchor.locate(&document.source, &map).is_none());
    needs_attention(&anchors, scene.dispatch.reform(|anchor| Action::Annotate(Annotation::Discard(anchor))))
}
