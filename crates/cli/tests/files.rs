//! Files as people really save them.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;
use sumlens_tables::{File, Options, read};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
const PRODUCED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../import/tests/fixtures/producers");

/// The exit status, standard output and standard error.
fn sumlens<'a>(folder: &Path, arguments: impl IntoIterator<Item = &'a str>) -> (i32, String, String) {
    let output = Command::cargo_bin("sumlens").unwrap().current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

fn column(csv: &str, name: &str) -> Vec<String> {
    let table = read(&[File::new("out.csv", csv.into())], &Options::default()).unwrap();
    let column = table.column(name).unwrap_or_else(|| panic!("no {name} in {csv}"));
    table.rows.iter().map(|row| row.cells[column].text().into()).collect()
}

#[test]
fn each_case_gives_its_result() {
    for line in fs::read_to_string(format!("{CASES}/files.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let listed = |key: &str| case[key].as_array().into_iter().flatten().map(|it| it.as_str().unwrap());
        let folder = Path::new(CASES).join("files").join(case["folder"].as_str().unwrap());
        let (status, printed, said) = sumlens(&folder, listed("args"));
        let flat = printed.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            status == 0
                && listed("prints").all(|words| flat.contains(words))
                && !listed("lacks").any(|words| flat.contains(words))
                && listed("says").all(|words| said.to_lowercase().contains(words)),
            "{line}\n{printed}\n{said}"
        );
        for (key, expected) in case["scores"].as_object().into_iter().flatten() {
            let values = match serde_json::from_str::<Value>(&printed) {
                Ok(answer) => vec![answer["scores"][key].to_string()],
                Err(_) => column(&printed, key),
            };
            assert!((values[0].parse::<f64>().unwrap() - expected.as_f64().unwrap()).abs() < 1e-9, "{line}");
            assert!(case["rows"].as_u64().is_none_or(|rows| rows == values.len() as u64), "{line}");
        }
    }
}

#[test]
fn a_folder_of_hand_ins_of_every_kind_is_a_class() {
    let folder = folder(&[("in/.DS_Store", "\0"), ("in/~$Ann.docx", ""), ("in/Eve.png", "")]);
    let hand_ins = [
        ("libreoffice.docx", "Egypt summary - Ann Okafor.docx"),
        ("pdflatex.pdf", "Egypt summary - Bo Lind.pdf"),
        ("libreoffice.odt", "Egypt summary - Cy Holt.odt"),
        ("libreoffice.rtf", "Egypt summary - Di Abara.rtf"),
        ("essay.txt", "the text.txt"),
    ];
    for (fixture, name) in hand_ins {
        fs::copy(format!("{PRODUCED}/{fixture}"), folder.path().join("in").join(name)).unwrap();
    }
    fs::write(folder.path().join("in/Eve.png"), b"\x89PNG\r\n\x1a\n\0\0").unwrap();
    let (status, printed, said) =
        sumlens(folder.path(), ["batch", "in", "-r", "in/the text.txt", "-m", "rouge2"]);
    assert_eq!(column(&printed, "rouge2.f"), ["1", "1", "1", "1", ""]);
    assert_eq!(column(&printed, "name")[0], "Egypt summary - Ann Okafor");
    assert!(
        status == 1 && said.contains("Eve.png is a picture") && said.contains("look them over"),
        "{said}"
    );
}

#[test]
fn several_sources_are_one_whose_names_are_not_scored() {
    let talk = "1\n00:00:01,000 --> 00:00:02,000\nAna: Ferries resume\n";
    let folder = folder(&[
        ("docs/harbour.md", "Storms *closed* it"),
        ("docs/talk.srt", talk),
        ("c.txt", "Ferries resume. Storms closed it."),
    ]);
    let expected = "<doc name=\"harbour.md\">\nStorms closed it\n\n<doc name=\"talk.srt\">\nFerries resume\n";
    assert_eq!(sumlens(folder.path(), ["text", "docs"]).1, expected);
    let (_, printed, _) =
        sumlens(folder.path(), "score -s docs/harbour.md docs/talk.srt -c c.txt -m js --json".split(' '));
    assert_eq!(serde_json::from_str::<Value>(&printed).unwrap()["scores"]["js.bits"], 0.0);
}

#[test]
fn where_two_readings_are_plausible_it_stops_and_names_the_flag() {
    let long = "The storm closed the harbour and then the ferries stayed in port all week.";
    let table = format!("reference,mine,yours\nA storm closed it.,{long},The storm closed the harbour.\n");
    let form = "Name,Question one,Second\nAna,x,y\n"
        .replace("Question one", "First")
        .replace('x', long)
        .replace(",y", ",It was quite hard to do.");
    let folder = folder(&[
        ("t.csv", &table),
        ("form.csv", &form),
        ("s.txt", long),
        ("Ana.txt", "a b\nc d\n"),
        ("Bo.txt", "a\nc\n"),
    ]);
    for (command, flag) in [
        ("batch t.csv -m rouge1", "--column \"mine=candidate\""),
        ("batch form.csv -s s.txt -m js --class=false", "--column \"First=candidate\""),
        ("batch Ana.txt Bo.txt -r s.txt -m rouge1", "--text-files whole"),
    ] {
        let (status, printed, said) = sumlens(folder.path(), command.split(' '));
        assert!(status == 2 && printed.is_empty() && said.contains(flag), "{command}: {said}");
        let decided = format!("{command} {}", flag.replace('"', ""));
        assert_eq!(sumlens(folder.path(), decided.split(' ')).0, 0, "{decided}");
    }
}

#[test]
fn lists_are_read_as_said_and_the_assumption_is_stated() {
    let folder = folder(&[
        ("t.csv", "prediction,reference\na b c d,\"['a b' 'c d']\"\n"),
        ("several.jsonl", r#"{"machine_summaries": ["A b. C d.", "E f. G h."], "reference": "a b c"}"#),
    ]);
    let (_, printed, said) = sumlens(folder.path(), "batch t.csv -m rouge1".split(' '));
    assert!(said.contains("as several references") && said.contains("--lists"), "{said}");
    assert_eq!(column(&printed, "rouge1.precision"), ["0.5"]);
    let (_, printed, _) = sumlens(folder.path(), "batch t.csv -m rouge1 --lists sentences".split(' '));
    assert_eq!(column(&printed, "rouge1.precision"), ["1"]);
    let (status, _, said) = sumlens(folder.path(), ["batch", "several.jsonl"]);
    assert!(status == 2 && said.contains("several summaries"), "{said}");
}

#[test]
fn line_aligned_ratings_go_with_their_systems_or_are_said_to_be_unused() {
    let (refs, lead) = (
        "Storms shut it.\nBees left us.\n",
        "Storms shut it and the ferries stayed in port all week.\nBees left us and the growers hired new hives at once.\n",
    );
    let folder = folder(&[
        ("refs.txt", refs),
        ("bart.txt", refs),
        ("lead.txt", lead),
        ("bart_fluency.txt", "4,5\n3\n"),
        ("lead_fluency.txt", "1\n2\n"),
        ("people.txt", "1\n1\n"),
    ]);
    let command =
        "batch refs.txt bart.txt lead.txt bart_fluency.txt lead_fluency.txt people.txt --long -m rouge1";
    let (_, printed, said) = sumlens(folder.path(), command.split(' '));
    assert_eq!(column(&printed, "fluency"), ["4.5", "1", "3", "2"]);
    assert!(
        said.contains("lead.txt=candidate") && said.contains("“people.txt” is not set against"),
        "{said}"
    );
}

#[test]
fn score_takes_an_array_or_indented_json() {
    let request = "{\n \"candidate\": \"a b\",\n \"references\": [\"a\"], \"metrics\": [\"rouge1\"]\n}";
    let folder = folder(&[
        ("array.json", &format!("[\n{request},\n{request}\n]")),
        ("two.json", &request.repeat(2)),
        ("cut.json", "[{\"candidate\""),
    ]);
    for name in ["array.json", "two.json"] {
        assert_eq!(sumlens(folder.path(), ["score", name]).1.matches("\"rouge1.precision\":0.5").count(), 2);
    }
    assert!(sumlens(folder.path(), ["score", "cut.json"]).2.contains("JSON Lines"));
}
