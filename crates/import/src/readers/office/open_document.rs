//! The body of an `.odt`.

use foldhash::HashSet;

use super::package::{Attributes, Next, Node, Package};
use super::{Error, Paragraphs};

/// Besides notes and deleted text: a picture's title, description and data, and pronunciation guides.
#[rustfmt::skip]
const UNREAD: [&str; 10] = [
    "note", "annotation", "tracked-changes", "hidden-text", "master-styles", "title", "desc", "binary-data", "ruby-text",
    "number",
];

pub(super) fn paragraphs(package: &mut Package) -> Result<Vec<String>, Error> {
    let mut is_encrypted = false;
    package.visit("META-INF/manifest.xml", |node| {
        is_encrypted |= matches!(node, Node::Open("encryption-data", _));
        Next::Enter
    })?;
    if is_encrypted {
        return Err(Error::Encrypted);
    }
    let mut body = Body::default();
    for part in ["styles.xml", "content.xml"] {
        package.visit(part, |node| body.read(node))?;
    }
    body.other_kind.map_or(Ok(body.paragraphs.finish()), |kind| Err(Error::Unsupported(kind)))
}

#[derive(Default)]
struct Body {
    paragraphs: Paragraphs,
    hidden_styles: HashSet<String>,
    /// The one being defined.
    style: String,
    other_kind: Option<&'static str>,
}

impl Body {
    fn read(&mut self, node: Node) -> Next {
        let is_hidden = |it: &Attributes| it.get("display").is_some_and(|value| value == "none");
        let names_hidden =
            |it: &Attributes, key| it.get(key).is_some_and(|name| self.hidden_styles.contains(&name));
        match node {
            Node::Open(name, _) if UNREAD.contains(&name) => return Next::Skip,
            Node::Open("spreadsheet", _) => self.other_kind = Some("a spreadsheet"),
            Node::Open("presentation" | "drawing", _) => {
                self.other_kind = Some("a presentation or a drawing")
            }
            Node::Open("style", it) => {
                let inherits = names_hidden(&it, "parent-style-name");
                self.style = it.get("name").unwrap_or_default();
                self.hidden_styles.extend(inherits.then(|| self.style.clone()));
            }
            Node::Open("text-properties", it) if is_hidden(&it) => {
                _ = self.hidden_styles.insert(self.style.clone())
            }
            Node::Open("section", it) if is_hidden(&it) => return Next::Skip,
            Node::Open("p" | "h" | "span", it) if names_hidden(&it, "style-name") => return Next::Skip,
            Node::Open("p" | "h", _) => self.paragraphs.open(),
            Node::Close("p" | "h") => self.paragraphs.close(),
            Node::Open("s" | "tab", _) => self.paragraphs.push(" "),
            Node::Open("line-break", _) => self.paragraphs.push("\n"),
            Node::Text(text) => self.paragraphs.push(&text.replace('\n', " ")),
            _ => {}
        }
        Next::Enter
    }
}
