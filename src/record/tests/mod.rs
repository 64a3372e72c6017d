mod loose;
mod pgn;
mod reading;
mod writing;

use super::*;

fn all(text: impl AsRef<[u8]>) -> Vec<Record> {
    read(text.as_ref()).unwrap().collect()
}

fn one(text: impl AsRef<[u8]>) -> Record {
    let mut records = all(text);
    assert_eq!(records.len(), 1, "{records:?}");
    records.remove(0)
}

fn plies(record: &Record) -> String {
    record.game.plies().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
