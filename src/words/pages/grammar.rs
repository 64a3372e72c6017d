//! The pieces that a sentence names, and which of them acts.

use std::ops::Range;

use crate::janggi::Role;

/// Longer names come before those that start them. `말` is a horse, and also any piece.
const NAMES: [(&str, Role); 24] = [
    ("임금님", Role::General),
    ("임금", Role::General),
    ("왕님", Role::General),
    ("대장", Role::General),
    ("왕", Role::General),
    ("궁", Role::General),
    ("선비", Role::Guard),
    ("신하", Role::Guard),
    ("사", Role::Guard),
    ("자동차", Role::Chariot),
    ("전차", Role::Chariot),
    ("차", Role::Chariot),
    ("대포", Role::Cannon),
    ("포", Role::Cannon),
    ("마", Role::Horse),
    ("말", Role::Horse),
    ("코끼리", Role::Elephant),
    ("상", Role::Elephant),
    ("졸병", Role::Soldier),
    ("쫄병", Role::Soldier),
    ("병사", Role::Soldier),
    ("졸", Role::Soldier),
    ("쫄", Role::Soldier),
    ("병", Role::Soldier),
];

/// What may follow a name within its word, and what that makes of the piece.
const PARTICLES: [(&str, Part); 29] = [
    ("끼리", Part::EachOther),
    ("한테", Part::Means),
    ("에게", Part::Means),
    ("으로", Part::Means),
    ("로", Part::Means),
    ("이랑", Part::Unmarked),
    ("이란", Part::Subject),
    ("이는", Part::Subject),
    ("은", Part::Theme),
    ("는", Part::Theme),
    ("도", Part::Theme),
    ("두", Part::Theme),
    ("이", Part::Subject),
    ("가", Part::Subject),
    ("을", Part::Object),
    ("를", Part::Object),
    ("랑", Part::Unmarked),
    ("하고", Part::Unmarked),
    ("과", Part::Unmarked),
    ("와", Part::Unmarked),
    ("의", Part::Unmarked),
    ("란", Part::Subject),
    ("만", Part::Unmarked),
    ("들", Part::Unmarked),
    ("보다", Part::Object),
    ("처럼", Part::Object),
    ("요", Part::Unmarked),
    ("에", Part::Unmarked),
    ("길", Part::Unmarked),
];

/// What follows a name at once in a sentence without spaces.
const SEQUELS: [&str; 16] = [
    "어떻", "어케", "어디", "우째", "움직", "몇", "뭐", "왜", "넘", "잡", "먹", "뒤로", "옆으", "앞으", "행마", "점수",
];

/// Everyday words that look like a piece and a particle.
const LOOKALIKES: [&str; 14] = [
    "차이",
    "사이",
    "사과",
    "사랑",
    "말로",
    "말고",
    "마이",
    "차도없",
    "상의하",
    "말이야",
    "말이여",
    "말이에",
    "말이지",
    "말인",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    pub role: Role,
    pub part: Part,
    /// The index of its word, and its bytes in that.
    pub word: usize,
    pub span: Range<usize>,
}

/// In the order of their claim to be the piece that acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    EachOther,
    Means,
    Subject,
    Theme,
    Unmarked,
    Object,
}

pub fn mentions(words: &[String]) -> Vec<Mention> {
    let mut found = Vec::new();
    for (index, word) in words.iter().enumerate() {
        // In a sentence, "a" is not the guard's letter.
        if let Some(role) = Role::from_word(word).filter(|_| word.is_ascii() && word.len() > 1) {
            let is_after =
                |marks: &[&str]| words[index.saturating_sub(2)..index].iter().any(|it| marks.contains(&it.as_str()));
            let part = if is_after(&["with", "by"]) { Part::Means } else { Part::Unmarked };
            found.push(Mention { role, part, word: index, span: 0..word.len() });
        }
        let mut start =
            ["내", "제", "우리", "상대"].iter().find(|owner| word.starts_with(**owner)).map_or(0, |it| it.len());
        // After one piece and its particle, another may follow with no space.
        while let Some((role, part, name, particle)) = piece_at(&word[start..]) {
            found.push(Mention { role, part, word: index, span: start..start + name });
            start += name + particle;
        }
    }
    // In `졸 잡지 마` it is no horse.
    found.retain(|it| !(words[it.word] == "마" && it.word > 0 && words[it.word - 1].ends_with('지')));
    found
}

/// The piece that a text starts with, and the lengths of its name and its particle.
fn piece_at(text: &str) -> Option<(Role, Part, usize, usize)> {
    let hanja = || {
        let letter = text.chars().next().filter(|letter| ('\u{4e00}'..'\u{a000}').contains(letter))?;
        Some((&text[..letter.len_utf8()], Role::from_word(&letter.to_string())?))
    };
    let (name, role) = NAMES.into_iter().find(|(name, _)| text.starts_with(name)).or_else(hanja)?;
    let rest = &text[name.len()..];
    if LOOKALIKES.iter().any(|word| text.starts_with(word)) {
        return None;
    }
    match PARTICLES.iter().find(|(particle, _)| rest.starts_with(particle)) {
        Some(&(particle, part)) => Some((role, part, name.len(), particle.len())),
        None if rest.is_empty() || SEQUELS.iter().any(|it| rest.starts_with(it)) || name.chars().count() > 1 => {
            Some((role, Part::Unmarked, name.len(), 0))
        }
        None => None,
    }
}

/// The piece that acts, and the one that it acts on.
pub fn roles(words: &[String], mentions: &[Mention]) -> Option<(Role, Option<Role>)> {
    // `궁 밖` and `궁 안` are the palace, and `다른 말` any piece.
    let is_no_piece = |it: &&Mention| {
        let next = words.get(it.word + 1).filter(|_| it.span.end == words[it.word].len());
        let is_place =
            next.is_some_and(|next| next.starts_with('밖') || next.starts_with("바깥") || next.starts_with("안에"));
        let name = &words[it.word][it.span.clone()];
        mentions.len() > 1 && (name == "말" && it.word > mentions[0].word || name == "궁" && is_place)
    };
    let pieces: Vec<&Mention> = mentions.iter().filter(|it| !is_no_piece(it)).collect();
    // `포는 차가 잡아요` is about the chariot, but in `졸 차는 잡아요` the first has only lost its particle.
    let rank =
        |(index, it): &(usize, &&Mention)| if *index == 0 && it.part == Part::Unmarked { Part::Theme } else { it.part };
    let (index, actor) = pieces.iter().enumerate().min_by_key(rank)?;
    let other = pieces.iter().enumerate().find(|it| it.0 != index).map(|it| it.1.role);
    let is_mutual =
        actor.part == Part::EachOther || words.concat().contains("서로") || words.join(" ").contains("each other");
    Some((actor.role, other.or(is_mutual.then_some(actor.role))))
}
