//! The word network of one sentence: its words in a row, the links as arcs, and the candidate beneath.

use sumlens_engine::metrics::network::{Edge, Step};
use sumlens_formats::Document;
use sumlens_state::Shared;
use sumlens_state::highlights::{Link, NetworkLinks};
use sumlens_state::quoting::Quoter;
use sumlens_state::scores::Scored;
use yew::prelude::*;

use crate::buttons::pager;
use crate::spotlight::{Lit, Spotlight, use_spotlight};

/// In pixels, as are the others.
const LETTER: f64 = 7.6;
const PADDING: f64 = 14.0;
const GAP: f64 = 12.0;
const BOX_HEIGHT: f64 = 26.0;
const MAX_ARC: f64 = 130.0;
/// The boxes' upper edge.
const TOP: f64 = MAX_ARC + 14.0;
/// A drawing shrinks this far to fit, and then scrolls.
const MIN_SCALE: f64 = 0.8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scored: Shared<Scored>,
}

#[component]
pub fn NetworkDrawing(Props { scored }: &Props) -> Html {
    let (page, spotlight) = (use_state_eq(|| 0), use_spotlight());
    let Some(network) = scored.evidence().and_then(|it| it.word_network.as_ref()) else {
        return Html::default();
    };
    let shown = (*page).min(network.sentences.len() - 1);
    let is_new = network.score() == 1.0 && network.best_single() < 1.0;
    html! {
        <section class="stage panel" aria-labelledby="network-title">
            <div class="stage-head">
                <h2 id="network-title">{"The word network"}</h2>
                {pager("Sentence", shown, 1, network.sentences.len(), page.setter())}
            </div>
            <p class="aside">
                {"An arc joins two words that someone kept side by side; its number says how many people did. The heavy \
                  arcs are the path nearest to the candidate, whose words stand below."}
                if is_new { <strong>{" No person wrote this compression, yet it follows a path and scores full marks."}</strong> }
            </p>
            <div class="scroller" tabindex="0" role="group" aria-label="Drawing">
                {for NetworkLinks::all(network).nth(shown).map(|links| drawing(&scored.document, links, &spotlight))}
            </div>
        </section>
    }
}

/// A node, a word of the candidate, or the two facing each other.
struct Column<'a> {
    node: Option<usize>,
    label: &'a str,
    step: Option<Step>,
    word: &'a str,
    link: Option<Link>,
    middle: f64,
    width: f64,
}

fn columns<'a>(document: &'a Document, links: NetworkLinks) -> Vec<Column<'a>> {
    let (source, sentence) = (Quoter::new(&document.source), links.sentence);
    let candidate = Quoter::new(&document.candidate().text);
    let (mut steps, mut columns, mut right) = (sentence.steps.iter().enumerate().peekable(), Vec::new(), 0.0);
    let mut add = |node: Option<usize>, label, step: Option<(usize, &Step)>| {
        let word = step.and_then(|(_, step)| step.word).map_or("", |place| candidate.quote(place));
        let is_error = step.is_some_and(|(_, step)| !step.agrees);
        let width =
            (PADDING + text_width(label).max(text_width(word))).max(if is_error { 60.0 } else { 0.0 });
        let own = node.filter(|node| (1..=sentence.nodes.len()).contains(node)).map(|node| links.node(node));
        let link = step.map(|(at, _)| links.step(at)).or(own);
        columns.push(Column {
            node,
            label,
            step: step.map(|(_, step)| *step),
            word,
            link,
            middle: right + GAP + width / 2.0,
            width,
        });
        right += GAP + width;
    };
    let labels = sentence.nodes.iter().map(|&place| source.quote(place));
    for (node, label) in ["start"].into_iter().chain(labels).chain(["end"]).enumerate() {
        add(Some(node), label, steps.next_if(|(_, step)| step.node == Some(node)));
        while let Some(insertion) = steps.next_if(|(_, step)| step.node.is_none()) {
            add(None, "", Some(insertion));
        }
    }
    columns
}

