//! `doctor`: a line for each thing that the bot needs, with what is wrong and how to mend it.

mod site;

use std::io::{self, Write};
use std::path::Path;

use anyhow::ensure;

use super::{logging, owner, run};
use crate::bot::outside::NO_CHAT;
use crate::bot::{Access, position_picture};
use crate::chat::{DoorId, Html, one_line};
use crate::config::Config;
use crate::doors::telegram::{self, Check, Verdict};
use crate::janggi::{Game, Position, Rules};
use crate::post::Post;
use crate::store;

/// With less free space, the database's write-ahead log may not fit.
const LEAST_ROOM: u64 = 20_000_000;
/// Enough for all the imports that may be kept, and a backup.
const AMPLE_ROOM: u64 = 300_000_000;
const MOST_NAMED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Also send, edit, pin and delete a board in this chat
    #[arg(long, value_name = "ID", allow_negative_numbers = true)]
    chat: Option<i64>,
}

pub async fn run(config: Config, args: Args) -> anyhow::Result<()> {
    let mut checks = check_service(&config, args.chat).await?;
    checks.push(check_database(&config.database).await);
    checks.extend(check_access(&config, args.chat).await);
    checks.push(check_disk(&config.database));
    for check in &checks {
        let verdict = match check.verdict {
            Verdict::Ok => "ok",
            Verdict::Note => "note",
            Verdict::Failed => "FAIL",
        };
        let text = logging::screened(&one_line(&check.text), &config.secrets());
        writeln!(io::stdout(), "{verdict:4}  {}: {text}", check.subject)?;
    }
    let failed = checks.iter().filter(|check| check.verdict == Verdict::Failed).count();
    ensure!(failed == 0, "{failed} of {} checks failed", checks.len());
    Ok(())
}

async fn check_service(config: &Config, chat: Option<i64>) -> anyhow::Result<Vec<Check>> {
    let Some(account) = &config.account else {
        let has_rooms = store::room_address(&config.database).await.is_ok_and(|address| address.is_some());
        let (verdict, text) = match &config.public_url {
            Some(url) => (Verdict::Note, format!("none is set, so only rooms are served, at {url}")),
            None if has_rooms => {
                (Verdict::Note, "none is set, so only rooms are served, and only by `run --lan`".to_owned())
            }
            None => (
                Verdict::Failed,
                "none is set, so only the practice chat is served: get one from @BotFather and set TELOXIDE_TOKEN, \
                 or serve the phones at home with `run --lan`"
                    .to_owned(),
            ),
        };
        let mut checks = vec![Check::new("token", verdict, text)];
        checks.extend(
            chat.map(|chat| Check::new("send", Verdict::Failed, format!("{chat} cannot be tried without a token"))),
        );
        if config.public_url.is_some() {
            checks.extend(site::check(run::ROOMS_ALONE, config.public_url.as_ref(), config.listen).await?);
        }
        return Ok(checks);
    };
    let webhook = account.webhook_url.as_ref();
    let (mut checks, telegram) = telegram::check_account(&account.token, account.api_url.as_ref(), webhook).await;
    if let Some(telegram) = &telegram {
        checks.extend(site::check(telegram.username(), config.public_url.as_ref(), config.listen).await?);
        checks.extend(config.public_url.as_ref().map(|url| telegram::check_mini_app(telegram, url)));
    }
    if let (Some(telegram), Some(chat)) = (telegram, chat) {
        if !config.allowed_chats.is_empty() && !config.allowed_chats.contains(&chat) {
            let text = format!(
                "{chat} is not listed, so add it to JANGGI_ALLOWED_CHATS, unless it has migrated from one that is"
            );
            checks.push(Check::new("allowed chats", Verdict::Note, text));
        }
        checks.extend(telegram::check_chat(&telegram, telegram::DOOR.chat(chat), boards()?).await?);
    }
    Ok(checks)
}

