//! What follows `/room`.

use super::{StrictArgs, first_word};
use crate::chat::RoomId;

#[derive(Clone, Debug, Default, PartialEq, derive_more::Display)]
pub enum RoomRequest {
    /// Shows the chat's room, and opens it if there is none.
    #[default]
    #[display("")]
    Show,
    #[display("reset")]
    Reset,
    #[display("close")]
    Close,
    #[display("title {_0}")]
    Title(String),
    /// The owner opens a room that stands alone, with this title.
    #[display("new {_0}")]
    New(String),
    /// Asks for a link that lets the sender in as themselves. The owner may give the number of a room.
    #[display("me{}", _0.map(|room| format!(" {room}")).unwrap_or_default())]
    Me(Option<RoomId>),
    /// Fetches, in private, the personal link that the sender has asked for in a group.
    #[display("fetch")]
    Fetch,
    /// Does something to the member with this name.
    #[display("{_0} {_1}")]
    Member(MemberAction, String),
}

#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum MemberAction {
    #[display("remove")]
    Remove,
    #[display("erase")]
    Erase,
    #[display("link")]
    Link,
    #[display("admin")]
    Admin,
}

impl StrictArgs for RoomRequest {
    fn understood(text: &str) -> Option<RoomRequest> {
        let (word, rest) = first_word(text);
        let member = |action: MemberAction| RoomRequest::Member(action, rest.to_owned());
        Some(match (word.as_str(), rest) {
            ("" | "open" | "열기", "") => RoomRequest::Show,
            ("reset" | "새링크", "") | ("새", "링크") => RoomRequest::Reset,
            ("close" | "닫기", "") => RoomRequest::Close,
            ("fetch" | "받기", "") => RoomRequest::Fetch,
            ("me" | "나" | "나도", "") => RoomRequest::Me(None),
            ("me" | "나" | "나도", number) => RoomRequest::Me(Some(RoomId(number.parse().ok()?))),
            ("title" | "제목" | "이름", _) => RoomRequest::Title(rest.to_owned()),
            ("new" | "새방" | "만들기", _) => RoomRequest::New(rest.to_owned()),
            ("remove" | "내보내기", _) => member(MemberAction::Remove),
            ("erase" | "지우기", _) => member(MemberAction::Erase),
            ("link" | "링크" | "개인링크", _) => member(MemberAction::Link),
            ("admin" | "관리자", _) => member(MemberAction::Admin),
            _ => return None,
        })
    }
}
