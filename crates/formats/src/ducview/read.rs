//! A DUCView file as a document whose units and matches are a person's, unless Sumlens saved them as guesses.

use std::collections::{BTreeMap, BTreeSet};

use sumlens_engine::metrics::pyramid::{Corrections, FixedUnit, Judgements, Mention, Verdict};
use sumlens_engine::metrics::text::Place;
use tiny_sort::stable::sort_by_key;

use super::guesses::{DOUBTED, GUESSED, resume_guessing, without_note};
use super::layout::{Fit, Layout, squeezed};
use super::xml::Element;
use super::{Error, GAP, Kind, LANGUAGE, UNMATCHED};
use crate::{Document, Lens};

/// Warnings past this many are only counted.
const MAX_WARNINGS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Opened {
    pub kind: Kind,
    pub document: Document,
    /// What was repaired, each a whole sentence.
    pub warnings: Vec<String>,
}

pub fn read(xml: &str) -> Result<Opened, Error> {
    let root = Element::parse(xml.trim_start_matches('\u{feff}'))?;
    let kind = if root.name == "pyramid" { Kind::Pyramid } else { Kind::Annotation };
    let pyramid = if kind == Kind::Pyramid { &root } else { root.only("pyramid")? };
    let mut reader = Reader::default();
    let mut layout = Layout::new(pyramid.only("text")?)?;
    let pattern = pyramid.all("startDocumentRegEx").next().map(|pattern| pattern.text.as_str());
    layout.split(pattern, &mut |warning| reader.warnings.push(warning))?;

    let mut document = Document { references: layout.entries(), ..Document::default() };
    document.view.lens = Lens::Pyramid;
    let language = xml.split_once(LANGUAGE).and_then(|(_, rest)| rest.split_once("?>"));
    document.settings.language =
        language.and_then(|(name, _)| serde_json::from_str(name).ok()).unwrap_or_default();
    document.corrections = reader.units(pyramid, &layout)?.into();
    if kind == Kind::Annotation {
        let annotation = root.only("annotation")?;
        let layout = Layout::new(annotation.only("text")?)?;
        document.candidates = layout.entries();
        document.candidates[0].judgements =
            reader.verdicts(annotation, &layout, &document.corrections)?.into();
    }
    document.check_sizes()?;
    if resume_guessing(&mut document, &reader.guessed) {
        let kept = "Some of the file's guesses differ from today's, so they count as confirmed.";
        reader.warnings.insert(0, kept.into());
    }
    let mut warnings = reader.warnings;
    if warnings.len() > MAX_WARNINGS {
        let more = warnings.split_off(MAX_WARNINGS).len();
        warnings.push(format!("There are {more} more such warnings."));
    }
    Ok(Opened { kind, document, warnings })
}

#[derive(Default)]
struct Reader<'a> {
    /// Each `uid` with its unit's id, which is the same where it is a number.
    ids: BTreeMap<&'a str, u32>,
    /// The units whose matches are only guesses.
    guessed: BTreeSet<u32>,
    warnings: Vec<String>,
}

impl<'a> Reader<'a> {
    fn units(&mut self, pyramid: &'a Element, layout: &Layout) -> Result<Corrections, Error> {
        let number = |uid: &str| uid.parse().ok().filter(|&id: &u32| id > 0 && id.to_string() == uid);
        let taken: BTreeSet<u32> =
            pyramid.all("scu").filter_map(|scu| number(scu.optional("uid")?.trim())).collect();
        let mut spare = (1..).filter(|id| !taken.contains(id));
        let mut corrections = Corrections::default();
        corrections.complete = true;
        for scu in pyramid.all("scu") {
            let (uid, mut unit) = (scu.required("uid")?.trim(), FixedUnit::default());
            unit.label = scu.required("label")?.into();
            unit.contributors = self.mentions(scu, layout, true)?;
            if unit.contributors.is_empty() {
                self.warn(scu, "has no contributor, and is left out");
                continue;
            }
            let is_new = !self.ids.contains_key(uid);
            unit.id = number(uid).filter(|_| is_new).or_else(|| spare.next()).unwrap_or_default();
            if is_new {
                self.ids.insert(uid, unit.id);
            } else {
                self.warn(scu, "has the uid of an earlier unit, and got a new one");
            }
            let (comment, is_guessed) = without_note(scu.optional("comment").unwrap_or_default(), GUESSED);
            (unit.comment, unit.confirmed) = (comment.into(), !is_guessed);
            corrections.units.push(unit);
        }
        Ok(corrections)
    }

