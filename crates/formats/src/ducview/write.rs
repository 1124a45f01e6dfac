//! A document's pyramid, guesses included, as a DUCView file that follows DUCView's DTD.

use std::collections::BTreeMap;
use std::fmt::Write;

use sumlens_engine::metrics::pyramid::{Doubt, Evidence, Mention, Standing};
use sumlens_engine::metrics::text::{Anchor, Language, Utf16Map};
use sumlens_engine::{Evaluator, Metric};

use super::guesses::{DOUBTED, GUESSED, noted};
use super::read::joined_words;
use super::{Error, Kind, LANGUAGE, UNMATCHED};
use crate::Document;

const ANNOTATION_DTD: &str = r#" <!ELEMENT peerAnnotation (pyramid,annotation)>
 <!ELEMENT annotation (text,peerscu+)>
 <!ELEMENT peerscu (contributor)*>
 <!ATTLIST peerscu uid CDATA #REQUIRED label CDATA #REQUIRED comment CDATA #IMPLIED>
"#;
const PYRAMID_DTD: &str = r#" <!ELEMENT pyramid (startDocumentRegEx?,text,scu*)>
 <!ELEMENT startDocumentRegEx (#PCDATA)>
 <!ELEMENT text (line*)>
 <!ELEMENT line (#PCDATA)>
 <!ELEMENT scu (contributor)+>
 <!ATTLIST scu uid CDATA #REQUIRED label CDATA #REQUIRED comment CDATA #IMPLIED>
 <!ELEMENT contributor (part)+>
 <!ATTLIST contributor label CDATA #REQUIRED comment CDATA #IMPLIED>
 <!ELEMENT part EMPTY>
 <!ATTLIST part label CDATA #REQUIRED start CDATA #REQUIRED end CDATA #REQUIRED>
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    pub xml: String,
    /// What the file could not hold, each a whole sentence.
    pub warnings: Vec<String>,
}

/// An annotation is of the chosen candidate.
pub fn write(document: &Document, kind: Kind) -> Result<Written, Error> {
    let mut request = document.request(document.view.candidate);
    if request.units.is_some() {
        return Err(Error::KeyIdeas);
    }
    (request.metrics, request.evidence) = (Some(vec![Metric::Pyramid]), true);
    if kind == Kind::Pyramid {
        // Any word will do: a missing candidate must not hide what the pyramid itself lacks.
        (request.candidate, request.judgements) = ("pyramid".into(), None);
    }
    let mut answer = Evaluator::for_editor().evaluate(&request)?;
    let reason = answer.undefined.remove("pyramid");
    let evidence = answer.evidence.and_then(|evidence| evidence.pyramid).filter(|_| reason.is_none());
    let evidence = evidence.ok_or(Error::Undefined(reason.unwrap_or_default()))?;

    let mut document = document.clone();
    let ids: Vec<u32> = evidence.units.iter().map(|unit| document.fix(unit).id).collect();
    let mut writer = Writer::default();
    writer.xml += "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    if document.settings.language != Language::default() {
        _ = writeln!(writer.xml, "{LANGUAGE}{}?>", serde_json::json!(document.settings.language));
    }
    if kind == Kind::Pyramid {
        _ = writeln!(writer.xml, "<!DOCTYPE pyramid [\n{PYRAMID_DTD}]>");
        writer.pyramid(&document, &evidence, &ids);
    } else {
        _ = writeln!(
            writer.xml,
            "<!DOCTYPE peerAnnotation [\n{ANNOTATION_DTD}{PYRAMID_DTD}]>\n<peerAnnotation>"
        );
        writer.pyramid(&document, &evidence, &ids);
        fix_verdicts(&mut document, &evidence, &ids);
        writer.annotation(&mut document, &evidence, &ids);
        writer.xml += "</peerAnnotation>\n";
    }
    let has_lost = answer.warnings.iter().any(|it| it.code == sumlens_engine::WarningCode::NeedsAttention);
    let lost = "Some corrections need attention. Those that no longer count are not in the file.";
    let by_words = "The file's guesses are by words alone. Confirm a unit or a match by meaning to save it.";
    let has_guesses = kind == Kind::Annotation || !document.corrections.complete;
    let warnings =
        [(has_lost, lost), (document.meaning && has_guesses, by_words)].into_iter().filter(|it| it.0);
    Ok(Written { xml: writer.xml, warnings: warnings.map(|(_, warning)| warning.into()).collect() })
}

/// Makes verdicts of the guessed matches, repeats and leftovers, so that the file gives the same scores.
fn fix_verdicts(document: &mut Document, evidence: &Evidence, ids: &[u32]) {
    let marked =
        evidence.leftovers.iter().filter(|it| it.confirmed).flat_map(|it| Some((it.repeats?, &it.parts)));
    for (number, (unit, &id)) in evidence.units.iter().zip(ids).enumerate() {
        let is_doubted = unit.doubt == Some(Doubt::NewMatch);
        let is_guessed = unit.standing != Standing::Confirmed && !is_doubted;
        let guess = (is_guessed && unit.expressed).then(|| document.mention(&unit.parts));
        let verdict = document.verdict(Some(id));
        verdict.comment = noted(&noted(&verdict.comment, GUESSED, is_guessed), DOUBTED, is_doubted);
        // A mention that an edit reversed does not count.
        let repeats = marked.clone().filter(|it| it.0 == number).flat_map(|it| it.1);
        let counted: Vec<_> = unit.parts.iter().chain(repeats).collect();
        verdict
            .mentions
            .retain(|it| !is_guessed && it.parts.iter().any(|part| counted.contains(&&part.place)));
        verdict.mentions.extend(guess);
    }
    for leftover in evidence.leftovers.iter().filter(|leftover| !leftover.confirmed) {
        let mut mention = document.mention(&leftover.parts);
        mention.guessed = true;
        document.verdict(leftover.repeats.map(|unit| ids[unit])).mentions.push(mention);
    }
}

