//! The commands that a chat service offers in its menu.

use crate::command::{Name, with_commands};
use crate::text::{Lang, label};

macro_rules! define_menu {
    ($($variant:ident $(($arg:ident: $kind:ty))? $($name:literal)+ => $handler:path $(, menu $menu:literal)?;)*) => {
        /// Each one's name, and what it does.
        pub fn menu(lang: Lang) -> Vec<(&'static str, String)> {
            vec![$($((Name::$variant.spellings()[0], label!(lang, $menu)),)?)*]
        }
    };
}

with_commands!(define_menu);
