//! The panel that shows how the chosen score came about, with this text's own numbers.

mod accuracy;
mod bleu;
mod by_metric;
mod coverage;
mod differences;
mod divergence;
mod drawing;
mod extract;
mod meaning;
mod network;
mod parts;
mod pyramid;
mod readability;
mod rouge;
mod rouge_sum;
mod settings;
mod speech;
mod stability;
mod support;
mod utility;
mod variants;

use sumlens_engine::metrics::UndefinedCode;
use sumlens_engine::{Answer, Metric};
use sumlens_formats::Lens;
use sumlens_state::scores::Scored;
use sumlens_state::wording::{decimals, headline};
use sumlens_state::workbench::{Tab, Workbench};
use sumlens_state::{Dispatch, Scene, Shared};
use yew::prelude::*;

pub use accuracy::suits_extract_measure;
pub use by_metric::stage;
pub use coverage::rated;
pub use parts::{Item, ItemList, chips, table};
pub use pyramid::block_classes;
pub use settings::reading_switches;

use crate::{annotate, language, workbench};

/// `compared_reference` is the reference whose words ROUGE lists, if the user chose one.
pub fn explanation(
    scene: &Scene,
    compared_reference: &UseStateHandle<Option<usize>>,
    differences_open: &UseStateHandle<bool>,
) -> Html {
    let Scene { document, scored, dispatch, .. } = scene;
    let lens = document.view.lens;
    let headline =
        headline(document.view.metric(), scored.as_ref().map_or(document, |scored| &scored.document));
    let answer = scored.as_ref().and_then(|scored| scored.answer().ok());
    let title = match answer.and_then(|answer| answer.scores.get(&headline.key)) {
        Some(&value) => format!("How {} got {}", headline.subject, decimals(value, 2)),
        None => format!("About {}", headline.subject),
    };
    let (measures, fails) = by_metric::about(headline.metric, document.uses_ideas());
    html! {
        // In Learn it scrolls, which the keyboard must be able to do.
        <section class="explanation panel" aria-labelledby="explanation-title" tabindex="0">
            <h2 id="explanation-title" tabindex="-1">{title}</h2>
            if lens == Lens::Overlap {
                <variants::Picker view={document.view} dispatch={dispatch.clone()} />
            }
            <p>{measures}</p>
            <div class="setting">
                <settings::SettingsForm view={document.view} settings={document.settings} dispatch={dispatch.clone()} />
                if let Metric::Rouge(variant) = headline.metric {
                    {differences::panel(scene, variant, differences_open)}
                }
            </div>
            if matches!(lens, Lens::Pyramid | Lens::Coverage) { {workbench::attention(scene)} }
            {annotate::attention(scene)}
            if lens == Lens::Pyramid { {workbench::tabs(scene)} }
            if lens == Lens::Pyramid && scene.workbench.tab == Tab::Ideas { {workbench::ideas(scene)} }
            if lens == Lens::Readability {
                {language::status(&scene.language, "Grammar and pronouns are not checked.")}
            }
            if let Some(scored) = scored {
                <Working
                    scored={scored.clone()}
                    metric={headline.metric}
                    compared_reference={compared_reference.clone()}
                    workbench={scene.workbench}
                    dispatch={dispatch.clone()}
                />
            }
            if lens == Lens::Pyramid { {workbench::tools(scene)} }
            <h3>{"When it fails"}</h3>
            <p>{fails}</p>
            if let Some(answer) = answer {
                <h3 class="setting">{"Signature"}</h3>
                <p class="signature"><code>{&answer.signature}</code></p>
                <p class="setting">{parts::copy_button("Copy the signature", &answer.signature, "Signature copied.", dispatch)}</p>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct WorkingProps {
    scored: Shared<Scored>,
    metric: Metric,
    compared_reference: UseStateHandle<Option<usize>>,
    workbench: Workbench,
    dispatch: Dispatch,
}

/// The sum and the words. A component, so that it is redrawn for a new answer but not for a keystroke.
#[component]
fn Working(WorkingProps { scored, metric, compared_reference, workbench, dispatch }: &WorkingProps) -> Html {
    let document = &scored.document;
    let working = by_metric::working(*metric, scored, compared_reference, *workbench, dispatch);
    working.unwrap_or_else(|| {
        let (answer, name) = (scored.answer().ok(), metric.to_string());
        // The model's own panel says how far it is.
        let awaits_model = |it: &&Answer| {
            document.meaning && it.undefined_codes.get(&name) == Some(&UndefinedCode::NoMeaning)
        };
        let reason = answer.filter(|it| !awaits_model(it)).and_then(|it| it.undefined.get(&name));
        html! {
            <p class="aside">
                {reason.map(|reason| format!("There is no sum to show yet: this score {reason}."))}
            </p>
        }
    })
}
