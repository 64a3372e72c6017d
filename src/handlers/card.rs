//! `/rules` and `/note`: the table's card if one is open, and otherwise the chat's standing rules.

use super::chat::Settings;
use super::context::Context;
use super::stop::Result;
use super::tables;
use crate::chat::Html;
use crate::command::args::{NoteRequest, RuleLine, RulesRequest};
use crate::command::{Command, Stamp};
use crate::post::{Post, Slot};
use crate::present::{self, CardPage, CardView, button};
use crate::table::{Action, Card, Objection, Proposal, Table};
use crate::text::{Lang, label, say};

pub async fn rules(cx: &mut Context<'_>, request: RulesRequest) -> Result {
    if cx.actor.in_place().is_some() || request != RulesRequest::Show {
        cx.actor.require_owner(stamp(cx))?;
    }
    let page = match request {
        RulesRequest::Show => return show(cx, CardPage::Rules).await,
        RulesRequest::Change(line) => return change(cx, changed(cx.lang(), cx.card(), &line)?).await,
        RulesRequest::Edit => CardPage::Keys,
        RulesRequest::Choices(key) => CardPage::Values(key),
    };
    require_right_to_change(cx)?;
    show(cx, page).await
}

pub async fn note(cx: &mut Context<'_>, request: NoteRequest) -> Result {
    if request != NoteRequest::List {
        cx.actor.require(Some(stamp(cx)))?;
    }
    let card = match request {
        NoteRequest::List => {
            cx.show(list_notes(cx.lang(), &cx.card().notes, stamp(cx)));
            return Ok(());
        }
        NoteRequest::Add(note) => cx.card().with_note(&note)?,
        NoteRequest::Remove(number) => cx.card().without_note(number)?,
    };
    change(cx, card).await
}

fn list_notes(lang: Lang, notes: &[String], stamp: Stamp) -> Post {
    let lines = notes.iter().zip(1..).map(|(note, number): (_, usize)| Html::text(&format!("{number}. {note}")));
    let how = say!(lang, "note-how", most = Card::MOST_NOTES, longest = Card::LONGEST_NOTE);
    let remove = |number: usize| {
        let tap = Command::Note(NoteRequest::Remove(number)).tap().stamped(stamp);
        button(label!(lang, "button-remove", number = number), tap)
    };
    let refresh = Command::Note(NoteRequest::List).tap().in_place().about(NoteRequest::ADD);
    Post::from(Html::lines(lines.chain([how])))
        .with_row((1..=notes.len()).map(remove))
        .with_row([button(label!(lang, "button-list-notes"), refresh)])
}

/// A card with a typed line's changes.
pub fn changed(lang: Lang, card: &Card, line: &RuleLine) -> Result<Card> {
    let rules = card.rules.changed(&line.0).map_err(|error| present::rules_error(lang, error))?;
    Ok(card.with_rules(rules))
}

/// The present version of the card in force here.
pub fn stamp(cx: &Context<'_>) -> Stamp {
    view(cx.table.as_ref(), &cx.chat.settings).stamp
}

fn view<'a>(table: Option<&'a Table>, settings: &'a Settings) -> CardView<'a> {
    let standing =
        CardView { card: &settings.card, table: None, stamp: Stamp::of_standing_card(settings.card_version) };
    table.map_or(standing, CardView::of)
}

fn require_right_to_change(cx: &Context<'_>) -> Result {
    match &cx.table {
        Some(table) if table.has_begun() => Err(Objection::CardFrozen.into()),
        Some(table) => Ok(table.side_of(cx.actor.user()?).map(drop)?),
        None if cx.chat.settings.locked && !cx.actor.is_admin(cx.chat.venue.kind)? => {
            Err(say!(cx.lang(), "rules-locked").into())
        }
        None => Ok(()),
    }
}

async fn change(cx: &mut Context<'_>, card: Card) -> Result {
    require_right_to_change(cx)?;
    if card != *cx.card() {
        if cx.table.is_some() {
            return tables::act(cx, Action::Propose(Proposal::Card(card))).await;
        }
        cx.chat.settings.card = card;
        cx.chat.settings.card_version += 1;
    }
    // Someone who is changing the card by buttons stays among them.
    show(cx, if cx.actor.in_place().is_some() { CardPage::Keys } else { CardPage::Rules }).await
}

pub async fn show(cx: &mut Context<'_>, page: CardPage) -> Result {
    let post = cx.table_audience().await?.card(&view(cx.table.as_ref(), &cx.chat.settings), page);
    cx.show_in(Some(Slot::Card), post);
    Ok(())
}
