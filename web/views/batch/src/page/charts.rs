//! Plots, as SVG.

use sumlens_state::numbers::decimals;
use sumlens_statistics::{Histogram, Mean, histogram};
use yew::prelude::*;

/// The drawing's own units, and the room left for labels.
const WIDTH: f64 = 480.0;
const LEFT: f64 = 52.0;
const RIGHT: f64 = WIDTH - 18.0;
const TOP: f64 = 16.0;
const BELOW: f64 = 42.0;
const MAX_TICKS: usize = 7;

/// Maps values to positions, between round numbers.
struct Axis {
    low: f64,
    step: f64,
    steps: usize,
    ends: (f64, f64),
}

impl Axis {
    fn over(values: impl IntoIterator<Item = f64>, ends: (f64, f64)) -> Self {
        let bins = histogram(&values.into_iter().collect::<Vec<_>>(), MAX_TICKS);
        let step = if bins.width > 0.0 { bins.width } else { 1.0 };
        Self { low: bins.start, step, steps: bins.counts.len().max(1), ends }
    }

    fn at(&self, value: f64) -> f64 {
        self.ends.0 + (self.ends.1 - self.ends.0) * (value - self.low) / (self.step * self.steps as f64)
    }

    /// Each with its position.
    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let digits = (0..8).find(|&digits| self.step * 10f64.powi(digits) > 0.99).unwrap_or(8) as usize;
        let tick = move |value: f64| (self.at(value), decimals(value, digits).replace('-', "−"));
        (0..=self.steps).map(|step| self.low + self.step * step as f64).map(tick)
    }
}

fn text(x: f64, y: f64, anchor: &'static str, words: &str) -> Html {
    html! { <text x={number(x)} y={number(y)} text-anchor={anchor}>{words}</text> }
}

fn line(class: &'static str, (x1, y1): (f64, f64), (x2, y2): (f64, f64)) -> Html {
    html! { <path {class} d={format!("M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}")} /> }
}

fn dot(class: &'static str, x: f64, y: f64, radius: f64, name: Option<&str>) -> Html {
    html! { <circle {class} cx={number(x)} cy={number(y)} r={number(radius)}>{name.map(|it| html! { <title>{it}</title> })}</circle> }
}

fn number(value: f64) -> String {
    format!("{value:.1}")
}

/// `description` is what a screen reader says in the plot's place.
fn plot(description: String, height: f64, x: (&Axis, &str), y: Option<(&Axis, &str)>, marks: Html) -> Html {
    let bottom = height - BELOW;
    let x_tick = |(at, label): (f64, String)| html! { <>{line("rule", (at, TOP), (at, bottom + 4.0))}{text(at, bottom + 17.0, "middle", &label)}</> };
    let y_tick = |(at, label): (f64, String)| html! { <>{line("rule", (LEFT - 4.0, at), (RIGHT, at))}{text(LEFT - 7.0, at + 4.0, "end", &label)}</> };
    html! {
        <svg class="plot" viewBox={format!("0 0 {WIDTH} {height}")} role="img" aria-label={description}>
            {for x.0.ticks().map(x_tick)}
            {text(f64::midpoint(x.0.ends.0, x.0.ends.1), height - 6.0, "middle", x.1)}
            if let Some((axis, name)) = y {
                {for axis.ticks().map(y_tick)}
                <g transform="rotate(-90)">{text(-f64::midpoint(TOP, bottom), 11.0, "middle", name)}</g>
            }
            {marks}
        </svg>
    }
}

