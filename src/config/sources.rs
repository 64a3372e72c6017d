//! Where a setting's text comes from. No message here quotes the file, since any line of it may hold the token.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use encoding_rs::UTF_8;
use toml::{Table, Value};

/// A variable whose name is this close to a setting's is taken to be misspelt. Others are left alone, since container
/// platforms set such variables as `JANGGI_PORT`.
const MOST_TYPOS: usize = 2;

pub struct Sources {
    environment: BTreeMap<String, String>,
    file: Table,
    path: PathBuf,
}

/// A setting's name in the file and in the environment.
#[derive(Clone, Copy)]
pub struct Setting {
    pub key: &'static str,
    pub variable: &'static str,
}

impl Sources {
    /// Refuses misspelt names: ignoring one could open a private bot to every chat.
    pub fn open(
        path: Option<&Path>,
        environment: BTreeMap<String, String>,
        known: &[Setting],
    ) -> anyhow::Result<Sources> {
        let file: Table = path.map(read_file).transpose()?.unwrap_or_default();
        let path: PathBuf = path.map(Path::to_owned).unwrap_or_default();
        if let Some(key) = file.keys().find(|key| known.iter().all(|setting| setting.key != *key)) {
            let keys = Vec::from_iter(known.iter().map(|setting| setting.key)).join(", ");
            // What follows a colon may be a token's secret.
            let name = key.split(':').next().unwrap_or_default();
            bail!("{}: there is no setting {name:?}; the settings are {keys}, under no [section]", path.display());
        }
        let ours = |name: &&String| name.starts_with("JANGGI_") || name.starts_with("TELOXIDE_");
        for name in environment.keys().filter(ours).filter(|name| known.iter().all(|it| it.variable != *name)) {
            let is_near = |it: &&Setting| strsim::osa_distance(&name.to_uppercase(), it.variable) <= MOST_TYPOS;
            if let Some(setting) = known.iter().find(is_near) {
                bail!("there is no setting {name}; did you mean {}?", setting.variable);
            }
        }
        Ok(Sources { environment, file, path })
    }

    /// The setting's value, unless it is missing or blank in both places.
    pub fn get<T>(&self, setting: Setting, read: fn(&str) -> anyhow::Result<T>) -> anyhow::Result<Option<T>> {
        let checked = |text: &str| {
            ensure!(!text.contains('\u{fffd}'), "it is not valid UTF-8; save the file as UTF-8");
            ensure!(!text.contains(char::is_control), "it holds a tab or a line break; {BACKSLASHES}");
            read(text)
        };
        if let Some(text) = self.variable(setting) {
            return checked(text).map(Some).context(setting.variable);
        }
        let Some(value) = self.file.get(setting.key) else { return Ok(None) };
        let value = plain(value).and_then(|text| tidy(&text).map(checked).transpose());
        value.with_context(|| format!("{} in {}", setting.key, self.path.display()))
    }

    /// The folder that a relative path starts from: the file's own, unless the environment gave the path.
    pub fn folder(&self, setting: Setting) -> &Path {
        self.path.parent().filter(|_| self.variable(setting).is_none()).unwrap_or(Path::new(""))
    }

    fn variable(&self, setting: Setting) -> Option<&str> {
        tidy(self.environment.get(setting.variable)?)
    }
}

const BACKSLASHES: &str = "in the file, a path with backslashes needs 'single quotes'";

fn read_file(path: &Path) -> anyhow::Result<Table> {
    let bytes: Vec<u8> = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    // A byte order mark overrides UTF-8. In a file of any other encoding, only ASCII can be trusted.
    let (text, _, has_faults) = UTF_8.decode(&bytes);
    let text = text.replace(|letter: char| has_faults && !letter.is_ascii(), "\u{fffd}");
    ensure!(!text.contains('\0'), "{} is not text: save it as UTF-8", path.display());
    // Lines copied from a web page come with no-break spaces.
    let text: String = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    text.parse().map_err(|error: toml::de::Error| {
        let start: usize = error.span().map_or(0, |span| span.start);
        let line: usize = text.bytes().take(start).filter(|byte| *byte == b'\n').count();
        let slashed: bool = text.lines().nth(line).is_some_and(|line| line.contains('\\'));
        let advice: &str = if slashed { BACKSLASHES } else { "a line reads key = \"value\", with straight quotes" };
        anyhow!("{}, line {}: {} ({advice})", path.display(), line + 1, error.message())
    })
}

/// Returns a value as it would be written in the environment, so that one reader serves both.
fn plain(value: &Value) -> anyhow::Result<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        Value::Boolean(on) => Ok(on.to_string()),
        Value::Array(items) => Ok(items.iter().map(plain).collect::<anyhow::Result<Vec<String>>>()?.join(",")),
        other => bail!("it cannot be a {}", other.type_str()),
    }
}

/// Takes off what pasting leaves around a value, and the quotes that `docker --env-file` and `set` keep.
fn tidy(text: &str) -> Option<&str> {
    let stray = |letter: char| letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{feff}');
    let text: &str = text.trim_matches(stray);
    let unquoted = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    Some(unquoted('"').or(unquoted('\'')).unwrap_or(text).trim_matches(stray)).filter(|text| !text.is_empty())
}
