//! A shared card's page, for people at a wooden board. It has no script, and reads nothing but the card's snapshot.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use super::preview;
use super::refusal::Refusal;
use super::site::App;
use super::viewer::asked_language;
use crate::bot::Audience;
use crate::chat::{CardKey, Html, Person};
use crate::features::card::snapshots::{self, Snapshot};
use crate::features::learn::lesson::{self, PIECES, Reader, Sheet};
use crate::janggi::Key;
use crate::render::{CardScene, PreviewScene, Scene};
use crate::table::Card;
use crate::text::{Lang, label, say};
use crate::words::pages::{HelpPage, Topic};

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'self'";

/// A shared card, in the language that its reader has asked for or else in its own.
struct Shared {
    key: CardKey,
    card: Card,
    signers: Vec<Person>,
    audience: Audience,
}

pub async fn page(State(app): State<Arc<App>>, Path(key): Path<String>, uri: Uri) -> Response {
    let asked = asked_language(&uri);
    match Shared::find(&app, key, asked).await {
        Ok(shared) => {
            let (lang, scene) = (shared.audience.lang, shared.audience.card_scene(&shared.card, None));
            let tags =
                preview::tags(&format!("{}c/{}", app.site.address, shared.key.0), &scene.title, &shared.preview());
            document(lang, &scene.title, &tags, &shared.body(&scene))
        }
        Err(Refusal(status, reason)) => {
            let lang = asked.unwrap_or_default();
            let body = format!("<header>{}</header><main><p>{}</p></main>", language_link(lang), escaped(&reason));
            (status, document(lang, &label!(lang, "card-title"), "", &body)).into_response()
        }
    }
}

pub async fn card(State(app): State<Arc<App>>, Path(key): Path<String>) -> Result<Response, Refusal> {
    let shared = Shared::find(&app, key, None).await?;
    preview::png(Scene::Preview(shared.preview()), shared.audience.lang).await
}

/// The diagrams are numbered in the order of [`Shared::topics`].
pub async fn diagram(
    State(app): State<Arc<App>>,
    Path((key, number)): Path<(String, usize)>,
    uri: Uri,
) -> Result<Response, Refusal> {
    let shared = Shared::find(&app, key, asked_language(&uri)).await?;
    let lang = shared.audience.lang;
    let scene = shared.topics().get(number).and_then(|&topic| shared.sheet(topic).scene).ok_or_else(|| gone(lang))?;
    Ok(([(CACHE_CONTROL, "private, max-age=86400")], preview::png(scene, lang).await?).into_response())
}

impl Shared {
    async fn find(app: &App, key: String, asked: Option<Lang>) -> Result<Shared, Refusal> {
        let (key, fallback) = (CardKey(key), asked.unwrap_or_default());
        let failed = |error: anyhow::Error| Refusal::unavailable(fallback, &error);
        let mut db = app.store().lock().await;
        let found = snapshots::find(&mut db, &key).await.map_err(failed)?;
        let Snapshot { card, lang, faces } = found.ok_or_else(|| gone(fallback))?;
        let signers = snapshots::signers_of(&mut db, &key).await.map_err(failed)?;
        Ok(Shared { key, card, signers, audience: Audience { faces, ..Audience::nobody(asked.unwrap_or(lang)) } })
    }

    fn preview(&self) -> PreviewScene {
        self.audience.preview(&self.card, None, &self.signers)
    }

    /// What the page explains, each once: the subjects of the card's rules, and then the pieces.
    fn topics(&self) -> Vec<Topic> {
        let mut topics = Vec::new();
        for topic in self.card.rules.shown_keys().into_iter().map(topic_of).chain(PIECES.map(Topic::Piece)) {
            if !topics.contains(&topic) {
                topics.push(topic);
            }
        }
        topics
    }

    fn sheet(&self, topic: Topic) -> Sheet {
        let reader = Reader { lang: self.audience.lang, faces: self.audience.faces, rules: self.card.rules };
        lesson::help(reader, &HelpPage::Topic(topic))
    }

    fn body(&self, scene: &CardScene) -> String {
        let lang = self.audience.lang;
        let (rules_title, pieces_title) = (label!(lang, "shared-rules"), label!(lang, "shared-pieces"));
        let (mut rules, mut pieces) = (String::new(), String::new());
        for (number, topic) in self.topics().into_iter().enumerate() {
            let part = if matches!(topic, Topic::Piece(_)) { &mut pieces } else { &mut rules };
            part.push_str(&self.explanation(scene, number, topic));
        }
        format!(
            r##"<header>{language}<h1>{title}</h1><p>{subtitle}</p></header>
<nav><a href="#rules">{rules_title}</a><a href="#pieces">{pieces_title}</a></nav>
<main>{card}
<h2 id="rules">{rules_title}</h2>{rules}
<h2 id="pieces">{pieces_title}</h2>{pieces}
</main>
<footer><p>{footer}</p><a href="#">{top}</a></footer>"##,
            language = language_link(lang),
            title = escaped(&scene.title),
            subtitle = escaped(&scene.subtitle),
            card = self.card_itself(scene),
            footer = say!(lang, "shared-footer").markup(),
            top = label!(lang, "shared-top"),
        )
    }

