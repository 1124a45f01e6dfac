//! The explanations of the scores under "More", which only the full module has.

use sumlens_engine::{Answer, Evidence, Metric};
use sumlens_formats::{Document, Lens};
use yew::prelude::*;

use super::drawing::NetworkDrawing;
use super::{coverage, extract, meaning, network, readability, speech, utility};
use crate::annotate::RatingGrid;
use crate::components::Scene;
use crate::state::Dispatch;

pub fn working(
    metric: Metric,
    document: &Document,
    answer: &Answer,
    evidence: &Evidence,
    dispatch: &Dispatch,
) -> Option<Html> {
    Some(match metric {
        Metric::Coverage => coverage::working(document, evidence.coverage.as_ref()?, dispatch),
        Metric::Readability => {
            readability::questions(document, evidence.readability.as_ref()?, Some(answer), dispatch)
        }
        Metric::Semantic => meaning::semantic(document, answer, evidence.semantic.as_ref()?),
        Metric::ClosestPassage => meaning::closest(document, answer, evidence.closest_passage.as_ref()?),
        Metric::Extract => extract::working(document, answer, evidence.extract.as_ref()?),
        Metric::RelativeUtility => utility::working(document, answer, evidence.relative_utility.as_ref()?),
        Metric::WordNetwork => network::working(document, answer, evidence.word_network.as_ref()?),
        Metric::WordPyramid => speech::word_pyramid(answer, evidence.word_pyramid.as_ref()?),
        _ => speech::recognition(document, answer, evidence.recognition.as_ref()?),
    })
}

/// What a metric measures, and when it fails.
pub fn about(metric: Metric) -> (&'static str, &'static str) {
    match metric {
        Metric::Coverage => (coverage::MEASURES, coverage::FAILS),
        Metric::Readability => (readability::MEASURES, readability::FAILS),
        Metric::Semantic => (meaning::SEMANTIC_MEASURES, meaning::SEMANTIC_FAILS),
        Metric::ClosestPassage => (meaning::CLOSEST_MEASURES, meaning::CLOSEST_FAILS),
        Metric::Extract => (extract::MEASURES, extract::FAILS),
        Metric::RelativeUtility => (utility::MEASURES, utility::FAILS),
        Metric::WordNetwork => (network::MEASURES, network::FAILS),
        Metric::WordPyramid => (speech::PYRAMID_MEASURES, speech::PYRAMID_FAILS),
        _ => (speech::RECOGNITION_MEASURES, speech::RECOGNITION_FAILS),
    }
}

/// What is too wide for the explanation, and so stands above the texts.
pub fn stage(scene: &Scene) -> Html {
    match (scene.document.view.lens, &scene.scored) {
        (Lens::RelativeUtility, _) => html! { <RatingGrid ..scene.clone() /> },
        (Lens::WordNetwork, Some(scored)) => html! { <NetworkDrawing scored={scored.clone()} /> },
        _ => Html::default(),
    }
}
