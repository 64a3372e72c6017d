//! `doctor`: a line for each thing that the bot needs, with what is wrong and how to mend it.

use std::io::{self, Write};
use std::path::Path;

use anyhow::ensure;

use super::{logging, owner};
use crate::bot::outside::NO_CHAT;
use crate::bot::{Access, position_picture};
use crate::chat::{Html, one_line};
use crate::config::Config;
use crate::doors::telegram::{self, Check, Verdict};
use crate::janggi::{Game, Position, Rules};
use crate::post::Post;
use crate::store;

/// With less free space, the database's write-ahead log may not fit.
const LEAST_ROOM: u64 = 20_000_000;
/// Enough for all the imports that may be kept, and a backup.
const AMPLE_ROOM: u64 = 300_000_000;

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
        if let Some(url) = &config.public_url {
            return Ok(vec![Check::new(
                "token",
                Verdict::Note,
                format!("none is set, so only rooms are served, at {url}"),
            )]);
        }
        let text = "none is set, so only the practice chat is served: get one from @BotFather, and set TELOXIDE_TOKEN";
        return Ok(vec![Check::new("token", Verdict::Failed, text)]);
    };
    let webhook = account.webhook_url.as_ref();
    let (mut checks, telegram) = telegram::check_account(&account.token, account.api_url.as_ref(), webhook).await;
    if let Some(telegram) = &telegram {
        checks.extend(telegram::check_board(telegram, config.public_url.as_ref(), config.listen).await);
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

/// Whether the bot has an owner, and whether they allow `chat`. It says nothing where the settings decide, or where the
/// database is yet to be made or migrated.
async fn check_access(config: &Config, chat: Option<i64>) -> Vec<Check> {
    if config.account.is_none() || !matches!(owner::access(config), Access::Invited) {
        return Vec::new();
    }
    let found = store::owner_and_standing(&config.database, telegram::DOOR.chat(chat.unwrap_or(NO_CHAT))).await;
    let Ok((owner, standing)) = found else { return Vec::new() };
    let (verdict, text) = match owner {
        None => {
            (Verdict::Note, "there is none, so no new chat is served: open the link that `janggi-bot owner` prints")
        }
        Some(owner) if owner.is_reachable => (Verdict::Ok, "there is one, who gets requests in their private chat"),
        Some(_) => (Verdict::Note, "they must send /start in their private chat with the bot to get requests"),
    };
    let unserved = chat.filter(|_| !standing.is_served()).map(|chat| {
        let text = format!("{chat} is not served: the owner can send /start there, or allow it with /chats");
        Check::new("access", Verdict::Note, text)
    });
    [Check::new("owner", verdict, text)].into_iter().chain(unserved).collect()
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
