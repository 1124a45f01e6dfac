//! HTML and Markdown, as a reader sees them.

use ego_tree::iter::Edge;
use pulldown_cmark::{Options, Parser};
use scraper::node::Element;
use scraper::{Html, Node};

const UNREAD: [&str; 9] =
    ["head", "script", "style", "template", "noscript", "svg", "nav", "iframe", "select"];
#[rustfmt::skip]
const BLOCKS: [&str; 29] = [
    "address", "article", "aside", "blockquote", "caption", "dd", "div", "dt", "figcaption", "footer", "form", "h1", "h2",
    "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "ol", "p", "pre", "section", "summary", "table", "tr", "ul",
];
const SPACED: [&str; 3] = ["br", "td", "th"];

pub(crate) fn of_markdown(markdown: &str) -> Vec<String> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new_ext(markdown, options));
    of_html(&html)
}

pub(crate) fn of_html(html: &str) -> Vec<String> {
    let is_unread = |it: &Element| UNREAD.contains(&it.name()) || it.attr("hidden").is_some();
    let (mut paragraphs, mut text, mut unread_depth) = (Vec::new(), String::new(), 0);
    for edge in Html::parse_document(html).tree.root().traverse() {
        let (Edge::Open(node) | Edge::Close(node), opens) = (edge, matches!(edge, Edge::Open(_)));
        match node.value() {
            Node::Element(element) if is_unread(element) => unread_depth += if opens { 1 } else { -1 },
            _ if unread_depth > 0 => {}
            Node::Element(element) if BLOCKS.contains(&element.name()) => {
                paragraphs.push(std::mem::take(&mut text))
            }
            Node::Element(element) if SPACED.contains(&element.name()) => text.push(' '),
            Node::Text(words) if opens => text.push_str(words),
            _ => {}
        }
    }
    paragraphs.push(text);
    paragraphs
}
