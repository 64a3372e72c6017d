//! A push service on loopback, together with the browsers behind it. It checks each request's headers and signature,
//! and decrypts its message.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::post;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Verifier;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey};

use super::now;
use crate::rig::poll;

/// The browser's keys in the worked example of RFC 8291, section 5. Every browser here has them.
const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
pub const PUBLIC_KEY: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
pub const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";

/// In the place of a status: the request gets no answer.
pub const NEVER: u16 = 0;

pub struct PushService {
    pub url: String,
    browsers: Browsers,
    _runtime: Runtime,
}

type Browsers = Arc<Mutex<HashMap<String, Browser>>>;

#[derive(Default)]
struct Browser {
    /// The answers to its next requests. After those, each gets 201.
    answers: VecDeque<u16>,
    unread: VecDeque<(HeaderMap, Bytes)>,
}

impl PushService {
    pub fn start() -> PushService {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let (url, browsers) = (format!("http://{}", listener.local_addr().unwrap()), Browsers::default());
        let router = Router::new().route("/endpoint/{browser}", post(receive)).with_state(browsers.clone());
        runtime.spawn(axum::serve(listener, router).into_future());
        PushService { url, browsers, _runtime: runtime }
    }

    /// The subscription of the browser with this name, as a page gets it.
    pub fn subscription(&self, browser: &str) -> Value {
        let keys = json!({"p256dh": PUBLIC_KEY, "auth": AUTH});
        json!({"endpoint": format!("{}/endpoint/{browser}", self.url), "expirationTime": null, "keys": keys})
    }

    pub fn answer(&self, browser: &str, statuses: &[u16]) {
        self.browsers.lock().unwrap().entry(browser.to_owned()).or_default().answers.extend(statuses);
    }

    pub fn unread(&self, browser: &str) -> usize {
        self.browsers.lock().unwrap().get(browser).map_or(0, |browser| browser.unread.len())
    }

    /// The message of a browser's next request, which must be signed with the key that the browser subscribed with.
    #[track_caller]
    pub fn next(&self, browser: &str, key: &str) -> Value {
        poll(&format!("a push to {browser}"), || self.unread(browser) > 0);
        let (headers, body) = self.browsers.lock().unwrap().get_mut(browser).unwrap().unread.pop_front().unwrap();
        let header = |name: &str| headers[name].to_str().unwrap();
        let claims = verified_claims(header("authorization"), key).expect("a good signature");
        assert_eq!(claims["aud"], self.url.as_str());
        assert!((now() + 60..=now() + 86_400).contains(&claims["exp"].as_u64().unwrap()));
        assert!(claims["sub"].as_str().unwrap().starts_with("https://"));
        assert_eq!([header("content-encoding"), header("urgency")], ["aes128gcm", "high"]);
        assert!(header("ttl").parse::<u32>().unwrap() > 3600 && body.len() <= 4096);
        let message: Value = serde_json::from_slice(&decrypt(&body)).unwrap();
        assert_eq!(message["tag"], header("topic"));
        assert!(header("topic").len() <= 32 && BASE64_URL_SAFE_NO_PAD.decode(header("topic")).is_ok());
        message
    }
}

async fn receive(
    State(browsers): State<Browsers>,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> (StatusCode, [(&'static str, &'static str); 1]) {
    let status = {
        let mut browsers = browsers.lock().unwrap();
        let browser = browsers.entry(name).or_default();
        browser.unread.push_back((headers, body));
        browser.answers.pop_front().unwrap_or(201)
    };
    if status == NEVER {
        std::future::pending::<()>().await;
    }
    (StatusCode::from_u16(status).unwrap(), [("location", "/endpoint/redirected")])
}

fn decode(text: &str) -> Vec<u8> {
    BASE64_URL_SAFE_NO_PAD.decode(text).unwrap()
}

fn decrypt(body: &[u8]) -> Vec<u8> {
    // The record follows the salt, the record size and the sender's key. It must be shorter than that size.
    assert!(u32::from_be_bytes(body[16..20].try_into().unwrap()) as usize > body.len() - 86);
    let auth = <[u8; 16]>::try_from(decode(AUTH)).unwrap().into();
    web_push_native::decrypt(body.to_vec(), &SecretKey::from_slice(&decode(PRIVATE_KEY)).unwrap(), &auth).unwrap()
}

fn verified_claims(authorization: &str, key: &str) -> Option<Value> {
    let token = authorization.strip_prefix("vapid t=")?.strip_suffix(&format!(", k={key}"))?;
    let (signed, signature) = token.rsplit_once('.')?;
    let signature = Signature::from_slice(&decode(signature)).ok()?;
    VerifyingKey::from_sec1_bytes(&decode(key)).ok()?.verify(signed.as_bytes(), &signature).ok()?;
    let (head, claims) = signed.split_once('.')?;
    let head: Value = serde_json::from_slice(&decode(head)).ok()?;
    serde_json::from_slice(&decode(claims)).ok().filter(|_| head["alg"] == "ES256")
}

#[test]
fn the_stand_in_decrypts_the_example_of_rfc_8291() {
    let body = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6P\
                Bru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
    assert_eq!(decrypt(&decode(body)), b"When I grow up, I want to be a watermelon");
}
