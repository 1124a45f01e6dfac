//! The estimate, as broad bands.

use sumlens_feedback::{Band, Feedback};
use yew::prelude::*;

use super::fold;

const BANDS: [Band; 3] = [Band::Low, Band::Middle, Band::High];
const ORIGIN: &str = "This is an estimate, not a grade. A small program made it. It learned from about 3,000 school \
    summaries in English that experts had rated (the CommonLit collection). Those students answered a question about \
    one of three texts, so it fits that kind of task best. It is often one band out, and on another text it can be too high or too \
    low for everyone. It favours longer summaries, and it can't tell whether what you wrote is true.";

pub fn band_name(band: Band) -> &'static str {
    ["Getting started", "On the way", "Strong"][band as usize]
}

pub fn bands(feedback: &Feedback) -> Html {
    let line = |name: &str, reached: Band| {
        let part = |band: Band| html! { <i class={classes!((band <= reached).then_some("reached"))} /> };
        html! { <p class="band"><span>{name}</span><span aria-hidden="true">{for BANDS.map(part)}</span><b>{band_name(reached)}</b></p> }
    };
    match &feedback.bands {
        Ok(bands) => {
            html! { <>{line("Amount said", bands.content)}{line("Wording", bands.wording)}<p class="aside">{ORIGIN}</p></> }
        }
        Err(reason) => html! { <p>{reason}</p> },
    }
}

pub fn estimate(feedback: &Feedback) -> Html {
    fold(
        "estimate",
        "An estimate",
        if feedback.bands.is_ok() { "not a grade" } else { "none yet" },
        bands(feedback),
    )
}
