use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

const GRADED: &str = "summary,grade\nBees.,1\nThey buzz.,1\nBees carry polen.,3\nBees fly. They carry pollen.,4\n\
                      Bees carry pollen and so the orchards bear fruit.,5\n";

fn folder(train: &str, test: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let source = "Bees carry pollen between flowers, so that orchards bear fruit.";
    for (name, text) in [("source.txt", source), ("train.csv", train), ("test.csv", test)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn replicate(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sumlens"));
    command.arg("replicate").arg(folder.path()).env_remove("WNSEARCHDIR").env("SUMLENS_CACHE", folder.path());
    command
}

fn refusal(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.assert().code(2).get_output().stderr).into_owned()
}

#[test]
fn bad_tables_are_refused_with_their_file_and_cause() {
    for (train, test, cause) in [
        (
            GRADED,
            "summary,grade\nBees.,2\nBees.,B+\n",
            "test.csv: row 3: the grade “B+” is not a whole number",
        ),
        (GRADED, "summary,mark\nBees.,2\n", "test.csv: there is no column “grade”"),
        ("summary,grade\nBees.,2\n", GRADED, "train.csv has 1 summaries"),
    ] {
        let message = refusal(&mut replicate(&folder(train, test)));
        assert!(message.contains(cause), "{message}");
    }
}

#[cfg(not(feature = "language"))]
#[test]
fn a_build_without_the_language_layer_says_so() {
    assert!(refusal(&mut replicate(&folder(GRADED, GRADED))).contains("Cargo feature `language`"));
}

#[cfg(feature = "language")]
mod with_language {
    use super::*;

    #[test]
    fn the_tables_have_the_papers_rows_beside_length_alone() {
        let folder = folder(GRADED, "summary,grade\nBees.,1\nFlowers.,4\n");
        let wordnet = concat!(env!("CARGO_MANIFEST_DIR"), "/../wordnet/tests/tiny");
        let output = replicate(&folder).env("WNSEARCHDIR", wordnet).unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let printed = String::from_utf8(output.stdout).unwrap();
        let tables: Vec<_> = printed.split("###").skip(1).collect();
        let rows = |table: &&str| table.lines().filter(|line| line.starts_with("| ")).count() - 2;
        assert_eq!(tables.iter().map(rows).collect::<Vec<_>>(), [6, 8, 5, 1]);
        // By length, one word earns a 1, which is right once and 3 off once.
        assert!(tables.iter().all(|table| table.trim_end().ends_with("| 1.500 | 0.500 | 0.500 |  |")));
    }

    #[test]
    fn a_missing_wordnet_is_a_warning_and_a_broken_one_an_error() {
        let folder = folder(GRADED, GRADED);
        let warning = String::from_utf8(replicate(&folder).unwrap().stderr).unwrap();
        assert_eq!(warning.contains("WordNet was not found"), !fs::exists("/usr/share/wordnet").unwrap());
        assert!(refusal(replicate(&folder).env("WNSEARCHDIR", folder.path())).contains("WNSEARCHDIR"));
        fs::create_dir(folder.path().join("wordnet")).unwrap();
        fs::write(folder.path().join("wordnet/wordnet.bin"), "<html>").unwrap();
        assert!(refusal(&mut replicate(&folder)).contains("not Sumlens's WordNet file"));
    }
}
