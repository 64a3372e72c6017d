//! `/rules` in everyday words, and the same words as a reply to the card. What is certain is changed, and said back. The
//! rest gets one question.

use super::changing::{self, being_changed, is_standing, require_right_to_change, stamp};
use super::posts::rules_error;
use super::signing;
use crate::bot::prelude::*;
use crate::command::Talk;
use crate::command::args::{NoteRequest, RuleLine, TitleRequest};
use crate::janggi::RulesError;
use crate::words::{CardWords, Doubt, DoubtKind, may_be_complaint};

/// Changes the card by a typed line of rules, or else by everyday words.
pub async fn change(cx: &mut Context<'_>, line: &RuleLine) -> Result {
    let (lang, text, rules) = (cx.lang(), line.0.as_str(), being_changed(cx).rules);
    let typed = rules.changed(text);
    let is_exact = text.contains(['=', '＝']) || (typed.is_ok() && (text.contains(':') || cx.actor.stamp().is_some()));
    let words = if is_exact { CardWords::default() } else { CardWords::read(text) };
    let kind = words.doubt.as_ref().map(|doubt| &doubt.kind);
    let is_short = |most: usize| text.split_whitespace().count() <= most;
    match (typed, kind) {
        // `제한시간 1시간` may be for the game or for a move, and the 기본 of `기본 시간 10분` is no preset.
        (Ok(_), Some(DoubtKind::OneOf(_))) => {}
        (Ok(typed), None) if !words.line.is_empty() && rules.changed(&words.line) != Ok(typed) => {
            let kind = DoubtKind::OneOf(vec![words.line, typed.to_string()]);
            return ask(cx, Doubt { words: text.to_owned(), kind }).await;
        }
        (Ok(_), _) => return changing::change(cx, |card| changing::changed(lang, card, line)).await,
        (Err(error), _) if is_exact => return Err(rules_error(lang, error).into()),
        (Err(error), Some(DoubtKind::Unknown))
            if is_short(if matches!(error, RulesError::BadValue(..)) { 2 } else { 1 })
                || being_changed(cx).with_note(text).is_err() =>
        {
            return Err(rules_error(lang, error).into());
        }
        (Err(_), Some(DoubtKind::Question(None))) => {
            cx.next = Some(Name::Help.with(text));
            return Ok(());
        }
        (Err(_), _) => {}
    }
    apply(cx, &words).await?;
    match words.doubt {
        Some(doubt) => ask(cx, doubt).await,
        None => Ok(()),
    }
}

/// Makes the certain changes, and says what they are.
async fn apply(cx: &mut Context<'_>, words: &CardWords) -> Result {
    if words.line.is_empty() && words.title.is_none() {
        return Ok(());
    }
    let (lang, line) = (cx.lang(), RuleLine(words.line.clone()));
    let edit = |card: &Card| -> Result<Card> {
        let card = changing::changed(lang, card, &line)?;
        Ok(words.title.as_ref().map(|title| card.with_title(title)).transpose()?.unwrap_or(card))
    };
    let title = words.title.iter().map(|title| say!(lang, "title-changed", title = title));
    let rules = describe(cx, &words.line).await?;
    cx.tell(Html::lines([say!(lang, "words-understood")].into_iter().chain(title).chain(rules)));
    // A draft that has these changes already is no reason to drop the question about the rest.
    if words.doubt.is_some() && edit(being_changed(cx))? == *being_changed(cx) {
        return Ok(());
    }
    changing::change(cx, edit).await
}

/// A sentence for the preset and for each rule that a line names.
async fn describe(cx: &mut Context<'_>, line: &str) -> Result<Vec<Html>> {
    let (lang, audience) = (cx.lang(), cx.table_audience().await?);
    let rules = being_changed(cx).rules.changed(line).map_err(|error| rules_error(lang, error))?;
    let sentence = |setting: &str| {
        Some(match setting.split_once('=') {
            Some((key, _)) => {
                let key = Key::read(key)?;
                say!(lang, "card-line", mark = "🔸", name = lang.rule_name(key), words = lang.rule(key, &rules))
            }
            None => say!(lang, "words-preset", basis = audience.basis(&setting.parse::<Rules>().ok()?)),
        })
    };
    Ok(line.split_whitespace().filter_map(sentence).collect())
}

