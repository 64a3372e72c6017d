//! Checks the signed data with which a Mini App is opened. It proves who someone is, and gives no right to any game.

use std::collections::BTreeMap;
use std::time::Duration;

use hmac::{Hmac, Mac};
use serde_json::Value;
use sha2::Sha256;
use subtle::ConstantTimeEq;

use crate::chat::{Person, Timestamp};

/// A reload keeps the old data, so the data must stay valid for longer than anyone plays.
const LASTS: Duration = Duration::from_hours(48);

/// The person of an `Authorization: tma …` header, if Telegram has signed it for this token, and not long ago.
pub fn person(token: &str, header: &str, now: Timestamp) -> Option<Person> {
    let (_, data) = header.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("tma"))?;
    let mut fields = BTreeMap::new();
    for (key, value) in url::form_urlencoded::parse(data.as_bytes()) {
        // A repeated field is refused, since two parsers might each take a different value.
        if fields.insert(key, value).is_some() {
            return None;
        }
    }
    let hash = fields.remove("hash")?;
    let lines = Vec::from_iter(fields.iter().map(|(key, value)| format!("{key}={value}"))).join("\n");
    let key = sign(b"WebAppData", token)?.finalize().into_bytes();
    let expected = format!("{:x}", sign(&key, &lines)?.finalize().into_bytes());
    let signed_at = Timestamp(fields.get("auth_date")?.parse::<i64>().ok()?.checked_mul(1000)?);
    if !bool::from(expected.as_bytes().ct_eq(hash.as_bytes())) || now.since(signed_at) > LASTS {
        return None;
    }
    let user: Value = serde_json::from_str(fields.get("user")?).ok()?;
    let [first, last] = ["first_name", "last_name"].map(|name| user[name].as_str().unwrap_or_default());
    Some(Person::new(super::DOOR.user(user["id"].as_i64()?), &format!("{first} {last}")))
}

fn sign(key: &[u8], message: &str) -> Option<Hmac<Sha256>> {
    Some(Hmac::<Sha256>::new_from_slice(key).ok()?.chain_update(message))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIGNED: &str = "tma user=%7B%22id%22%3A42%2C%22first_name%22%3A%22%EB%AF%BC%EC%88%98%20%2B%20%5C%2F%22%2C%22language_code%22%3A%22ko%22%7D&chat_instance=-1234567890123456789&chat_type=supergroup&start_param=g_Ab-9&auth_date=1790000000&signature=c2ln&hash=8c9547cbf6d5695fda2633e448dea4d6daa6b5eefba691ff6ea5af88c9b3f166";
    const THEN: Timestamp = Timestamp(1_790_000_000_000);

    #[test]
    fn it_proves_a_person_for_two_days_and_for_one_token() {
        assert_eq!(
            person("1:TEST", SIGNED, THEN + LASTS),
            Some(Person::new(crate::doors::telegram::DOOR.user(42), "민수 + /"))
        );
        assert_eq!(person("1:TEST", SIGNED, THEN + LASTS + Duration::from_secs(1)), None);
        assert_eq!(person("2:TEST", SIGNED, THEN), None);
    }

    #[test]
    fn no_byte_of_it_can_be_changed_or_left_out_and_no_field_added() {
        for index in 0..SIGNED.len() {
            let (before, after) = (&SIGNED[..index], &SIGNED[index + 1..]);
            for forged in [format!("{before}{after}"), format!("{before}~{after}")] {
                assert_eq!(person("1:TEST", &forged, THEN), None, "{forged}");
            }
        }
        for more in ["&user=%7B%22id%22%3A1%7D", "&x=1", "&hash=0"] {
            assert_eq!(person("1:TEST", &format!("{SIGNED}{more}"), THEN), None);
        }
    }
}
