//! Turns one reading of a scene into the conditions of a move. Where a sentence could still mean two things with
//! different answers, there is no case.

use super::case::{Area, Case, Danger, Deed, Distance, Other, Part as PalacePart, Pieces, Rank, Shape};
use super::casting::cast;
use super::choices::Choices;
use super::place::{Place, Setting, agree, crosses};
use super::scene::{Act, Mention, Part, Scene, Spot, leaps, slides, stays_home};
use super::word::{Ending, Foreign, Heading, Mark, Open, Owner, Verb, Word};
use crate::janggi::Role;

pub struct Reading<'a> {
    pub scene: Scene,
    pub choices: &'a mut Choices,
    pub case: Case,
    pub setting: Setting,
    /// The mention of the piece that moves.
    pub mover: usize,
    pub jumps: bool,
    /// The piece like which it is said to move.
    pub likeness: Option<Role>,
    pub is_english: bool,
}

pub fn case(mut scene: Scene, choices: &mut Choices, is_english: bool, is_at_board: bool) -> Option<Case> {
    if let Some(foreign) = foreign(&scene, is_english)? {
        return Some(Case { deed: Deed::Foreign(foreign), ..Case::default() });
    }
    let names_piece = !scene.mentions.is_empty();
    let spots = scene.mentions.iter().flat_map(|it| &it.spots).chain(scene.acts.iter().flat_map(|it| &it.spots));
    let words = Vec::from_iter(spots.chain(&scene.empty).chain(&scene.settings).flat_map(|it| it.words.clone()));
    let is_about_game = scene.has(Word::Now)
        || scene.has(Word::Open(Open::Why))
        || scene.mentions.iter().filter_map(|it| it.noun.owner).any(|it| it == Owner::Mine || it.side().is_some())
        || words.iter().any(|word| matches!(word, Word::Point(_)));
    let mover = cast(&mut scene, choices)?;
    // What flees from a check is the general.
    let flees =
        scene.does(Verb::Flee) && scene.has(Word::Verb(Verb::BeChecked)) && scene.mentions.len() == 1 && !names_piece;
    scene.mentions[mover].noun.role = scene.mentions[mover].noun.role.or(flees.then_some(Role::General));
    // What takes my piece is the enemy's: always in `내 졸이 차한테 잡혀?`, and at a board in `차가 내 졸 잡아?`
    let takes_mine = scene.mentions.iter().any(|it| it.part == Part::Taken && it.noun.owner == Some(Owner::Mine));
    let is_subject = !matches!(scene.mentions[mover].mark, Some(Mark::To | Mark::With));
    if takes_mine && (scene.does(Verb::BeCaptured) || (is_at_board && is_subject && scene.does(Verb::Capture))) {
        scene.mentions[mover].noun.owner.get_or_insert(Owner::Enemy);
    }
    let Mention { noun, .. } = scene.mentions[mover];
    // "My piece, which exposes my general" is not the horse.
    let is_any = noun.role.is_none() && noun.owner.is_some() && scene.has(Word::Verb(Verb::Expose));
    let role = scene.mentions[mover].moving_role().filter(|_| !is_any);
    let case = Case {
        mover: Pieces { role, owner: noun.owner, named: noun.named, ..Pieces::default() },
        is_first_move: scene.has(Word::FirstMove),
        makes_bikjang: scene.has(Word::Bikjang),
        uncovers_check: scene.has(Word::Uncovers),
        is_about_game,
        is_supposed: scene.is_supposed,
        says_more: scene.says_more,
        ..Case::default()
    };
    // A corner on a diagonal may be the palace's or the board's.
    let may_be_palace = words.contains(&Word::Corner) && !words.contains(&Word::Board);
    let is_slanted = words.contains(&Word::Way(Heading::Diagonal));
    let is_in_palace = words.contains(&Word::Palace)
        || stays_home(role)
        || (may_be_palace && (words.contains(&Word::Centre) || (is_slanted && choices.either())))
        || (scene.acts.iter().flat_map(|it| &it.spots).any(|it| it.words == [Word::Centre]) && choices.either());
    let setting = Setting { is_in_palace, mover: noun.owner };
    let jumps = scene.does(Verb::Jump);
    let mut reading = Reading { scene, choices, case, setting, mover, jumps, likeness: None, is_english };
    reading.read_mover()?;
    reading.read_motion()?;
    reading.read_others()?;
    if reading.case.deed == Deed::Move {
        reading.read_check()?;
        reading.settle()?;
    }
    let Reading { mut case, scene, .. } = reading;
    if let Deed::Foreign(_) = case.deed {
        return (!case.says_more).then(|| Case { deed: case.deed, ..Case::default() });
    }
    // With no piece to move, a question must say something that holds of every piece.
    let is_about_janggi = case.mover.role.is_some()
        || case.mover.point.is_some()
        || case.deed == Deed::Pass
        || case.makes_bikjang
        || case.danger.is_some_and(|it| names_piece || it != Danger::AnswersCheck)
        || case.path.is_some()
        || case.target.as_ref().is_some_and(|it| it.is_friend == Some(true) || case.is_guarded.is_some());
    let is_singled_out = case.mover.owner.is_some_and(|it| it != Owner::Own) || !case.mover.rank.is_empty();
    case.names_mover = is_singled_out || case.names_point() || scene.has(Word::Now);
    case.is_about_game |= case.names_mover;
    let is_of_piece = case.is_about_game && (case.mover.role.is_some() || case.mover.point.is_some());
    (is_about_janggi && (case.has_condition() || is_of_piece)).then_some(case)
}

