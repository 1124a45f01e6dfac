//! Tables of systems' summaries. Expected scores are worked by hand from the words.

use sumlens_batch::{Batch, Error, Field, Layout, Plan, Query, Show, Work};
use sumlens_engine::{Evaluator, Preset};
use sumlens_tables::{Role, Table};

use Role::{Candidate, Human, Name, Other, Reference, Source, System};

fn table(lines: &[&str]) -> Table {
    let mut table = Table::new(lines[0].split('|'));
    lines[1..].iter().for_each(|line| table.push(line.split('|').map(Into::into)));
    table
}

fn plan(roles: &[Role]) -> Plan {
    let mut plan = Plan::default();
    (plan.roles, plan.metrics) = (roles.to_vec(), Some(vec!["rouge1".parse().unwrap()]));
    plan
}

fn scored(table: Table, plan: Plan) -> Batch {
    let mut batch = Batch::new(table.into(), plan, Work::default()).unwrap();
    while batch.score_next() {}
    batch
}

fn column(table: &Table, name: &str) -> Vec<String> {
    let column = table.column(name).unwrap_or_else(|| panic!("no {name} among {:?}", table.columns));
    table.rows.iter().map(|row| row.cells[column].text().into()).collect()
}

fn recall() -> Field {
    Field::Score("rouge1.recall".into())
}

fn wide() -> Batch {
    let lines = [
        "note|ref|x|xl|x fluency|XL_fluency",
        "=1|a b c d|a|a b|1|2",
        "007|a b|b|a b|3|4",
        "|a b c d||a b c|5|6",
    ];
    scored(table(&lines), plan(&[Other, Reference, Candidate, Candidate, Human, Human]))
}

#[test]
fn an_export_keeps_the_users_columns_and_names_each_systems_scores() {
    let export = wide().export(Layout::AsGiven);
    assert_eq!(export.columns[..6], ["note", "ref", "x", "xl", "x fluency", "XL_fluency"]);
    assert_eq!(column(&export, "note"), ["=1", "007", ""]);
    assert_eq!(column(&export, "x rouge1.recall"), ["0.25", "0.5", ""]);
    assert_eq!(column(&export, "xl rouge1.recall"), ["0.5", "1", "0.75"]);
    assert_eq!(column(&export, "x problem"), ["", "", "The summary has no words."]);
    assert!(
        column(&export, "xl signature").iter().all(|it| it.starts_with("refs:1|lang:en|profile:unicode"))
    );
}

#[test]
fn a_long_export_has_a_row_for_each_summary_with_its_own_human_score() {
    let export = wide().export(Layout::Long);
    assert_eq!(column(&export, "system"), ["x", "xl", "x", "xl", "x", "xl"]);
    assert_eq!(column(&export, "document"), ["1", "1", "2", "2", "3", "3"]);
    assert_eq!(column(&export, "summary"), ["a", "a b", "b", "a b", "", "a b c"]);
    assert_eq!(column(&export, "fluency"), ["1", "2", "3", "4", "5", "6"]);
    assert_eq!(column(&export, "rouge1.recall"), ["0.25", "0.5", "0.5", "1", "", "0.75"]);
}

#[test]
fn a_mean_leaves_out_what_has_no_score_and_says_so() {
    let means = wide().means(vec![recall()]).unwrap();
    let found: Vec<_> = means.means[0].iter().flatten().map(|it| (it.count, it.mean)).collect();
    assert_eq!(found, [(2, 0.375), (3, 0.75)]);
    assert!(means.is_uneven());
    let latex = means.latex();
    assert!(
        latex.starts_with("% Signature: refs:1|") && latex.contains("0.3750") && latex.contains("(n = 2)"),
        "{latex}"
    );
}

/// The expected figures are the plain means of what rouge-score 0.1.2 gives for the four pairs.
#[test]
fn an_empty_reference_counts_as_0_where_the_program_counts_it() {
    let means = |preset: Preset, each_reference| {
        let mut plan = plan(&[Reference, Candidate]);
        (plan.settings.rouge, plan.each_reference) = (preset.options(), each_reference);
        let batch = scored(table(&["ref|x", "a b c|a b", "|q", "a b|a", " |"]), plan);
        let means = batch.means(vec![Field::Score("rouge1.f".into())]).unwrap();
        means.means[0][0].as_ref().map(|it| (it.count, (it.mean * 1e4).round() / 1e4)).unwrap()
    };
    for preset in [Preset::HuggingFace, Preset::RougeScoreStemmed, Preset::Duc] {
        assert_eq!([means(preset, false), means(preset, true)], [(4, 0.3667); 2]);
    }
    assert_eq!(means(Preset::Sumlens, false), (2, 0.7333));
}

#[test]
fn a_blank_cell_beside_a_reference_is_no_reference() {
    let mut plan = plan(&[Reference, Reference, Candidate]);
    plan.settings.rouge = Preset::Perl.options();
    let batch = scored(table(&["one|two|x", "a b||a b"]), plan);
    assert_eq!(batch.scores.get("rouge1.precision", 0), Some(1.0));
}

