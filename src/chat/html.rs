use serde::{Deserialize, Serialize};

use super::UserId;

/// Formatted text. Its only tags are `<b>`, `<i>`, `<code>`, `<pre>`, `<blockquote>` and `<a href="user:ID">`, a
/// mention; its only entities are `&amp;`, `&lt;`, `&gt;` and `&quot;`; a line break is a newline.
///
/// Users' text gets in through [`Html::text`] alone, so it stays text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Html(String);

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
        Html(format!("<a href=\"user:{}\">{}</a>", user.key(), Html::text(name).0))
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
        ENTITIES.iter().rev().fold(pieces.collect(), |text: String, (plain, entity)| text.replace(entity, plain))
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
