//! Fluent at run time.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Arg, Lang, catalogue, particle};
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
        [FluentValue::String(word), FluentValue::String(pair)] => particle::attach(word, pair).into(),
        [FluentValue::Number(number), FluentValue::String(pair)] => particle::attach(&number.as_string(), pair).into(),
        _ => FluentValue::Error,
    });
    debug_assert!(added.is_ok());
    bundle
}
