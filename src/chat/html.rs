use serde::{Deserialize, Serialize};

use super::UserId;

/// Formatted text. Its only tags are `<b>`, `<i>`, `<code>`, `<pre>`, `<blockquote>` and `<a href="user:ID">`, a
/// mention; its only entities are `&amp;`, `&lt;`, `&gt;` and `&quot;`; a line break is a newline.
///
/// Users' text gets in through [`Html::text`] alone, so it stays text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Html(String);

/// How a mention begins. Users' text cannot imitate it, since their `<` and `"` are escaped.
const MENTION: &str = "<a href=\"user:";

const ENTITIES: [(&str, &str); 4] = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")];

impl Html {
    /// Escapes any text, so that it is shown literally.
    pub fn text(text: &str) -> Html {
        Html(ENTITIES.iter().fold(text.to_owned(), |text, (plain, entity)| text.replace(plain, entity)))
    }

    /// Markup that the program wrote itself.
    pub fn trusted(markup: String) -> Html {
        Html(markup)
    }

    /// Text that a tap copies.
    pub fn code(text: &str) -> Html {
        Html::text(text).tagged("code")
    }

    pub fn mention(user: UserId, name: &str) -> Html {
        Html(format!("{MENTION}{}\">{}</a>", user.key(), Html::text(name).0))
    }

    /// The people whom it mentions.
    pub fn mentioned(&self) -> impl Iterator<Item = UserId> {
        self.0.split(MENTION).skip(1).filter_map(|rest| rest.split_once('"')?.0.parse().ok())
    }

    /// Its markup, in which each mention links to the address that `link` gives, or is plain text if that gives none.
    pub fn linking(&self, link: impl Fn(UserId) -> Option<String>) -> String {
        let mut parts = self.0.split(MENTION);
        let mut markup = parts.next().unwrap_or_default().to_owned();
        for (user, rest) in parts.filter_map(|part| part.split_once("\">")) {
            markup += &match user.parse().ok().and_then(&link) {
                Some(address) => format!("<a href=\"{address}\">{rest}"),
                None => rest.replacen("</a>", "", 1),
            };
        }
        markup
    }

    pub fn tagged(&self, tag: &'static str) -> Html {
        Html(format!("<{tag}>{}</{tag}>", self.0))
    }

    /// The parts that are not empty, with a separator between them.
    pub fn join(parts: impl IntoIterator<Item = Html>, separator: &'static str) -> Html {
        let parts: Vec<String> = parts.into_iter().map(|part| part.0).filter(|part| !part.is_empty()).collect();
        Html(parts.join(separator))
    }

    pub fn lines(lines: impl IntoIterator<Item = Html>) -> Html {
        Html::join(lines, "\n")
    }

    pub fn markup(&self) -> &str {
        &self.0
    }

    /// What a reader sees, without the formatting.
    pub fn plain(&self) -> String {
        let pieces = self.0.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
        let text: String = pieces.collect();
        if !text.contains('&') {
            return text;
        }
        ENTITIES.iter().rev().fold(text, |text, (plain, entity)| text.replace(entity, plain))
    }

    /// The length of what a reader sees, in UTF-16 units, as chat services count.
    pub fn units(&self) -> usize {
        self.plain().encode_utf16().count()
    }

    /// Returns the text unchanged if it fits in `units`, or else its beginning without the formatting.
    pub fn clipped(self, units: usize) -> Html {
        if self.units() <= units {
            return self;
        }
        let mut used: usize = 0;
        let fits = |letter: &char| {
            used += letter.len_utf16();
            used < units
        };
        Html::text(&(self.plain().chars().take_while(fits).collect::<String>() + "…"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_stays_text() {
        let typed = "<b>&amp; \"x\" <a href=\"user:1\">";
        let html = Html::mention(UserId::from(7), typed);
        assert_eq!(html.markup().matches('<').count(), 2);
        assert_eq!(html.plain(), typed);
        assert_eq!(Html::code("가🐯나다").clipped(4).plain(), "가🐯…");
    }
}
