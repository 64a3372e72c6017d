//! Web Push (RFC 8030): takes browsers' subscriptions, and sends the notifications that `bot::alerts` has queued.
//!
//! Whoever has an endpoint can send to that browser, so no error or log line here holds one.

mod request;
mod sender;
mod services;

use anyhow::Result;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::Deserialize;
use tokio::sync::OnceCell;
use url::Url;

use crate::chat::UserId;
use crate::store::{Durability, Store, Subscription};
use request::Identity;
use services::Services;

pub struct Pusher {
    store: Store,
    services: Services,
    /// The site's address, by which a push service can reach the operator.
    site: Url,
    identity: OnceCell<Identity>,
}

/// A subscription as a browser writes it.
#[derive(Deserialize)]
pub struct Offered {
    endpoint: String,
    keys: Keys,
}

#[derive(Deserialize)]
struct Keys {
    p256dh: String,
    auth: String,
}

#[derive(Debug, PartialEq)]
pub enum SubscriptionRefusal {
    UnknownService,
    BadKeys,
}

impl Pusher {
    /// `test_service` is a loopback address that counts as a push service too.
    pub fn new(store: Store, site: Url, test_service: Option<Url>) -> Pusher {
        Pusher { store, services: Services { test: test_service }, site, identity: OnceCell::new() }
    }

    /// The key with which a browser subscribes.
    pub async fn public_key(&self) -> Result<String> {
        Ok(self.identity().await?.public_key())
    }

    /// Accepts a subscription only if its endpoint is at a known push service, and its keys can be encrypted to.
    pub fn check(&self, Offered { endpoint, keys }: Offered) -> Result<Subscription, SubscriptionRefusal> {
        self.services.find(&endpoint).ok_or(SubscriptionRefusal::UnknownService)?;
        let decode = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).unwrap_or_default();
        let subscription = Subscription { endpoint, public_key: decode(&keys.p256dh), auth: decode(&keys.auth) };
        request::keys(&subscription).map_err(|_| SubscriptionRefusal::BadKeys)?;
        Ok(subscription)
    }

    pub async fn subscribe(&self, user: UserId, subscription: &Subscription, lang: &str) -> Result<()> {
        let mut db = self.store.begin(Durability::Synced).await?;
        db.subscribe(user, subscription, lang).await?;
        db.commit().await
    }

    pub async fn unsubscribe(&self, endpoint: &str) -> Result<()> {
        let mut db = self.store.begin(Durability::Synced).await?;
        db.unsubscribe(endpoint).await?;
        db.commit().await
    }

    /// The key is made when it is first needed, and is then kept, since every subscription is tied to it.
    async fn identity(&self) -> Result<&Identity> {
        let load = async || {
            let mut db = self.store.begin(Durability::Synced).await?;
            let secret = db.push_key(&Identity::new_secret()).await?;
            db.commit().await?;
            Identity::new(&secret, &self.site)
        };
        self.identity.get_or_try_init(load).await
    }
}
