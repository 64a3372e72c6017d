//! Which room a request is for and who has sent it, and the checks that it must pass.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_LENGTH};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;

use super::Host;
use super::limits::{LARGEST_UPLOAD, SMALL_BODY};
use super::open_room::OpenRoom;
use super::roster::{Member, Practice};
use crate::chat::{RoomId, RoomKey};
use crate::record::LARGEST_FILE;
use crate::secret;
use crate::store::{Durability, FindRoom, RoomCookie};
use crate::text::{Lang, label};
use crate::web::{self, Client, Cookies, Refusal};

/// How a request names its room.
#[derive(Clone)]
pub enum Way {
    Key(RoomKey),
    Id(RoomId),
}

#[derive(Clone)]
pub struct Visit {
    pub open: Arc<OpenRoom>,
    /// The key in the request's address, if it is that of an unspent owner's link.
    pub owner_key: Option<RoomKey>,
    pub way: Way,
    pub me: Option<Member>,
    /// Whom the request counts against. A member counts alone, since a whole family can have one address.
    pub client: Client,
    pub cookies: Cookies,
    asked_lang: Option<Lang>,
}

impl Visit {
    pub async fn new(host: &Host, head: &Parts, way: Way) -> Result<Visit, Refusal> {
        let asked_lang = web::asked_language(&head.uri);
        let lang = asked_lang.unwrap_or_default();
        let (address, cookies) = (Client::of(&head.headers), Cookies::of(&head.headers));
        let known = known(host, &way);
        let is_cached = known.is_some();
        let (open, owner_key) = match known {
            Some(open) => (open, None),
            None => {
                web::admit_request(&host.app, address, lang)?;
                Box::pin(look_up(host, &way, &cookies, lang)).await?
            }
        };
        let mut visit = Visit { open, owner_key, way, me: None, client: address, cookies, asked_lang };
        visit.me = match host.rooms.practice {
            Some(practice) => visit.speaker(host, practice, head)?,
            None => visit.cookies_member(),
        };
        visit.client = visit.me.as_ref().map_or(address, |me| Client::Member(me.person.id));
        if is_cached {
            web::admit_request(&host.app, visit.client, visit.lang())?;
        }
        if let Some(cookie) = visit.cookie().filter(|cookie| cookie.is_unused) {
            let noted = Box::pin(note_first_use(host, visit.id(), cookie)).await;
            noted.map_err(|error| visit.failed(error))?;
            Box::pin(visit.renew(host)).await?;
        }
        visit.open.is_used.store(true, Relaxed);
        Ok(visit)
    }

    /// Looks at the room again after it has changed. The viewer may no longer be a member.
    pub async fn renew(&mut self, host: &Host) -> Result<(), Refusal> {
        (self.open, self.owner_key) = match known(host, &self.way) {
            Some(open) => (open, None),
            None => look_up(host, &self.way, &self.cookies, self.lang()).await?,
        };
        if host.rooms.practice.is_none() {
            self.me = self.cookies_member();
        }
        Ok(())
    }

    pub fn id(&self) -> RoomId {
        self.open.roster.room.id
    }

    pub fn lang(&self) -> Lang {
        self.asked_lang.unwrap_or(self.open.roster.lang)
    }

    pub fn member(&self) -> Result<&Member, Refusal> {
        self.me.as_ref().ok_or_else(|| no_member(self.lang()))
    }

    /// The member, if they and the room may act once more now.
    pub fn actor(&self, host: &Host) -> Result<&Member, Refusal> {
        let member = self.member()?;
        host.rates.admits_action(self.id(), member.person.id).then_some(member).ok_or(Refusal::too_fast(self.lang()))
    }

    /// Whether the request's key lets a newcomer join.
    pub fn admits(&self) -> bool {
        let is_present = matches!(&self.way, Way::Key(key) if Some(key) == self.open.roster.room.key.as_ref());
        is_present || self.owner_key.is_some()
    }

    pub fn failed(&self, error: anyhow::Error) -> Refusal {
        Refusal::unavailable(self.lang(), &error)
    }

    fn cookie(&self) -> Option<&RoomCookie> {
        self.open.roster.cookies.get(&secret::digest(self.cookies.of_room(self.id())?))
    }

    fn cookies_member(&self) -> Option<Member> {
        self.open.roster.member(self.cookie()?.member).cloned()
    }

    /// Who speaks in the practice chat. A picture is fetched with no header, so that means the first member.
    fn speaker(&self, host: &Host, practice: Practice, head: &Parts) -> Result<Option<Member>, Refusal> {
        let roster = &self.open.roster;
        let Some(header) = head.headers.get(AUTHORIZATION) else { return Ok(roster.members.first().cloned()) };
        let person = header.to_str().ok().and_then(&host.app.site.prover).ok_or(Refusal::unproved(self.lang()))?;
        // Their usual name is in the chat's language, whichever the header has.
        let is_usual = Lang::ALL.into_iter().flat_map(practice.members).any(|member| member.person == person);
        Ok(roster.member(person.id).cloned().map(|member| if is_usual { member } else { Member { person, ..member } }))
    }
}