async fn ask(cx: &mut Context<'_>, Doubt { words, kind }: Doubt) -> Result {
    require_right_to_change(cx)?;
    let (lang, stamp) = (cx.lang(), stamp(cx));
    let table = cx.table.as_ref().map(|table| table.id);
    let keep = |command: Command| KeptCommand { table, stamp: Some(stamp), ..command.into() };
    let set = |line: &str| keep(Command::Rules(RulesRequest::Change(RuleLine(line.to_owned()))));
    let values = |key: Key| {
        let option =
            |choice: [&'static str; 2]| (lang.pick(choice).to_owned(), set(&format!("{}={}", key.name(), choice[0])));
        Vec::from_iter(key.choices().into_iter().map(option))
    };
    let as_note = being_changed(cx).with_note(&words);
    let note = (label!(lang, "button-keep-as-note"), keep(Command::Note(NoteRequest::Add(words.clone()))));
    let yes = |command: KeptCommand| (label!(lang, "button-set-so"), command);
    let (lines, options) = match kind {
        DoubtKind::OneOf(choices) if choices.len() > 1 => {
            let (mut lines, mut options) = (vec![say!(lang, "words-which")], Vec::new());
            for (line, number) in choices.iter().zip(1_usize..) {
                let label = label!(lang, "button-reading", number = number);
                lines.push(Html::text(&label));
                lines.extend(describe(cx, line).await?);
                options.push((label, set(line)));
            }
            (lines, options)
        }
        DoubtKind::OneOf(choices) => propose(cx, &choices.concat(), yes(set(&choices.concat()))).await?,
        DoubtKind::Question(Some(line)) => propose(cx, &line, yes(set(&line))).await?,
        DoubtKind::Open(key) => (vec![say!(lang, "card-pick-value", name = lang.rule_name(key))], values(key)),
        DoubtKind::Unfit(key) => {
            let question = say!(lang, "words-unfit", name = lang.rule_name(key));
            let forms = (key == Key::Clock).then(|| say!(lang, "rules-clock-forms"));
            let options = values(key).into_iter().chain(as_note.is_ok().then_some(note));
            ([question].into_iter().chain(forms).collect(), options.collect())
        }
        DoubtKind::Title(title) => {
            let question = say!(lang, "ask-how", question = say!(lang, "words-ask"));
            let lines = vec![question, say!(lang, "title-changed", title = title.as_str())];
            (lines, vec![yes(keep(Command::Title(TitleRequest::Set(title))))])
        }
        DoubtKind::Partly(line) => {
            let lines = [vec![say!(lang, "words-partly")], describe(cx, &line).await?].concat();
            let only_these = (label!(lang, "button-only-these"), set(&line));
            (lines, [only_these].into_iter().chain(as_note.is_ok().then_some(note)).collect())
        }
        DoubtKind::Note | DoubtKind::Unknown | DoubtKind::Question(None) => {
            if as_note.is_err() {
                cx.tell(say!(lang, "words-no-note", most = Card::MOST_NOTES, longest = Card::LONGEST_NOTE));
                return Ok(());
            }
            let question = say!(lang, "ask-how", question = say!(lang, "words-note"));
            (vec![question, say!(lang, "note-added", note = words.as_str())], vec![note])
        }
    };
    asking::choose(cx, Html::lines(lines), options).await
}

type Choice = (String, KeptCommand);

async fn propose(cx: &mut Context<'_>, line: &str, yes: Choice) -> Result<(Vec<Html>, Vec<Choice>)> {
    let question = say!(cx.lang(), "ask-how", question = say!(cx.lang(), "words-ask"));
    Ok(([vec![question], describe(cx, line).await?].concat(), vec![yes]))
}

/// Reads a reply to the card. Returns `None` for a question, a remark, or words that are not about this card.
pub async fn hear(cx: &mut Context<'_>, talk: &Talk) -> Result<Option<Heard>> {
    let of_card = |tap: &Tap| matches!(&tap.command, Command::Rules(request) if *request != RulesRequest::Show);
    let Some(card) = talk.buttons.iter().filter(|button| of_card(&button.tap)).find_map(|button| button.tap.stamp)
    else {
        return Ok(None);
    };
    // `한 번만 물러 줘` in reply to the pinned card of a running game asks for an undo.
    let is_of_game =
        cx.table.as_ref().is_some_and(Table::has_begun) && (talk.wish.is_some() || talk.text.spoken.is_some());
    if is_of_game || !(is_standing(card) || card.has_same_owner(stamp(cx))) {
        return Ok(None);
    }
    let text = &talk.text.typed;
    let words = CardWords::read(text);
    let is_typed = text.contains('=') && !text.contains(['?', '？']) && text.parse::<Rules>().is_ok();
    // A change would clear the names under the standing card, which is too much to risk on a reply.
    let is_signed = is_standing(card) && !signing::signers(cx.db, cx.chat.place.chat).await?.is_empty();
    let is_sure = !(words.is_terse || is_signed || talk.wish.is_some() || may_be_complaint(text));
    let doubt = match &words.doubt {
        _ if is_typed || words.title.is_some() || (!words.line.is_empty() && is_sure) => None,
        Some(_) if !words.line.is_empty() => {
            Some(Doubt { words: text.clone(), kind: DoubtKind::Partly(words.line.clone()) })
        }
        None => Some(Doubt { words: text.clone(), kind: DoubtKind::OneOf(vec![words.line.clone()]) }),
        Some(doubt) => match doubt.kind {
            DoubtKind::Unknown | DoubtKind::Question(_) | DoubtKind::Open(_) => return Ok(None),
            DoubtKind::Note | DoubtKind::Partly(_) if talk.is_question => return Ok(None),
            _ => Some(doubt.clone()),
        },
    };
    if is_standing(card) {
        tables::leave(cx).await?;
    }
    match doubt {
        None => Ok(Some(Heard::As(Command::Rules(RulesRequest::Change(RuleLine(text.clone())))))),
        // Someone who cannot change the card was probably only talking.
        Some(doubt) => match ask(cx, doubt).await {
            Err(Error::Refusal(_) | Error::AtTable(_)) => Err(Error::Silence),
            asked => asked.map(|()| Some(Heard::Asked)),
        },
    }
}