    /// A unit that the file does not list is not expressed.
    fn verdicts(
        &mut self,
        annotation: &Element,
        layout: &Layout,
        pyramid: &Corrections,
    ) -> Result<Judgements, Error> {
        let mut by_unit: BTreeMap<_, _> =
            pyramid.units.iter().map(|it| (Some(it.id), Verdict::default())).collect();
        for peerscu in annotation.all("peerscu") {
            let (uid, mentions) = (peerscu.required("uid")?.trim(), self.mentions(peerscu, layout, false)?);
            let unit = self.ids.get(uid).copied().filter(|_| uid != UNMATCHED);
            if unit.is_none() && uid != UNMATCHED && !mentions.is_empty() {
                self.warn(peerscu, "is not in the pyramid, so its words count as matching nothing");
            }
            let verdict = by_unit.entry(unit).or_default();
            verdict.mentions.extend(mentions);
            let (comment, is_guessed) =
                without_note(peerscu.optional("comment").unwrap_or_default(), GUESSED);
            let (comment, is_doubted) = without_note(comment, DOUBTED);
            verdict.comment += comment;
            verdict.rejected = is_doubted.then(String::new);
            self.guessed.extend(unit.filter(|_| is_guessed));
        }
        let mut judgements = Judgements::default();
        judgements.complete = true;
        for (unit, mut verdict) in by_unit {
            verdict.unit = unit;
            judgements.verdicts.push(verdict);
        }
        Ok(judgements)
    }

    fn mentions(
        &mut self,
        scu: &Element,
        layout: &Layout,
        in_references: bool,
    ) -> Result<Vec<Mention>, Error> {
        let mut mentions = Vec::new();
        for contributor in scu.all("contributor") {
            let (mut mention, label) = (Mention::default(), contributor.required("label")?);
            // A contributor without parts is found by its own label.
            let bare = contributor.all("part").next().is_none().then_some(contributor);
            for part in contributor.all("part").chain(bare) {
                let offset = |key| part.optional(key)?.trim().parse().ok();
                let offsets = offset("start").zip(offset("end")).map(|(start, end)| Place(start, end));
                let (anchors, fit) = layout.anchors(part.required("label")?, offsets, in_references);
                match fit {
                    Fit::Right => {}
                    Fit::Repaired => self.warn(part, "had wrong offsets, and was found by its words"),
                    Fit::Missing => self.warn(part, "is not in the text, so it does not count"),
                }
                mention.parts.extend(anchors);
            }
            if squeezed(label) != squeezed(&joined_words(&mention)) {
                mention.label = label.into();
            }
            let (comment, is_guessed) =
                without_note(contributor.optional("comment").unwrap_or_default(), GUESSED);
            (mention.comment, mention.guessed) = (comment.into(), is_guessed);
            mentions.push(mention);
        }
        Ok(mentions)
    }

    fn warn(&mut self, element: &Element, what: &str) {
        const MAX_QUOTED: usize = 50;
        let label = element.optional("label").unwrap_or_default();
        let quoted: String = label.chars().take(MAX_QUOTED).collect();
        let cut = if quoted.len() < label.len() { "…" } else { "" };
        self.warnings.push(format!("Line {}: “{quoted}{cut}” {what}.", element.line));
    }
}

/// The label that DUCView gives a contributor: its parts' words, in the text's order.
pub(super) fn joined_words(mention: &Mention) -> String {
    let mut parts: Vec<_> = mention.parts.iter().collect();
    sort_by_key(&mut parts, |part| (part.reference, part.place));
    parts.iter().map(|part| part.words.as_str()).collect::<Vec<_>>().join(GAP)
}
