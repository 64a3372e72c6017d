//! `/rules` and `/note`: the table's card if one is open, and otherwise the chat's standing rules.

use super::posts::{CardPage, CardView, card_changes, rules_error};
use super::{odds, signing, wording};
use crate::bot::Settings;
use crate::bot::prelude::*;
use crate::command::args::{NoteMark, NoteRequest, OddsRequest, RuleLine, TitleRequest};

pub async fn rules(cx: &mut Context<'_>, request: RulesRequest) -> Result {
    if cx.actor.in_place().is_some() || request != RulesRequest::Show {
        cx.actor.require_owner(stamp(cx))?;
    }
    let page = match request {
        RulesRequest::Show if cx.actor.in_place().is_none() => return show_rules(cx).await,
        RulesRequest::Show if is_frozen(cx) => return show(cx, CardPage::Rules).await,
        RulesRequest::Show => CardPage::Rules,
        RulesRequest::Change(line) => return wording::change(cx, &line).await,
        RulesRequest::Text => {
            let text = cx.table_audience().await?.card_text(&view(cx.table.as_ref(), &cx.chat.settings));
            cx.tell(text);
            return Ok(());
        }
        RulesRequest::Odds(request) => return odds::propose(cx, &request).await,
        RulesRequest::Choices(Key::Handicap) if cx.table.as_ref().is_some_and(Table::allows_odds) => {
            return odds::propose(cx, &OddsRequest { is_giving: true, pieces: String::new() }).await;
        }
        RulesRequest::Edit => CardPage::Keys,
        RulesRequest::More => CardPage::MoreKeys,
        RulesRequest::Choices(key) => CardPage::Values(key),
    };
    require_right_to_change(cx)?;
    show(cx, page).await
}

pub async fn title(cx: &mut Context<'_>, request: TitleRequest) -> Result {
    let title = match &request {
        TitleRequest::How => {
            cx.tell(say!(cx.lang(), "title-how", longest = Card::LONGEST_TITLE));
            return Ok(());
        }
        TitleRequest::Set(title) => title.as_str(),
        TitleRequest::Remove => "",
    };
    cx.actor.require_owner(stamp(cx))?;
    change(cx, |card| Ok(card.with_title(title)?)).await
}

pub async fn note(cx: &mut Context<'_>, request: NoteRequest) -> Result {
    match request {
        NoteRequest::List => {}
        NoteRequest::Add(_) | NoteRequest::Remove { mark: Some(_), .. } => cx.actor.require_owner(stamp(cx))?,
        _ => cx.actor.require(Some(stamp(cx)))?,
    }
    let lang = cx.lang();
    match request {
        NoteRequest::List => {
            cx.show(list_notes(lang, &being_changed(cx).notes, stamp(cx)));
            Ok(())
        }
        NoteRequest::Add(note) => {
            // A mention of someone who has no username arrives as a bare `@`.
            let name = cx.actor.named().map_or("@", |person| &person.name);
            let note = Vec::from_iter(note.split(' ').map(|word| if word == "@" { name } else { word })).join(" ");
            change(cx, |card| Ok(card.with_note(&note)?)).await
        }
        NoteRequest::Remove { number, mark: None } => change(cx, |card| Ok(card.without_note(number)?)).await,
        NoteRequest::Remove { mark: Some(mark), .. } => {
            let without = |card: &Card| {
                let index = card.notes.iter().position(|note| NoteMark::of(note) == mark);
                Ok(card.without_note(index.ok_or_else(|| say!(lang, "note-gone"))? + 1)?)
            };
            change(cx, without).await
        }
    }
}

/// The card that the next change applies to: the draft that awaits consent, or else the card in force.
pub(super) fn being_changed<'a>(cx: &'a Context<'_>) -> &'a Card {
    cx.table.as_ref().and_then(Table::draft).unwrap_or(cx.card())
}

fn list_notes(lang: Lang, notes: &[String], stamp: Stamp) -> Post {
    let lines = notes.iter().zip(1..).map(|(note, number): (_, usize)| Html::text(&format!("{number}. {note}")));
    let how = say!(lang, "note-how", most = Card::MOST_NOTES, longest = Card::LONGEST_NOTE);
    let remove = |(note, number): (&String, usize)| {
        let tap = Command::Note(NoteRequest::Remove { number, mark: Some(NoteMark::of(note)) }).tap().stamped(stamp);
        button(label!(lang, "button-remove", number = number), tap)
    };
    let refresh = Command::Note(NoteRequest::List).tap().in_place().about(NoteRequest::ADD);
    Post::from(Html::lines(lines.chain([how])))
        .with_row(notes.iter().zip(1..).map(remove))
        .with_row([button(label!(lang, "button-list-notes"), refresh)])
}