/// A move that Janggi does not have. The outer value is absent if the sentence only sounds like one.
fn foreign(scene: &Scene, is_english: bool) -> Option<Option<Foreign>> {
    let names = |role: Role| scene.mentions.iter().any(|it| it.noun.role == Some(role));
    let is_one_turn = scene.has(Word::OneTurn);
    let is_several = |it: &Mention| matches!(it.part, Part::Before(_)) && it.noun.count > Some(1);
    // A capture ends the move, so a sentence in which the piece goes on after capturing describes two moves.
    let is_done = |it: &&Act| {
        it.predicate.verb == Verb::Capture && !it.predicate.is_negated && it.predicate.ending != Ending::Purpose
    };
    let mut later = scene.acts.iter().skip_while(|it| !is_done(it));
    let ending = later.next().map(|it| it.predicate.ending);
    let is_sequence = matches!(ending, Some(Ending::And | Ending::After | Ending::If));
    let is_last = ending != Some(Ending::If)
        || scene.acts.iter().any(|it| it.is_main && it.predicate.ending == Ending::Plain && is_english);
    let is_there = |it: &Spot| it.has(Word::That) || it.has(Word::Goal);
    let goes_on = |it: &Act| {
        it.predicate.verb.is_motion() && !it.spots.iter().all(is_there)
            || is_last
                && it.predicate.verb == Verb::Go
                && it.spots.is_empty()
                && (is_english || scene.has(Word::Onward) || ending == Some(Ending::After))
    };
    if is_sequence && later.any(goes_on) {
        return (is_one_turn || scene.has(Word::Onward)).then_some(Some(Foreign::MoveTwo));
    }
    match () {
        () if scene.does(Verb::Reuse) => {
            scene.mentions.iter().any(|it| it.is_at(Word::Captured)).then_some(Some(Foreign::Reuse))
        }
        () if scene.does(Verb::Promote) => names(Role::Soldier).then_some(Some(Foreign::Promote)),
        // A horse and an elephant do change places, before the game.
        () if scene.does(Verb::Swap) => (names(Role::General) || is_one_turn).then_some(Some(Foreign::Swap)),
        () if is_one_turn
            && scene.acts.iter().all(|it| it.predicate.verb == Verb::Go)
            && scene.mentions.iter().any(is_several) =>
        {
            Some(Some(Foreign::MoveTwo))
        }
        () => Some(None),
    }
}

