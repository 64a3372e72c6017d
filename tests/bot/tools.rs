//! The commands that need no chat, as scripts call them.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::rig::{DATABASE, MATE, Rig, fen_after};

#[test]
fn show_prints_json_or_the_reason_for_a_refusal() {
    let rig = Rig::with(&[]);
    let shown: Value = serde_json::from_str(&rig.run(&[&["show", "--json"], &MATE[..]].concat())).unwrap();
    assert_eq!(shown["outcome"], json!({"winner": "cho", "reason": "checkmate"}));
    assert!(rig.refusal(rig.command(&["show", "8285"])).contains("8285"));
    assert!(!rig.path(DATABASE).exists());
}

#[test]
fn perft_records_and_card_run_whatever_the_settings() {
    let rig = Rig::with(&[("JANGGI_PACING", "nonsense")]);
    assert_eq!(rig.run(&["perft", "1"]).split_whitespace().last(), Some("32"));
    fs::write(rig.path("game.gib"), format!("[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n1. {}\n", MATE[0])).unwrap();
    assert!(rig.run(&["records", "game.gib", "--json"]).contains(&fen_after(&MATE[..1])));
    rig.run(&["card", "--rules", "friendly", "--png", "card.png"]);
    assert!(fs::read(rig.path("card.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn uci_speaks_on_standard_input_and_output() {
    let rig = Rig::with(&[]);
    let mut engine = rig.command(&["uci"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(b"uci\nquit\n").unwrap();
    assert!(engine.wait_with_output().unwrap().stdout.ends_with(b"uciok\n"));
}
