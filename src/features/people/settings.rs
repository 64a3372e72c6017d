//! `/settings`, `/lang` and `/report`.

use crate::bot::prelude::*;
use crate::bot::{Settings, ticked};
use crate::chat::one_line;
use crate::command::args::{LanguageChoice, Setting, SettingsRequest, Words};

pub async fn change(cx: &mut Context<'_>, request: SettingsRequest) -> Result {
    let SettingsRequest::Change(changes) = request else { return Err(say!(cx.lang(), "settings-unknown").into()) };
    let changed = changes.into_iter().fold(cx.chat.settings.clone(), with);
    if changed.locked != cx.chat.settings.locked && !cx.actor.is_admin(cx.chat.venue.kind)? {
        return Err(say!(cx.lang(), "settings-admins-only").into());
    }
    cx.show(menu(&changed));
    cx.chat.settings = changed;
    Ok(())
}

pub async fn language(cx: &mut Context<'_>, choice: LanguageChoice) -> Result {
    match choice {
        LanguageChoice::Unsaid => cx.show(menu(&cx.chat.settings)),
        LanguageChoice::Unknown => return Err(say!(cx.lang(), "language-unknown").into()),
        LanguageChoice::Made(lang) => {
            cx.chat.settings.lang = lang;
            cx.announce(say!(lang, "language-set"));
        }
    }
    Ok(())
}

fn with(settings: Settings, setting: Setting) -> Settings {
    match setting {
        Setting::Language(lang) => Settings { lang, ..settings },
        Setting::HangulFaces(on) => Settings { faces: if on { Faces::Hangul } else { Faces::Hanja }, ..settings },
        Setting::KeepBoards(keep_boards) => Settings { keep_boards, ..settings },
        Setting::Lock(locked) => Settings { locked, ..settings },
        Setting::Tables(count) => Settings { side_tables: count - 1, ..settings },
    }
}

fn menu(settings: &Settings) -> Post {
    let rows = Setting::OFFERED.map(|values| values.iter().map(|&setting| choice(settings, setting)).collect());
    Post::from(say!(settings.lang, "settings", tables = settings.side_tables + 1)).with_rows(rows)
}

fn choice(settings: &Settings, setting: Setting) -> Button {
    let name = label!(
        settings.lang,
        match setting {
            Setting::Language(Lang::Ko) => "setting-lang-ko",
            Setting::Language(Lang::En) => "setting-lang-en",
            Setting::HangulFaces(false) => "setting-faces-hanja",
            Setting::HangulFaces(true) => "setting-faces-hangul",
            Setting::KeepBoards(false) => "setting-boards-remove",
            Setting::KeepBoards(true) => "setting-boards-keep",
            Setting::Lock(false) => "setting-lock-off",
            Setting::Lock(true) => "setting-lock-on",
            Setting::Tables(_) => "setting-tables",
        },
        count = if let Setting::Tables(count) = setting { count } else { 0 }
    );
    let is_chosen = with(settings.clone(), setting) == *settings;
    button(ticked(name, is_chosen), Command::Settings(SettingsRequest::Change(vec![setting])).tap().in_place())
}

const LONGEST_REPORT: usize = 500;

pub async fn report(cx: &mut Context<'_>, Words(text): Words) -> Result {
    let text = one_line(&text);
    if text.is_empty() || text.chars().count() > LONGEST_REPORT || cx.actor.has_tapped() {
        return Err(say!(cx.lang(), "report-how", longest = LONGEST_REPORT).into());
    }
    if !cx.surroundings.admits_report(cx.chat.place.chat) {
        return Err(say!(cx.lang(), "report-too-many").into());
    }
    cx.db.add_report(&text, cx.moment.wall).await?;
    cx.tell(say!(cx.lang(), "report-thanks"));
    Ok(())
}
