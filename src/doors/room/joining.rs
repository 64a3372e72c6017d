//! Becoming a member and staying one: by a name, by a personal link, or by the owner's link.

use std::sync::Arc;

use anyhow::Result;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::SET_COOKIE;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Host;
use super::commits::update;
use super::limits::LONGEST_TEXT;
use super::roster::Member;
use super::visit::{Visit, Way, largest_upload};
use crate::chat::{DoorId, Happening, LONGEST_NAME, MessageId, Person, RoomKey, Timestamp, likeness, one_line};
use crate::janggi::fold;
use crate::secret;
use crate::store::{Db, Durability, Room, RoomMember};
use crate::text::label;
use crate::web::{self, Refusal};

#[derive(Deserialize)]
struct JoinRequest {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct ResumeRequest {
    token: String,
}

/// A member who has opened the owner's link becomes the owner here, since their page has no reason to join.
pub async fn about(State(host): State<Arc<Host>>, Path(key): Path<String>, head: Parts) -> Result<Response, Refusal> {
    let visit = Visit::new(&host, &head, Way::Key(RoomKey(key))).await?;
    answer_member(&host, visit).await
}

pub async fn join(
    State(host): State<Arc<Host>>,
    Extension(mut visit): Extension<Visit>,
    body: Bytes,
) -> Result<Response, Refusal> {
    if visit.me.is_some() {
        return answer_member(&host, visit).await;
    }
    let JoinRequest { name } = web::read(visit.lang(), &body)?;
    let cookie = web::secret_for(&format!("room {}", visit.id()), &body).map_err(|error| visit.failed(error))?;
    add_member(&host, &mut visit, &one_line(&name), &cookie).await?;
    welcome(&host, visit, &cookie).await
}

/// Makes a link that lets another browser in as this member. Its token stands after the `#`, so that no preview and no
/// log gets it.
pub async fn transfer(
    State(host): State<Arc<Host>>,
    Extension(visit): Extension<Visit>,
) -> Result<Json<Value>, Refusal> {
    let member = visit.actor(&host)?.person.id;
    let key = visit.open.roster.room.key.as_ref().filter(|_| host.rooms.practice.is_none());
    let link = host.rooms.link(key.ok_or_else(|| Refusal::unreadable(visit.lang()))?);
    let offering = async {
        let mut db = host.rooms.store.begin(Durability::Synced).await?;
        let token = db.new_room_token(visit.id(), member, Timestamp::now()).await?;
        db.commit().await.map(|()| token)
    };
    let token = offering.await.map_err(|error| visit.failed(error))?;
    Ok(Json(json!({"link": format!("{link}#pass={token}")})))
}

pub async fn resume(
    State(host): State<Arc<Host>>,
    Extension(visit): Extension<Visit>,
    body: Bytes,
) -> Result<Response, Refusal> {
    let ResumeRequest { token } = web::read(visit.lang(), &body)?;
    let room = visit.id();
    let resuming = async {
        let cookie = web::secret_for(&format!("pass {token}"), &body)?;
        let mut db = host.rooms.store.begin(Durability::Synced).await?;
        let digest = secret::digest(&cookie);
        if db.room_cookies(room).await?.iter().any(|known| known.digest == digest) {
            return Ok(Some(cookie));
        }
        let Some(member) = db.member_of_token(room, &token, Timestamp::now()).await? else { return Ok(None) };
        db.add_room_cookie(room, member, &cookie, Some(&token)).await?;
        db.commit().await?;
        host.rooms.close_one(room);
        Ok(Some(cookie))
    };
    match resuming.await.map_err(|error| visit.failed(error))? {
        Some(cookie) => welcome(&host, visit, &cookie).await,
        None => Err(Refusal(StatusCode::FORBIDDEN, label!(visit.lang(), "joining-link-spent"))),
    }
}

/// Turns a member's notifications on or off in this browser.
pub async fn push(
    State(host): State<Arc<Host>>,
    Extension(visit): Extension<Visit>,
    body: Bytes,
) -> Result<Response, Refusal> {
    web::notifications::serve(&host.app.pusher, visit.actor(&host)?.person.id, visit.lang(), &body).await
}

/// Stores a new member and their cookie, unless this request has done so before.
async fn add_member(host: &Host, visit: &mut Visit, name: &str, cookie: &str) -> Result<(), Refusal> {
    let lang = visit.lang();
    let adding = async {
        let mut db = host.rooms.store.begin(Durability::Synced).await?;
        // The room may have changed while this request waited for the database.
        visit.open = host.rooms.open(&mut db, visit.id(), None).await?.unwrap_or(visit.open.clone());
        let roster = &visit.open.roster;
        if roster.cookies.contains_key(&secret::digest(cookie)) {
            return Ok(Ok(()));
        }
        let person = match newcomer(&mut db, visit, name).await? {
            Ok(person) => person,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let member = RoomMember { person: person.clone(), is_admin: false };
        db.add_room_member(&roster.room, &member, Timestamp::now()).await?;
        // An owner who comes back by a new link may have lost the phone that has their old cookie.
        if visit.owner_key.is_some() {
            db.sign_out(roster.room.id, person.id).await?;
        }
        db.add_room_cookie(roster.room.id, person.id, cookie, None).await?;
        if let Some(key) = &visit.owner_key
            && !make_owner(&mut db, &roster.room, key, person).await?
        {
            return Ok(Err(Refusal(StatusCode::FORBIDDEN, label!(lang, "joining-old-link"))));
        }
        let is_first =
            roster.room.home.is_none() && visit.open.news.borrow().last == MessageId(0) && roster.members.is_empty();
        let greeting =
            if is_first { host.door.queue(&mut db, update(roster.chat, Happening::Added)).await? } else { None };
        db.commit().await?;
        host.rooms.close_one(roster.room.id);
        drop(greeting.map(|greeting| host.door.release(greeting)));
        Ok(Ok(()))
    };
    adding.await.map_err(|error: anyhow::Error| Refusal::unavailable(lang, &error))?
}

/// Who joins under a name. An owner who has lost their cookie comes back as themselves, by a new owner's link.
async fn newcomer(db: &mut Db, visit: &Visit, name: &str) -> Result<Result<Person, Refusal>> {
    let (roster, lang) = (&visit.open.roster, visit.lang());
    if !visit.admits() {
        return Ok(Err(Refusal(StatusCode::FORBIDDEN, label!(lang, "joining-old-link"))));
    }
    if !(1..=LONGEST_NAME).contains(&name.encode_utf16().count()) {
        return Ok(Err(Refusal(StatusCode::UNPROCESSABLE_ENTITY, label!(lang, "touch-name", longest = LONGEST_NAME))));
    }
    // Commands would read such a name as another command, a mention or an entrant's number.
    if fold(name).starts_with(['/', '@', '#']) {
        return Ok(Err(Refusal(StatusCode::UNPROCESSABLE_ENTITY, label!(lang, "joining-name-sign"))));
    }
    if visit.owner_key.is_some()
        && let Some(member) = roster.members.iter().find(|member| likeness(&member.person.name) == likeness(name))
        && db.is_owner(member.person.id).await?
    {
        return Ok(Ok(member.person.clone()));
    }
    if roster.members.len() >= Room::MOST_MEMBERS && visit.owner_key.is_none() {
        return Ok(Err(Refusal(StatusCode::FORBIDDEN, label!(lang, "joining-full", most = Room::MOST_MEMBERS))));
    }
    if db.is_name_taken(roster.room.club(), name).await? {
        return Ok(Err(Refusal(StatusCode::CONFLICT, label!(lang, "joining-name-taken"))));
    }
    Ok(Ok(Person::in_room(DoorId::ROOMS.user((getrandom::u64()? >> 12) as i64), name)))
}

/// Spends the owner's key on a member, who becomes the room's admin. Returns `false` if it was spent already.
async fn make_owner(db: &mut Db, room: &Room, key: &RoomKey, person: Person) -> Result<bool> {
    if !db.spend_owner_key(&key.0, person.id).await? {
        return Ok(false);
    }
    db.add_room_member(room, &RoomMember { person, is_admin: true }, Timestamp::now()).await?;
    if room.key.is_none() {
        db.renew_room_key(room.id).await?;
    }
    db.add_former_room_key(room.id, key).await?;
    Ok(true)
}

async fn answer_member(host: &Host, mut visit: Visit) -> Result<Response, Refusal> {
    if let (Some(key), Some(me)) = (&visit.owner_key, &visit.me) {
        let claiming = async {
            let mut db = host.rooms.store.begin(Durability::Synced).await?;
            make_owner(&mut db, &visit.open.roster.room, key, me.person.clone()).await?;
            db.commit().await.map(|()| host.rooms.close_one(visit.id()))
        };
        claiming.await.map_err(|error| visit.failed(error))?;
        visit.renew(host).await?;
    }
    Ok(Json(describe(host, &visit)).into_response())
}

async fn welcome(host: &Host, mut visit: Visit, cookie: &str) -> Result<Response, Refusal> {
    let header = visit.cookies.set_for_room(&host.rooms.address, visit.id(), cookie);
    visit.renew(host).await?;
    Ok(([(SET_COOKIE, header)], Json(describe(host, &visit))).into_response())
}

fn describe(host: &Host, visit: &Visit) -> Value {
    let (roster, is_practice) = (&visit.open.roster, host.rooms.practice.is_some());
    let view = |member: &Member| {
        let mut view = json!({"id": member.person.id, "name": member.person.name, "admin": member.is_admin});
        if let Some(role) = &member.role {
            view["as"] = json!(role);
        }
        view
    };
    let mut about = json!({
        "title": roster.room.title,
        "lang": roster.lang,
        "open": visit.admits(),
        "linked": roster.room.home.is_some() && !is_practice,
        "practice": is_practice,
        "limits": {"text": LONGEST_TEXT, "name": LONGEST_NAME, "file": largest_upload(host)},
        "me": visit.me.as_ref().map(view),
    });
    if visit.me.is_some() {
        about["members"] = roster.members.iter().map(view).collect();
        if let Some(key) = roster.room.key.as_ref().filter(|_| !is_practice) {
            about["link"] = host.rooms.link(key).into();
        }
    }
    about
}
