//! HTML, as a reader sees it.

use ego_tree::iter::Edge;
use scraper::node::Element;
use scraper::{ElementRef, Html, Node, Selector};

use super::Error;

/// Elements that are not prose, or not shown.
const UNREAD: &str = "head, script, style, template, noscript, svg, nav, iframe, select, button, textarea, datalist, \
    audio, video, canvas, rt, rp, del, s, strike, dialog:not([open]), [hidden], [role=navigation], .sr-only, .visually-hidden, \
    .screen-reader-text, .mw-editsection";
const NOTE_MARKS: &str = "[role=doc-noteref], [role=doc-backlink], sup.reference, sup[class*=footnote], sup > a[href], a[href^='#'] > sup, \
    \
    a[class*=footnote], a.sdfootnoteanc, a.sdfootnotesym, a[href^='#_ftn'], a[href^='#ftnt'], .mw-cite-backlink";
const BLOCKS: &str = "address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer \
    form h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table tr ul";
/// Elements that need no end tag.
const SELF_ENDING: &str =
    "area base br col dd dt embed hr img input li link meta option p param source td th tr wbr";
/// The parser's time grows with the square of the depth. Browsers stop nesting here too.
pub(super) const MAX_DEPTH: usize = 512;
/// Each rule is tried on every element.
const MAX_HIDING_RULES: usize = 100;

pub(super) fn paragraphs(html: &str) -> Result<Vec<String>, Error> {
    if is_too_deep(html) {
        return Err(Error::TooDeep);
    }
    let page = Html::parse_document(html);
    let hiding = hiding_rules(&page);
    let unread = [UNREAD, NOTE_MARKS].map(|list| Selector::parse(list).expect("the list is valid"));
    let is_unread = |element: ElementRef| {
        // As in "hidden md:block", another class may show it again.
        let may_be_shown = element.attr("class").is_some_and(|classes| classes.contains(':'));
        !may_be_shown && hiding.iter().any(|rule| rule.matches(&element))
            || element.attr("style").is_some_and(hides)
            || unread.iter().any(|rule| rule.matches(&element))
    };
    let (mut paragraphs, mut text, mut skipped, mut preformatted) = (Vec::new(), String::new(), None, 0);
    for edge in page.tree.root().traverse() {
        let (Edge::Open(node) | Edge::Close(node), opens) = (edge, matches!(edge, Edge::Open(_)));
        if skipped.is_some() {
            skipped.take_if(|&mut id| id == node.id());
            continue;
        }
        match node.value() {
            Node::Element(it) if opens && !is_page(it) && ElementRef::wrap(node).is_some_and(is_unread) => {
                skipped = Some(node.id())
            }
            Node::Element(it) if is_among(BLOCKS, it.name()) => {
                preformatted += i32::from(it.name() == "pre") * if opens { 1 } else { -1 };
                paragraphs.push(std::mem::take(&mut text))
            }
            Node::Element(it) if opens && it.name() == "br" => text.push('\n'),
            Node::Element(it) if matches!(it.name(), "td" | "th") => text.push(' '),
            Node::Text(words) if opens && preformatted > 0 => text.push_str(words),
            Node::Text(words) if opens => text.push_str(&words.replace('\n', " ")),
            _ => {}
        }
    }
    paragraphs.push(text);
    Ok(paragraphs)
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|it| it.eq_ignore_ascii_case(name))
}

/// Counts the open elements of each name, so that an end tag too many hides no other.
fn is_too_deep(html: &str) -> bool {
    let mut open = foldhash::HashMap::<String, usize>::default();
    html.split('<').filter_map(|rest| rest.split_once('>')).any(|(tag, _)| {
        let name = tag.trim_start_matches('/').split(char::is_whitespace).next().unwrap_or_default();
        if tag.ends_with('/')
            || is_among(SELF_ENDING, name)
            || !name.bytes().all(|it| it.is_ascii_alphanumeric())
        {
            return false;
        }
        let count = open.entry(name.to_ascii_lowercase()).or_default();
        *count = if tag.starts_with('/') { count.saturating_sub(1) } else { *count + 1 };
        *count > MAX_DEPTH
    })
}

/// Some sites hide the whole page until a script has run.
fn is_page(element: &Element) -> bool {
    matches!(element.name(), "html" | "body")
}

fn hides(declarations: &str) -> bool {
    declarations.split(';').filter_map(|it| it.split_once(':')).any(|(property, value)| {
        let value = value.split('!').next().unwrap_or_default();
        let is = |text: &str, word: &str| text.trim().eq_ignore_ascii_case(word);
        is(property, "display") && is(value, "none") || is(property, "visibility") && is(value, "hidden")
    })
}

/// The page's own rules that always hide an element with one class or id.
fn hiding_rules(page: &Html) -> Vec<Selector> {
    let styles = Selector::parse("style:not([media=print])").expect("the selector is valid");
    let sheets: String = page.select(&styles).flat_map(|style| style.text()).collect();
    let is_simple = |selector: &&str| {
        let is_name = |part: &str| part.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
        selector.split_once(['.', '#']).is_some_and(|(tag, name)| is_name(tag) && is_name(name))
    };
    let showing: String = sheets
        .split('}')
        .filter(|rule| rule.contains("display") && !hides(rule.rsplit('{').next().unwrap_or_default()))
        .collect();
    let (mut selectors, mut depth) = (Vec::new(), 0);
    for rule in sheets.split('}') {
        depth += rule.matches('{').count();
        if let Some((list, _)) = rule.split_once('{').filter(|(_, body)| depth == 1 && hides(body)) {
            selectors.extend(
                list.rsplit("*/").take(1).flat_map(|it| it.split(',')).map(str::trim).filter(is_simple),
            );
        }
        depth = depth.saturating_sub(1);
    }
    let is_never_shown =
        |selector: &&str| !showing.contains(selector.trim_start_matches(char::is_alphanumeric));
    selectors
        .into_iter()
        .take(MAX_HIDING_RULES)
        .filter(is_never_shown)
        .filter_map(|it| Selector::parse(it).ok())
        .collect()
}
