//! The parts of a request to a push service: the encrypted message (RFC 8291), and the bot's signature (RFC 8292).

use anyhow::{Context, Result, anyhow};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::json;
use url::Url;
use web_push_native::Auth;
use web_push_native::p256::PublicKey;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};
use web_push_native::p256::elliptic_curve::rand_core::OsRng;

use crate::chat::Timestamp;
use crate::store::Subscription;

/// The record size that a message's header states.
const RECORD_SIZE: u32 = 4096;
/// Services refuse a token that is good for over a day.
const TOKEN_HOURS: i64 = 12;

/// How the bot identifies itself to push services.
#[derive(Clone)]
pub struct Identity {
    key: SigningKey,
    contact: String,
}

impl Identity {
    pub fn new_secret() -> Vec<u8> {
        SigningKey::random(&mut OsRng).to_bytes().to_vec()
    }

    pub fn new(secret: &[u8], site: &Url) -> Result<Identity> {
        let key = SigningKey::from_slice(secret).map_err(|_| anyhow!("the stored key for Web Push is unreadable"))?;
        // A contact must be an https address, also for a site that is being tried on loopback.
        Ok(Identity { key, contact: format!("https://{}", site.authority()) })
    }

    pub fn public_key(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(self.key.verifying_key().to_encoded_point(false))
    }

    /// The `Authorization` header for a service. Its token stays the same for an hour, so that the service can cache it.
    pub fn authorization(&self, endpoint: &Url, now: Timestamp) -> String {
        let expires = (now.0 / 3_600_000 + TOKEN_HOURS) * 3600;
        let claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": expires, "sub": self.contact});
        let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
        let signed = parts.map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64_URL_SAFE_NO_PAD.encode(signature.to_bytes()), self.public_key())
    }
}

pub fn keys(subscription: &Subscription) -> Result<(PublicKey, Auth)> {
    let public_key = PublicKey::from_sec1_bytes(&subscription.public_key).ok();
    let auth = <[u8; 16]>::try_from(subscription.auth.as_slice()).ok();
    public_key.zip(auth.map(Auth::from)).context("a subscription's keys are unreadable")
}

/// A message that only the subscribed browser can read.
pub fn encrypt(to: &Subscription, payload: &str) -> Result<Vec<u8>> {
    let (public_key, auth) = keys(to)?;
    let mut body = web_push_native::encrypt(payload.into(), &public_key, &auth)?;
    // The crate states the record's exact size, where RFC 8291 asks for a greater one. It follows the 16 bytes of salt.
    body[16..20].copy_from_slice(&RECORD_SIZE.to_be_bytes());
    Ok(body)
}