impl Reading<'_> {
    pub fn role(&self) -> Option<Role> {
        self.case.mover.role
    }

    /// `앞으로만 가도 돼?` asks about one move, where `앞으로만 가?` asks about all.
    pub fn is_concessive(&self) -> bool {
        self.scene.acts.iter().any(|act| act.is_main && act.predicate.ending == Ending::Even)
    }

    pub fn is_seen_from_other(&self, spot: &Spot) -> bool {
        spot.anchors.iter().any(|&id| self.scene.root(id) != self.mover)
    }

    fn is_in_check(&self) -> bool {
        self.scene.has(Word::Verb(Verb::BeChecked)) || self.scene.mentions.iter().any(|it| it.is_checking)
    }

    /// Whether the move is made in check or while the generals face each other.
    pub fn is_answering(&self) -> bool {
        self.is_in_check() || self.scene.has(Word::Facing)
    }

    pub fn place(&self, words: &[Word]) -> Option<Place> {
        // To a general or a guard, the last row may be its own.
        let is_whose_unsaid = words.contains(&Word::LastRank) && !words.contains(&Word::Owner(Owner::Enemy));
        let mut place = Place::read(words, self.setting).filter(|_| !(is_whose_unsaid && stays_home(self.role())))?;
        // This is right for the side at the bottom. For the other, `question.rs` swaps the two words beforehand.
        for way in &mut place.ways {
            *way = match *way {
                Heading::Up => Heading::Forward,
                Heading::Down => Heading::Back,
                way => way,
            };
        }
        Some(place)
    }

    fn read_mover(&mut self) -> Option<()> {
        let mover = self.scene.mentions[self.mover].clone();
        // "Only a chariot" asks about all the other pieces too.
        (mover.noun.count.is_none_or(|count| count == 1) && (!mover.is_only || self.is_concessive())).then_some(())?;
        let target = self.scene.those(|it| it.part == Part::Taken).first().copied();
        for spot in &mover.spots {
            let is_by_target = matches!(spot.anchors[..], [id] if Some(self.scene.root(id)) == target);
            match spot.words[..] {
                // Two pieces that are side by side, or face to face, see each other alike.
                _ if is_by_target && !spot.is_behind() && !spot.has(Word::Way(Heading::Down)) && !spot.is_on_way() => {
                    self.scene.mentions[target?].spots.push(Spot::of(&spot.words));
                }
                _ if !spot.anchors.is_empty() => self.case.says_more = true,
                [Word::Way(way @ (Heading::Left | Heading::Right))] => self.case.mover.rank.push(Rank::Way(way)),
                [Word::Centre] if !self.setting.is_in_palace => self.case.mover.rank.push(Rank::Middle),
                [Word::Pinned] => {
                    let leaves_line = |it: &Spot| it.has(Word::Another) || it.has(Word::Way(Heading::Sideways));
                    let takes_pinner = target.is_some_and(|id| self.scene.mentions[id].noun.is_that);
                    if leaps(self.role()) || self.scene.acts.iter().flat_map(|it| &it.spots).any(leaves_line) {
                        self.scene.notes.push(Word::Verb(Verb::Expose));
                    } else {
                        self.case.says_more |= !takes_pinner;
                    }
                }
                // `바로 옆 졸로 잡아` is seen from the target.
                [Word::Way(Heading::Sideways)] | [Word::Near, Word::Way(Heading::Sideways)] | [Word::Near]
                    if let Some(target) = target =>
                {
                    self.scene.mentions[target].spots.push(spot.clone());
                }
                _ => match self.place(&spot.words) {
                    Some(place) => self.start_at(place)?,
                    None => self.case.says_more = true,
                },
            }
        }
        Some(())
    }

    /// What the move does about a check on its own general, and whether it gives one.
    fn read_check(&mut self) -> Option<()> {
        let (scene, is_general) = (&self.scene, self.role() == Some(Role::General));
        let is_in_check = self.is_in_check();
        let case = &mut self.case;
        for &note in scene.notes.iter().filter(|it| matches!(it, Word::Guarded | Word::Unguarded)) {
            agree(&mut case.is_guarded, note == Word::Guarded)?;
        }
        let attackers = scene.mentions.iter().filter(|it| it.is_checking || it.part == Part::Guard);
        for attacker in attackers.filter(|it| !matches!(it.part, Part::Same(_))) {
            attacker.noun.owner.is_none_or(|it| self.setting.is_own(it) == Some(false)).then_some(())?;
            if attacker.part != Part::Taken {
                case.attacker = attacker.noun.role.or(case.attacker);
            }
        }
        let target = scene.mentions.iter().find(|it| it.part == Part::Taken);
        let blocks = scene.does(Verb::Block) || scene.has(Word::Verb(Verb::Block));
        let answers = blocks || scene.does(Verb::Answer) || (is_general && scene.does(Verb::Flee));
        let takes_checker =
            target.is_some_and(|it| it.is_checking || is_in_check && ((answers && !is_general) || it.noun.is_that));
        // `안 막고` leaves a check standing only if the move does nothing else about it.
        let declines = [Verb::Block, Verb::Flee, Verb::Answer].into_iter().any(|verb| scene.does_not(verb));
        let ignores = scene.does(Verb::Ignore) || (declines && !answers && !takes_checker && !is_general);
        case.danger = match () {
            () if scene.does_not(Verb::Ignore) => return None,
            () if scene.has(Word::Verb(Verb::Expose)) && is_general => {
                agree(&mut case.is_guarded, true).map(|()| None)?
            }
            () if scene.has(Word::Verb(Verb::Expose)) => {
                Some(if is_in_check { Danger::IgnoresCheck } else { Danger::Exposed })
            }
            () if ignores => (is_in_check && !takes_checker).then_some(Some(Danger::IgnoresCheck))?,
            () if !is_in_check => None,
            () if takes_checker => Some(Danger::TakesChecker),
            () if blocks => (!is_general).then_some(Some(Danger::BlocksCheck))?,
            () if answers && !is_general => Some(Danger::AnswersCheck),
            () => Some(Danger::InCheck),
        };
        // While the generals face each other, only a move that ends it is allowed.
        case.says_more |= scene.has(Word::Facing) && !(answers || is_general && case.ways == [Heading::Sideways]);
        let is_by_move =
            scene.acts.iter().any(|it| it.predicate.verb.is_motion() || it.predicate.verb == Verb::Capture);
        case.gives_check =
            scene.has(Word::WithCheck) || (scene.does(Verb::GiveCheck) && (is_by_move || !case.to.is_empty()));
        let is_enemy_general = |it: &Other| it.role == Some(Role::General) && it.is_friend == Some(false);
        if scene.does(Verb::GiveCheck) && !case.gives_check && case.danger.is_some() {
            case.gives_check = true;
        } else if scene.does(Verb::GiveCheck) && !case.gives_check {
            (case.target.is_none() && !case.is_first_move).then_some(())?;
            case.deed = Deed::Check;
            case.target = Some(Other { role: Some(Role::General), is_friend: Some(false), ..Other::default() });
        } else if case.target.as_ref().is_some_and(is_enemy_general) {
            case.deed = Deed::Threat;
        }
        Some(())
    }

    /// Fills in what follows from the rest, and gives up on what could still mean two things.
    fn settle(&mut self) -> Option<()> {
        let role = self.role();
        let (case, scene) = (&mut self.case, &self.scene);
        if scene.does(Verb::Pass) {
            let danger = case.danger.map(|_| Danger::InCheck);
            let is_plain = scene
                .acts
                .iter()
                .all(|it| matches!(it.predicate.verb, Verb::Pass | Verb::Ignore) || it.predicate.is_negated);
            let Case { is_about_game, is_supposed, is_first_move, attacker, .. } = *case;
            let plain = Case {
                mover: case.mover.clone(),
                is_about_game,
                is_supposed,
                is_first_move,
                attacker,
                danger,
                ..Case::default()
            };
            (is_plain && Case { danger, ..case.clone() } == plain && !scene.has(Word::Facing)).then_some(())?;
            *case = Case { deed: Deed::Pass, ..plain };
            return Some(());
        }
        let is_plain = role == Some(Role::Cannon) && scene.has(Word::Plainly) && case.path.is_none();
        if scene.does_not(Verb::Jump) || is_plain {
            case.path.get_or_insert_default().is_empty().then_some(())?;
        }
        case.is_vacant |= scene.does_not(Verb::Capture);
        (!case.is_vacant || case.target.is_none()).then_some(())?;
        for &note in scene.notes.iter().filter(|it| matches!(it, Word::Line | Word::Lineless)) {
            agree(&mut case.on_line, note == Word::Line)?;
        }
        let is_on_diagonal = case.from.iter().any(|it| matches!(it, Area::Palace { part: PalacePart::Diagonal, .. }));
        if case.ways.is_empty()
            && (case.on_line == Some(false) || (is_on_diagonal && case.to.is_empty() && !leaps(role)))
        {
            case.ways.push(Heading::Diagonal);
        }
        // A general or a guard cannot stand anywhere else, so the question is whether it can get there.
        let is_abroad = |it: &Area| match it {
            Area::Palace { is_own, .. } => *is_own == Some(false),
            Area::Half { is_own } => !is_own,
            area => !matches!(area, Area::Point(_) | Area::Edge),
        };
        if stays_home(role) {
            case.to.extend(case.from.extract_if(.., |it| is_abroad(it)));
            if case.to.iter().any(is_abroad) {
                case.to.retain(is_abroad);
                case.gives_check = false;
            }
            if case.to.iter().any(|it| is_abroad(it) && *it != Area::OutsidePalace) {
                (case.ways, case.distance) = (Vec::new(), None);
            }
        }
        for areas in [&mut case.from, &mut case.to] {
            *areas = distinct(areas);
        }
        let is_handed = case.ways.iter().any(|way| matches!(way, Heading::Left | Heading::Right));
        case.ways.retain(|&way| !(is_handed && way == Heading::Sideways));
        case.ways = distinct(&case.ways);
        let sides =
            Vec::from_iter(case.ways.iter().filter(|way| !matches!(way, Heading::Diagonal | Heading::Straight)));
        let is_quarter = matches!(sides[..], [one, two] if crosses(&[*one], &[*two]));
        (sides.len() < 2 || (is_quarter && (leaps(role) || case.ways.contains(&Heading::Diagonal)))).then_some(())?;
        // A leap has a diagonal in it, so only a move that is said to be wholly diagonal is refused.
        let is_wholly = scene.has(Word::Only)
            || case.distance.is_some()
            || case.on_line.is_some()
            || (self.setting.is_in_palace && case.ways.len() == 1 && !scene.does(Verb::Enter));
        (!leaps(role) || !case.ways.contains(&Heading::Diagonal) || is_wholly || case.shape.is_some()).then_some(())?;
        (!is_doubtful(case, scene)).then_some(())
    }
}

