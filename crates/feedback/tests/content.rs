//! What a student is told about what a summary says and leaves out, without the models.

use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::{Anchor, Language, Place};
use sumlens_feedback::{
    Checker, Feedback, IdeaState, Obstacle, Pointer, Step, StepKind, Task, draw_ideas, wording_of,
};

const SOURCE: &str = "The return of the otters

WESTBURY, 3 May

Otters vanished from the river Avel in the 1960s. They are now back along its whole length, and anglers often see them at dawn.

The cause of their loss was poison. Sprays from the fields washed into the water and built up in eels, which otters eat, so that few cubs were born.

Much can be done to help them. Councils should dig tunnels under busy roads, and landowners can leave thick bushes on the banks for dens.";
const WHOLE: &str = "Otters had left the Avel but have returned, and anglers spot them. Farm sprays poisoned the eels \
    they ate, so they had few cubs. Tunnels under roads and bushes for dens would keep them safe.";
const NO_REMEDY: &str = "Otters had left the Avel but have returned, and anglers spot them. Farm sprays poisoned the \
    eels they ate, so they had few cubs.";
const POISON: &str = "Sprays from the fields poisoned the otters' food";
const TUNNELS: &str = "Tunnels under busy roads protect the otters";

fn task(summary: &str, ideas: &[&str]) -> Task {
    let mut task = Task::default();
    (task.source, task.summary, task.guesses_nothing) = (SOURCE.into(), summary.into(), true);
    task.ideas = ideas.iter().map(|&it| GivenUnit::new(it, 1)).collect();
    task
}

fn check(task: &Task) -> Feedback {
    Checker::default().check(task).unwrap()
}

fn only_step(task: &Task) -> Step {
    let mut steps = check(task).steps;
    assert_eq!(steps.len(), 1, "{steps:#?}");
    steps.remove(0)
}

fn in_source(step: &Step) -> &'static str {
    &SOURCE[step.in_source[0].0 as usize..step.in_source[0].1 as usize]
}

fn anchor(text: &str, words: &str) -> Anchor {
    let start = text.find(words).unwrap() as u32;
    Anchor::new(None, Place(start, start + words.len() as u32), words)
}

#[test]
fn praise_names_its_checks_and_says_that_claims_were_not_read() {
    let feedback = check(&task(WHOLE, &[]));
    assert!(feedback.is_ready && !feedback.are_claims_checked);
    assert_eq!(
        feedback.praise,
        "You draw on all 3 parts of the source. I found no copied phrases. The length fits."
    );
    assert_eq!(feedback.unchecked, "I have not checked whether your sentences say what the source says.");
}

#[test]
fn the_map_passes_over_the_title_and_a_skipped_part_is_quoted_with_its_paragraph() {
    let task = task(NO_REMEDY, &[]);
    let states: Vec<_> = check(&task).map.iter().map(|it| it.state).collect();
    assert_eq!(states, [IdeaState::Found, IdeaState::Found, IdeaState::Missing]);
    let step = only_step(&task);
    assert!(step.hint.contains("paragraph 3, from “Much can be done to help them"), "{}", step.hint);
    assert!(in_source(&step).starts_with("Much can") && in_source(&step).ends_with("for dens"));
}

#[test]
fn the_unanswered_part_of_a_question_is_named() {
    let question = "What caused the loss of the otters, and what can be done? Cite evidence from the text.";
    let steps = |summary: &str| {
        let mut task = task(summary, &[]);
        task.assignment.question = question.into();
        check(&task).steps
    };
    let [remedy, evidence] = &steps(NO_REMEDY)[..] else { panic!("{:#?}", steps(NO_REMEDY)) };
    assert!(remedy.hint.contains("“what can be done”") && in_source(remedy).starts_with("Much can"));
    assert_eq!(evidence.title, "Add evidence from the source");
    assert_eq!(steps(&format!("{WHOLE} The text says “few cubs were born”.")), []);
}

#[test]
fn marked_sentences_take_the_place_of_a_list() {
    let mut task = task(NO_REMEDY, &[]);
    let sentences = ["Councils should dig tunnels under busy roads", "Otters vanished from the river Avel"];
    task.marked = sentences.map(|it| anchor(SOURCE, it)).into();
    let states: Vec<_> = check(&task).ideas.iter().map(|it| it.state()).collect();
    assert_eq!(states, [IdeaState::Found, IdeaState::Missing]);
    assert_eq!(in_source(&only_step(&task)), sentences[0]);
}

#[test]
fn a_teachers_idea_leads_to_its_passage_and_a_hint_hides_it() {
    let mut task = task(NO_REMEDY, &[POISON, TUNNELS]);
    task.ideas[1].hint = "Think of traffic".into();
    let step = only_step(&task);
    assert!(in_source(&step).starts_with("Councils should dig tunnels"));
    assert!(step.hint.contains("“Think of traffic”") && !step.hint.contains(TUNNELS));
}