/// Returns the card with the changes in a typed line of rules applied.
pub fn changed(lang: Lang, card: &Card, line: &RuleLine) -> Result<Card> {
    let rules = card.rules.changed(&line.0).map_err(|error| rules_error(lang, error))?;
    Ok(card.with_rules(rules))
}

/// Whether a stamp is that of a standing card, in any version.
pub fn is_standing(card: Stamp) -> bool {
    card.has_same_owner(Stamp::of_standing_card(0))
}

/// The stamp of the card in force here.
pub fn stamp(cx: &Context<'_>) -> Stamp {
    view(cx.table.as_ref(), &cx.chat.settings).stamp
}

fn view<'a>(table: Option<&'a Table>, settings: &'a Settings) -> CardView<'a> {
    let standing = CardView {
        card: &settings.card,
        table: None,
        signers: &[],
        stamp: Stamp::of_standing_card(settings.card_version),
    };
    table.map_or(standing, CardView::of)
}

pub(super) fn require_right_to_change(cx: &Context<'_>) -> Result {
    match &cx.table {
        Some(table) if table.contest().is_some() => Err(TableRefusal::CardOfContest.into()),
        Some(table) if table.has_begun() => Err(TableRefusal::CardFrozen.into()),
        Some(table) => Ok(table.side_of(cx.actor.user()?).map(drop)?),
        None if cx.chat.settings.locked && !cx.actor.is_admin(cx.chat.venue.kind)? => {
            Err(say!(cx.lang(), "rules-locked").into())
        }
        None => Ok(()),
    }
}

pub(super) async fn change(cx: &mut Context<'_>, edit: impl Fn(&Card) -> Result<Card>) -> Result {
    let card = edit(being_changed(cx))?;
    if cx.table.as_ref().is_some_and(Table::allows_odds) {
        return odds::change_to(cx, &card).await;
    }
    require_right_to_change(cx)?;
    let is_changed = card != *being_changed(cx);
    match cx.table.as_ref().map(|table| table.draft().is_some()) {
        Some(true) if card == *cx.card() => return tables::act(cx, Action::Answer(false)).await,
        // Proposing exactly the opponent's draft accepts it. Proposing only one of its several changes does not.
        Some(has_draft) if is_changed || (has_draft && edit(cx.card()).is_ok_and(|alone| alone == card)) => {
            tables::act(cx, Action::Propose(Proposal::Card(card))).await?;
            // Show the menu only if a button left a draft open. Otherwise the agreed card or the question shows it.
            if cx.table()?.draft().is_none() || cx.actor.in_place().is_none() {
                return Ok(());
            }
        }
        Some(true) if cx.actor.in_place().is_none() => return Err(say!(cx.lang(), "draft-has-it").into()),
        None if is_changed => set_standing(cx, card).await?,
        _ => {}
    }
    // Someone who is changing the card with buttons stays in the menu of rules.
    show(cx, if cx.actor.in_place().is_some() { CardPage::Keys } else { CardPage::Rules }).await
}

/// Says whether the first move may be made. If it would discard a draft of the card, the mover must confirm.
pub async fn make_way_for_move(cx: &mut Context<'_>, chosen: Move) -> Result<bool> {
    let (lang, table) = (cx.lang(), cx.table()?);
    let Some(draft) = table.draft() else { return Ok(true) };
    let question = say!(lang, "ask-how", question = say!(lang, "draft-drop-confirm"));
    let text = Html::lines([question, card_changes(lang, table.card(), draft)]);
    let kept = Command::Move(chosen.into()).tap().stamped(board_stamp(table));
    let wording = Wording { text, agree: label!(lang, "agree-drop-draft") };
    let is_confirmed = asking::confirm(cx, kept, wording, Confirmation(None)).await?;
    if is_confirmed {
        tables::act(cx, Action::Answer(false)).await?;
    }
    Ok(is_confirmed)
}

/// Posts the card in place of the previous one. If an onlooker asks for it, an open edit menu stays open.
pub async fn show_rules(cx: &mut Context<'_>) -> Result {
    let is_onlooker = |table: &Table| !cx.actor.user().is_ok_and(|user| table.side_of(user).is_ok());
    let keeps_menu = match cx.table.as_ref().filter(|table| !table.has_begun() && is_onlooker(table)) {
        Some(table) => cx.db.recall(card_menu_memo(cx.chat.place, table.id), cx.moment.wall).await?.is_some(),
        None => false,
    };
    show(cx, if keeps_menu { CardPage::Keys } else { CardPage::Rules }).await
}

