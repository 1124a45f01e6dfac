//! A plan's scores and their settings.

use sumlens_batch::{Plan, metric_choices};
use sumlens_controls::explain::reading_switches;
use sumlens_controls::fields::{Select, checkbox, select};
use sumlens_engine::metrics::meaning::Entailment;
use sumlens_engine::metrics::text::Language;
use sumlens_engine::{Metric, Pasted, Preset};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::planner::Planner;

pub fn settings(planner: &Planner) -> Html {
    let (plan, metrics) = (&planner.plan, planner.plan.metrics());
    let choice = |(name, group): (&'static str, Vec<Metric>)| {
        let is_on = group.iter().any(|metric| metrics.contains(metric));
        let is_offered = is_on || plan.allows(group[0]);
        let toggle = planner.editing(move |plan, is_on: bool| {
            let mut metrics = plan.metrics();
            metrics.retain(|metric| !group.contains(metric));
            metrics.extend(group.iter().filter(|_| is_on));
            metrics.sort_unstable();
            plan.metrics = Some(metrics);
        });
        is_offered.then(|| checkbox(name, is_on, toggle))
    };
    let matching =
        Preset::matching(&plan.settings.rouge).and_then(|it| Preset::ALL.iter().position(|&own| own == it));
    let presets = Preset::ALL
        .iter()
        .map(|it| it.name())
        .chain(["(as pasted)"].into_iter().filter(|_| matching.is_none()));
    let on_preset = planner.editing(|plan, at: usize| {
        plan.settings.rouge = Preset::ALL.get(at).map_or(plan.settings.rouge, |preset| preset.options())
    });
    html! { <>
        <p class="options">
            {checkbox("Match by meaning", plan.meaning, planner.editing(|plan, it| set_models(plan, it, it)))}
            if plan.meaning {
                {checkbox("Check claims and contradictions (slower)", plan.entailment.is_some(), planner.editing(|plan, it| set_models(plan, true, it)))}
            }
        </p>
        <details class="more-settings">
            <summary>{"Scores and settings"}</summary>
            <div class="options" role="group" aria-label="Scores">{for metric_choices().into_iter().filter_map(choice)}</div>
            <div class="options">
                <Select
                    label="ROUGE as in"
                    options={presets.map(AttrValue::Static).collect::<Vec<_>>()}
                    chosen={matching.unwrap_or(Preset::ALL.len())}
                    on_choose={on_preset}
                />
                {select("Language", Language::ALL, Language::name, plan.settings.language, planner.editing(|plan, it| plan.settings.language = it))}
                <PastedSettings ..planner.clone() />
            </div>
            <div class="options">{reading_switches(plan.settings, planner.editing(|plan, it| plan.settings = it))}</div>
            if plan.has_references() && !plan.is_class {
                {checkbox("Score against each reference alone, to see how much its writer matters", plan.each_reference, planner.editing(|plan, it| plan.each_reference = it))}
            }
        </details>
    </> }
}

/// Support comes with its model, also where the scores were chosen by hand.
fn set_models(plan: &mut Plan, meaning: bool, entailment: bool) {
    (plan.meaning, plan.entailment) = (meaning, entailment.then_some(Entailment::Small));
    let adds_support = entailment && plan.allows(Metric::Support);
    if let Some(metrics) = plan.metrics.as_mut().filter(|it| adds_support && !it.contains(&Metric::Support)) {
        metrics.push(Metric::Support);
    }
}

#[component]
fn PastedSettings(planner: &Planner) -> Html {
    let outcome = use_state(String::new);
    let onchange = {
        let (outcome, Planner { plan, on_change }) = (outcome.setter(), planner.clone());
        move |event: Event| {
            let line = event.target_unchecked_into::<HtmlInputElement>().value();
            outcome.set(match Pasted::read(&line, plan.settings) {
                _ if line.trim().is_empty() => String::new(),
                Ok(Pasted { settings, variants, remarks, .. }) => {
                    let mut plan = plan.clone();
                    if !variants.is_empty() {
                        let others = plan.metrics().into_iter().filter(|it| !matches!(it, Metric::Rouge(_)));
                        plan.metrics = Some(variants.into_iter().map(Metric::Rouge).chain(others).collect());
                    }
                    plan.settings = settings;
                    on_change.emit(plan);
                    format!("These settings are in use. {}", remarks.join(" "))
                }
                Err(error) => format!("Not used: {error}"),
            });
        }
    };
    html! { <>
        <label class="field"><span>{"A signature, or ROUGE-1.5.5 flags"}</span><input spellcheck="false" {onchange} /></label>
        <p class="aside" role="status">{&*outcome}</p>
    </> }
}
