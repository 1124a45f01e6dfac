//! Reads the XML into a tree of DUCView's elements. The DTD is skipped, so no entity is ever expanded.

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::Error;

/// Each element with the children that it may have. The first entry is the file itself.
const GRAMMAR: &[(&str, &[&str])] = &[
    ("", &["pyramid", "peerAnnotation"]),
    ("peerAnnotation", &["pyramid", "annotation"]),
    ("pyramid", &["startDocumentRegEx", "text", "scu"]),
    ("annotation", &["text", "peerscu"]),
    ("text", &["line"]),
    ("scu", &["contributor"]),
    ("peerscu", &["contributor"]),
    ("contributor", &["part"]),
];
/// About 300 times what a DUC pyramid has.
const MAX_ELEMENTS: usize = 200_000;

#[derive(Debug, Default)]
pub(super) struct Element {
    pub name: &'static str,
    /// From 1.
    pub line: usize,
    pub text: String,
    attributes: Vec<(String, String)>,
    children: Vec<Element>,
}

impl Element {
    /// The root of a file.
    pub fn parse(xml: &str) -> Result<Self, Error> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        let mut open = vec![Self::default()];
        let (mut line, mut counted, mut elements) = (1, 0, 0);
        loop {
            let start = reader.buffer_position() as usize;
            line += line_ends(&xml.as_bytes()[counted..start]);
            counted = start;
            let malformed = |problem: String| Error::Malformed { line, problem };
            let event = reader.read_event().map_err(|error| malformed(error.to_string()))?;
            let depth = open.len();
            let parent = &mut open[depth - 1];
            match event {
                Event::Start(_) if elements == MAX_ELEMENTS => {
                    return Err(Error::TooLarge("elements", "200,000"));
                }
                Event::Start(tag) => {
                    elements += 1;
                    let child = parent.child_from(&tag).map_err(malformed)?;
                    open.push(Self { line, ..child });
                }
                Event::End(_) => {
                    let ended = open.split_off(depth - 1);
                    open[depth - 2].children.extend(ended);
                }
                Event::Text(text) => parent.text += &text,
                Event::CData(text) => parent.text += &text,
                Event::GeneralRef(name) => match name.resolve_char_ref() {
                    Ok(Some(character)) => parent.text.push(character),
                    _ => parent.text += predefined(&name).map_err(malformed)?,
                },
                Event::Eof if depth > 1 => {
                    let Self { name, line, .. } = parent;
                    return Err(malformed(format!("the file ends before the <{name}> of line {line} does")));
                }
                Event::Eof => {
                    let problem = "there is no <pyramid>, so this is not a DUCView file".into();
                    return parent.children.pop().ok_or(Error::Malformed { line: 1, problem });
                }
                _ => {}
            }
        }
    }

    fn child_from(&self, tag: &BytesStart) -> Result<Self, String> {
        let written = tag.name().into_inner();
        let allowed = GRAMMAR.iter().find(|rule| rule.0 == self.name).map_or(&[][..], |rule| rule.1);
        let is_single = !matches!(written, "line" | "scu" | "peerscu" | "contributor" | "part");
        let name = match allowed.iter().find(|&&name| name == written) {
            None if self.name.is_empty() => return Err(format!("<{written}> does not start a DUCView file")),
            None => return Err(format!("<{written}> does not belong in <{}>", self.name)),
            Some(name)
                if is_single && self.children.iter().any(|it| it.name == *name || self.name.is_empty()) =>
            {
                return Err(format!("there is a second <{name}>"));
            }
            Some(name) => name,
        };
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let attribute =
                attribute.map_err(|error| format!("<{name}> has a faulty attribute ({error})"))?;
            let key = attribute.key.into_inner().to_owned();
            let value = quick_xml::escape::unescape(&attribute.value)
                .map_err(|_| format!("the {key} has an & that is no character; entities are never expanded"))?
                .into_owned();
            attributes.push((key, value));
        }
        Ok(Self { name, attributes, ..Self::default() })
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn only(&self, name: &'static str) -> Result<&Self, Error> {
        self.all(name).next().ok_or_else(|| self.fault(format!("<{}> has no <{name}>", self.name)))
    }

    pub fn optional(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == key).map(|attribute| attribute.1.as_str())
    }

    pub fn required(&self, key: &str) -> Result<&str, Error> {
        self.optional(key).ok_or_else(|| self.fault(format!("<{}> has no {key}", self.name)))
    }

    fn fault(&self, problem: String) -> Error {
        Error::Malformed { line: self.line, problem }
    }
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

fn predefined(name: &str) -> Result<&'static str, String> {
    let shown: String = name.chars().take(30).collect();
    resolve_predefined_entity(name)
        .ok_or_else(|| format!("&{shown}; is an entity, and entities are never expanded"))
}
