//! The push services that the bot sends to. A browser supplies its endpoint, so any other address could be an attempt
//! to make the bot call a server of someone's choice.

use url::Url;

/// The services of Chrome and Samsung Internet, Firefox, Safari and Edge. A leading dot stands for any host below it.
const KNOWN: [&str; 4] =
    ["fcm.googleapis.com", "updates.push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];
const LONGEST_ENDPOINT: usize = 2048;

pub struct Services {
    /// For tests, a loopback address whose origin is accepted too.
    pub test: Option<Url>,
}

impl Services {
    /// The name of the service that an endpoint is at, and the endpoint as it was checked. `None` if it is at none.
    pub fn find(&self, endpoint: &str) -> Option<(&'static str, Url)> {
        let url = Url::parse(endpoint).ok().filter(|_| endpoint.len() <= LONGEST_ENDPOINT)?;
        if !url.username().is_empty() || url.password().is_some() {
            return None;
        }
        if self.test.as_ref().is_some_and(|test| test.scheme() == url.scheme() && test.origin() == url.origin()) {
            return Some(("the test service", url));
        }
        let host = url.domain().filter(|_| url.scheme() == "https" && url.port().is_none())?;
        let is_at = |known: &&str| if known.starts_with('.') { host.ends_with(known) } else { host == *known };
        let name = KNOWN.into_iter().find(is_at)?;
        Some((name.trim_start_matches('.'), url))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_known_services_and_the_test_address_are_accepted() {
        let (usual, testing) = (Services { test: None }, Services { test: "http://127.0.0.1:9/".parse().ok() });
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://FCM.googleapis.com:443/wp/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-pn1p.notify.windows.com/w/?token=a",
        ] {
            assert!(usual.find(endpoint).is_some(), "{endpoint}");
        }
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://storage.googleapis.com/a",
            "https://afcm.googleapis.com/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://example.org\\@fcm.googleapis.com/a",
            "https://a:b@fcm.googleapis.com/a",
            "https://example.org/fcm.googleapis.com",
            "https://example.org#.push.apple.com",
            "https://notpush.apple.com/a",
            "https://127.0.0.1:9/a",
            "http://127.0.0.1:10/a",
            "blob:http://127.0.0.1:9/a",
            "fcm.googleapis.com/a",
            "",
            &format!("https://fcm.googleapis.com/{}", "a".repeat(LONGEST_ENDPOINT)),
        ] {
            assert!(usual.find(endpoint).is_none() && testing.find(endpoint).is_none(), "{endpoint}");
        }
        assert!(usual.find("http://127.0.0.1:9/a").is_none() && testing.find("http://127.0.0.1:9/a").is_some());
    }
}
