//! Which explanation belongs to which metric.

use sumlens_engine::Metric;
use sumlens_formats::Lens;
use sumlens_state::scores::Scored;
use sumlens_state::workbench::Workbench;
use sumlens_state::{Dispatch, Scene, Shared};
use yew::prelude::*;

use super::drawing::NetworkDrawing;
use super::{
    accuracy, bleu, coverage, divergence, extract, meaning, network, pyramid, readability, rouge, speech,
    support, utility, variants,
};
use crate::annotate::RatingGrid;

/// The sum and the words. `None` while the score is undefined.
pub fn working(
    metric: Metric,
    scored: &Shared<Scored>,
    compared_reference: &UseStateHandle<Option<usize>>,
    workbench: Workbench,
    dispatch: &Dispatch,
) -> Option<Html> {
    let (document, answer, evidence) = (&scored.document, scored.answer().ok()?, scored.evidence()?);
    Some(match metric {
        Metric::Rouge(variant) => {
            rouge::working(variant, document, answer, evidence.rouge.values().next()?, compared_reference)
        }
        Metric::Bleu => bleu::working(document, evidence.bleu.as_ref()?),
        Metric::Pyramid => pyramid::working(scored, workbench, dispatch)?,
        Metric::SummaryAccuracy => accuracy::working(document, answer, evidence.summary_accuracy.as_ref()?)?,
        Metric::Js => divergence::working(answer, evidence.js.as_ref()?),
        Metric::Coverage => coverage::working(document, evidence.coverage.as_ref()?, dispatch),
        Metric::Readability => {
            readability::questions(document, evidence.readability.as_ref()?, answer, dispatch)
        }
        Metric::Semantic => meaning::semantic(document, answer, evidence.semantic.as_ref()?),
        Metric::ClosestPassage => meaning::closest(document, answer, evidence.closest_passage.as_ref()?),
        Metric::Support => support::working(document, answer, evidence.support.as_ref()?, dispatch),
        Metric::Extract => extract::working(document, answer, evidence.extract.as_ref()?),
        Metric::RelativeUtility => utility::working(document, answer, evidence.relative_utility.as_ref()?),
        Metric::WordNetwork => network::working(document, answer, evidence.word_network.as_ref()?),
        Metric::WordPyramid => speech::word_pyramid(answer, evidence.word_pyramid.as_ref()?),
        Metric::Recognition => speech::recognition(document, answer, evidence.recognition.as_ref()?),
        _ => return None,
    })
}

/// What a metric measures, and when it fails.
pub fn about(metric: Metric, uses_ideas: bool) -> (String, &'static str) {
    let (measures, fails) = match metric {
        Metric::Rouge(variant) => return (variants::describe(variant), rouge::FAILS),
        Metric::Bleu => (bleu::MEASURES, bleu::FAILS),
        Metric::Pyramid if uses_ideas => (pyramid::MEASURES_IDEAS, pyramid::FAILS_IDEAS),
        Metric::Pyramid => (pyramid::MEASURES, pyramid::FAILS),
        Metric::SummaryAccuracy => (accuracy::MEASURES, accuracy::FAILS),
        Metric::Js => (divergence::MEASURES, divergence::FAILS),
        Metric::Coverage => (coverage::MEASURES, coverage::FAILS),
        Metric::Readability => (readability::MEASURES, readability::FAILS),
        Metric::Semantic => (meaning::SEMANTIC_MEASURES, meaning::SEMANTIC_FAILS),
        Metric::ClosestPassage => (meaning::CLOSEST_MEASURES, meaning::CLOSEST_FAILS),
        Metric::Support => (support::MEASURES, support::FAILS),
        Metric::Extract => (extract::MEASURES, extract::FAILS),
        Metric::RelativeUtility => (utility::MEASURES, utility::FAILS),
        Metric::WordNetwork => (network::MEASURES, network::FAILS),
        Metric::WordPyramid => (speech::PYRAMID_MEASURES, speech::PYRAMID_FAILS),
        Metric::Recognition => (speech::RECOGNITION_MEASURES, speech::RECOGNITION_FAILS),
        _ => Default::default(),
    };
    (measures.into(), fails)
}

/// What is too wide for the explanation, and so stands above the texts.
pub fn stage(scene: &Scene) -> Html {
    match (scene.document.view.lens, &scene.scored) {
        (Lens::RelativeUtility, _) => html! { <RatingGrid ..scene.clone() /> },
        (Lens::WordNetwork, Some(scored)) => html! { <NetworkDrawing scored={scored.clone()} /> },
        _ => Html::default(),
    }
}
