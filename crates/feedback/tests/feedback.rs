use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sumlens_engine::metrics::analysis::{Analysis, Finding, Synonym};
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_feedback::{Checker, Feedback, Obstacle, Pointer, Standing, StepKind, Task};

const SOURCE: &str = "Honeybees are vital to farms because bees carry pollen between flowers. Without pollen, \
    apple trees and almond trees grow no fruit. A single hive holds 40,000 bees in summer. Many hives now die each \
    winter, since a tiny mite weakens the bees. Farmers in Oregon protect hives by planting wild flowers beside \
    their fields. The honey is sold at small markets.";
const GOOD: &str = "Farms need honeybees, which move pollen from flower to flower. A mite is killing many hives in \
    winter. To protect them, farmers plant wild flowers.";

fn task(summary: &str) -> Task {
    let mut task = Task::default();
    (task.source, task.summary) = (SOURCE.into(), summary.into());
    task
}

fn check(task: &Task) -> Feedback {
    Checker::default().check(task).unwrap()
}

fn kinds(summary: &str) -> Vec<StepKind> {
    check(&task(summary)).steps.iter().map(|step| step.kind).collect()
}

fn place(text: &str, words: &str) -> Place {
    let start = text[..text.find(words).unwrap()].encode_utf16().count() as u32;
    Place(start, start + words.encode_utf16().count() as u32)
}

fn with_idea(summary: &str, idea: &str) -> Task {
    let mut task = task(summary);
    task.ideas = vec![GivenUnit::new(idea, 1)];
    task
}

#[test]
fn a_paraphrase_covers_a_guessed_idea_but_no_step_is_about_one() {
    let feedback = check(&task(GOOD));
    assert!(feedback.ideas[0].text.starts_with("Honeybees are vital") && feedback.ideas[0].is_covered());
    assert!(feedback.lifts.is_empty() && feedback.strangers.is_empty() && feedback.bands.is_ok());
    let partial = kinds("A mite is killing many hives in winter, so farmers plant wild flowers.");
    assert!(!partial.iter().any(|it| matches!(it, StepKind::Idea(_))));
}

#[test]
fn a_copied_idea_is_found_but_is_no_progress() {
    let copied = check(&task(SOURCE));
    assert!(copied.ideas.iter().all(|idea| idea.is_covered() && idea.is_copied));
    assert_eq!(copied.progress().ideas_covered, 0);
    assert!(!check(&task(GOOD)).ideas.iter().any(|idea| idea.is_copied));
}

#[test]
fn naming_the_subject_is_not_the_main_idea_and_neither_is_a_title() {
    let mut task = task("Sea otters are cute and I like them very much.");
    task.source =
        "Why sea otters guard the kelp forests\n\nSea otters keep kelp forests alive. Sea otters eat \
        urchins, which graze on kelp. In the 1700s and 1800s hunters killed the sea otters."
            .into();
    let ideas = check(&task).ideas;
    assert_eq!((&*ideas[0].text, ideas[0].is_covered()), ("Sea otters keep kelp forests alive.", false));
    assert!(ideas.iter().flat_map(|idea| &idea.cues).all(|cue| !cue.ends_with("00s")));
    task.summary = "Sea otters are good for the kelp.".into();
    assert!(check(&task).ideas[0].is_covered());
}

#[test]
fn a_heading_with_the_students_name_asks_for_no_steps() {
    let summary = format!("By Ana Okonjo\nBiology 101\n\n{GOOD}");
    let (mut task, mut analysis) = (task(&summary), Analysis::default());
    analysis.spelling = vec![Finding::new(place(&summary, "Okonjo"), "", Vec::new())];
    task.analysis = Some(analysis.into());
    let asked: Vec<_> = check(&task).steps.iter().map(|step| step.kind).collect();
    assert_eq!(asked, kinds(GOOD));
    let wrapped = "Farms in Peru\nneed honeybees, which move pollen from flower to flower.";
    assert!(kinds(wrapped).contains(&StepKind::Strangers));
}

