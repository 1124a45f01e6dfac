//! The language steps that can be switched on, and what each changed.

use sumlens_engine::Input;
use sumlens_engine::metrics::analysis::{Analysis, Tagged};
use sumlens_engine::metrics::text::Replacement;
use sumlens_formats::Steps;

use crate::highlights::Link;
use crate::scores::Scored;

/// Clear of the links of any score.
const FIRST_LINK: Link = 1 << 29;

pub struct Step {
    pub name: &'static str,
    pub about: &'static str,
    pub switch: fn(&mut Steps) -> &mut bool,
    changes: fn(&Analysis) -> Vec<Replacement>,
}

pub const STEPS: [Step; 4] = [
    Step {
        name: "Correct spelling",
        about: "In the summaries. A suggestion that the source has wins.",
        switch: |steps| &mut steps.spelling,
        changes: |it| it.corrections().collect(),
    },
    Step {
        name: "Replace pronouns",
        about: "By the first mention of what they stand for, where that is clear.",
        switch: |steps| &mut steps.pronouns,
        changes: |it| it.first_mentions().collect(),
    },
    Step {
        name: "Accept synonyms",
        about: "A candidate's word counts as a reference's that means much the same.",
        switch: |steps| &mut steps.synonyms,
        changes: |it| it.nearest_words().collect(),
    },
    Step {
        name: "Show parts of speech",
        about: "Of the candidate. They guide the other steps, and change no score.",
        switch: |steps| &mut steps.tags,
        changes: |it| {
            it.tags
                .iter()
                .map(|&Tagged(place, tag)| Replacement::new(place, format!("{tag:?}").to_lowercase()))
                .collect()
        },
    },
];

pub struct Change {
    pub step: usize,
    pub input: Input,
    pub replacement: Replacement,
    pub link: Link,
}

/// What the steps changed in the texts in view.
pub fn changes(scored: &Scored) -> Vec<Change> {
    let (document, mut changes) = (&scored.document, Vec::new());
    let mut steps = document.steps.unwrap_or_default();
    let references = (0..document.references.len()).map(|at| (Input::Reference(at), 1 + at));
    let candidate = (Input::Candidate, 1 + document.references.len() + document.view.candidate);
    let inputs: Vec<_> = [candidate].into_iter().chain(references).chain([(Input::Source, 0)]).collect();
    for (number, step) in STEPS.iter().enumerate().filter(|(_, step)| *(step.switch)(&mut steps)) {
        for &(input, at) in &inputs {
            for replacement in scored.findings.get(at).into_iter().flatten().flat_map(|it| (step.changes)(it))
            {
                changes.push(Change {
                    step: number,
                    input,
                    replacement,
                    link: FIRST_LINK + changes.len() as Link,
                });
            }
        }
    }
    changes
}