pub fn no_member(lang: Lang) -> Refusal {
    Refusal(StatusCode::UNAUTHORIZED, label!(lang, "joining-no-member"))
}

pub fn no_room(lang: Lang) -> Refusal {
    Refusal(StatusCode::NOT_FOUND, label!(lang, "joining-no-room"))
}

/// The room, if it is open in memory and has a link.
fn known(host: &Host, way: &Way) -> Option<Arc<OpenRoom>> {
    let open = match way {
        Way::Key(key) => host.rooms.known_by(key),
        Way::Id(id) => host.rooms.known(*id),
    };
    open.filter(|open| open.roster.room.key.is_some())
}

/// Finds the room in the database, together with the owner's key if that is what leads to it.
async fn look_up(
    host: &Host,
    way: &Way,
    cookies: &Cookies,
    lang: Lang,
) -> Result<(Arc<OpenRoom>, Option<RoomKey>), Refusal> {
    let rooms = &host.rooms;
    let finding = async {
        let mut db = rooms.store.lock().await;
        // Of the pages that one change has woken, only the first needs to read the room.
        if let Some(open) = known(host, way) {
            return Ok(Some((open, None)));
        }
        let (room, key, owner_key) = match (way, rooms.practice.map(|practice| practice.room())) {
            (Way::Key(key), Some(room)) => (Some(room).filter(|room| room.key.as_ref() == Some(key)), Some(key), None),
            (Way::Id(id), Some(room)) => (Some(room).filter(|room| room.id == *id), None, None),
            // An id can be guessed, so it opens nothing for someone who has no cookie of that room.
            (Way::Id(id), None) if cookies.of_room(*id).is_none() => (None, None, None),
            (Way::Id(id), None) => (db.room(FindRoom::Id(*id)).await?.filter(|room| room.key.is_some()), None, None),
            (Way::Key(key), None) => match db.room(FindRoom::Key(key)).await? {
                None if db.is_owner_key(&key.0).await? => (db.room(FindRoom::First).await?, None, Some(key.clone())),
                room => (room, Some(key), None),
            },
        };
        let Some(room) = room else { return Ok(None) };
        anyhow::Ok(rooms.open(&mut db, room.id, key).await?.map(|open| (open, owner_key)))
    };
    finding.await.map_err(|error| Refusal::unavailable(lang, &error))?.ok_or_else(|| no_room(lang))
}

async fn note_first_use(host: &Host, room: RoomId, cookie: &RoomCookie) -> Result<()> {
    let mut db = host.rooms.store.begin(Durability::Lazy).await?;
    db.note_cookie_used(cookie).await?;
    db.commit().await?;
    host.rooms.close_one(room);
    Ok(())
}

/// The largest file that a member may send.
pub fn largest_upload(host: &Host) -> usize {
    if host.rooms.practice.is_some() { LARGEST_FILE } else { LARGEST_UPLOAD }
}

pub fn too_large(host: &Host, lang: Lang) -> Refusal {
    Refusal(StatusCode::PAYLOAD_TOO_LARGE, label!(lang, "saying-file-large", most = largest_upload(host) >> 20))
}

/// Checks a POST as the touch board does, and gives its handler the [`Visit`]. Only a member may send a large one.
pub async fn admit_post(
    State(host): State<Arc<Host>>,
    Path(key): Path<String>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let (mut head, body) = request.into_parts();
    let visit = Visit::new(&host, &head, Way::Key(RoomKey(key))).await?;
    let lang = visit.lang();
    let stated = head.headers.get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    let with_file = largest_upload(&host) / 3 * 4 + SMALL_BODY;
    let may_have_file = head.uri.path().ends_with("/say") && stated.is_none_or(|bytes| bytes > SMALL_BODY);
    let (largest, _permit) = if may_have_file {
        let member = visit.member()?.person.id;
        if stated.is_some_and(|bytes| bytes > with_file) {
            return Err(too_large(&host, lang));
        }
        let permit = host.app.limits.stream(visit.client);
        let permit = permit.filter(|_| stated.is_none() || host.rates.admits_upload(member));
        (with_file, Some(permit.ok_or_else(|| Refusal::too_fast(lang))?))
    } else {
        (SMALL_BODY, None)
    };
    head.extensions.insert(visit);
    web::admit_post(host.app.clone(), Request::from_parts(head, body), next, largest, lang).await
}
