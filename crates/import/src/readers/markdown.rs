//! Markdown, as a reader sees it.

use pulldown_cmark::{Options, Parser};

use super::{Error, html};

pub(super) fn paragraphs(markdown: &str) -> Result<Vec<String>, Error> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_HEADING_ATTRIBUTES;
    let mut html = String::new();
    let body = after_front_matter(markdown).unwrap_or(markdown);
    pulldown_cmark::html::push_html(&mut html, Parser::new_ext(body, options));
    html::paragraphs(&html)
}

/// The parser's own option takes any text between two rules for front matter, wherever it stands.
fn after_front_matter(markdown: &str) -> Option<&str> {
    let mut lines = markdown.split_inclusive('\n');
    let first = lines.next().filter(|line| matches!(line.trim_end(), "---" | "+++"))?;
    let (mut end, mut has_field) = (first.len(), false);
    for line in lines {
        end += line.len();
        let is_key = |key: &str| {
            !key.contains(' ') || key.starts_with(char::is_lowercase) && key.split(' ').count() <= 3
        };
        let is_field = line.split_once([':', '=']).is_some_and(|(key, _)| is_key(key.trim_end()));
        has_field |= is_field;
        match line.trim_end() {
            fence if fence == first.trim_end() || fence == "..." => {
                return has_field.then(|| &markdown[end..]);
            }
            _ if is_field || line.starts_with([' ', '\t', '-', '#', '[', '\r', '\n']) => {}
            _ => return None,
        }
    }
    None
}
