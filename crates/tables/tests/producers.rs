//! What forms, learning platforms, data sets and evaluation libraries write.

mod support;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sumlens_tables::{Cell, Guess, Role};
use support::{open, open_bytes, rows};

/// Each column that has a role. In `row`, N stands for a name, S for a summary, L for a long text and # for the row.
fn guessed(headings: &str, row: &str, has_source: bool) -> String {
    let line = |at: usize| {
        let cell = |cell: &str| match cell {
            "N" => ["Ada Okafor", "Tom van der Lind", "Mira Holt", "Ken Abara"][at].into(),
            "S" => format!("The dams hold back {at} floods every year."),
            "L" => format!("The river rose {at} times that year. ").repeat(40),
            other => other.replace('#', &at.to_string()).replace('%', &(at % 2).to_string()),
        };
        row.split('|').map(cell).collect::<Vec<_>>().join("\t")
    };
    let table =
        open("a.tsv", &format!("{}\n{}", headings.replace('|', "\t"), [0, 1, 2, 3].map(line).join("\n")));
    let Guess { roles, doubts, .. } = Guess::of(&table, has_source);
    assert_eq!((table.rows.len(), doubts), (4, vec![]), "{headings}");
    let used = table.columns.iter().zip(roles).filter(|(_, role)| *role != Role::Other);
    used.map(|(name, role)| format!("{name}={role:?}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn of_forms_and_learning_platforms() {
    for (headings, row, expected) in [
        (
            "Timestamp|Username|Total score|Summarise the text in two lines|Summarise the text in two lines [Score]|Summarise the text in two lines [Feedback]",
            "2026/03/02 9:1#:00 AM GMT|s#@x.org|#.00 / 10|S|#.00 / 10|Say more about the # dams please.",
            "Username=Name, Summarise the text in two lines=Candidate, Summarise the text in two lines [Score]=Grade",
        ),
        (
            "ID|Start time|Email|Name|What is the text about?|Points - What is the text about?|Feedback - What is the text about?",
            "#|2026-03-02|s#@x.org||S|#|Say more about the # dams please.",
            "Email=Name, What is the text about?=Candidate, Points - What is the text about?=Grade",
        ),
        (
            "Id|Email|Name|Your name|Your summary",
            "#|anonymous||N|S",
            "Your name=Name, Your summary=Candidate",
        ),
        (
            "Identifier|Full name|Status|Grade|Maximum Grade|Grade can be changed|Online text|Feedback comments",
            "Participant 10#|N|Submitted for grading - # days early||10.00|Yes|S|",
            "Full name=Name, Grade=Grade, Online text=Candidate",
        ),
        (
            "Surname|First name|Email address|State|Time taken|Grade/10.00|Question 1|Response 1|Right answer 1",
            "Lee#|Ana#|s#@x.org|Finished|# mins 20 secs|#.00|Summarise the passage that you have read.|S|-",
            "Surname=Name, First name=GivenName, Grade/10.00=Grade, Response 1=Candidate",
        ),
        (
            "name|id|sis_id|section|submitted|attempt|4471: Summarise the passage in your own words|10.0|n correct|n incorrect|score",
            "N|10#|s#|Period 2|2026-03-02 09:1#:00 UTC|1|S|#|1|0|#",
            "name=Name, 4471: Summarise the passage in your own words=Candidate, score=Grade",
        ),
        (
            "Username|Last Name|First Name|Question ID 1|Question 1|Answer 1|Possible Points 1|Auto Score 1|Manual Score 1",
            "u#|Lee#|Ana#|Question ID 1|Summarise the passage that you have read.|S|10||",
            "Last Name=Name, First Name=GivenName, Answer 1=Candidate, Manual Score 1=Grade",
        ),
        (
            "StartDate|Status|ResponseId|RecipientLastName|ExternalReference|Q1|Q2\n\
             Start Date|Response Type|Response ID|Recipient Last Name|External Data Reference|Your name|What did you read?",
            "2026-03-02|IP Address|R_1x#|||N|S",
            "Your name=Name, What did you read?=Candidate",
        ),
        ("Apellidos|Nombre|Resumen", "Díaz#|Ana#|S", "Apellidos=Name, Nombre=GivenName, Resumen=Candidate"),
        ("Name|What is the article about?", "N|S", "Name=Name, What is the article about?=Candidate"),
        ("bart.txt|t5.txt", "S|S", "bart.txt=Candidate, t5.txt=Candidate"),
        ("student|article|summary", "N|L|S", "student=Name, summary=Candidate"),
    ] {
        assert_eq!(guessed(headings, row, true), expected);
    }
}

#[test]
fn of_data_sets_and_evaluation_libraries() {
    for (headings, row, expected) in [
        (
            "article|highlights|id|generated",
            "L|S|a#|S",
            "article=Source, highlights=Reference, id=Name, generated=Candidate",
        ),
        ("prompt|text|output", "S|L|S", "text=Source, output=Candidate"),
        ("text|summary|t5_summary", "L|S|S", "text=Source, summary=Reference, t5_summary=Candidate"),
        ("abstract|tldr|prediction", "L|S|S", "abstract=Source, tldr=Reference, prediction=Candidate"),
        (
            "reference_contexts|response|reference",
            "L|S|S",
            "reference_contexts=Source, response=Candidate, reference=Reference",
        ),
        ("report|summary|mine", "L|S|S", "report=Source, summary=Reference, mine=Candidate"),
        ("text|summary|title|t5", "L|S|S|S", "text=Source, summary=Reference, t5=Candidate"),
        ("documents|tldr|completion", "L|S|S", "documents=Source, tldr=Reference, completion=Candidate"),
        (
            "user_input|response|reference",
            "L|S|S",
            "user_input=Source, response=Candidate, reference=Reference",
        ),
        (
            "question|answer|contexts|ground_truth",
            "S|S|L|S",
            "answer=Candidate, contexts=Source, ground_truth=Reference",
        ),
        ("input|ideal|sampled", "L|S|S", "input=Source, ideal=Reference, sampled=Candidate"),
        ("inputs|labels|predictions", "L|S|S", "inputs=Source, labels=Reference, predictions=Candidate"),
        (
            "input|reference_output|output",
            "L|S|S",
            "input=Source, reference_output=Reference, output=Candidate",
        ),
        ("prompt|reference|summary", "v%|S|S", "prompt=System, reference=Reference, summary=Candidate"),
        (
            "model|prompt|reference|summary",
            "Llama 3 %B Instruct|v%|S|S",
            "model=System, prompt=Variant, reference=Reference, summary=Candidate",
        ),
    ] {
        assert_eq!(guessed(headings, row, false), expected);
    }
}

#[test]
fn blackboards_receipts_are_no_hand_ins_unless_they_hold_the_text() {
    let receipt = |typed| {
        format!(
            "Name: Ana Lee (u1)\nDate Submitted: Monday\n\nSubmission Field:\n{typed}\n\nComments:\nNone."
        )
    };
    let (empty, typed) =
        (receipt("There is no student submission text data for this assignment."), receipt("It rained."));
    let files = support::files(&[("u1.txt", &empty), ("u1_essay.docx", "It snowed."), ("u2.txt", &typed)]);
    assert_eq!(
        rows(&sumlens_tables::read(&files, &Default::default()).unwrap()),
        ["u1_essay|It snowed.", "u2|It rained."]
    );
}

#[test]
fn json_is_one_table_in_each_of_its_layouts() {
    for json in [
        r#"{"a": ["x", "y"], "b": [1, 2]}"#,
        "{\n \"a\": {\"0\": \"x\", \"1\": \"y\"},\n \"b\": {\"0\": 1, \"1\": 2}\n}",
        r#"{"0": {"a": "x", "b": 1}, "1": {"a": "y", "b": 2}}"#,
        r#"{"columns": ["a", "b"], "index": [0, 1], "data": [["x", 1], ["y", 2]]}"#,
        r#"{"schema": {"fields": []}, "data": [{"a": "x", "b": 1}, {"a": "y", "b": 2}]}"#,
    ] {
        let table = open("t.json", json);
        assert_eq!(
            (table.columns.join("|"), rows(&table)),
            ("a|b".into(), vec!["x|1".into(), "y|2".into()]),
            "{json}"
        );
    }
    assert_eq!(rows(&open("t.json", r#"{"model": "m", "a": ["x", "y"], "b": [1, 2]}"#)), ["m|x|1", "m|y|2"]);
    let refusal = open_bytes("t.json", r#"{"a": ["x", "y"], "b": [1]}"#).unwrap_err().to_string();
    assert!(refusal.contains("“a” has 2 values, but “b” has 1"), "{refusal}");
    assert_eq!(open("t.json", r#"{"candidate": "x", "references": ["a", "b"]}"#).rows.len(), 1);
}

#[test]
fn a_list_is_read_as_python_and_numpy_write_it() {
    for list in [r#"['It\'s', "é\n", None]"#, "[\"It's\"\n '\\xe9\\n' nan]", r#"["It's", "\u00e9\n", null]"#]
    {
        assert_eq!(Cell::from(list).texts(), ["It's".into(), "é\n".into()], "{list}");
    }
    for output in [
        "[np.str_('a b c d')]",
        "(array(['a b c d'], dtype=object),)",
        "[{'summary_text': 'a b c d', 'score': 0.5}]",
        r#"[{"role": "user", "content": "Sum up"}, {"role": "assistant", "content": "a b c d"}]"#,
        "['a', 'b', 'c', 'd']",
    ] {
        assert_eq!(Cell::from(output).texts(), ["a b c d".into()], "{output}");
    }
    assert_eq!(Cell::from("[Music] and 'more' [1]").list(), None);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_list_gives_less_text_than_it_has(list in r#"\[('|"|\\|\\x|\\u00|e9|é|,| |None|\]|\{|\}|\(|:|1){0,12}\]"#) {
        prop_assert!(Cell::from(&*list).prose().len() <= list.len());
    }

    #[test]
    fn any_object_of_columns_is_a_whole_table_or_an_error(
        json in r#"\{("(a|0|data|columns)":(\[\]|\{\}|\[1,"é"\]|\[\[1\],\[\]\]|\[\{"a":1\}\]|\{"0":1\}|3),){0,3}"b":\[1,2\]\}"#,
    ) {
        let table = open_bytes("t.json", json).unwrap_or_default();
        prop_assert!(table.rows.iter().all(|row| row.cells.len() == table.columns.len()));
    }
}

#[test]
fn a_qualtrics_heading_is_found_though_its_first_two_rows_mostly_agree() {
    let lines = [
        "Start Date\tEnd Date\tProgress\tResponse Id\tQ1",
        "Start Date\tEnd Date\tProgress\tResponse ID\tYour summary",
        &[r#"{"ImportId":"x"}"#; 5].join("\t"),
        "2026-03-02\t2026-03-02\t100\tR_1\tThe dams hold back floods every year.",
        "2026-03-03\t2026-03-03\t100\tR_2\tFrogs and birds live in the ponds.",
    ];
    let table = open("a.tsv", &lines.join("\n"));
    assert_eq!((&*table.columns[4], table.rows.len()), ("Your summary", 2));
}