#[test]
fn a_quotations_grammar_is_not_the_students() {
    let summary = format!("{GOOD} We read that \"[a] single hive holds...bees\".");
    let is_asked_about = |words: &str| {
        let (mut task, mut analysis) = (task(&summary), Analysis::default());
        analysis.grammar = Some(vec![Finding::new(place(&summary, words), "", Vec::new())]);
        task.analysis = Some(analysis.into());
        check(&task).steps.iter().any(|step| step.kind == StepKind::Grammar)
    };
    assert_eq!(["We read", "hive holds"].map(is_asked_about), [true, false]);
}

#[test]
fn a_question_changes_which_ideas_count() {
    let has_markets = |question: &str| {
        let mut task = task(GOOD);
        task.assignment.question = question.into();
        check(&task).ideas.iter().any(|idea| idea.text.contains("markets"))
    };
    assert_eq!((has_markets(""), has_markets("Where is honey sold?")), (false, true));
}

#[test]
fn a_misspelling_or_a_synonym_counts_once_it_is_known() {
    let summary = "A little myte weekens them badly.";
    let mut task = with_idea(summary, "A tiny mite weakens bees");
    assert!(!check(&task).ideas[0].is_covered());
    let mut analysis = Analysis::default();
    let fix = |(typed, meant): (&str, &str)| Finding::new(place(summary, typed), "", vec![meant.into()]);
    analysis.spelling = [("myte", "mite"), ("weekens", "weakens")].map(fix).into();
    analysis.synonyms = vec![Synonym::new(place(summary, "little"), vec![("tiny".into(), 0.8)])];
    task.analysis = Some(analysis.into());
    assert_eq!(check(&task).ideas[0].standing, Standing::Found(place(summary, summary)));
}

#[test]
fn a_denied_idea_is_not_covered_and_a_student_may_point_to_a_missed_one() {
    assert!(!check(&task("Honeybees do not carry pollen between any flowers.")).ideas[0].is_covered());
    let summary = "Bees matter. Parasites make colonies ill.";
    let mut task = with_idea(summary, "A tiny mite weakens hives");
    let at = place(summary, "Parasites make colonies ill.");
    task.pointers = vec![Pointer::new(
        task.ideas[0].label.clone(),
        Anchor::new(None, at, "Parasites make colonies ill."),
    )];
    assert_eq!(check(&task).ideas[0].standing, Standing::Pointed(at));
}

#[test]
fn a_lifted_phrase_is_marked_in_both_texts_unless_it_is_quoted() {
    const PHRASE: &str = "apple trees and almond trees grow no fruit";
    for (before, after, is_quoted) in [
        ("", "", false),
        ("\"", "\"", true),
        ("“", ".”", true),
        ("”", "”", true),
        ("¨", "¨", true),
        ("'", "'", true),
        ("\"", "", false),
    ] {
        let summary = format!("The bees' work 🐝 can't stop, or {before}{PHRASE}{after} at all.");
        let lifts = check(&task(&summary)).lifts;
        let found: Vec<_> = lifts.iter().map(|it| (it.in_summary, it.in_source, it.is_quoted)).collect();
        assert_eq!(found, [(place(&summary, PHRASE), place(SOURCE, PHRASE), is_quoted)], "{summary}");
    }
}

#[test]
fn names_and_numbers_that_the_source_lacks_are_found() {
    let summary = "In paragraphs 2 and 14, a hive has 50,000 bees (Smith 7). Farmers in Oregon and New Mexico protect hives.";
    assert_eq!(check(&task(summary)).strangers, [place(summary, "50,000"), place(summary, "New Mexico")]);
    let mut abroad = task("Farmers in the U.S. and the UK protect hives, but not in the EU.");
    abroad.source = format!("{SOURCE} So do those in the United Kingdom.").into();
    assert_eq!(check(&abroad).strangers, [place(&abroad.summary, "EU")]);
    let summary = "A hive has 75,000,250 bees in the summer.";
    assert_eq!(check(&task(summary)).strangers, [place(summary, "75,000,250")]);
}

#[test]
fn odd_summaries_get_their_own_advice() {
    let first = |summary: &str| kinds(summary)[0];
    assert_eq!(first("bees"), StepKind::Obstacle(Obstacle::TooFewWords));
    assert_eq!(first(&GOOD.to_uppercase()), StepKind::Capitals);
    assert_eq!(first(&GOOD.replace(['.', ','], "")), StepKind::Punctuation);
    assert_eq!(first(&format!("{GOOD} {GOOD}")), StepKind::Repeated);
    let mut swapped = task(SOURCE);
    swapped.source = GOOD.into();
    assert_eq!(check(&swapped).obstacle, Some(Obstacle::Swapped));
}

