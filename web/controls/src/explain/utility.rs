use sumlens_engine::Answer;
use sumlens_engine::metrics::extract::utility::{Judge, Utility};
use sumlens_formats::Document;
use sumlens_state::wording::{counted, decimals, judge_name};
use yew::prelude::*;

use super::parts::{DIGITS, equation, fraction, table};
use crate::figures::figure;

pub const MEASURES: &str = "Judges rate every sentence of the source from 0 to 10. The candidate earns each \
    judge's ratings of its sentences, out of the most that so many sentences could earn from that judge. So a \
    second-best sentence still earns nearly full credit.";
pub const FAILS: &str = "It hardly tells people from programs: on telephone conversations it ranked programs \
    above people. Even a random extract scores well, so read the score between its two bounds. Rating every \
    sentence is slow work.";
/// Longer sums show their total alone.
const MAX_TERMS: usize = 8;

pub fn working(document: &Document, answer: &Answer, utility: &Utility) -> Html {
    let result = |part: &str| figure(answer, &format!("relative_utility.{part}"), DIGITS);
    let mean = |term: &dyn Fn(&Judge) -> String| {
        let terms: Vec<_> = utility.judges.iter().map(term).collect();
        fraction(terms.join(" + "), counted(terms.len(), "judge"))
    };
    let over_best = |earned: f64, judge: &Judge| format!("{}/{}", plain(earned), plain(judge.best));
    let random = html! { <>
        {fraction(utility.size.to_string(), utility.sentences.len().to_string())}{" × "}
        {mean(&|judge| over_best(judge.total, judge))}
    </> };
    let above_random =
        |value: f64| format!("{} − {}", decimals(value, DIGITS), decimals(utility.random(), DIGITS));
    let counting = document.grid.utilities(&document.grid.by_sentence(&document.source_text()));
    let row = |(judge, (position, _)): (&Judge, &(usize, _))| {
        let credits: Vec<_> = judge.credits.iter().map(|&credit| plain(credit)).collect();
        let earned = if (2..=MAX_TERMS).contains(&credits.len()) {
            credits.join(" + ")
        } else {
            plain(judge.earned())
        };
        (
            judge_name(&document.grid, *position),
            vec![earned, plain(judge.best), decimals(judge.earned() / judge.best, 2)],
        )
    };
    html! { <>
        {bounds(utility)}
        {table(&["Judge", "Candidate", &format!("Best {}", utility.size), "Share"], utility.judges.iter().zip(&counting).map(row).collect())}
        <div class="sum">
            {equation("Candidate", mean(&|judge| over_best(judge.earned(), judge)), result("system"))}
            {equation("Random", random, result("random"))}
            if let Ok(judges) = utility.judges() {
                {equation("Judges", mean(&|judge| decimals(judge.under_others.unwrap_or_default(), DIGITS)), result("judges"))}
                if utility.normalised().is_ok() {
                    {equation("Normalised", fraction(above_random(utility.system()), above_random(judges)), result("normalised"))}
                }
            }
            <p class="aside">
                {format!(
                    "“Random” is the mean over every extract of {}. “Judges” scores each judge's best extract by the \
                     others' ratings. Substitutes earn once, at the higher rating; the two bounds ignore them.",
                    counted(utility.size, "sentence"),
                )}
                {utility.normalised().err().map(|reason| format!(" The normalised score {reason}."))}
            </p>
        </div>
    </> }
}

/// Without the rounding errors of a sum such as 0.1 + 0.2.
fn plain(rating: f64) -> String {
    ((rating * 1e6).round() / 1e6 + 0.0).to_string()
}

/// The candidate on a line, with the stretch from chance to people's agreement.
fn bounds(utility: &Utility) -> Html {
    let (system, random, judges) = (utility.system(), utility.random(), utility.judges().ok());
    let low = (10.0 * (system.min(random).min(judges.unwrap_or(1.0)) - 0.05)).floor().max(0.0) / 10.0;
    let share = |value: f64| (value - low) / (1.0 - low);
    let at = |value: f64| format!("{:.1}%", 100.0 * share(value));
    let caption = |name: &str, value: f64| format!("{name} {}", decimals(value, 2));
    // Each label has a line to itself, and leans away from the nearer end.
    let label = |name: &str, value: f64, y: &'static str| {
        let anchor = match share(value) {
            ..0.15 => "start",
            0.85.. => "end",
            _ => "middle",
        };
        html! { <text x={at(value)} {y} text-anchor={anchor}>{caption(name, value)}</text> }
    };
    let tick = |value: f64, end: &'static str| html! { <line class="tick" x1={at(value)} x2={at(value)} y1="22" y2={end} /> };
    let described = [Some(("Random", random)), Some(("candidate", system)), judges.map(|it| ("judges", it))];
    let described: Vec<_> =
        described.into_iter().flatten().map(|(name, value)| caption(name, value)).collect();
    html! {
        <svg class="scale bounds" height="70" role="img" aria-label={described.join(", ")}>
            <line class="track" x1="0" x2="100%" y1="28" y2="28" />
            if let Some(judges) = judges {
                <line class="spread" x1={at(random)} x2={at(judges)} y1="28" y2="28" />
                {tick(judges, "54")}{label("judges", judges, "66")}
            }
            {tick(random, "38")}{label("random", random, "50")}
            <circle cx={at(system)} cy="28" r="7" />
            <g class="own">{label("candidate", system, "13")}</g>
        </svg>
    }
}
