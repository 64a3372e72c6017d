//! Buttons, their rows, and the stamps that tie a button to one state of a table.

use super::audience::BoardLink;
use super::prelude::*;
use crate::post::ButtonAction;
use crate::table::Invitation;
use crate::words::pages::{GuidePage, HelpPage};

pub fn button(label: impl Into<String>, tap: Tap) -> Button {
    Button { label: label.into(), action: ButtonAction::Data(tap.to_string()) }
}

/// The colour that a door gives a button, by what it does: `success` for joining and `danger` for resigning.
pub fn button_style(button: &Button) -> Option<&'static str> {
    let ButtonAction::Data(data) = &button.action else { return None };
    match Tap::read(data)?.command {
        Command::Join(_) | Command::League(ContestRequest::Join) | Command::Knockout(ContestRequest::Join) => {
            Some("success")
        }
        Command::Resign => Some("danger"),
        _ => None,
    }
}

impl Audience {
    /// The button that opens a table's touch board, if this chat can have one. An invited chat gets the invitation's
    /// key, which stops working if the invitee is turned away.
    pub fn touch_button(&self, table: &Table) -> Option<Button> {
        let is_invited =
            |it: &&Invitation| self.team == Some(Team::Away) || self.is_elsewhere(Player::Person(it.inviter));
        let key = table.invitation().filter(is_invited).map_or(&table.key, |invitation| &invitation.key);
        let links = &self.venue.links;
        Some(match &links.board {
            Some(link) => board_button(label!(self.lang, "button-touch"), link, key),
            None => board_button(label!(self.lang, "button-watch"), &BoardLink::Link(links.web.clone()?), key),
        })
    }
}

pub fn board_button(label: String, link: &BoardLink, key: &TableKey) -> Button {
    let action = match link {
        BoardLink::App(start) => ButtonAction::App(format!("{start}{}", key.0)),
        BoardLink::Link(start) => ButtonAction::Link(format!("{start}{}", key.0)),
    };
    Button { label, action }
}

/// A label, ticked if it is the present choice.
pub fn ticked(label: String, chosen: bool) -> String {
    if chosen { format!("✓ {label}") } else { label }
}

pub fn rows(buttons: Vec<Button>, width: usize) -> Vec<Vec<Button>> {
    buttons.chunks(width).map(<[Button]>::to_vec).collect()
}

/// A common next step, which many messages offer as a button.
#[derive(Clone, Copy)]
pub enum Offer {
    NewTable,
    Computer,
    Invite,
    Board,
    Guide,
    Help,
}

impl Offer {
    pub fn button(self, lang: Lang) -> Button {
        let (label, command) = match self {
            Offer::NewTable => (label!(lang, "button-new"), Command::New(TableOptions::default())),
            Offer::Computer => (label!(lang, "button-ai"), Command::Ai(ComputerRequest::at(None))),
            Offer::Invite => (label!(lang, "button-invite"), Name::Invite.with("")),
            Offer::Board => (label!(lang, "button-board"), Command::Board),
            Offer::Guide => (label!(lang, "button-guide"), Command::Guide(GuidePage::Start)),
            Offer::Help => (label!(lang, "button-help"), Command::Help(HelpPage::Menu)),
        };
        button(label, command.tap())
    }
}

/// A post with this text and one button for the next step.
pub fn offering(lang: Lang, text: Html, offer: Offer) -> Post {
    Post::from(text).with_row([offer.button(lang)])
}

pub fn board_stamp(table: &Table) -> Stamp {
    Stamp::of_table(table.id, table.versions().board)
}

pub fn card_stamp(table: &Table) -> Stamp {
    Stamp::of_table(table.id, table.versions().card)
}

pub fn question_stamp(table: &Table) -> Stamp {
    Stamp::of_table(table.id, table.versions().question)
}