/// An estimate: East Asian letters are about twice as wide.
fn text_width(text: &str) -> f64 {
    text.chars().map(|letter| if letter < '\u{2e80}' { LETTER } else { 2.0 * LETTER }).sum()
}

fn drawing(document: &Document, links: NetworkLinks, spotlight: &Spotlight) -> Html {
    let columns = columns(document, links);
    let nodes: Vec<&Column> = columns.iter().filter(|column| column.node.is_some()).collect();
    let path: Vec<&Edge> = links.sentence.path().collect();
    let others = links.sentence.edges.iter().filter(|edge| !path.contains(edge));
    let rise = |edge: &Edge| {
        let span = nodes[edge.to].middle - nodes[edge.from].middle;
        // Wider arcs are always higher, so that one inside another stays clear of it.
        MAX_ARC * span / (span + 300.0)
    };
    let arc = |edge: &Edge, class: &'static str| {
        let [from, to] =
            [(edge.from, 1.0), (edge.to, -1.0)].map(|(node, side)| nodes[node].middle + side * 4.0);
        // A cubic curve peaks at three quarters of its handles' height.
        let handle = TOP - rise(edge) / 0.75;
        html! {
            <g {class}>
                <path d={format!("M{from:.0} {TOP}C{from:.0} {handle:.0} {to:.0} {handle:.0} {to:.0} {TOP}")} />
                <text x={format!("{:.0}", (from + to) / 2.0)} y={format!("{:.0}", TOP - rise(edge) + 3.5)}>{edge.people}</text>
            </g>
        }
    };
    let width = columns.last().map_or(0.0, |last| last.middle + last.width / 2.0 + GAP);
    let top = TOP - links.sentence.edges.iter().map(rise).fold(0.0, f64::max) - 10.0;
    let words: Vec<_> = columns
        .iter()
        .filter(|column| column.step.is_some() && column.node.is_some())
        .map(|it| it.label)
        .collect();
    html! {
        <svg
            class="network"
            viewBox={format!("0 {top:.0} {width:.0} {:.0}", TOP - top + BOX_HEIGHT + 44.0)}
            style={format!("min-width:{:.0}px;max-width:{:.0}px", width * MIN_SCALE, width * 1.15)}
            role="img"
            aria-label={format!("The nearest path: {}", words.join(" "))}
        >
            {for others.map(|edge| arc(edge, "arc"))}
            {for path.iter().map(|edge| arc(edge, "arc taken"))}
            {for columns.iter().map(|it| column(it, spotlight))}
        </svg>
    }
}

fn column(column: &Column, spotlight: &Spotlight) -> Html {
    let error = column.step.filter(|step| !step.agrees).map(|step| match (step.node, step.word) {
        (None, _) => "inserted",
        (_, None) => "deleted",
        _ => "replaced",
    });
    let class = classes!(
        "word-node",
        column.link.is_none().then_some("terminal"),
        column.step.map(|_| "taken"),
        error.map(|_| "wrong"),
        column.link.filter(|link| spotlight.lit.links.contains(link)).map(|_| "lit"),
    );
    let light = |link: Option<Link>| {
        let setter = spotlight.setter.clone();
        move |_| setter.set(Lit { links: link.into_iter().collect(), ..Lit::default() })
    };
    let below = |pixels: f64| (BOX_HEIGHT + pixels).to_string();
    html! {
        <g {class} transform={format!("translate({:.0} {TOP})", column.middle)} onpointerenter={light(column.link)} onpointerleave={light(None)}>
            if column.node.is_some() {
                <rect x={format!("{:.0}", -column.width / 2.0)} width={format!("{:.0}", column.width)} height={below(0.0)} rx="6" />
                <text y={below(-8.0)}>{column.label}</text>
            }
            <text class="said" y={below(20.0)}>{if error == Some("deleted") { "–" } else { column.word }}</text>
            <text class="error" y={below(36.0)}>{error}</text>
        </g>
    }
}
