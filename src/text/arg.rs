//! The values of a message's variables.

use fluent_bundle::FluentValue;

use super::Lang;
use crate::chat::Html;
use crate::janggi::{Point, Score};

/// Something that can stand in a message. Text is escaped on its way in.
pub trait Arg: Sync {
    fn value(&self, lang: Lang) -> FluentValue<'static>;
}

macro_rules! args {
    ($($($kind:ty),+ => |$it:ident| $value:expr;)*) => {$($(
        impl Arg for $kind {
            fn value(&self, _: Lang) -> FluentValue<'static> {
                let $it = self;
                $value.into()
            }
        }
    )+)*};
}

args! {
    u8, u16, u32, u64, usize => |number| *number;
    Html => |html| html.markup().to_owned();
    str, String => |text| Html::text(text).markup().to_owned();
    Point, Score => |it| it.to_string();
}

impl<T: Arg + ?Sized> Arg for &T {
    fn value(&self, lang: Lang) -> FluentValue<'static> {
        T::value(self, lang)
    }
}
