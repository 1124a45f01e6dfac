//! Choosing and describing what the first card shows.

use sumlens_engine::Metric;
use sumlens_engine::metrics::rouge::Variant;
use sumlens_formats::View;
use sumlens_state::wording::counted;
use sumlens_state::{Action, Dispatch};
use yew::prelude::*;

use crate::fields::NumberField;

/// The gap that DUC used.
const USUAL_GAP: Option<u32> = Some(4);

const USUAL: [Variant; 3] = [Variant::N(1), Variant::N(2), Variant::L];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub dispatch: Dispatch,
}

/// The usual variants, and the others on request or while one of them is chosen.
#[component]
pub fn Picker(&Props { view, ref dispatch }: &Props) -> Html {
    let is_rare = !USUAL.map(Metric::Rouge).contains(&view.overlap);
    let wish = use_state_eq(|| None);
    let is_open = wish.unwrap_or(is_rare);
    let choose = dispatch.reform(move |overlap| {
        let mut view = view;
        view.overlap = overlap;
        Action::SetView(view)
    });
    let (long_n, gap) = match view.overlap {
        Metric::Rouge(Variant::N(n @ 4..)) => (n, USUAL_GAP),
        Metric::Rouge(Variant::S(gap) | Variant::Su(gap)) => (4, gap),
        _ => (4, USUAL_GAP),
    };
    let others = [
        (Metric::Rouge(Variant::N(3)), "runs of three words"),
        (Metric::Rouge(Variant::N(long_n)), "longer runs"),
        (Metric::Rouge(Variant::Lsum), "words in order, sentence by sentence"),
        (Metric::Rouge(Variant::W), "words in order, with more for unbroken runs"),
        (Metric::Rouge(Variant::S(gap)), "pairs of words, with gaps allowed"),
        (Metric::Rouge(Variant::Su(gap)), "those pairs, and single words"),
        (Metric::Bleu, "the score of machine translation"),
    ];
    let button = |metric: Metric| {
        let label = match metric {
            Metric::Rouge(variant) => html! { <><span class="prefix">{"ROUGE-"}</span>{variant.suffix()}</> },
            _ => html! { {"BLEU"} },
        };
        html! {
            <button aria-pressed={(metric == view.overlap).to_string()} onclick={choose.reform(move |_| metric)}>{label}</button>
        }
    };
    let gap_field = |with_gap: fn(Option<u32>) -> Variant| {
        let on_change =
            choose.reform(move |gap: Option<f64>| Metric::Rouge(with_gap(gap.map(|gap| gap as u32))));
        html! {
            <NumberField
                label="Most words between"
                value={gap.map(f64::from)}
                range={0.0..=20_000.0}
                blank="any"
                {on_change}
            />
        }
    };
    let parameter = match view.overlap {
        Metric::Rouge(Variant::N(n @ 4..)) => {
            let on_change = choose.reform(|n: Option<f64>| Metric::Rouge(Variant::N(n.unwrap_or(4.0) as u8)));
            html! {
                <NumberField label="Words in an n-gram" value={f64::from(n)} range={1.0..=9.0} {on_change} />
            }
        }
        Metric::Rouge(Variant::S(_)) => gap_field(Variant::S),
        Metric::Rouge(Variant::Su(_)) => gap_field(Variant::Su),
        _ => Html::default(),
    };
    html! { <>
        <div class="variants" role="group" aria-label="Variant">
            <div class="segmented">{for USUAL.map(Metric::Rouge).map(button)}</div>
            <button class="link" aria-expanded={is_open.to_string()} onclick={move |_| wish.set(Some(!is_open))}>{"Other variants"}</button>
            if is_open {
                <div class="segmented others">{for others.map(|(metric, counts)| html! { <>{button(metric)}<small>{counts}</small></> })}</div>
            }
        </div>
        {parameter}
    </> }
}

pub fn describe(variant: Variant) -> String {
    let pairs = |gap: Option<u32>| match gap {
        Some(gap) => {
            format!("ordered pairs of words with at most {} between them", counted(gap as usize, "word"))
        }
        None => "ordered pairs of words, however far apart".into(),
    };
    match variant {
        Variant::N(1) => "Counts the words that the candidate shares with a reference.".into(),
        Variant::N(n) => format!("Counts the runs of {n} words that the candidate shares with a reference."),
        Variant::L => "Finds the most words that both texts have in the same order, gaps allowed.".into(),
        Variant::Lsum => "Like ROUGE-L, but each sentence of the reference is matched with every \
            sentence of the candidate, so their order does not matter."
            .into(),
        Variant::S(gap) => format!("Counts shared {}.", pairs(gap)),
        Variant::Su(gap) => format!("Counts shared single words, and {}.", pairs(gap)),
        _ => "Like ROUGE-L, but unbroken runs earn more: k words in a row weigh f(k) = k to the power 1.2."
            .into(),
    }
}

/// What a variant counts, in the singular.
pub fn unit(variant: Variant) -> String {
    match variant {
        Variant::N(2) => "bigram".into(),
        Variant::N(3) => "trigram".into(),
        Variant::N(n @ 4..) => format!("{n}-gram"),
        Variant::S(_) => "pair".into(),
        Variant::Su(_) => "unit".into(),
        _ => "word".into(),
    }
}
