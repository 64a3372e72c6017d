//! The database under a tight disk, a lock, a newer release and a request to be forgotten.

use std::fs;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::fake::Answer;
use crate::rig::{CHO, DATABASE, HAN, Process, Rig, poll, record};

/// A stopped bot whose database is nearly all one expired import of 40 MB.
fn with_expired_import() -> Rig {
    let rig = Rig::started();
    rig.stop();
    rig.close(rig.sql(
        "INSERT INTO files (id, chat, at) VALUES (1, 'telegram:-10', 1);
         WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000)
         INSERT INTO file_games SELECT 1, n, hex(randomblob(20000)) FROM numbers",
    ));
    rig
}

fn files_beside_database(rig: &Rig) -> Vec<String> {
    let names = fs::read_dir(rig.path("")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| !name.starts_with(DATABASE)).collect()
}

#[test]
fn only_its_owner_may_read_the_database_its_log_and_a_backup() {
    use std::os::unix::fs::PermissionsExt;
    let rig = Rig::started();
    rig.chat(-10).open();
    rig.run(&["backup", "copy.db"]);
    let files = ["", "-wal", "-shm", ".lock"].map(|suffix| rig.path(&format!("{DATABASE}{suffix}")));
    let mode = |file: &std::path::PathBuf| fs::metadata(file).unwrap().permissions().mode() & 0o777;
    assert_eq!((files.each_ref().map(mode), mode(&rig.path("copy.db"))), ([0o600; 4], 0o600));

    rig.kill();
    files.iter().for_each(|file| fs::set_permissions(file, fs::Permissions::from_mode(0o664)).unwrap());
    rig.start();
    assert_eq!(files.each_ref().map(mode), [0o600; 4]);
}

#[test]
fn expired_imports_go_though_they_are_larger_than_the_room_left() {
    let rig = with_expired_import();
    rig.limit_file_size(fs::metadata(rig.path(DATABASE)).unwrap().len() + 8192);
    rig.start();
    rig.chat(-10).say(CHO, "/help");
    poll("the import to go", || rig.number("SELECT count(*) FROM files") == 0);
    assert!(!rig.bot().output().contains("the database failed"));
    rig.chat(-10).open();
}

#[test]
fn an_import_that_does_not_fit_is_refused_and_play_goes_on() {
    let rig = Rig::with(&[]);
    rig.limit_file_size(2 << 20);
    rig.start();
    let chat = rig.chat(-10);
    chat.upload(format!("{} {{{}}}\n\n", record(1).trim_end(), "a".repeat(3_000)).repeat(1_000).as_bytes());
    chat.hears("보관할 자리가 없어요");
    chat.open();
}

#[test]
fn a_backup_that_is_cut_short_leaves_no_file() {
    let rig = with_expired_import();
    let backup = Process::spawn(rig.command(&["backup", "copy.db"]));
    while files_beside_database(&rig).is_empty() {
        std::thread::yield_now();
    }
    backup.signal(Signal::TERM);
    if backup.exit() == Some(0) {
        assert!(fs::metadata(rig.path("copy.db")).unwrap().len() > 40_000_000);
        fs::remove_file(rig.path("copy.db")).unwrap();
    }
    assert_eq!(files_beside_database(&rig), [""; 0]);

    rig.limit_file_size(1 << 20);
    assert!(rig.refusal(rig.command(&["backup", "copy.db"])).contains("copy.db"));
    assert_eq!(files_beside_database(&rig), [""; 0]);
}

#[test]
fn a_forgotten_name_is_off_the_disk_while_the_bot_runs() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    chat.play(0);
    chat.say(HAN, "/forget");
    chat.hears("지울까요");
    chat.say(HAN, "/forget yes");
    chat.hears("지웠어요");
    let disk = ["", "-wal"].map(|end| fs::read(rig.path(&format!("{DATABASE}{end}"))).unwrap()).concat();
    let disk = String::from_utf8_lossy(&disk);
    assert!(disk.contains(CHO.name) && !disk.contains("Bada"));
}

#[test]
fn a_locked_database_does_not_keep_the_bot_from_stopping() {
    let rig = Rig::with(&[]);
    rig.fake.trouble("send", None, 40, Answer::Delay(Duration::from_secs(1)));
    (1..=40).for_each(|id| drop(rig.chat(id).say(CHO, "/start")));
    rig.start();
    rig.fake.until("the sends", |state| state.calls_of("sendmessage").len() >= 32);
    let lock = rig.sql("BEGIN IMMEDIATE");
    rig.fake.until("their answers", |state| state.posts.len() >= 32);
    let began = Instant::now();
    rig.stop();
    // The limit is ten seconds. Waiting for the lock once for each reply would take a minute.
    assert!(began.elapsed() < Duration::from_secs(30));
    rig.close(lock);
}

#[test]
fn a_database_of_a_newer_release_is_called_that() {
    let rig = Rig::started();
    rig.stop();
    rig.close(rig.sql("INSERT INTO _sqlx_migrations VALUES (9999, 'later', CURRENT_TIMESTAMP, true, x'00', 1)"));
    assert!(rig.refusal(rig.command(&[])).contains("a newer release of janggi-bot wrote it"));
}
