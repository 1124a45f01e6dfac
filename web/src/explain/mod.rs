//! The panel that shows how the chosen score came about, with this text's own numbers.

mod accuracy;
mod bleu;
mod coverage;
mod differences;
mod divergence;
mod drawing;
mod extract;
mod meaning;
mod network;
mod parts;
mod pyramid;
mod rarer;
pub mod readability;
mod rouge;
mod rouge_sum;
mod settings;
mod speech;
mod steadiness;
mod utility;
mod variants;

use sumlens_engine::Metric;
use sumlens_engine::metrics::Undefined;
use sumlens_formats::Lens;
use yew::prelude::*;

pub use accuracy::suits_extract_measure;
pub use coverage::{chosen as chosen_coverage, rated};
pub use parts::{Item, ItemList, Quoter, chips, shortened, table};
pub use pyramid::block_classes;
pub use rarer::stage;

use crate::components::Scene;
use crate::scoring::Scored;
use crate::state::Dispatch;
use crate::wording::{Headline, decimals};
use crate::workbench::{self, Bench, Tab};
use crate::{IS_FULL, annotate, language};

/// `compared_reference` is the reference whose words ROUGE lists, if the user chose one.
pub fn explanation(
    scene: &Scene,
    compared_reference: &UseStateHandle<Option<usize>>,
    differences_open: &UseStateHandle<bool>,
) -> Html {
    let Scene { document, scored, dispatch, .. } = scene;
    let lens = document.view.lens;
    let headline = Headline::of(lens, scored.as_ref().map_or(document, |scored| &scored.document));
    let answer = scored.as_ref().and_then(|scored| scored.answer().ok());
    let title = match answer.and_then(|answer| answer.scores.get(&headline.key)) {
        Some(&value) => format!("How {} got {}", headline.subject(), decimals(value, 2)),
        None => format!("About {}", headline.subject()),
    };
    let (measures, fails) = about(headline.metric, document.uses_ideas());
    html! {
        <section class="explanation panel" aria-labelledby="explanation-title">
            <h2 id="explanation-title" tabindex="-1">{title}</h2>
            if lens == Lens::Overlap {
                {variants::picker(document.view, dispatch)}
            }
            <p>{measures}</p>
            <div>
                <settings::SettingsForm view={document.view} settings={document.settings} dispatch={dispatch.clone()} />
                if let Metric::Rouge(variant) = headline.metric {
                    {differences::panel(scene, variant, differences_open)}
                }
            </div>
            if IS_FULL && matches!(lens, Lens::Pyramid | Lens::Coverage) { {workbench::attention(scene)} }
            if IS_FULL { {annotate::attention(scene)} }
            if IS_FULL && lens == Lens::Pyramid { {workbench::tabs(scene)} }
            if IS_FULL && lens == Lens::Pyramid && scene.bench.tab == Tab::Ideas { {workbench::ideas(scene)} }
            if IS_FULL && lens == Lens::Readability {
                {language::status(&scene.language, "Grammar and pronouns are not checked.", dispatch)}
            }
            if let Some(scored) = scored {
                <Working
                    scored={scored.clone()}
                    metric={headline.metric}
                    compared_reference={compared_reference.clone()}
                    bench={scene.bench}
                    dispatch={dispatch.clone()}
                />
            }
            if IS_FULL && lens == Lens::Pyramid { {workbench::tools(scene)} }
            <h3>{"When it fails"}</h3>
            <p>{fails}</p>
            if let Some(answer) = answer {
                <h3>{"Signature"}</h3>
                <p class="signature"><code>{&answer.signature}</code></p>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct WorkingProps {
    scored: crate::Shared<Scored>,
    metric: Metric,
    compared_reference: UseStateHandle<Option<usize>>,
    bench: Bench,
    dispatch: Dispatch,
}

/// The sum and the words. A component, so that it is redrawn for a new answer but not for a keystroke.
#[component]
fn Working(WorkingProps { scored, metric, compared_reference, bench, dispatch }: &WorkingProps) -> Html {
    let document = &scored.document;
    let working = scored.answer().ok().zip(scored.evidence()).and_then(|(answer, evidence)| {
        Some(match *metric {
            Metric::Rouge(variant) => {
                rouge::working(variant, document, answer, evidence.rouge.values().next()?, compared_reference)
            }
            Metric::Bleu => bleu::working(document, evidence.bleu.as_ref()?),
            Metric::Pyramid => pyramid::working(scored, *bench, dispatch)?,
            Metric::SummaryAccuracy => {
                accuracy::working(document, answer, evidence.summary_accuracy.as_ref()?)?
            }
            Metric::Js => divergence::working(answer, evidence.js.as_ref()?),
            rarer if IS_FULL => rarer::working(rarer, document, answer, evidence, dispatch)?,
            _ => return None,
        })
    });
    working.unwrap_or_else(|| {
        let reason = scored.answer().ok().and_then(|answer| answer.undefined.get(&metric.to_string()));
        // The model's own panel says how far it is.
        let reason =
            reason.filter(|it| !(IS_FULL && document.meaning && **it == Undefined::NoMeaning.to_string()));
        html! {
            <p class="aside">
                {reason.map(|reason| format!("There is no sum to show yet: this score {reason}."))}
            </p>
        }
    })
}

/// What a metric measures, and when it fails.
fn about(metric: Metric, uses_ideas: bool) -> (String, &'static str) {
    match metric {
        Metric::Rouge(variant) => (variants::describe(variant), rouge::FAILS),
        Metric::Bleu => (bleu::MEASURES.into(), bleu::FAILS),
        Metric::Pyramid if uses_ideas => (pyramid::MEASURES_IDEAS.into(), pyramid::FAILS_IDEAS),
        Metric::Pyramid => (pyramid::MEASURES.into(), pyramid::FAILS),
        Metric::SummaryAccuracy => (accuracy::MEASURES.into(), accuracy::FAILS),
        Metric::Js => (divergence::MEASURES.into(), divergence::FAILS),
        _ => {
            let (measures, fails) = if IS_FULL { rarer::about(metric) } else { Default::default() };
            (measures.into(), fails)
        }
    }
}
