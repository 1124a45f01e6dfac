//! `sumlens model get`, against a hub on this computer.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use assert_cmd::Command;

const NETWORK: &str = "onnx/model_quantized.onnx";

/// Its address, and the first byte of each request. It hangs up after `most_bytes` of an answer.
fn hub(content: impl Fn(&str) -> Vec<u8> + Send + 'static, most_bytes: usize) -> (String, Receiver<usize>) {
    let (listener, (log, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<_> =
                BufReader::new(&stream).lines().map(Result::unwrap).take_while(|it| !it.is_empty()).collect();
            let from = head
                .iter()
                .find_map(|it| it.split_once("bytes=")?.1.trim_end_matches('-').parse().ok())
                .unwrap();
            let whole = content(if head[0].contains(NETWORK) { NETWORK } else { "tokenizer.json" });
            let rest = &whole[from..];
            _ = log.send(from);
            _ = write!(
                stream,
                "HTTP/1.1 206 Partial Content\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                rest.len()
            );
            _ = stream.write_all(&rest[..rest.len().min(most_bytes)]);
        }
    });
    (address, requests)
}

/// Whether it succeeded, and what it said.
fn get(hub: &str, folder: &Path) -> (bool, String) {
    let mut command = Command::cargo_bin("sumlens").unwrap();
    command.args(["model", "get", "meaning"]).env("HF_ENDPOINT", hub).env("SUMLENS_MODEL", folder);
    let output = command.env("NO_PROXY", "127.0.0.1").output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn another_file_than_the_pinned_one_is_thrown_away() {
    let (folder, (hub, _requests)) =
        (tempfile::tempdir().unwrap(), hub(|_| b"a login page".into(), usize::MAX));
    let (is_done, said) = get(&hub, folder.path());
    assert!(!is_done && said.contains("pinned checksum"), "{said}");
    assert_eq!(fs::read_dir(folder.path().join("onnx")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs the model: ./x model"]
fn a_download_goes_on_where_it_stopped_and_is_not_made_twice() {
    let model = PathBuf::from(std::env::var_os("SUMLENS_MODEL").unwrap());
    let network = fs::read(model.join(NETWORK)).unwrap();
    let (hub, requests) = hub(move |path| fs::read(model.join(path)).unwrap(), 15_000_000);
    let folder = tempfile::tempdir().unwrap();
    let (is_done, said) = get(&hub, folder.path());
    assert!(!is_done && said.contains("run this again") && !folder.path().join(NETWORK).exists(), "{said}");
    assert!(get(&hub, folder.path()).0 && get(&hub, folder.path()).0);
    assert_eq!(requests.try_iter().collect::<Vec<_>>(), [0, 15_000_000, 0]);
    assert!(fs::read(folder.path().join(NETWORK)).unwrap() == network);
}
