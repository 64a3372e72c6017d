//! The checks of `doctor` on the public address: whether it leads to this bot, and whether live updates come through.

use std::net::SocketAddr;
use std::time::Duration;

use reqwest::Client;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::time::timeout;
use url::Url;

use crate::doors::telegram::{Check, Verdict};
use crate::web::TRIAL_STREAM;

const PATIENCE: Duration = Duration::from_secs(10);

/// `name` is what the bot calls itself at its address.
pub async fn check(name: &str, public_url: Option<&Url>, listen: SocketAddr) -> anyhow::Result<Vec<Check>> {
    let Some(url) = public_url else {
        let text = "it is off, so people play by messages alone. For it and for rooms, set JANGGI_PUBLIC_URL or use `run --lan`";
        return Ok(vec![Check::new("touch board", Verdict::Note, text)]);
    };
    let client = Client::builder().timeout(PATIENCE).build()?;
    let asking =
        async { anyhow::Ok(client.get(url.join("api/bot")?).send().await?.error_for_status()?.json::<Value>().await?) };
    let is_running = async || matches!(timeout(PATIENCE, TcpStream::connect(listen)).await, Ok(Ok(_)));
    let mend = format!("have the HTTPS proxy pass {url} on to {listen}");
    let (verdict, text) = match asking.await {
        Ok(answer) if answer["bot"] == name => (Verdict::Ok, format!("{url} leads to this bot")),
        Ok(_) => (Verdict::Failed, format!("something else answers at {url}: {mend}")),
        Err(error) if is_running().await => (Verdict::Failed, format!("{url} does not lead here ({error:#}): {mend}")),
        Err(_) => (
            Verdict::Note,
            format!("nothing listens on {listen}, so {url} cannot be tried: start the bot, and check again"),
        ),
    };
    let stream = if verdict == Verdict::Ok { Some(check_stream(&client, url).await) } else { None };
    Ok([Check::new("touch board", verdict, text)].into_iter().chain(stream).collect())
}

/// The trial stream sends one event at once and then stays open. A proxy that buffers holds that event until the end.
async fn check_stream(client: &Client, url: &Url) -> Check {
    let first =
        async { anyhow::Ok(client.get(url.join("api/bot/events")?).send().await?.error_for_status()?.chunk().await?) };
    let fallback = "Boards still work, by long polls";
    let (verdict, text) = match timeout(TRIAL_STREAM / 2, first).await {
        Ok(Ok(Some(_))) => (Verdict::Ok, "it comes through at once".to_owned()),
        Ok(Err(error)) => (Verdict::Note, format!("it cannot be opened ({error:#}). {fallback}")),
        Ok(Ok(None)) | Err(_) => (Verdict::Note, format!("the proxy or the tunnel holds it back. {fallback}")),
    };
    Check::new("event stream", verdict, text)
}
