//! No subcommand destroys a file, and none stops at a closed pipe.
#![cfg(unix)]

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::{Command, Output};
use std::{io, thread};

use tempfile::TempDir;

const BATCH: &str = "batch t.csv -m rouge1";
const GRADE: &str = "grade -s source.txt -t graded.csv";
/// The first row's recall: it has one of its reference's two words.
const SCORED: &str = ",0.5,";

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let graded = "Bees fly.,1\nBees carry pollen to flowers.,2\n".repeat(3);
    for (name, text) in [
        ("t.csv", "reference,candidate,x,y\na b,a,1,2\nc d,c d,2,4\n"),
        ("source.txt", "Bees fly about and carry pollen between flowers."),
        ("graded.csv", &format!("summary,grade\n{graded}")),
        ("class.csv", "summary\nBees fly.\n"),
        ("requests.jsonl", "{\"candidate\": \"a\"}\n"),
        ("old.csv", "old"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// `line` follows the command's name in a shell, so it may redirect.
fn command(folder: &TempDir, before: &str, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.current_dir(folder).args([
        "-c",
        &format!("{before} exec \"$0\" {line}"),
        env!("CARGO_BIN_EXE_sumlens"),
    ]);
    shell
}

fn sumlens(folder: &TempDir, line: &str) -> Output {
    command(folder, "", line).output().unwrap()
}

fn succeeds(folder: &TempDir, line: &str) -> String {
    let output = sumlens(folder, line);
    assert!(output.status.success(), "{line}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn contents(folder: &TempDir) -> BTreeMap<std::ffi::OsString, Option<Vec<u8>>> {
    fs::read_dir(folder).unwrap().flatten().map(|it| (it.file_name(), fs::read(it.path()).ok())).collect()
}

/// With this cause, before any result, and leaving the folder as it was.
fn assert_refused(folder: &TempDir, line: &str, cause: &str) {
    let (before, output) = (contents(folder), sumlens(folder, line));
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && said.contains(cause), "{line}: {output:?}");
    assert!(output.stdout.is_empty() && !said.contains("Trained on"), "{line}: {output:?}");
    assert_eq!(contents(folder), before, "{line}");
}

#[test]
fn no_output_may_be_an_input() {
    let folder = folder();
    symlink("t.csv", folder.path().join("soft.csv")).unwrap();
    symlink(".", folder.path().join("here")).unwrap();
    for link in ["hard.csv", "out.csv.checkpoint"] {
        fs::hard_link(folder.path().join("t.csv"), folder.path().join(link)).unwrap();
    }
    succeeds(&folder, &format!("{GRADE} --save grader.json"));
    for line in [
        "batch t.csv -o t.csv",
        "batch t.csv -o \"$PWD/here/./t.csv\"",
        "batch t.csv -o soft.csv",
        "batch soft.csv -o t.csv",
        "batch t.csv -o hard.csv",
        "batch - -o t.csv <t.csv",
        "batch /dev/stdin -o t.csv <t.csv",
        "batch t.csv >>t.csv",
        "batch t.csv -o out.csv --latex /dev/stdout >>t.csv",
        "batch t.csv -s source.txt --latex source.txt",
        "batch t.csv -r old.csv -o old.csv",
        "batch t.csv --ideas old.csv -o old.csv",
        "batch t.csv --meaning -o out.csv",
        &format!("{GRADE} class.csv -o graded.csv"),
        &format!("{GRADE} class.csv -o class.csv"),
        &format!("{GRADE} class.csv --save class.csv"),
        &format!("{GRADE} --save source.txt"),
        "grade --grader grader.json class.csv >>grader.json",
        "score requests.jsonl >>requests.jsonl",
        "score <requests.jsonl >>requests.jsonl",
        "score -c old.csv -r source.txt >>source.txt",
        "compare t.csv --columns x y >>t.csv",
        "pyramid old.csv >>old.csv",
        "replicate . >>source.txt",
    ] {
        assert_refused(&folder, line, "are the same file");
    }
}

#[test]
fn no_output_may_be_another() {
    let folder = folder();
    symlink("new.csv", folder.path().join("dangling.tex")).unwrap();
    for line in [
        &format!("{BATCH} -o new.csv --latex ./new.csv"),
        &format!("{BATCH} -o new.csv --latex dangling.tex"),
        &format!("{BATCH} --latex old.csv >>old.csv"),
        &format!("{BATCH} --meaning -o new.csv --latex new.csv.checkpoint"),
        &format!("{GRADE} class.csv -o old.csv --save old.csv"),
    ] {
        assert_refused(&folder, line, "are the same file");
    }
    assert_eq!(sumlens(&folder, &format!("{BATCH} -o old.csv 2>>old.csv")).status.code(), Some(2));
    assert!(text(&folder, "old.csv").starts_with("oldsumlens: --output old.csv and standard error"));
}

#[test]
fn mistakes_are_found_before_any_work() {
    let folder = folder();
    symlink("loop.csv", folder.path().join("loop.csv")).unwrap();
    let systems: String = (0..201).map(|at| format!("s{at},a b,a\n")).collect();
    fs::write(folder.path().join("systems.csv"), format!("system,reference,candidate\n{systems}")).unwrap();
    fs::write(folder.path().join("long.csv"), format!("summary,notes\nBees fly.,{}\n", "x".repeat(32_768)))
        .unwrap();
    for (line, cause) in [
        (&*format!("{BATCH} --latex absent/m.tex"), "there is no folder"),
        (&format!("{BATCH} --latex ."), "it is a folder"),
        (&format!("{BATCH} --latex new/"), "it is a folder"),
        (&format!("{BATCH} --latex loop.csv"), "cannot write loop.csv"),
        (&format!("{BATCH} -o old.csv --latex m.tex --latex-scores rouge2.f"), "no score “rouge2.f”"),
        ("batch systems.csv -o old.csv --latex m.tex", "200"),
        ("batch source.txt absent.txt -s source.txt", "cannot open absent.txt"),
        (&format!("{GRADE} class.csv --save g.json -o absent/out.csv"), "there is no folder"),
        (&format!("{GRADE} long.csv --save g.json -o out.xlsx"), "32,767"),
    ] {
        assert_refused(&folder, line, cause);
    }
}

#[test]
fn a_write_that_fails_keeps_the_old_file() {
    let folder = folder();
    let before = contents(&folder);
    for line in
        [format!("{BATCH} -o old.csv"), format!("{BATCH} --latex old.csv"), format!("{GRADE} --save old.csv")]
    {
        // No file may grow, as on a full disk.
        let output = command(&folder, "trap '' XFSZ; ulimit -f 0;", &line).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write old.csv"), "{output:?}");
        assert_eq!((output.status.code(), &contents(&folder)), (Some(2), &before));
    }
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_the_links_to_it() {
    let folder = folder();
    let mode = |name: &str| fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o777;
    fs::set_permissions(folder.path().join("old.csv"), Permissions::from_mode(0o660)).unwrap();
    symlink("old.csv", folder.path().join("link.csv")).unwrap();
    let line = format!("{BATCH} -o link.csv --latex new.tex");
    assert!(command(&folder, "umask 027;", &line).output().unwrap().status.success());
    assert!(folder.path().join("link.csv").is_symlink() && text(&folder, "old.csv").contains(SCORED));
    assert_eq!((mode("old.csv"), mode("new.tex")), (0o660, 0o640));
}

#[test]
fn devices_and_descriptors_are_written_to_and_not_replaced() {
    let folder = folder();
    assert_eq!(succeeds(&folder, &format!("{BATCH} -o /dev/null --latex /dev/null")), "");
    let both = succeeds(&folder, &format!("{BATCH} -o /dev/stdout --latex /dev/stdout"));
    assert!(both.starts_with("reference,") && both.ends_with("\\end{table}\n"), "{both}");
    succeeds(&folder, &format!("{GRADE} --save /dev/stdout >>old.csv"));
    assert!(text(&folder, "old.csv").starts_with("old{"));
    succeeds(&folder, &format!("{BATCH} >log.txt 2>&1"));
    assert!(text(&folder, "log.txt").contains(SCORED));

    let fifo = folder.path().join("fifo.csv");
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let reader = thread::spawn({
        let fifo = fifo.clone();
        || fs::read_to_string(fifo).unwrap()
    });
    succeeds(&folder, &format!("{BATCH} -o fifo.csv"));
    assert!(fs::metadata(fifo).unwrap().file_type().is_fifo() && reader.join().unwrap().contains(SCORED));
}

#[test]
fn a_closed_pipe_stops_nothing() {
    let folder = folder();
    fs::write(folder.path().join("bad.csv"), "reference,candidate\na b,a\na,b,c\na,a\n").unwrap();
    for (line, status) in [
        (&*format!("{BATCH} --latex m.tex"), 0),
        (&format!("{GRADE} class.csv --save g.json -o out.csv"), 0),
        ("batch bad.csv", 1),
        ("batch absent.csv", 2),
        ("score requests.jsonl", 0),
        ("compare t.csv --columns x y", 0),
    ] {
        let (reader, closed) = io::pipe().unwrap();
        drop(reader);
        let ended = command(&folder, "", line).stdout(closed.try_clone().unwrap()).stderr(closed).status();
        assert_eq!(ended.unwrap().code(), Some(status), "{line}");
    }
    assert!(
        text(&folder, "m.tex").contains("\\end{table}") && text(&folder, "g.json").contains("sumlens-grader")
    );
    assert!(text(&folder, "out.csv").contains("predicted"));
}

#[test]
#[ignore = "needs the model: ./x model"]
fn another_file_in_the_checkpoints_place_is_kept() {
    let folder = folder();
    fs::write(folder.path().join("out.csv.checkpoint"), "My notes\n").unwrap();
    assert_refused(&folder, &format!("{BATCH} --meaning -o out.csv"), "it is not a checkpoint");
}
