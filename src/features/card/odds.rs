//! `/rules give` and `/rules get`: a handicap for one game of a contest. Nothing else of its card can change.

use crate::bot::prelude::*;
use crate::command::args::OddsRequest;

pub fn offer_button(lang: Lang, table: &Table) -> Button {
    button(label!(lang, "button-odds"), tap(table, true, ""))
}

/// Proposes a handicap to the opponent, or asks which one if none is named.
pub async fn propose(cx: &mut Context<'_>, request: &OddsRequest) -> Result {
    let lang = cx.lang();
    cx.actor.require(cx.table.as_ref().map(card_stamp))?;
    let table = cx.table.as_ref().filter(|it| it.contest().is_some()).ok_or_else(|| say!(lang, "odds-elsewhere"))?;
    table.may_agree_odds()?;
    let side = table.side_of(cx.actor.user()?)?;
    let Some(rules) = Rules::default().with(Key::Handicap, &request.pieces) else {
        let is_even = table.card().rules.handicap == Handicap::None;
        let choices = Key::Handicap.choices().into_iter().filter(|choice| !(is_even && choice[0] == "none"));
        let options = choices.map(|it| (lang.pick(it).to_owned(), tap(table, request.is_giving, it[0]).into()));
        let options = options.collect();
        let question = say!(lang, if request.is_giving { "odds-give-which" } else { "odds-get-which" });
        return asking::choose(cx, question, options).await;
    };
    let odds = table.odds(if request.is_giving { side } else { !side }, rules.handicap);
    tables::act(cx, Action::Propose(Proposal::Odds(odds))).await
}

/// Proposes a changed card, which may differ in its handicap alone. Han gives a handicap, so Cho is asked who is meant.
pub async fn change_to(cx: &mut Context<'_>, card: &Card) -> Result {
    let (lang, table) = (cx.lang(), cx.table()?);
    let odds = table.odds(Side::Han, card.rules.handicap);
    if table.card().with_rules(*odds.rules()) != *card {
        return Err(TableRefusal::CardOfContest.into());
    }
    table.may_agree_odds()?;
    let side = table.side_of(cx.actor.user()?)?;
    if side == Side::Han || card.rules.handicap == Handicap::None {
        return tables::act(cx, Action::Propose(Proposal::Odds(odds))).await;
    }
    let pieces = card.rules.value(Key::Handicap);
    let options = vec![
        (label!(lang, "button-odds-give"), tap(table, true, &pieces).into()),
        (label!(lang, "button-odds-get"), tap(table, false, &pieces).into()),
    ];
    asking::choose(cx, say!(lang, "odds-who"), options).await
}

fn tap(table: &Table, is_giving: bool, pieces: &str) -> Tap {
    let request = OddsRequest { is_giving, pieces: pieces.to_owned() };
    Command::Rules(RulesRequest::Odds(request)).tap().stamped(card_stamp(table))
}
