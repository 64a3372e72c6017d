//! What words mean. `lexicon.txt` names these meanings in kebab case, with a colon before a value: `piece:horse`.

use serde::Deserialize;

use crate::janggi::{Point, Role, Side};

/// One unit of meaning. A spelling may stand for several of them, or for none if it is a filler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Word {
    Piece(Role),
    /// 말, which is a horse and also any piece.
    HorseOrPiece,
    AnyPiece,
    /// The side that a piece's name implies: 졸 is Cho's and 병 is Han's.
    Named(Side),
    Owner(Owner),
    /// "I", which also stands for the moving piece in `내 앞에`.
    Speaker,
    It,
    That,
    Another,
    EachOther,
    Nothing,
    /// Of a piece: it has been captured, it is protected or not, or it gives check.
    Captured,
    Guarded,
    Unguarded,
    Checking,
    /// Of a piece: it stands between its general and a check.
    Pinned,

    Point(Point),
    Palace,
    Inside,
    Outside,
    Centre,
    Corner,
    /// The middle of one of the palace's sides.
    Flank,
    Edge,
    Rank,
    LastRank,
    Half,
    Board,
    River,
    Line,
    Lineless,
    Spot,
    Vacant,
    Opposite,
    /// The points that a move passes over.
    Path,
    /// The piece that a cannon jumps.
    Screen,
    /// The point on which a move ends.
    Goal,
    Beyond,
    /// The point in front of the general, as in 면포.
    Face,

    Way(Heading),
    ThatWay,
    Near,
    Far,
    /// Makes a distance the place of a piece: "two points away".
    Away,
    Number(u8),
    /// A number in a house rule.
    Amount(u16),
    Several,
    Nth(u8),
    Steps,
    Items,
    Like(Role),
    /// The shape of a horse's or an elephant's move.
    Leap(Role),
    Bend,
    Plainly,
    Then,

    Check,
    FirstMove,
    /// The move leaves the generals facing each other.
    Bikjang,
    /// The generals face each other already.
    Facing,
    /// The move also gives check.
    WithCheck,
    /// The move lets another piece give check.
    Uncovers,
    OneTurn,
    /// What came before it was an earlier turn.
    NextTurn,
    /// 더 and 계속, of a move that goes on.
    Onward,
    Now,

    Verb(Verb),
    /// Can, may, is allowed, is a foul: whichever way it is turned, it asks about the same move.
    May,
    Not,
    Cannot,
    Only,
    Past,
    Want,
    /// 주다 after a verb, or "please".
    Favour,
    Mark(Mark),
    Ending(Ending),
    /// English words that open a clause.
    If,
    Which,
    Without,
    /// What comes before it is what somebody has claimed.
    Hearsay,

    Open(Open),
    Asks(Now),
    /// A word of Janggi or of the bot, which a question about the rules may hold.
    Term,
    /// An everyday word that such a question may hold.
    Everyday,
    Wish(Wish),
    Answer(bool),
    /// A yes or a no that takes a whole phrase, and so counts only from someone who is known to be answering.
    Leaning(bool),
    Greeting,
    Thanks,
    Plea,
    Tally(Tally),
    Turn,
    Foreign(Foreign),
    #[serde(skip)]
    Label(Label),
    /// Digits that are neither a count nor a point.
    Digits,
    /// A word that is not in the lexicon.
    Unknown,
}

impl Word {
    /// Whether it holds of the move as a whole, wherever in the sentence it stands.
    pub fn is_note(self) -> bool {
        use Word::*;
        matches!(self, FirstMove | Bikjang | WithCheck | Uncovers | OneTurn | Onward | Now | Plainly | Open(_))
    }

    /// Whether it is a phrase by itself.
    pub fn stands_alone(self) -> bool {
        use Word::*;
        self.is_note() || matches!(self, Check | Facing | Like(_) | Leap(_) | Bend | Then | Nothing)
    }
}

/// A word that means something only as a part of an idiom. No grammar reads a sentence in which one is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Owner {
    /// The speaker's.
    Mine,
    /// That of the moving piece's side: 자기, "its own".
    Own,
    Enemy,
    Cho,
    Han,
}

impl Owner {
    pub fn side(self) -> Option<Side> {
        match self {
            Owner::Cho => Some(Side::Cho),
            Owner::Han => Some(Side::Han),
            _ => None,
        }
    }
}

/// Left, right, up and down are the picture's. Forward and back are the side's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Heading {
    Left,
    Right,
    Up,
    Down,
    Forward,
    Back,
    Sideways,
    /// Along a column.
    Lengthways,
    /// Along a row or a column.
    Straight,
    Diagonal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Go,
    Enter,
    Leave,
    Jump,
    Capture,
    BeCaptured,
    GiveCheck,
    Block,
    Flee,
    /// The move ends a check, in a way that is not said.
    Answer,
    Ignore,
    Pass,
    Reuse,
    Promote,
    Swap,

    Be,
    Exist,
    Touch,
    BeEmpty,
    BeBlocked,
    BeGuarded,
    Guard,
    BeChecked,
    /// The move would leave the mover's own general in check.
    Expose,
    /// Any other verb.
    Do,
}

impl Verb {
    /// Whether it tells what a move does, and not how things stand.
    pub fn is_action(self) -> bool {
        use Verb::*;
        !matches!(self, Be | Exist | Touch | BeEmpty | BeBlocked | BeGuarded | Guard | BeChecked | Expose | Do)
    }

    /// Whether its object is the piece that moves.
    pub fn is_motion(self) -> bool {
        use Verb::*;
        matches!(self, Go | Enter | Leave | Block | Flee | Answer)
    }
}

/// A Korean particle or an English preposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Subject,
    Topic,
    Object,
    /// 로, which is both "to" and "with".
    To,
    With,
    At,
    From,
    By,
    And,
    Of,
}

/// A Korean verb's ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// 가, 가요, 가지: a statement, a question or an order.
    Plain,
    Ask,
    State,
    Will,
    Lets,
    Order,
    And,
    If,
    Even,
    After,
    Before,
    /// 가려고, 막으러
    Purpose,
    /// It describes the noun that follows.
    Relative,
    Nominal,
}

/// A word that asks an open question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Open {
    Where,
    What,
    Why,
    How,
    Who,
    Other,
}

/// A question about the game that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Now {
    Turn,
    Lead,
    TimeLeft,
    LastMove,
    Check,
    Plies,
    /// Which side is the asker's.
    OwnSide,
}

/// What a request asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wish {
    Undo,
    Draw,
    Resign,
    Hint,
    Pass,
    Rematch,
    Flip,
    Board,
    Score,
    Computer,
    New,
    Puzzle,
    Why,
    Cancel,
    EditRules,
    Solution,
    Decline,
    /// To take part in a league or a knockout, or to see how it stands.
    TakePart,
    Standings,
}

/// What a list of pieces counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tally {
    Left,
    Lost,
    Took,
    /// "Captured" and "taken", which mean took after a side and lost before one.
    Captured,
}

/// A move that Janggi does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foreign {
    MoveTwo,
    CaptureTwo,
    Reuse,
    Promote,
    Swap,
    /// A leap that begins with its diagonal, stops short or turns once more.
    OtherLeap,
}
