//! `/settings` and `/lang`.

use crate::host::command::Command;
use crate::host::exchange::{Done, Exchange};
use crate::host::settings::Settings;
use crate::host::views::{button, ticked};
use crate::host::{Button, Post};
use crate::janggi::fold;
use crate::render::Faces;
use crate::text::{Lang, label, say};

/// A setting with two values. Each word is spelled in English and Korean.
struct Switch {
    name: [&'static str; 2],
    values: [[&'static str; 2]; 2],
    /// Sets the first value, or the second.
    set: fn(&mut Settings, bool),
}

const SWITCHES: [Switch; 4] = [
    Switch {
        name: ["lang", "언어"],
        values: [["ko", "한국어"], ["en", "영어"]],
        set: |settings, second| settings.lang = if second { Lang::En } else { Lang::Ko },
    },
    Switch {
        name: ["faces", "글자"],
        values: [["hanja", "한자"], ["hangul", "한글"]],
        set: |settings, second| settings.faces = if second { Faces::Hangul } else { Faces::Hanja },
    },
    Switch {
        name: ["boards", "지난그림"],
        values: [["remove", "지움"], ["keep", "남김"]],
        set: |settings, second| settings.keep_boards = second,
    },
    Switch {
        name: ["lock", "잠금"],
        values: [["off", "끔"], ["on", "켬"]],
        set: |settings, second| settings.locked = second,
    },
];

impl Switch {
    fn with(&self, settings: &Settings, second: bool) -> Settings {
        let mut changed: Settings = settings.clone();
        (self.set)(&mut changed, second);
        changed
    }
}

impl Exchange<'_> {
    pub(super) fn change_settings(&mut self, args: &str) -> Done {
        let line: String = fold(args);
        let mut words = line.split([' ', '=', ',']).filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            // A value needs no name before it, but for the lock's plain on and off.
            let named: Option<&Switch> = SWITCHES.iter().find(|switch| switch.name.contains(&word));
            let value: &str = if named.is_some() { words.next().unwrap_or_default() } else { word };
            let changed = |switch: &Switch| {
                let second: bool = switch.values.iter().position(|names| names.contains(&value))? == 1;
                Some(switch.with(&self.settings, second))
            };
            let settings: Option<Settings> = named.map_or_else(|| SWITCHES[..3].iter().find_map(changed), changed);
            let settings: Settings = settings.ok_or_else(|| say!(self.lang(), "settings-unknown"))?;
            if settings.locked != self.settings.locked && !self.is_admin()? {
                return Err(say!(self.lang(), "settings-admins-only").into());
            }
            self.settings = settings;
        }
        let lang: Lang = self.lang();
        let choice = |switch: &Switch, value: usize| -> Button {
            let (name, word): (&str, &str) = (switch.name[0], switch.values[value][0]);
            let chosen: bool = switch.with(&self.settings, value == 1) == self.settings;
            button(
                ticked(label!(lang, format!("setting-{name}-{word}")), chosen),
                Command::Settings.tap(format!("{name}={word}")).in_place(),
            )
        };
        let rows = SWITCHES.iter().map(|switch| vec![choice(switch, 0), choice(switch, 1)]);
        self.show(Post::from(say!(lang, "settings")).with_rows(rows));
        Ok(())
    }

    pub(super) fn change_language(&mut self, args: &str) -> Done {
        self.settings.lang = match fold(args).as_str() {
            "" => return self.change_settings(""),
            "ko" | "kr" | "korean" | "한국어" | "한글" => Lang::Ko,
            "en" | "english" | "영어" => Lang::En,
            _ => return Err(say!(self.lang(), "language-unknown").into()),
        };
        self.tell(say!(self.lang(), "language-set"));
        Ok(())
    }
}
