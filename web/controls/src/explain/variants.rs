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

pub fn picker(view: View, dispatch: &Dispatch) -> Html {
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
    let variants = [
        Variant::N(1),
        Variant::N(2),
        Variant::N(3),
        Variant::N(long_n),
        Variant::L,
        Variant::Lsum,
        Variant::W,
        Variant::S(gap),
        Variant::Su(gap),
    ];
    let button = |metric: Metric| {
        let label = match metric {
            Metric::Rouge(variant) => html! { <><span class="unseen">{"ROUGE-"}</span>{variant.suffix()}</> },
            _ => html! { {"BLEU"} },
        };
        html! {
            <button
                aria-pressed={(metric == view.overlap).to_string()}
                onclick={choose.reform(move |_| metric)}
            >
                {label}
            </button>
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
        <div class="segmented" role="group" aria-label="Variant">
            {for variants.map(Metric::Rouge).into_iter().chain([Metric::Bleu]).map(button)}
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
