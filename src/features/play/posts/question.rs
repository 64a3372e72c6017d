//! The posts that ask a player to agree to a proposal, and that report a refusal.

use crate::bot::prelude::*;
use crate::bot::question_stamp;
use crate::features::card::posts::card_changes;
use crate::table::Question;

pub struct Wording {
    pub text: Html,
    pub details: Html,
    /// The label of the yes button.
    pub agree: String,
}

impl Audience {
    /// The post that asks a question. With `replaced`, it adds that the previous question is withdrawn.
    pub fn question(&self, table: &Table, players: BySide<Player>, question: &Question, replaced: bool) -> Post {
        let lang = self.lang;
        let Wording { text, details, agree } = self.wording(table, players, question);
        let stamp = question_stamp(table);
        let no = Command::No.tap().stamped(stamp);
        let (text, answers) = match self.is_elsewhere(players[question.answerer()]) {
            true => (text, vec![button(label!(lang, "button-take-back"), no)]),
            false => (
                say!(lang, "ask-how", question = text),
                vec![button(agree, Command::Yes.tap().stamped(stamp)), button(label!(lang, "button-no"), no)],
            ),
        };
        let dropped = replaced.then(|| say!(lang, "question-replaced"));
        Post::from(Html::lines(dropped.into_iter().chain([text, details]))).with_row(answers)
    }

    pub fn wording(&self, table: &Table, players: BySide<Player>, question: &Question) -> Wording {
        let lang = self.lang;
        let undone =
            table.play().ok().and_then(|play| Some(play.game.plies().len() - play.before_last_ply(question.asker)?));
        let text = say!(
            lang,
            match question.proposal {
                Proposal::Resign => "ask-resign",
                Proposal::Pass => "ask-pass",
                Proposal::Draw => "ask-draw",
                Proposal::Undo => "ask-undo",
                Proposal::Cancel => "ask-cancel",
                Proposal::Pause => "ask-pause",
                Proposal::Card(_) => "ask-card",
                Proposal::Odds(_) => "ask-odds",
            },
            asker = self.who(players[question.asker]),
            answerer = self.call(players[question.answerer()]),
            plies = undone.unwrap_or(0),
        );
        let agree = agreement(lang, &question.proposal);
        let details = match &question.proposal {
            Proposal::Card(card) => card_changes(lang, table.card(), card),
            Proposal::Odds(odds) => {
                let (han, cho) = (self.who(players[odds.giver]), self.who(players[!odds.giver]));
                let is_even = odds.rules().handicap == Handicap::None;
                Html::lines([
                    say!(lang, "odds-sides", cho = cho, han = han),
                    lang.quote(Key::Handicap, odds.rules()),
                    if is_even { Html::default() } else { say!(lang, "odds-counts") },
                ])
            }
            _ => Html::default(),
        };
        Wording { text, details, agree }
    }

    pub fn declined(&self, players: BySide<Player>, question: &Question) -> Html {
        let matter = match question.proposal {
            Proposal::Draw => say!(self.lang, "matter-draw"),
            Proposal::Undo => say!(self.lang, "matter-undo"),
            Proposal::Cancel => say!(self.lang, "matter-cancel"),
            Proposal::Pause => say!(self.lang, "matter-pause"),
            Proposal::Card(_) | Proposal::Odds(_) => say!(self.lang, "matter-card"),
            Proposal::Resign | Proposal::Pass => return say!(self.lang, "withdrawn"),
        };
        say!(self.lang, "declined", who = self.who(players[question.answerer()]), matter = matter)
    }
}

/// The label of the button that agrees to a proposal.
pub fn agreement(lang: Lang, proposal: &Proposal) -> String {
    label!(
        lang,
        match proposal {
            Proposal::Resign => "agree-resign",
            Proposal::Pass => "agree-pass",
            Proposal::Draw => "agree-draw",
            Proposal::Undo => "agree-undo",
            Proposal::Cancel => "agree-cancel",
            Proposal::Pause => "agree-pause",
            Proposal::Card(_) | Proposal::Odds(_) => "agree-card",
        }
    )
}