#[derive(Default)]
struct Writer {
    xml: String,
    /// The texts that parts now point into.
    sections: Vec<Section>,
}

struct Section {
    reference: Option<usize>,
    text: std::sync::Arc<str>,
    map: Utf16Map,
    /// Where it starts in the file's text, in UTF-16 units as DUCView counts.
    offset: u32,
}

impl Writer {
    fn pyramid(&mut self, document: &Document, evidence: &Evidence, ids: &[u32]) {
        const USUAL_DASHES: usize = 15;
        // A rule longer than any in the references cannot be mistaken for one of theirs.
        let texts = document.references.iter().flat_map(|entry| [&*entry.text, &entry.name]);
        let longest = texts.flat_map(|text| text.split(|it| it != '-')).map(str::len).max().unwrap_or(0);
        let rule = "-".repeat(USUAL_DASHES.max(longest + 1));
        let mut text = format!("#{}\n", evidence.references);
        for (position, entry) in
            document.references.iter().enumerate().filter(|it| !it.1.text.trim().is_empty())
        {
            let name = entry.name.split_whitespace().collect::<Vec<_>>().join(" ");
            let name = if name.is_empty() { format!("Reference {}", position + 1) } else { name };
            _ = write!(text, "\n\n{rule}\n{name}\n{rule}\n\n");
            self.add_section(Some(position), &entry.text, &mut text);
        }
        _ = writeln!(
            self.xml,
            "<pyramid>\n<startDocumentRegEx>{rule}\\n[^\\n]*\\n{rule}\\n</startDocumentRegEx>"
        );
        self.text(&text);
        // In the document's order, which for an opened file is the file's own.
        let mut labels: BTreeMap<_, _> =
            ids.iter().zip(evidence.units.iter().map(|unit| &unit.label)).collect();
        for fixed in &document.corrections.units {
            let Some(label) = labels.remove(&fixed.id) else { continue };
            let comment = noted(&fixed.comment, GUESSED, !fixed.confirmed);
            self.unit("scu", &fixed.id.to_string(), label, &comment, &fixed.contributors);
        }
        self.xml += "</pyramid>\n";
    }

    fn annotation(&mut self, document: &mut Document, evidence: &Evidence, ids: &[u32]) {
        let mut text = String::new();
        self.sections.clear();
        self.add_section(None, &document.candidate().text, &mut text);
        self.xml += "<annotation>\n";
        self.text(&text);
        for (unit, &id) in evidence.units.iter().zip(ids) {
            let (verdict, label) = (document.verdict(Some(id)), format!("({}) {}", unit.weight, unit.label));
            self.unit("peerscu", &id.to_string(), &label, &verdict.comment, &verdict.mentions);
        }
        let unmatched = document.verdict(None);
        self.unit("peerscu", UNMATCHED, "Matches no unit", &unmatched.comment, &unmatched.mentions);
        self.xml += "</annotation>\n";
    }

    fn add_section(&mut self, reference: Option<usize>, text: &std::sync::Arc<str>, whole: &mut String) {
        let offset = whole.encode_utf16().count() as u32;
        self.sections.push(Section { reference, text: text.clone(), map: Utf16Map::new(text), offset });
        *whole += text;
    }

    fn text(&mut self, text: &str) {
        self.xml += " <text>\n";
        for line in text.split('\n') {
            _ = writeln!(self.xml, "  <line>{}</line>", escaped(line));
        }
        self.xml += " </text>\n";
    }

    fn unit(&mut self, tag: &str, uid: &str, label: &str, comment: &str, mentions: &[Mention]) {
        _ = writeln!(self.xml, " <{tag} uid=\"{uid}\"{}>", attributes(label, comment));
        for mention in mentions {
            let placed = Mention::new(mention.parts.iter().filter_map(|part| self.placed(part)).collect());
            if placed.parts.is_empty() {
                continue;
            }
            let label = if mention.label.is_empty() { joined_words(&placed) } else { mention.label.clone() };
            let comment = noted(&mention.comment, GUESSED, mention.guessed);
            _ = writeln!(self.xml, "  <contributor{}>", attributes(&label, &comment));
            for Anchor { place, words, .. } in &placed.parts {
                let (label, start, end) = (attributes(words, ""), place.0, place.1);
                _ = writeln!(self.xml, "   <part{label} start=\"{start}\" end=\"{end}\"/>");
            }
            self.xml += "  </contributor>\n";
        }
        _ = writeln!(self.xml, " </{tag}>");
    }

    /// A part with its present words and its place in the file's text, unless it is lost.
    fn placed(&self, part: &Anchor) -> Option<Anchor> {
        let Section { text, map, offset, .. } =
            self.sections.iter().find(|it| it.reference == part.reference)?;
        let mut placed = Anchor::new(part.reference, part.place, &text[part.locate(text, map)?.range()]);
        (placed.place.0, placed.place.1) = (part.place.0 + offset, part.place.1 + offset);
        Some(placed)
    }
}

fn attributes(label: &str, comment: &str) -> String {
    let comment =
        if comment.is_empty() { String::new() } else { format!(" comment=\"{}\"", escaped(comment)) };
    format!(" label=\"{}\"{comment}", escaped(label))
}

/// Characters that XML forbids become spaces, which keeps the offsets.
fn escaped(text: &str) -> String {
    let is_forbidden =
        |it: char| (it < ' ' && !matches!(it, '\n' | '\t')) || matches!(it, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_forbidden, " ")).replace('\n', "&#10;").replace('\t', "&#9;")
}