#[test]
fn one_shared_word_leads_to_no_passage() {
    let step = only_step(&task(WHOLE, &["Councils waste taxpayers' money on festivals"]));
    assert_eq!((step.kind, step.in_source), (StepKind::Idea(0), vec![]));
}

#[test]
fn naming_the_subject_earns_no_idea() {
    let mut task = task("Trees are good, and it is nice to sit under them.", &["Young trees are expensive"]);
    task.source =
        "Trees cool a city. Trees give shade. Trees release water. Young trees are expensive.".into();
    assert_eq!(check(&task).ideas[0].state(), IdeaState::Missing);
}

#[test]
fn any_one_wording_of_an_idea_counts() {
    let mut task = task(&format!("{NO_REMEDY} An underpass keeps them away from cars."), &[TUNNELS]);
    assert!(!check(&task).ideas[0].is_covered());
    task.ideas[0].phrasings = vec!["Nobody knows".into(), "Underpasses keep otters away from cars".into()];
    assert_eq!(check(&task).ideas[0].state(), IdeaState::Found);
}

#[test]
fn an_idea_that_is_only_pointed_at_is_not_praised() {
    let mut task = task(NO_REMEDY, &[TUNNELS]);
    task.pointers = vec![Pointer::new(TUNNELS.into(), anchor(NO_REMEDY, "Otters had left the Avel"))];
    let feedback = check(&task);
    assert_eq!((feedback.ideas[0].state(), feedback.progress().ideas_covered), (IdeaState::Unsure, 0));
    assert!(!feedback.praise.contains("idea"));
}

#[test]
fn keywords_patchwork_and_pasted_ideas_earn_nothing() {
    let keywords = "otters river Avel poison sprays fields eels cubs tunnels roads bushes dens";
    let patchwork = "Sprays from the farms washed into the stream and built up in eels, which otters like, so that \
        few pups were born. Councils should dig holes under busy roads, and people can leave thick bushes by the banks.";
    let pasted = format!("{POISON}. {TUNNELS}.");
    for (summary, kind) in [
        (keywords, StepKind::Obstacle(Obstacle::WordList)),
        (patchwork, StepKind::Lifted),
        (&pasted, StepKind::Pasted),
    ] {
        let feedback = check(&task(summary, &[POISON, TUNNELS]));
        assert_eq!((feedback.steps[0].kind, &*feedback.praise), (kind, ""));
        assert!(feedback.bands.is_err() && feedback.progress().ideas_covered == 0, "{summary}");
    }
}

#[test]
fn an_enumeration_is_no_word_list_and_everyday_words_make_no_topic() {
    let listing = format!(
        "{WHOLE} Help comes from town councils, rich landowners, keen anglers, local schools and road builders."
    );
    assert!(check(&task(&listing, &[])).is_ready);
    let outing = "Last summer my cousin took me camping in the mountains. We cooked sausages and sang songs all night. \
        The roads were busy and the bushes were thick. Next year I hope to bring my dog.";
    assert_eq!(check(&task(outing, &[])).obstacle, Some(Obstacle::OffTopic));
}

#[test]
fn a_length_is_stated_as_set() {
    let mut task = task(WHOLE, &[]);
    task.assignment.least_words = Some(100);
    assert!(only_step(&task).hint.starts_with("You have 35 words. Your task asks for at least 100 words."));
}

#[test]
fn spanish_gets_the_checks_that_need_no_english() {
    let mut task = task(
        "Las abejas llevan el polen de una flor a otra. Un ácaro mata 90 colmenas en el invierno.",
        &["Los ácaros matan las colmenas", "Los agricultores siembran junto a sus campos"],
    );
    task.source = "Las abejas llevan el polen de una flor a otra, y sin ellas no hay fruta. Cada invierno mueren muchas \
        colmenas porque un ácaro las debilita. Los agricultores siembran flores silvestres junto a sus campos."
        .into();
    let feedback = check(&task);
    assert_eq!(feedback.language, Language::Spanish);
    let kinds: Vec<_> = feedback.steps.iter().map(|it| it.kind).collect();
    assert_eq!(kinds, [StepKind::Lifted, StepKind::Idea(1), StepKind::Strangers]);
    assert!(feedback.unchecked.contains("I do not check spelling, grammar") && feedback.bands.is_err());
}

#[test]
fn ideas_are_drawn_from_a_model_answer_and_several_summaries_must_share_one() {
    let labels = |summaries: &[&str]| -> Vec<String> {
        let summaries: Vec<_> = summaries.iter().map(|&it| it.into()).collect();
        draw_ideas(&summaries).into_iter().map(|it| it.label).collect()
    };
    let (poison, tunnels) = ("Farm sprays poisoned the eels", "Tunnels under roads would keep otters safe");
    assert_eq!(labels(&[&format!("{poison}. Yes. {tunnels}.")]), [poison, tunnels]);
    assert_eq!(
        labels(&[&format!("{poison}. {tunnels}."), &format!("{poison}. Anglers get up early.")]),
        [poison]
    );
    assert!(wording_of(TUNNELS, WHOLE)[0].starts_with("Tunnels under roads"));
}
