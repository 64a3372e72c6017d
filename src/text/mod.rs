//! All wording, from the Fluent files in `locales`.

mod particle;
mod terms;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::chat::Html;

pub use terms::Arg;

/// A language that the bot speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    Ko,
    En,
}

/// A message as [`Html`]: `say!(lang, "key", piece = piece, to = point)`. Each argument is an [`Arg`].
macro_rules! say {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.format(&$key, &[$((stringify!($name), &$value as &dyn $crate::text::Arg)),*])
    };
}

/// A message as plain text, for a button or a picture.
macro_rules! label {
    ($($message:tt)*) => { $crate::text::say!($($message)*).plain() };
}

pub(crate) use {label, say};

macro_rules! files {
    ($($name:literal),*) => {
        [[$(include_str!(concat!("../../locales/ko/", $name, ".ftl"))),*],
         [$(include_str!(concat!("../../locales/en/", $name, ".ftl"))),*]]
    };
}

/// The Fluent sources of each language.
const SOURCES: [[&str; 7]; 2] = files!("terms", "card", "game", "chat", "study", "lesson", "refusal");

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| Lang::ALL.map(Lang::bundle));

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::Ko, Lang::En];

    pub fn code(self) -> &'static str {
        self.pick(["en", "ko"])
    }

    pub fn from_code(code: &str) -> Option<Lang> {
        Lang::ALL.into_iter().find(|lang| lang.code() == code)
    }

    /// This language's spelling of a typed word, given in English and Korean.
    pub fn pick<T>(self, [english, korean]: [T; 2]) -> T {
        if self == Lang::Ko { korean } else { english }
    }

    /// The work of [`say!`]. A missing message or argument fails a test, and in a release shows as its name.
    pub fn format(self, key: &str, args: &[(&'static str, &dyn Arg)]) -> Html {
        let bundle: &FluentBundle<FluentResource> = &BUNDLES[self as usize];
        let args: FluentArgs<'_> = args.iter().map(|(name, value)| (*name, value.value(self))).collect();
        let mut errors: Vec<FluentError> = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let markup: Option<String> = pattern.map(|it| bundle.format_pattern(it, Some(&args), &mut errors).into_owned());
        debug_assert!(markup.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        markup.map_or_else(|| Html::text(key), Html::trusted)
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle: FluentBundle<FluentResource> =
            FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // The isolation marks would end up inside commands that people copy.
        bundle.set_use_isolating(false);
        for source in SOURCES[self as usize] {
            let resource: FluentResource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read);
            bundle.add_resource_overriding(resource);
        }
        let added: Result<(), FluentError> = bundle.add_function("JOSA", |args, _| match args {
            [FluentValue::String(word), FluentValue::String(pair)] => particle::attach(word, pair).into(),
            [FluentValue::Number(number), FluentValue::String(pair)] => {
                particle::attach(&number.as_string(), pair).into()
            }
            _ => FluentValue::Error,
        });
        debug_assert!(added.is_ok());
        bundle
    }
}