async fn show(cx: &mut Context<'_>, page: CardPage) -> Result {
    let mut signers = Vec::new();
    if cx.table.is_none() {
        signers = signing::signers(cx.db, cx.chat.place.chat).await?;
        cx.db.remember(signing::shown_memo(cx.chat.place), true, cx.moment.wall).await?;
    }
    let audience = cx.table_audience().await?;
    let post = audience.card(&CardView { signers: &signers, ..view(cx.table.as_ref(), &cx.chat.settings) }, page);
    // A frozen card cannot go out of date, so the earlier message can stay beside the new copy.
    if is_frozen(cx) {
        cx.show(post);
        return Ok(());
    }
    cx.show_in(Some(Slot::Card), post);
    let Some(table) = &cx.table else { return Ok(()) };
    let memo = card_menu_memo(cx.chat.place, table.id);
    if table.is_full() && cx.actor.in_place().is_none() && !cx.chat.venue.kind.is_private() {
        cx.queue(Outgoing::Unpin);
        cx.queue(Outgoing::Pin);
    }
    Ok(match page {
        CardPage::Rules => cx.db.drop_memo(memo).await,
        _ => cx.db.remember(memo, true, cx.moment.wall).await,
    }?)
}

/// Edits the table's card message in place, with the current language and names.
pub async fn redraw(cx: &mut Context<'_>) -> Result {
    let audience = cx.table_audience().await?;
    if let Some(post) = cx.table.as_ref().map(|table| audience.card(&CardView::of(table), CardPage::Rules)) {
        let edit = Outgoing::Post { post, target: Target::Slot(Slot::Card), slot: Some(Slot::Card) };
        cx.queue(edit).reach = Reach::Everyone;
    }
    Ok(())
}

fn is_frozen(cx: &Context<'_>) -> bool {
    cx.table.as_ref().is_some_and(|table| table.has_begun() || table.contest().is_some())
}

/// Set while someone is changing a table's card with its buttons.
fn card_menu_memo(place: Place, table: TableId) -> Memo<bool> {
    Memo::new(place, format!("menu-{table}"), Duration::from_mins(10))
}

/// Replaces the chat's standing card. The names under the old one are cleared, and the chat is told so.
pub async fn set_standing(cx: &mut Context<'_>, card: Card) -> Result {
    cx.chat.settings.card = card;
    cx.chat.settings.card_version += 1;
    if signing::remove(cx.db, cx.chat.place.chat, None).await? {
        cx.announce(say!(cx.lang(), "signatures-cleared"));
    }
    show_standing_to_others(cx, if cx.actor.in_place().is_some() { Target::Slot(Slot::Card) } else { Target::New })
        .await
}

/// Shows a changed standing card in the group's room, or in the group if it was changed in the room.
pub(super) async fn show_standing_to_others(cx: &mut Context<'_>, target: Target) -> Result {
    if cx.chat.room.is_none() {
        return Ok(());
    }
    let signers = signing::signers(cx.db, cx.chat.place.chat).await?;
    let card = CardView { signers: &signers, ..view(None, &cx.chat.settings) };
    let post = cx.chat.audience(Vec::new()).card(&card, CardPage::Rules);
    let envelope = cx.queue(Outgoing::Post { post, target, slot: Some(Slot::Card) });
    (envelope.table, envelope.about, envelope.reach) = (None, Default::default(), Reach::Others);
    Ok(())
}

/// Whether a table that has just been opened needs no card posted: it is one person's game against the computer, and the
/// last table here was one too, under the same card.
pub async fn is_known(cx: &mut Context<'_>, table: &Table) -> Result<bool> {
    let has_computer = table.players().is_some_and(|players| players.cho.level().or(players.han.level()).is_some());
    let card = (has_computer && table.voting().is_none() && table.given().is_none()).then(|| table.card().clone());
    let memo = || Memo::new(cx.chat.place, "computer-card", memos::TWO_WEEKS);
    let last: Option<Card> = cx.db.recall(memo(), cx.moment.wall).await?.flatten();
    if last != card {
        cx.db.remember(memo(), card.clone(), cx.moment.wall).await?;
    }
    Ok(card.is_some() && last == card)
}
