//! How much one address, one person and everyone together may ask for.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::chat::UserId;

const FOR_AN_ADDRESS: Quota = quota(50, 500);
const FOR_A_PERSON: Quota = quota(10, 200);
/// A phone company puts many people behind one address.
const STREAMS_OF_AN_ADDRESS: usize = 200;
const STREAMS_OF_A_MEMBER: usize = 20;
const MOST_STREAMS: usize = 10_000;
/// So many file descriptors are kept free of streams, for the database, the chat service and other requests.
const SPARE_FILES: usize = 512;

pub struct Limits {
    is_limited: bool,
    addresses: DefaultKeyedRateLimiter<Client>,
    people: DefaultKeyedRateLimiter<UserId>,
    most_streams: usize,
    streams: Arc<Mutex<Streams>>,
}

/// Whom a request counts against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Client {
    /// Its address, as the proxy in front reports it. All requests without such a report count as one client.
    Address(IpAddr),
    /// The member of a room whose cookie it has.
    Member(UserId),
}

#[derive(Default)]
struct Streams {
    all: usize,
    of_client: HashMap<Client, usize>,
}

/// Counts as one open stream until it is dropped.
pub struct StreamPermit {
    streams: Arc<Mutex<Streams>>,
    client: Client,
}

impl Limits {
    pub fn new(is_limited: bool) -> Limits {
        Limits {
            is_limited,
            addresses: RateLimiter::keyed(FOR_AN_ADDRESS),
            people: RateLimiter::keyed(FOR_A_PERSON),
            most_streams: open_files().saturating_sub(SPARE_FILES).clamp(SPARE_FILES / 4, MOST_STREAMS),
            streams: Arc::default(),
        }
    }

    pub fn admits_request(&self, client: Client) -> bool {
        !self.is_limited || self.addresses.check_key(&client).is_ok()
    }

    pub fn admits_action(&self, user: UserId) -> bool {
        !self.is_limited || self.people.check_key(&user).is_ok()
    }

    pub fn stream(&self, client: Client) -> Option<StreamPermit> {
        let mut streams = self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        let own = streams.of_client.get(&client).copied().unwrap_or(0);
        let most = if let Client::Member(_) = client { STREAMS_OF_A_MEMBER } else { STREAMS_OF_AN_ADDRESS };
        if streams.all >= self.most_streams || (self.is_limited && own >= most) {
            return None;
        }
        streams.all += 1;
        streams.of_client.insert(client, own + 1);
        Some(StreamPermit { streams: self.streams.clone(), client })
    }

    /// Forgets the addresses and people that have sent nothing lately. It never returns.
    pub async fn prune(&self) {
        loop {
            tokio::time::sleep(Duration::from_mins(1)).await;
            self.addresses.retain_recent();
            self.people.retain_recent();
        }
    }
}

impl Client {
    /// Only the header's last address is trusted, since the proxy adds that one. An IPv6 subscriber has a whole /64,
    /// which therefore counts as one client.
    pub fn of(headers: &HeaderMap) -> Client {
        let last = headers.get_all("x-forwarded-for").iter().next_back().and_then(|value| value.to_str().ok());
        let address = last.and_then(|list| list.rsplit(',').next()?.trim().parse::<IpAddr>().ok());
        Client::Address(match address.map(|address| address.to_canonical()) {
            Some(IpAddr::V6(address)) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()),
        })
    }
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        let mut streams = self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        streams.all -= 1;
        if let Some(own) = streams.of_client.remove(&self.client).filter(|&own| own > 1) {
            streams.of_client.insert(self.client, own - 1);
        }
    }
}

const fn quota(a_second: u32, at_once: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(a_second).unwrap()).allow_burst(NonZeroU32::new(at_once).unwrap())
}

/// Raises the process's limit on open files, since the usual 1,024 are too few for the watchers.
pub fn allow_many_connections() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let wanted = limit.maximum.unwrap_or(u64::MAX).min(2 * MOST_STREAMS as u64);
        if limit.current.is_some_and(|current| current < wanted) {
            setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit }).ok();
        }
    }
}

fn open_files() -> usize {
    #[cfg(unix)]
    if let Some(limit) = rustix::process::getrlimit(rustix::process::Resource::Nofile).current {
        return limit.try_into().unwrap_or(usize::MAX);
    }
    usize::MAX
}