/// Precision and recall are 1 and 0.25, then 0.25 and 1.
#[test]
fn a_mean_f_below_both_other_means_is_explained() {
    let batch = scored(table(&["ref|x", "a b c d|a", "a|a b c d"]), plan(&[Reference, Candidate]));
    let means = batch.means(batch.measures(true)).unwrap();
    assert_eq!(
        means.means.iter().map(|it| it[0].as_ref().unwrap().mean).collect::<Vec<_>>(),
        [0.4, 0.625, 0.625]
    );
    assert!(means.latex().contains("% A mean F can lie below both"));
    assert_eq!(batch.means(vec![recall()]).unwrap().note_on_f(), None);
}

#[test]
fn a_transcript_in_any_row_shows_in_its_warnings_and_in_the_signature_of_the_whole() {
    let lines = ["source|ref|x", "Prose.|a|a", "Ana: Hi.\nBen: Hello.|Ana: a|a"];
    let batch = scored(table(&lines), plan(&[Source, Reference, Candidate]));
    assert_eq!(batch.scores.remarks(1).unwrap().warnings, ["speakers' names or times not scored"]);
    assert!(batch.scores.signature().contains("|source:transcript|"));
}

#[test]
fn headings_that_differ_by_a_space_are_two_systems() {
    let lines = ["ref|x|x |y", "a b c d|a|a b|a b c"];
    let batch = scored(table(&lines), plan(&[Reference, Candidate, Candidate, Candidate]));
    let means = batch.means(vec![recall()]).unwrap();
    assert_eq!(means.means[0].iter().flatten().map(|it| it.mean).collect::<Vec<_>>(), [0.25, 0.5, 0.75]);
    assert_eq!(means.systems, ["x", "x (2)", "y"]);
    assert!(means.latex().contains("y & 0.7500"));
}

#[test]
fn a_system_has_only_the_ratings_that_name_it() {
    let lines = ["ref|x|y|x fluency|y-Fluency|y relevance|overall", "a|a|a|1|2|3|4"];
    let batch = scored(table(&lines), plan(&[Reference, Candidate, Candidate, Human, Human, Human, Human]));
    let fields = ["fluency", "relevance"].map(|name| Field::Human(name.into()));
    assert_eq!(batch.judgements(), fields);
    let of_both = fields.map(|field| [0, 1].map(|item| batch.number(&field, item)));
    assert_eq!(of_both, [[Some(1.0), Some(2.0)], [None, Some(3.0)]]);
}

#[test]
fn rows_are_sorted_with_the_unscored_last_either_way_and_can_be_filtered() {
    let (batch, mut query) = (wide(), Query::default());
    query.sort = Some(recall());
    assert_eq!(batch.select(&query), [0, 1, 2, 5, 3, 4]);
    query.is_descending = true;
    assert_eq!(batch.select(&query), [3, 5, 1, 2, 0, 4]);
    query.system = Some(1);
    assert_eq!(batch.select(&query), [3, 5, 1]);
    query.words = " B C".into();
    assert_eq!(batch.select(&query), [5]);
    query = Query::default();
    query.show = Show::Problems;
    assert_eq!(batch.select(&query), [4]);
}

#[test]
fn systems_in_rows_are_paired_by_what_recurs_and_not_by_position() {
    let lines = ["id|system|ref|summary", "1|x|a b|a", "2|x|c d e f|c", "3|y|c d e f|c d e", "4|y|a b|a b"];
    let study =
        scored(table(&lines), plan(&[Name, System, Reference, Candidate])).study(&recall(), None).unwrap();
    assert_eq!(study.systems[0].scores, [Some(0.5), Some(0.25)]);
    assert_eq!(study.systems[1].scores, [Some(1.0), Some(0.75)]);
}

#[test]
fn with_nothing_to_pair_by_each_systems_rows_are_taken_in_order() {
    let mut plan = plan(&[System, Candidate]);
    plan.references = vec!["a b c d".into()];
    let batch = scored(table(&["file|summary", "x|a", "x|a b", "y|a b c", "y|a b c d"]), plan);
    let study = batch.study(&recall(), None).unwrap();
    assert_eq!(study.systems[1].scores, [Some(0.75), Some(1.0)]);
}

#[test]
fn unequal_numbers_of_rows_are_not_paired_by_order_nor_by_one_repeated_id() {
    let mut plan = plan(&[Name, System, Candidate]);
    plan.references = vec!["a b c d".into()];
    let batch =
        scored(table(&["id|file|summary", "1|x|a", "2|x|a b", "3|x|a b c", "3|y|a b", "5|y|a b c"]), plan);
    assert_eq!(batch.items.all().iter().map(|it| it.document).collect::<Vec<_>>(), [0, 1, 2, 3, 4]);
    assert!(batch.items.pairing().unwrap().contains("“x” has 3 and “y” has 2"));
}