/// With a `mean`, it is a plot of differences: zero and the mean's interval are drawn too.
pub fn bars(spread: &Histogram, name: &str, things: &str, mean: Option<&Mean>) -> Html {
    const HEIGHT: f64 = 250.0;
    let edge = |bin: usize| spread.start + spread.width * bin as f64;
    let (end, most) = (edge(spread.counts.len()), spread.counts.iter().copied().max().unwrap_or(0));
    let x = Axis::over([spread.start, end].into_iter().chain(mean.map(|_| 0.0)), (LEFT, RIGHT));
    let y = Axis::over([0.0, (most as f64 * 1.1).max(4.0)], (HEIGHT - BELOW, TOP));
    let bar = |(bin, &count): (usize, &usize)| {
        let (left, right, top) = (x.at(edge(bin)) + 0.5, x.at(edge(bin + 1)) - 0.5, y.at(count as f64));
        html! { <path class="bin" d={format!("M{left:.1} {0:.1}V{top:.1}H{right:.1}V{0:.1}Z", y.at(0.0))} /> }
    };
    let marks = html! { <>
        {for spread.counts.iter().enumerate().filter(|it| *it.1 > 0).map(bar)}
        if let Some(mean) = mean {
            {line("zero", (x.at(0.0), TOP - 10.0), (x.at(0.0), y.at(0.0)))}
            {whisker(&x, TOP - 6.0, mean)}
        }
    </> };
    let description = format!(
        "How many {things} have each value of {name}, from {} to {}",
        decimals(spread.start, 2),
        decimals(end, 2)
    );
    plot(description, HEIGHT, (&x, name), Some((&y, things)), marks)
}

fn whisker(x: &Axis, y: f64, mean: &Mean) -> Html {
    html! { <>
        {mean.interval.map(|(low, high)| line("interval", (x.at(low), y), (x.at(high), y)))}
        {dot("mean", x.at(mean.mean), y, 4.0, None)}
    </> }
}

/// Each system's mean and interval.
pub fn intervals(means: &[(&str, &Mean)], name: &str) -> Html {
    const LINE: f64 = 22.0;
    const NAME_CHARACTERS: usize = 18;
    const NAMES_END: f64 = 130.0;
    let ends = means.iter().flat_map(|(_, it)| <[f64; 2]>::from(it.interval.unwrap_or((it.mean, it.mean))));
    let x = Axis::over(ends, (NAMES_END + 12.0, RIGHT));
    let row = |(at, (system, mean)): (usize, &(&str, &Mean))| {
        let y = TOP + LINE * (at as f64 + 0.5);
        html! { <>{text(NAMES_END, y + 4.0, "end", &system.chars().take(NAME_CHARACTERS).collect::<String>())}{whisker(&x, y, mean)}</> }
    };
    let marks = means.iter().enumerate().map(row).collect();
    plot(
        format!("Each system's mean {name}, with its interval"),
        TOP + LINE * means.len() as f64 + BELOW,
        (&x, name),
        None,
        marks,
    )
}

/// Faint points for summaries, and named ones for systems.
pub fn scatter(points: &[(f64, f64)], systems: &[(&str, f64, f64)], [across, up]: &[String; 2]) -> Html {
    const HEIGHT: f64 = 330.0;
    let all = || points.iter().copied().chain(systems.iter().map(|it| (it.1, it.2)));
    let x = Axis::over(all().map(|it| it.0), (LEFT, RIGHT));
    let y = Axis::over(all().map(|it| it.1), (HEIGHT - BELOW, TOP));
    let marks = html! { <>
        {for points.iter().map(|it| dot("point", x.at(it.0), y.at(it.1), 3.0, None))}
        {for systems.iter().map(|it| dot("system", x.at(it.1), y.at(it.2), 5.5, Some(it.0)))}
    </> };
    plot(format!("A scatter plot of {up} against {across}"), HEIGHT, (&x, across), Some((&y, up)), marks)
}

/// A column's distribution, for its heading.
pub fn sparkline(Histogram { start, width, counts, .. }: &Histogram) -> Html {
    let most = counts.iter().copied().max().unwrap_or(0).max(1) as f64;
    let bar = |(bin, &count): (usize, &usize)| {
        format!("M{bin} 10v-{:.1}h0.85V10z", (10.0 * count as f64 / most).max(count.min(1) as f64 * 0.7))
    };
    let range =
        format!("From {} to {}", decimals(*start, 2), decimals(start + width * counts.len() as f64, 2));
    html! {
        <svg class="sparkline" viewBox={format!("0 0 {} 10", counts.len().max(1))} preserveAspectRatio="none" aria-hidden="true">
            <title>{range}</title>
            <path d={counts.iter().enumerate().map(bar).collect::<String>()} />
        </svg>
    }
}

pub fn bar(share: f64) -> Html {
    html! { <span class="share-bar" aria-hidden="true"><i style={format!("width: {:.1}%", 100.0 * share)} /></span> }
}
