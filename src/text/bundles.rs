//! Fluent at run time.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Arg, Lang, catalogue};
use crate::chat::Html;

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| Lang::ALL.map(bundle));

impl Lang {
    /// Only for the macros, which have checked the key and the arguments.
    pub fn format_unchecked(self, key: &'static str, args: &[(&'static str, &dyn Arg)]) -> Html {
        let bundle = &BUNDLES[self as usize];
        let args: FluentArgs<'_> = args.iter().map(|(name, value)| (*name, value.value(self))).collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let markup = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        debug_assert!(markup.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        markup.map_or_else(|| Html::text(key), Html::trusted)
    }
}

fn bundle(lang: Lang) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(lang.code().parse().into_iter().collect());
    // The isolation marks would end up inside commands that people copy.
    bundle.set_use_isolating(false);
    for &source in catalogue::sources(lang) {
        // The build has refused any file with an error or a repeated key.
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read);
        bundle.add_resource_overriding(resource);
    }
    let added = bundle.add_function("JOSA", |args, _| match args {
        [FluentValue::String(word), FluentValue::String(pair)] => attach(word, pair).into(),
        [FluentValue::Number(number), FluentValue::String(pair)] => attach(&number.as_string(), pair).into(),
        _ => FluentValue::Error,
    });
    debug_assert!(added.is_ok());
    bundle
}

/// `markup` and the fitting one of a `pair`, whose first is the form that follows a consonant: `이/가`, `으로/로`.
pub fn attach(markup: &str, pair: &str) -> String {
    const RIEUL: u32 = 8;
    let (after_consonant, after_vowel): (&str, &str) = pair.split_once('/').unwrap_or((pair, pair));
    let last: Option<char> = Html::trusted(markup.to_owned()).plain().chars().rfind(|letter| letter.is_alphanumeric());
    let spoken: Option<char> = last.map(|letter| match letter.to_digit(10) {
        Some(digit) => ['영', '일', '이', '삼', '사', '오', '육', '칠', '팔', '구'][digit as usize],
        None => letter,
    });
    let final_consonant: u32 = match spoken {
        Some(syllable @ '가'..='힣') => (u32::from(syllable) - u32::from('가')) % 28,
        _ => 0,
    };
    let open: bool = final_consonant == 0 || (final_consonant == RIEUL && after_consonant.starts_with("으로"));
    format!("{markup}{}", if open { after_vowel } else { after_consonant })
}

#[cfg(test)]
mod tests {
    use super::attach;

    #[test]
    fn the_particle_follows_the_sound() {
        let cases =
            [("마", "이/가", "마가"), ("상", "을/를", "상을"), ("졸", "으로/로", "졸로"), ("병", "으로/로", "병으로")];
        let numbers = [("83", "으로/로", "83으로"), ("78", "으로/로", "78로"), ("<b>71</b>", "은/는", "<b>71</b>은")];
        for (word, pair, whole) in cases.into_iter().chain(numbers) {
            assert_eq!(attach(word, pair), whole);
        }
    }
}