#[test]
fn an_export_that_is_opened_again_scores_the_same_and_sets_its_old_results_aside() {
    let lines = [
        "source|reference|bart|lead",
        "Storms closed the old harbour today. Cafes opened.|Storms closed the harbour.|Storms closed it today.|The cafes opened today.",
    ];
    let guessed = |table: Table| scored(table.clone(), Plan::guess(&table));
    let first = guessed(table(&lines)).export(Layout::AsGiven);
    let again = guessed(first.clone());
    assert_eq!(again.items.plan().roles[..4], [Source, Reference, Candidate, Candidate]);
    assert!(again.items.plan().roles[4..].iter().all(|&role| role == Other));
    let second = again.export(Layout::AsGiven);
    assert_eq!(
        second.columns[4..first.columns.len()].iter().filter(|it| !it.starts_with("earlier ")).count(),
        0
    );
    assert_eq!(second.columns[first.columns.len()..], first.columns[4..]);
    assert_eq!(column(&second, "bart rouge1.recall"), ["0.5"]);
}

#[test]
fn a_row_of_totals_is_no_system_and_lends_no_human_score() {
    let mut table = table(&["system|ref|summary|rating", "total|||9", "x|a b|a|4", "X|a b|a b|5"]);
    table.rows[0].fault = Some("It holds totals.".into());
    let batch = scored(table, plan(&[System, Reference, Candidate, Human]));
    let means = batch.means(batch.judgements()).unwrap();
    assert_eq!(means.systems, ["x", "X"]);
    assert_eq!(means.means[0].iter().flatten().map(|it| it.mean).collect::<Vec<_>>(), [4.0, 5.0]);
    assert!(means.warnings[0].message.contains("“x” and “X”"));
    assert_eq!(column(&batch.export(Layout::Long), "problem")[0], "It holds totals.");
}

#[test]
fn each_reference_alone_makes_its_writer_a_factor() {
    let mut plan = plan(&[Reference, Reference, Candidate]);
    plan.each_reference = true;
    let batch = scored(table(&["first|second|x", "a b|a b c d|a", "|a b|a b"]), plan);
    let export = batch.export(Layout::AsGiven);
    assert_eq!(column(&export, "against first rouge1.recall"), ["0.5", ""]);
    assert_eq!(column(&export, "against second rouge1.recall"), ["0.25", "1"]);
    let factors = batch.study(&recall(), None).unwrap().factors;
    assert_eq!(factors.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["document", "writer"]);
}

#[test]
fn bad_long_and_unscored_rows_all_stay_with_their_causes() {
    let mut table = table(&["ref|x", "a|a", &format!("a|{}", "w ".repeat(20_001)), "|a", "a|a", "a|a"]);
    table.rows[0].fault = Some("It has an unclosed quotation mark.".into());
    let mut batch = Batch::new(table.into(), plan(&[Reference, Candidate]), Work::default()).unwrap();
    (0..4).for_each(|_| assert!(batch.score_next()));
    let expected = [
        "It has an unclosed quotation mark.",
        "The candidate has 20,001 words; the limit is 20,000 words.",
        "No rouge1: needs a reference summary.",
        "",
        "Not scored: the work was stopped.",
    ];
    assert_eq!(column(&batch.export(Layout::AsGiven), "problem"), expected);
    assert!(batch.scores.signature().starts_with("refs:var|lang:en"));
}

#[test]
fn a_row_scores_the_same_in_the_playground() {
    let mut plan = plan(&[Source, Reference, Candidate, Candidate]);
    (plan.metrics, plan.references, plan.settings.rouge.stem) =
        (None, vec!["Storms closed it.".into()], true);
    let batch = scored(
        table(&[
            "s|r|x|y",
            "Storms closed the harbour. Cafes opened.|Cafes opened.|Storm closes|A cafe opens",
        ]),
        plan,
    );
    let document = batch.items.document(1);
    assert_eq!(document.candidates.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["y", "x"]);
    let answer = Evaluator::default().evaluate(&document.request(0)).unwrap();
    assert_eq!(answer.scores["rouge1.recall"], 1.0);
    assert!(answer.scores.iter().all(|(key, &score)| batch.scores.get(key, 1) == Some(score)));
}

#[test]
fn a_plan_that_cannot_work_says_why() {
    let refusal = |roles: &[Role], is_class| {
        let mut plan = plan(roles);
        plan.is_class = is_class;
        plan.check(&table(&["a|b", "one|x", "two|y"])).unwrap_err()
    };
    assert_eq!(refusal(&[Source, Other], false), Error::NoSummaries);
    assert_eq!(refusal(&[Other, Candidate], false), Error::NothingToCompare);
    assert_eq!(refusal(&[Other, Candidate], true), Error::ClassWithoutSource);
    assert_eq!(refusal(&[Source, Candidate], true), Error::ClassOfSeveralSources(2, 3));
    assert_eq!(refusal(&[Source, Source], false), Error::Twice("a".into(), "b".into()));
    assert_eq!(refusal(&[Candidate], false), Error::OtherColumns { planned: 1, found: 2 });
}
