use super::{Position, Role, Score, Side, TimeControl};

/// The house rules (우리 집 규칙). They are read from and displayed as one line.
///
/// ```
/// use janggi_bot::janggi::{Finish, Rules};
///
/// let rules: Rules = "친선, limit=100".parse()?;
/// assert_eq!((rules.finish, rules.limit), (Finish::Draw, Some(100)));
/// assert_eq!(rules.to_string(), "friendly limit=100");
/// # Ok::<(), janggi_bot::janggi::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// When a side may pass.
    pub pass: Pass,
    /// When facing generals are bikjang.
    pub bikjang: Bikjang,
    /// What a decision is.
    pub finish: Finish,
    /// Whether the repetition rule applies.
    pub repetition: bool,
    /// The number of plies, of both sides together, that ends the game.
    pub limit: Option<u16>,
    /// Whether a move may be taken back (무르기).
    pub undo: bool,
    /// How many moves each player may take back in a game, without asking. With `None` each needs the opponent's
    /// consent. It has no effect unless `undo` is on.
    pub undo_limit: Option<u8>,
    /// Whether a player may ask for a hint (훈수).
    pub hints: bool,
    /// The players' time.
    pub clock: TimeControl,
    /// What Han gives up (접장기).
    pub handicap: Handicap,
    /// The score, komi included, at or below which either side brings a decision.
    pub floor: Option<Score>,
    /// When the floor and the move limit end the game.
    pub settle: Settle,
    /// Whether a piece may go back and forth for ever.
    pub shuttle: Shuttle,
}

/// When the floor and the move limit end a game. A ply is quiet if it neither captures nor checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Settle {
    /// At once.
    Now,
    /// After the next quiet ply.
    Quiet,
}

/// Whether a piece may go back and forth between two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shuttle {
    /// As often as it likes.
    Free,
    /// Not a fifth time in a row, if that move and the eight plies before it are quiet. Generals and guards may.
    Barred,
}

/// When a side may pass. It never may in check or under bikjang.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pass {
    /// On any turn.
    Free,
    /// Only with no other move.
    Stuck,
    /// Never.
    Off,
}

/// When facing generals are bikjang.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bikjang {
    /// From the first move.
    Always,
    /// With fewer than 32 pieces on the board.
    AfterCapture,
    /// With both scores under 30.
    Under30,
    /// Never.
    Off,
}

/// What a decision is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// The higher score wins.
    Points,
    /// It is a draw.
    Draw,
}

/// The pieces that Han gives up, from the right of the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Handicap {
    /// An even game.
    #[default]
    None,
    /// One soldier.
    Soldier,
    /// One horse.
    Horse,
    /// One cannon.
    Cannon,
    /// One chariot.
    Chariot,
    /// A chariot and a cannon.
    ChariotCannon,
    /// Both cannons (양포).
    TwoCannons,
    /// Both chariots (양차).
    TwoChariots,
}

/// A named set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 기본.
    Standard,
    /// 친선: draws instead of decisions, no limit, hints.
    Friendly,
    /// 대회: a clock and no undo.
    Tournament,
    /// 카카오: the rules of Kakao Janggi, as inferred from public records.
    Kakao,
}

impl Rules {
    /// Whether a card has a line for this key. Kakao's three get one only where they are in force.
    pub(crate) fn shows(&self, key: Key) -> bool {
        match key {
            Key::Floor => self.floor.is_some(),
            Key::Settle => self.settle != Settle::Now,
            Key::Shuttle => self.shuttle != Shuttle::Free,
            _ => true,
        }
    }

    /// The number of undos that each player has, if they are counted.
    pub(crate) fn counted_undos(&self) -> Option<u8> {
        self.undo_limit.filter(|_| self.undo)
    }

    /// Whether the side to move must end or accept bikjang.
    #[inline]
    pub(crate) fn is_bikjang(&self, position: &Position) -> bool {
        position.generals_face()
            && match self.bikjang {
                Bikjang::Always => true,
                Bikjang::AfterCapture => position.board().occupied().len() < 32,
                Bikjang::Under30 => position.scores_are_low(),
                Bikjang::Off => false,
            }
    }

    /// Whether a side that is neither in check nor under bikjang may pass.
    #[inline]
    pub(crate) fn allows_pass(&self, can_step: bool) -> bool {
        self.pass == Pass::Free || (self.pass == Pass::Stuck && !can_step)
    }

    /// Who would win a decision in this position.
    #[inline]
    pub fn decision(&self, position: &Position) -> Option<Side> {
        (self.finish == Finish::Points).then(|| position.leader())
    }
}

/// The standard rules.
impl Default for Rules {
    fn default() -> Rules {
        Rules {
            pass: Pass::Free,
            bikjang: Bikjang::AfterCapture,
            finish: Finish::Points,
            repetition: true,
            limit: Some(200),
            undo: true,
            undo_limit: None,
            hints: false,
            clock: TimeControl::None,
            handicap: Handicap::None,
            floor: None,
            settle: Settle::Now,
            shuttle: Shuttle::Free,
        }
    }
}

impl Preset {
    pub(crate) const ALL: [Preset; 4] = [Preset::Standard, Preset::Friendly, Preset::Tournament, Preset::Kakao];

    /// The rules that it names.
    pub fn rules(self) -> Rules {
        let strict: Rules = Rules { bikjang: Bikjang::Always, ..Rules::default() };
        match self {
            Preset::Standard => Rules::default(),
            Preset::Friendly => Rules { finish: Finish::Draw, limit: None, hints: true, ..strict },
            Preset::Tournament => {
                Rules { undo: false, clock: TimeControl::Main { minutes: 20, periods: 3, seconds: 40 }, ..strict }
            }
            Preset::Kakao => Rules {
                bikjang: Bikjang::Off,
                repetition: false,
                floor: Some(Score::FLOOR),
                settle: Settle::Quiet,
                shuttle: Shuttle::Barred,
                ..Rules::default()
            },
        }
    }
}

impl Handicap {
    /// The pieces given up.
    pub fn roles(self) -> &'static [Role] {
        match self {
            Handicap::None => &[],
            Handicap::Soldier => &[Role::Soldier],
            Handicap::Horse => &[Role::Horse],
            Handicap::Cannon => &[Role::Cannon],
            Handicap::Chariot => &[Role::Chariot],
            Handicap::ChariotCannon => &[Role::Chariot, Role::Cannon],
            Handicap::TwoCannons => &[Role::Cannon, Role::Cannon],
            Handicap::TwoChariots => &[Role::Chariot, Role::Chariot],
        }
    }
}

use super::Key;