    /// The rules, the notes, the names and the pieces' values.
    fn card_itself(&self, scene: &CardScene) -> String {
        let section = |id: &str, title: &str, items: Vec<&str>, after: &str| match items.is_empty() {
            true => String::new(),
            false => {
                let items =
                    String::from_iter(items.iter().map(|item| format!("<li><bdi>{}</bdi></li>", escaped(item))));
                format!("\n<section id=\"{id}\"><h2>{}</h2><ul>{items}</ul>{after}</section>", escaped(title))
            }
        };
        let values = scene.values.iter().map(|(_, words)| words.as_str()).collect();
        [
            format!("<section id=\"card\">{}</section>", self.rules(scene, |_| true)),
            section("notes", &scene.notes_title, scene.notes.iter().map(String::as_str).collect(), ""),
            section("signers", &scene.signers_title, self.signers.iter().map(|it| it.name.as_str()).collect(), ""),
            section("values", &scene.values_title, values, &format!("<p>{}</p>", escaped(&scene.komi))),
        ]
        .concat()
    }

    /// A list of those rules of the card that are `wanted`.
    fn rules(&self, scene: &CardScene, wanted: impl Fn(Key) -> bool) -> String {
        let mut list = String::new();
        for (_, rule) in self.card.rules.shown_keys().into_iter().zip(&scene.rules).filter(|(key, _)| wanted(*key)) {
            let (class, legend) = match rule.changed {
                true => (" class=\"changed\"", format!(" <small>◆ {}</small>", escaped(&scene.changed_legend))),
                false => ("", String::new()),
            };
            let (name, sentence) = (escaped(&rule.label), escaped(&rule.sentence));
            list += &format!("<div{class}><dt>{name}{legend}</dt><dd>{sentence}</dd></div>");
        }
        format!("<dl>{list}</dl>")
    }

    /// A piece's page of help, or what a rule is about and what this card says of it. Each has its diagram.
    fn explanation(&self, scene: &CardScene, number: usize, topic: Topic) -> String {
        let lang = self.audience.lang;
        let (text, ours) = match rule_text(lang, topic) {
            Some(text) => {
                let rules = self.rules(scene, |key| topic_of(key) == topic);
                (text, format!("<h4>{}</h4>{rules}", label!(lang, "shared-ours")))
            }
            None => (self.sheet(topic).text, String::new()),
        };
        let mut lines = text.markup().lines();
        let title = lines.next().unwrap_or_default();
        let paragraphs = String::from_iter(lines.map(|line| format!("<p>{line}</p>")));
        let alt = escaped(&label!(lang, "shared-diagram", name = Html::trusted(title.to_owned()).plain()));
        let source = format!("{}/diagrams/{number}?lang={}", self.key.0, lang.code());
        let diagram = match topic {
            // A board can show nothing about these.
            Topic::Undo | Topic::Hint | Topic::Clock => String::new(),
            _ => format!("<img src=\"{source}\" alt=\"{alt}\" loading=\"lazy\">"),
        };
        format!("\n<section><h3>{title}</h3>{paragraphs}{ours}{diagram}</section>")
    }
}

/// The subject under which a rule is explained.
fn topic_of(key: Key) -> Topic {
    match key {
        Key::Pass => Topic::Pass,
        Key::Bikjang => Topic::Bikjang,
        Key::Finish | Key::Floor | Key::Settle => Topic::Score,
        Key::Repetition | Key::Shuttle => Topic::Repetition,
        Key::Limit => Topic::Limit,
        Key::Undo => Topic::Undo,
        Key::Hints => Topic::Hint,
        Key::Clock => Topic::Clock,
        Key::Handicap => Topic::Handicap,
    }
}

/// The title and the explanation of a rule's subject. Its page of help is not used, since that speaks of commands.
fn rule_text(lang: Lang, topic: Topic) -> Option<Html> {
    Some(match topic {
        Topic::Pass => say!(lang, "shared-pass"),
        Topic::Bikjang => say!(lang, "shared-bikjang"),
        Topic::Score => say!(lang, "shared-score"),
        Topic::Repetition => say!(lang, "shared-repetition"),
        Topic::Limit => say!(lang, "shared-limit"),
        Topic::Undo => say!(lang, "shared-undo"),
        Topic::Hint => say!(lang, "shared-hint"),
        Topic::Clock => say!(lang, "shared-clock"),
        Topic::Handicap => say!(lang, "shared-handicap"),
        _ => return None,
    })
}

/// The page's links are relative, so that it works under any path.
fn document(lang: Lang, title: &str, tags: &str, body: &str) -> Response {
    let html = format!(
        r#"<!doctype html>
<html lang="{code}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>{title}</title>
  {tags}
  <link rel="icon" href="../board/icon.svg">
  <link rel="stylesheet" href="../board/shared_card.css">
</head>
<body>
{body}
</body>
</html>
"#,
        code = lang.code(),
        title = escaped(title),
    );
    ([(CONTENT_TYPE, "text/html; charset=utf-8"), (CONTENT_SECURITY_POLICY, POLICY)], html).into_response()
}

fn language_link(lang: Lang) -> String {
    let other = lang.pick([Lang::Ko, Lang::En]);
    format!(r#"<a href="?lang={0}" lang="{0}">{1}</a>"#, other.code(), label!(other, "language"))
}

fn escaped(text: &str) -> String {
    Html::text(text).markup().to_owned()
}

fn gone(lang: Lang) -> Refusal {
    Refusal(StatusCode::NOT_FOUND, label!(lang, "share-gone"))
}
