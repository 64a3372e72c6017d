//! Parses messages and buttons into `Command` values. Each is parsed once, here, with no database and no wording.

pub mod args;
mod button;
mod list;
pub mod request;
mod talk;
#[cfg(test)]
mod tests;
mod wish;

use std::fmt;

use args::*;

use crate::words::pages::{GuidePage, HelpPage};

pub use button::{Stamp, Tap};
pub use list::Need;
pub(crate) use list::with_commands;
pub use request::Request;
pub use talk::{Address, Labelled, Talk};

macro_rules! define {
    ($(
        $variant:ident $(($arg:ident: $kind:ty))? $($name:literal)+ => $handler:path, [$($need:ident),*]
        $(, menu $menu:literal)? $(, usage $usage:literal)? $(, shortcut $label:literal $words:literal)?;
    )*) => {
        /// A command with its argument. It displays as it would be typed, without the slash.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command {
            $($variant $(($kind))?),*
        }

        /// A command without its argument.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Name {
            $($variant),*
        }

        impl Name {
            pub const ALL: &[Name] = &[$(Name::$variant),*];

            /// English, Korean, then other spellings.
            pub fn spellings(self) -> &'static [&'static str] {
                match self { $(Name::$variant => &[$($name),+]),* }
            }

            pub fn has(self, need: Need) -> bool {
                match self { $(Name::$variant => <[Need]>::contains(&[$(Need::$need),*], &need)),* }
            }

            /// Whether it can take these words after it, and ignores none of them.
            pub fn reads(self, args: &str) -> bool {
                let args = args.trim();
                let is_empty = !args.contains(char::is_alphanumeric);
                match self { $(Name::$variant => is_empty $(|| <$kind as Args>::reads(args))?),* }
            }

            /// The command of this name with the words that followed it.
            pub fn with(self, args: &str) -> Command {
                match self { $(Name::$variant => Command::$variant $((<$kind as Args>::read(args.trim())))?),* }
            }
        }

        impl Command {
            pub fn name(&self) -> Name {
                match self { $(Command::$variant { .. } => Name::$variant),* }
            }

            fn args(&self) -> String {
                match self { $(Command::$variant $(($arg))? => String::new() $(+ &$arg.to_string())?),* }
            }
        }
    };
}

with_commands!(define);

impl Name {
    fn read(word: &str) -> Option<Name> {
        Name::ALL.iter().copied().find(|name| name.spellings().contains(&word))
    }
}

impl Command {
    /// Parses a command's `Display` form. Unlike a button's data, that form can hold any text.
    pub fn from_words(text: &str) -> Option<Command> {
        let (name, args) = text.split_once(' ').unwrap_or((text, ""));
        Some(Name::read(name)?.with(args))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name().spellings()[0])?;
        let args = self.args();
        if args.is_empty() { Ok(()) } else { write!(f, " {args}") }
    }
}
