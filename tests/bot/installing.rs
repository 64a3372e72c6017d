//! What the manual says of installing and deploying.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::fake::Answer;
use crate::rig::{Rig, record};

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

/// The manifests that `cargo install --git` finds: it passes over hidden folders.
fn manifests(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| match path.file_name().unwrap().to_str().unwrap() {
        "Cargo.toml" => vec![path],
        name if name.starts_with('.') || name == "target" || name == "node_modules" || !path.is_dir() => Vec::new(),
        _ => manifests(&path),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| within(entry.unwrap().path())).collect()
}

#[test]
fn cargo_finds_one_package_to_install() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(manifests(root), [root.join("Cargo.toml")]);
}

#[test]
fn the_manuals_steps_agree_with_the_image_and_the_unit() {
    let manual = read("docs/running.md");
    let port = read("Dockerfile").lines().find_map(|line| Some(line.strip_prefix("EXPOSE ")?.to_owned())).unwrap();
    assert!(manual.contains(&format!("-e JANGGI_LISTEN=0.0.0.0:{port} -p 127.0.0.1:{port}:{port}")));
    let unit = read("deploy/janggi-bot.service");
    let state = unit.lines().find_map(|line| line.strip_prefix("StateDirectory=")).unwrap();
    assert!(manual.contains(&format!("cd /var/lib/{state};")) && manual.contains("chown --reference=. janggi.db"));
}

#[test]
fn a_server_that_keeps_its_files_to_itself_is_named_as_the_cause() {
    let rig = Rig::started();
    let file = json!({"file_id": "a", "file_unique_id": "a", "file_path": "/srv/bot-api/documents/a"});
    rig.fake.trouble("getfile", None, 1, Answer::Body(200, json!({"ok": true, "result": file}).to_string()));
    rig.chat(-10).upload(record(1).as_bytes());
    rig.chat(-10).hears("파일을 받지 못했어요");
    rig.bot().line("local mode does not serve its files");
}
