use sqlx::{AssertSqlSafe, Connection, SqlSafeStr};

use super::*;
use crate::chat::{ChatId, DoorId, Person, Place, TableId, Timestamp, UpdateId};
use crate::table::{Card, Opening, Table};

const GROUP: ChatId = DoorId::named("telegram").chat(-100);

/// Makes a database from a dump of one.
pub async fn restore(database: &Path, dump: &'static str) {
    std::fs::remove_file(database).ok();
    let mut db = options(database).create_if_missing(true).connect().await.unwrap();
    db.execute(sqlx::raw_sql(dump)).await.unwrap();
    db.close().await.unwrap();
}

async fn empty() -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store::open(&folder.path().join("games.db")).await.unwrap(), folder)
}

async fn add_table(db: &mut Db, place: Place) -> Table {
    let opening = Opening::plain(1.into(), Card::default());
    let mut table = Table::open(opening, place, Timestamp(0)).unwrap();
    db.add_table(&mut table).await.unwrap();
    table
}

/// What is wrong with a statement, if anything.
async fn fault(db: &mut Db, statement: &str) -> Option<String> {
    if statement.starts_with("INSERT") && statement.split("VALUES").next().is_some_and(|head| !head.contains('(')) {
        return Some(format!("{statement}: it names no columns"));
    }
    let prepared = db.sql().prepare(AssertSqlSafe(statement.to_owned()).into_sql_str()).await;
    prepared.err().map(|error| format!("{statement}: {error}"))
}

#[tokio::test]
async fn only_a_synced_transaction_waits_for_the_disk() {
    const NORMAL: u8 = 1;
    const FULL: u8 = 2;
    let mode =
        async |db: &mut Db| -> u8 { sqlx::query_scalar("PRAGMA synchronous").fetch_one(db.sql()).await.unwrap() };
    let (store, _folder) = empty().await;
    // The second round runs statements that are already prepared.
    for _ in 0..2 {
        let mut db = store.begin(Durability::Synced).await.unwrap();
        assert_eq!(mode(&mut db).await, FULL);
        db.commit().await.unwrap();
        assert_eq!(mode(&mut db).await, NORMAL);
    }
}

#[tokio::test]
async fn every_statement_fits_the_schema() {
    let (store, _folder) = empty().await;
    let mut db = store.lock().await;
    // Any text that starts with a word in capitals, so that a misspelt verb is caught too.
    let is_sql = |text: &&str| {
        let verb = text.split_once(' ').map_or("", |words| words.0);
        verb.len() > 3 && verb != "QUEUE" && verb.bytes().all(|it| it.is_ascii_uppercase())
    };
    let sources = crate::layers::sources();
    let with_sql = sources.iter().filter(|(_, code)| code.contains("sqlx::") || code.contains("impl Writes"));
    let statements = Vec::from_iter(with_sql.flat_map(|(_, code)| code.split('"')).filter(is_sql));
    assert!(statements.len() > 70, "{}", statements.len());
    let mut faults = Vec::new();
    for statement in statements {
        for queue in ["outbox", "jobs", "inbox"] {
            faults.extend(fault(&mut db, &statement.replace("QUEUE", queue)).await);
        }
    }
    assert_eq!(faults, [""; 0]);
    for wrong in ["SELECT nmae FROM people", "DELETE FROM peeple", "SELCT 1", "INSERT INTO people VALUES (?, ?)"] {
        assert!(fault(&mut db, wrong).await.is_some(), "{wrong}");
    }
}

#[tokio::test]
async fn a_tables_id_is_never_used_again_not_even_after_the_migrations() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.db");
    restore(&path, include_str!("../../tests/fixtures/release-5f7d389/telegram.sql")).await;
    let mut old = options(&path).connect().await.unwrap();
    old.execute("UPDATE sqlite_sequence SET seq = 5000 WHERE name = 'tables'").await.unwrap();
    old.close().await.unwrap();

    let mut db = Store::open(&path).await.unwrap().lock().await;
    let first = add_table(&mut db, GROUP.into()).await;
    db.remove_table(&first).await.unwrap();
    assert_eq!([first.id, add_table(&mut db, GROUP.into()).await.id], [TableId(5001), TableId(5002)]);
}

#[tokio::test]
async fn a_table_comes_back_in_each_of_its_places() {
    let (store, _folder) = empty().await;
    let mut db = store.lock().await;
    let elsewhere = DoorId::named("far").chat(-100).into();
    let mut shared = add_table(&mut db, GROUP.into()).await;
    let other = add_table(&mut db, GROUP.into()).await;
    db.add_place(shared.id, elsewhere).await.unwrap();
    shared.places.push(elsewhere);
    assert_eq!(db.tables_at(GROUP.into()).await.unwrap(), [shared.clone(), other]);
    assert_eq!(db.tables_at(elsewhere).await.unwrap(), [shared]);
}

#[tokio::test]
async fn an_unreadable_table_frees_its_place_and_keeps_its_row() {
    let (store, _folder) = empty().await;
    let mut db = store.lock().await;
    add_table(&mut db, GROUP.into()).await;
    db.run("UPDATE tables SET state = '{'").await.unwrap();
    assert_eq!(db.tables_at(GROUP.into()).await.unwrap(), []);
    let kept: String = sqlx::query_scalar("SELECT state FROM tables").fetch_one(db.sql()).await.unwrap();
    assert_eq!((kept.as_str(), db.tables_in(GROUP).await.unwrap()), ("{", Vec::new()));
}

#[tokio::test]
async fn only_what_is_committed_stays_and_a_mark_undoes_what_follows_it() {
    let (store, _folder) = empty().await;
    let [kept, undone, dropped] = [1, 2, 3].map(|id| Person::new(id.into(), "이름"));
    let mut db = store.begin(Durability::Synced).await.unwrap();
    db.save_name(&kept).await.unwrap();
    db.mark().await.unwrap();
    db.save_name(&undone).await.unwrap();
    db.back_to_mark().await.unwrap();
    db.commit().await.unwrap();
    drop(db);
    store.begin(Durability::Lazy).await.unwrap().save_name(&dropped).await.unwrap();
    assert_eq!(store.lock().await.people(&[kept.id, undone.id, dropped.id]).await.unwrap(), [kept]);
}

#[tokio::test]
async fn each_door_has_its_own_updates() {
    let (store, _folder) = empty().await;
    let mut db = store.lock().await;
    for (door, is_new) in [("near", true), ("far", true), ("near", false)] {
        assert_eq!(
            db.first_sights(DoorId::named(door), &[UpdateId(7); 2], Timestamp(0)).await.unwrap().contains(&UpdateId(7)),
            is_new
        );
    }
}