#[test]
fn a_pasted_foreign_or_unrelated_text_gets_a_reason_instead_of_bands() {
    for (summary, reason) in [
        (&SOURCE[..190], "the source's"),
        (
            "Las abejas son muy importantes para las granjas porque llevan el polen de una flor a otra.",
            "another language",
        ),
        (
            "My football team won the cup on Saturday. The goalkeeper saved two penalties and everyone cheered.",
            "something other",
        ),
    ] {
        assert!(check(&task(summary)).bands.is_err_and(|it| it.contains(reason)), "{summary}");
    }
}

#[test]
fn a_teachers_length_holds_and_an_earlier_draft_is_compared() {
    let mut task = with_idea(GOOD, "Farmers plant wild flowers");
    (task.assignment.most_words, task.draft) =
        (Some(20), Some(("Bees carry pollen for farms.".into(), None)));
    let feedback = check(&task);
    assert!(feedback.steps[0].hint.starts_with("You have 25 words. Your task asks for at most 20 words."));
    assert_eq!(
        (feedback.earlier.map(|it| it.ideas_covered), feedback.progress().ideas_covered),
        (Some(0), 1)
    );
}

#[test]
fn an_earlier_draft_is_judged_anew_when_it_or_the_ideas_change() {
    let (bees, farmers) = ("Bees carry pollen.", "Farmers plant wild flowers.");
    let mut checker = Checker::default();
    for (idea, draft, covered) in
        [(bees, bees, 1), (bees, bees, 1), (farmers, bees, 0), (farmers, farmers, 1)]
    {
        let mut task = with_idea(GOOD, idea);
        task.draft = Some((draft.into(), None));
        assert_eq!(checker.check(&task).unwrap().earlier.map(|it| it.ideas_covered), Some(covered));
    }
}

#[test]
fn a_source_past_the_limit_is_refused() {
    let mut task = task(GOOD);
    task.source = "bee ".repeat(200_001).into();
    let error = Checker::default().check(&task).unwrap_err();
    assert_eq!(error.to_string(), "The source has 200,001 words; the limit is 200,000 words.");
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_step_points_inside_its_text_whatever_came_before(
        texts in prop::array::uniform3("(bees |Hives |carry pollen |not |the |3|½|é😀|\"|'|\\. |; |\n){0,60}"),
    ) {
        let [source, summary, question] = texts;
        let mut task = task(&summary);
        let mut used = Checker::default();
        used.check(&task).unwrap();
        (task.source, task.assignment.question) = (source.as_str().into(), question);
        let feedback = check(&task);
        prop_assert_eq!(&used.check(&task).unwrap(), &feedback);
        for step in feedback.steps {
            for (places, text) in [(step.in_source, &source), (step.in_summary, &summary)] {
                prop_assert!(places.iter().all(|it| it.0 < it.1 && it.1 as usize <= text.encode_utf16().count()));
            }
        }
    }
}

#[test]
fn what_meaning_found_stands_while_its_sentence_is_edited() {
    let (earlier, now) =
        ("Insects matter. Growers sow blossoms.", "Insects matter a lot. Growers sow blossoms.");
    let mut task = with_idea(earlier, "Farmers plant wild flowers");
    let mut ideas = check(&task).ideas;
    assert_eq!(ideas[0].standing, Standing::NotFound);
    (ideas[0].standing, ideas[0].by_meaning) =
        (Standing::Found(place(earlier, "Growers sow blossoms.")), true);
    (task.summary, task.meant) = (now.into(), Some((earlier.into(), ideas)));
    assert_eq!(check(&task).ideas[0].standing, Standing::Found(place(now, "Growers sow blossoms.")));
    task.summary = "Insects matter.".into();
    assert_eq!(check(&task).ideas[0].standing, Standing::NotFound);
}

#[test]
fn meaning_without_a_model_is_an_error() {
    let mut task = task(GOOD);
    task.meaning = true;
    assert!(Checker::default().check(&task).unwrap_err().to_string().contains("needs the model"));
}
