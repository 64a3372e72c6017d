//! How code names a message. Every key is a literal, which the compiler checks together with its variables.

/// A message as `Html`. Each value is an [`Arg`](super::Arg).
///
/// ```text
/// say!(lang, "key", piece = piece, to = point)
/// say!(lang, if alone { "a" } else if late { "b" } else { "c" }, who = who)
/// say!(lang, match reason { A => "a", B | C if late => "b", _ => "c" }, who = who)
/// say!(lang, message)
/// ```
///
/// A single key must be given exactly its variables. In a choice, each key's variables must be among those given, and
/// each that is given must be used by some key. The last form words a [`Message`](super::Message).
macro_rules! say {
    ($lang:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::macros::say_one_of!($lang, $key, [$key] $(, $name = $value)*)
    };
    ($lang:expr, if $($rest:tt)+) => {
        $crate::text::macros::say_if!($lang, [if] [] $($rest)+)
    };
    ($lang:expr, match $($rest:tt)+) => {
        $crate::text::macros::say_match!($lang, [] $($rest)+)
    };
    ($lang:expr, $message:expr $(,)?) => {
        $crate::text::Message::format($message, $lang)
    };
}

/// A message as plain text, for a button or a picture. It has the forms of [`say!`].
macro_rules! label {
    ($($message:tt)*) => { $crate::text::macros::say!($($message)*).plain() };
}

/// A [`Message`](super::Message), also in a constant.
macro_rules! message {
    ($key:literal) => {{
        $crate::text::macros::check_keys!([$key] []);
        $crate::text::Message::unchecked($key)
    }};
}

/// Reads an `if` token by token, since no block may follow an `expr` fragment. The brackets hold the tokens and the
/// keys that have been read.
macro_rules! say_if {
    ($lang:expr, [$($read:tt)+] [$($keys:tt)*] { $key:literal } else { $last:literal } $(, $($args:tt)*)?) => {
        $crate::text::macros::say_one_of!(
            $lang, $($read)+ { $key } else { $last }, [$($keys)* $key $last] $(, $($args)*)?
        )
    };
    ($lang:expr, [$($read:tt)+] [$($keys:tt)*] { $key:literal } else if $($rest:tt)+) => {
        $crate::text::macros::say_if!($lang, [$($read)+ { $key } else if] [$($keys)* $key] $($rest)+)
    };
    ($lang:expr, $read:tt $keys:tt { $($branch:tt)* } else $($rest:tt)+) => {
        compile_error!("each branch must be a message's key, as a literal")
    };
    ($lang:expr, [$($read:tt)+] $keys:tt $next:tt $($rest:tt)+) => {
        $crate::text::macros::say_if!($lang, [$($read)+ $next] $keys $($rest)+)
    };
}

/// Reads a `match` in the same way. An arm's key may stand in braces, where rustfmt puts it if the line is long.
macro_rules! say_match {
    (
        $lang:expr, [$($subject:tt)+] { $($pattern:pat $(if $guard:expr)? => $key:tt $(,)?)+ } $(, $($args:tt)*)?
    ) => {
        $crate::text::macros::say_one_of!(
            $lang,
            match $($subject)+ { $($pattern $(if $guard)? => $crate::text::macros::literal_key!($key),)+ },
            [$($key)+]
            $(, $($args)*)?
        )
    };
    ($lang:expr, [$($subject:tt)*] $next:tt $($rest:tt)+) => {
        $crate::text::macros::say_match!($lang, [$($subject)* $next] $($rest)+)
    };
    ($($unread:tt)*) => {
        compile_error!("each arm must be a message's key, as a literal")
    };
}

/// Words the key that `$chosen` gives, having checked all that it can give.
macro_rules! say_one_of {
    ($lang:expr, $chosen:expr, $keys:tt $(, $name:ident = $value:expr)* $(,)?) => {{
        $crate::text::macros::check_keys!($keys [$($name)*]);
        $lang.format_unchecked($chosen, &[$((stringify!($name), &$value as &dyn $crate::text::Arg)),*])
    }};
}

/// An item rather than a `const` block, which `cargo check` would not evaluate.
macro_rules! check_keys {
    ([$($key:tt)+] [$($name:ident)*]) => {
        const _: () = {
            let keys = [$($crate::text::macros::literal_key!($key)),+];
            if let Some(mistake) = $crate::text::catalogue::check(&keys, &[$(stringify!($name)),*]) {
                panic!("{}", mistake.as_str());
            }
        };
    };
}

macro_rules! literal_key {
    ($key:literal) => {
        $key
    };
    ({ $key:literal }) => {
        $key
    };
    ($other:tt) => {
        compile_error!("each arm must be a message's key, as a literal")
    };
}

pub(crate) use {check_keys, label, literal_key, message, say, say_if, say_match, say_one_of};