/// Whether the bot has an owner, whom it serves, and whether that includes `chat`. It says nothing where the database
/// is yet to be made or migrated.
async fn check_access(config: &Config, chat: Option<i64>) -> Vec<Check> {
    let door = if config.account.is_some() { telegram::DOOR } else { DoorId::ROOMS };
    let Ok(found) = store::admissions(&config.database, door.chat(chat.unwrap_or(NO_CHAT))).await else {
        return Vec::new();
    };
    // The practice chat has no owner.
    if config.account.is_none() && found.owner.is_none() && found.rooms.is_empty() {
        return Vec::new();
    }
    let access = config.account.as_ref().map(|_| owner::access(config));
    let (verdict, text) = match (&found.owner, &access) {
        (None, _) => (Verdict::Note, "there is none: open the link that `janggi-bot owner` prints"),
        (Some(owner), Some(Access::Invited)) if !owner.is_reachable => {
            (Verdict::Note, "they must send /start in their private chat with the bot to get requests")
        }
        (Some(_), Some(Access::Invited)) => (Verdict::Ok, "there is one, who gets requests in their private chat"),
        (Some(_), _) => (Verdict::Ok, "there is one"),
    };
    let chats = match &access {
        None => None,
        Some(Access::Open) => Some("every Telegram chat, since JANGGI_ACCESS is open".to_owned()),
        Some(Access::Listed(chats)) => Some(format!("the chats in JANGGI_ALLOWED_CHATS: {}", chats.len())),
        Some(Access::Invited) => Some(format!(
            "allowed chats: {}{}, members' private chats: {}, requests waiting: {}",
            found.served.len(),
            named(&found.served),
            found.members,
            found.waiting
        )),
    };
    let rooms = format!("open rooms: {}{}", found.rooms.len(), named(&found.rooms));
    let serves = Check::new("serves", Verdict::Ok, Vec::from_iter(chats.into_iter().chain([rooms])).join(", "));
    let unserved =
        chat.filter(|_| matches!(access, Some(Access::Invited)) && !found.standing.is_served()).map(|chat| {
            let text = format!("{chat} is not served: the owner can send /start there, or allow it with /chats");
            Check::new("access", Verdict::Note, text)
        });
    [Check::new("owner", verdict, text), serves].into_iter().chain(unserved).collect()
}

/// The first few titles, in brackets.
fn named(titles: &[String]) -> String {
    let shown = Vec::from_iter(titles.iter().filter(|title| !title.is_empty()).take(MOST_NAMED).map(String::as_str));
    let more = if shown.len() < titles.len() { ", …" } else { "" };
    if shown.is_empty() { String::new() } else { format!(" ({}{more})", shown.join(", ")) }
}

/// The start, and the position after one move.
fn boards() -> anyhow::Result<[Post; 2]> {
    let post = |game: &Game| Post::picture(position_picture(game), Html::text("janggi-bot doctor"));
    let mut game = Game::new(Position::default(), Rules::default());
    let start = post(&game);
    game.play(game.read("79 78")?)?;
    Ok([start, post(&game)])
}

async fn check_database(path: &Path) -> Check {
    let check = |verdict: Verdict, text: String| Check::new("database", verdict, format!("{} {text}", path.display()));
    if !path.exists() {
        return match can_be_made(path) {
            Ok(()) => check(Verdict::Note, "is not made yet: the bot makes it when it starts".to_owned()),
            Err(error) => {
                check(Verdict::Failed, format!("cannot be made ({error}): set JANGGI_DATABASE to another path"))
            }
        };
    }
    match store::examine(path).await {
        Ok(found) => {
            let age = if found.is_older { ", and is migrated at the next start" } else { "" };
            let holds = format!("open tables: {}, replies waiting: {}", found.open_tables, found.waiting_replies);
            check(Verdict::Ok, format!("is sound{age} ({holds})"))
        }
        Err(error) => check(Verdict::Failed, format!("cannot be used: {error:#}")),
    }
}

fn can_be_made(path: &Path) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.ancestors().find(|folder| folder.exists()).unwrap_or(&path);
    tempfile::tempfile_in(folder).map(drop)
}

fn check_disk(database: &Path) -> Check {
    let Some(room) = store::room_for(database) else {
        return Check::new("disk", Verdict::Note, "this system does not tell how much is free: keep 300 MB free");
    };
    let free = format!("{} MB are free for the database", room / 1_000_000);
    match room {
        ..LEAST_ROOM => Check::new("disk", Verdict::Failed, format!("only {free}: make room, or games will stop")),
        LEAST_ROOM..AMPLE_ROOM => {
            Check::new("disk", Verdict::Note, format!("only {free}: make room for imports and backups"))
        }
        _ => Check::new("disk", Verdict::Ok, free),
    }
}
