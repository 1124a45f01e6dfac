//! The body of a `.docx`.

use foldhash::HashSet;

use super::package::{Attributes, Next, Node, Package};
use super::{Error, Paragraphs};

/// Repeats of text that stands elsewhere too, former formats, tab stops and pronunciation guides.
const UNREAD: [&str; 6] = ["Fallback", "rPrChange", "pPrChange", "tabs", "rt", "sdtPr"];
const USUAL_PART: &str = "word/document.xml";

pub(super) fn paragraphs(package: &mut Package) -> Result<Vec<String>, Error> {
    let part = related(package, "", "/officeDocument")?.unwrap_or(USUAL_PART.into());
    if !package.has(&part) {
        return Err(if package.has("[Content_Types].xml") {
            Error::Damaged
        } else {
            Error::Unsupported("a ZIP archive")
        });
    }
    let styles = related(package, &part, "/styles")?.unwrap_or_default();
    let mut body = Body { hidden_styles: hidden_styles(package, &styles)?, ..Body::default() };
    package.visit(&part, |node| body.read(node))?;
    Ok(body.paragraphs.finish())
}

/// The part of some kind that a part, or with an empty name the package, points to.
fn related(package: &mut Package, part: &str, kind: &str) -> Result<Option<String>, Error> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |at| at + 1));
    let mut target = None;
    package.visit(&format!("{folder}_rels/{name}.rels"), |node| {
        if let Node::Open("Relationship", it) = node
            && it.get("Type").is_some_and(|own| own.ends_with(kind))
        {
            target = it.get("Target");
        }
        Next::Enter
    })?;
    Ok(target.map(|it| {
        it.strip_prefix('/').map_or_else(|| format!("{folder}{}", it.trim_start_matches("./")), String::from)
    }))
}

fn hidden_styles(package: &mut Package, part: &str) -> Result<HashSet<String>, Error> {
    let (mut hidden, mut style) = (HashSet::default(), String::new());
    package.visit(part, |node| {
        match node {
            Node::Open("style", it) => style = it.get("styleId").unwrap_or_default(),
            Node::Open("basedOn", it) if names_one_of(&it, &hidden) => _ = hidden.insert(style.clone()),
            Node::Open("vanish", it) if is_on(&it) => _ = hidden.insert(style.clone()),
            Node::Open("vanish", _) => _ = hidden.remove(&style),
            _ => {}
        }
        Next::Enter
    })?;
    Ok(hidden)
}

fn names_one_of(attributes: &Attributes, styles: &HashSet<String>) -> bool {
    attributes.get("val").is_some_and(|name| styles.contains(&name))
}

fn is_on(attributes: &Attributes) -> bool {
    !matches!(attributes.get("val").as_deref(), Some("0" | "false" | "off"))
}

#[derive(Default)]
struct Body {
    paragraphs: Paragraphs,
    hidden_styles: HashSet<String>,
    /// One for each open paragraph.
    formats: Vec<Format>,
    is_in_properties: bool,
    is_in_text: bool,
}

#[derive(Default)]
struct Format {
    is_style_hidden: bool,
    is_run_hidden: bool,
    is_end_deleted: bool,
}

impl Body {
    fn read(&mut self, node: Node) -> Next {
        match (node, self.formats.last_mut()) {
            (Node::Open(name, _), _) if UNREAD.contains(&name) => return Next::Skip,
            (Node::Open("p", _), _) => {
                self.paragraphs.open();
                self.formats.push(Format::default());
            }
            (Node::Close("p"), _) => match self.formats.pop().is_some_and(|it| it.is_end_deleted) {
                true => self.paragraphs.carry(),
                false => self.paragraphs.close(),
            },
            (Node::Open("pPr", _), _) => self.is_in_properties = true,
            (Node::Close("pPr"), _) => self.is_in_properties = false,
            (Node::Open("del" | "moveFrom", _), Some(format)) => {
                format.is_end_deleted |= self.is_in_properties;
                return Next::Skip;
            }
            (Node::Open("del" | "moveFrom", _), None) => return Next::Skip,
            (Node::Open("pStyle", it), Some(format)) => {
                format.is_style_hidden = names_one_of(&it, &self.hidden_styles)
            }
            (Node::Open("r", _), Some(format)) => format.is_run_hidden = format.is_style_hidden,
            (Node::Open("rStyle", it), Some(format)) => {
                format.is_run_hidden |= names_one_of(&it, &self.hidden_styles)
            }
            (Node::Open("vanish", it), Some(format)) => format.is_run_hidden = is_on(&it),
            (Node::Open("drawing" | "pict", _), Some(format)) if format.is_run_hidden => return Next::Skip,
            (Node::Close("t"), _) => self.is_in_text = false,
            (_, Some(format)) if format.is_run_hidden => {}
            (Node::Open("t", _), _) => self.is_in_text = true,
            (Node::Text(text), _) if self.is_in_text => self.paragraphs.push(text),
            (Node::Open("br" | "cr", _), _) => self.paragraphs.push("\n"),
            (Node::Open("tab" | "ptab", _), _) => self.paragraphs.push(" "),
            (Node::Open("noBreakHyphen", _), _) => self.paragraphs.push("-"),
            _ => {}
        }
        Next::Enter
    }
}