fn is_doubtful(case: &Case, scene: &Scene) -> bool {
    let role = case.mover.role;
    let is_one_turn = scene.has(Word::OneTurn);
    let is_far = matches!(case.distance, Some(Distance::AtLeast(steps)) if steps > 2);
    let is_in_danger = case.danger.is_some() || case.is_guarded.is_some();
    [
        // These conditions may need earlier moves, so the question may not be about the starting position after all.
        case.is_first_move && (case.says_more || case.gives_check || case.uncovers_check),
        case.makes_bikjang && (case.is_first_move || is_in_danger || case.deed != Deed::Move || case.gives_check),
        // A general or a guard checks only by stepping out of another piece's way.
        case.gives_check && case.danger.is_none() && (role.is_none() || stays_home(role) || case.deed != Deed::Move),
        // Whether a general is safe next to a piece depends on whose that is.
        case.neighbour.as_ref().is_some_and(|it| {
            role.is_none() || case.deed != Deed::Move || (role == Some(Role::General) && it.1.is_friend.is_none())
        }),
        case.neighbour.is_some() && case.is_first_move,
        // A soldier does get far, one step a turn.
        is_far
            && !slides(role)
            && !leaps(role)
            && !is_one_turn
            && case.target.is_none()
            && !case.ways.contains(&Heading::Straight),
        is_far && leaps(role) && !case.ways.iter().any(|it| matches!(it, Heading::Straight | Heading::Diagonal)),
        leaps(role) && case.ways.is_empty() && case.distance.is_some_and(|it| it != Distance::Exactly(1)),
        leaps(role) && (case.shape == Some(Shape::Bent) || (case.shape.is_some() && case.distance.is_some())),
        leaps(role) && case.on_line == Some(true) && !case.ways.contains(&Heading::Diagonal) && case.distance.is_none(),
        leaps(role) && case.on_line == Some(false),
        case.ways.contains(&Heading::Straight) && case.ways.contains(&Heading::Diagonal),
        role.is_none() && case.path.as_ref().is_some_and(|path| path.iter().any(|it| it.role.is_some())),
        role.is_none()
            && case.mover.point.is_none()
            && (case.beside.is_some() || !case.ways.is_empty() || case.to.contains(&Area::OutsidePalace)),
        scene.has(Word::Onward) && case.ways.is_empty() && case.to.is_empty(),
        scene.has(Word::ThatWay)
            && case.beside.is_none()
            && case.path.is_none()
            && case.target.is_none()
            && !case.says_more,
        case.attacker.is_some() && !is_in_danger && !scene.does(Verb::Block),
        // From one place to another may take several turns.
        is_one_turn && !slides(role) && !stays_home(role) && case.from.is_empty() && !case.to.is_empty(),
        role == Some(Role::Soldier)
            && case.to.contains(&Area::LastRank)
            && !case.from.is_empty()
            && !is_one_turn
            && case.ways.is_empty(),
    ]
    .contains(&true)
}

fn distinct<T: Copy + PartialEq>(items: &[T]) -> Vec<T> {
    Vec::from_iter((0..items.len()).filter(|&at| !items[..at].contains(&items[at])).map(|at| items[at]))
}
