use super::*;

const EXAMPLE: &str = include_str!("../../config.example.toml");

/// Reads these bytes as a file. Paths come back relative to its folder.
fn read(file: impl AsRef<[u8]>, environment: &[(&str, &str)]) -> Result<Config, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    std::fs::write(&path, file).unwrap();
    let environment = environment.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
    let mut config = Config::read(Some(&path), environment).map_err(|error| format!("{error:#}"))?;
    if let Ok(inside) = config.database.strip_prefix(folder.path()) {
        config.database = Path::new("FOLDER").join(inside);
    }
    Ok(config)
}

fn refusal(file: impl AsRef<[u8]>, environment: &[(&str, &str)]) -> String {
    let refusal = read(file, environment).err().expect("a refusal");
    assert!(!refusal.contains('\n') && !refusal.contains("SECRET"), "{refusal}");
    refusal
}

#[test]
fn the_example_changes_nothing_until_edited_and_shows_every_setting() {
    assert!(read(EXAMPLE, &[]).unwrap() == read("", &[]).unwrap());
    let mut edited = EXAMPLE.to_owned();
    for Setting { key, variable } in SETTINGS {
        assert!(EXAMPLE.contains(variable) && EXAMPLE.contains(&format!("\n#{key} = ")), "{key}");
        assert!(include_str!("../../docs/running.md").contains(&format!("| `{variable}` | `{key}` |")), "{key}");
        edited = edited.replace(&format!("\n#{key} = "), &format!("\n{key} = "));
    }
    let config = read(edited, &[]).unwrap();
    assert_eq!(config.secrets(), ["ABC-def", "a-long-random-word"]);
    assert_eq!(config.allowed_chats, [-1001234567890, 987654321]);
    assert_eq!(config.metrics_listen, Some("127.0.0.1:9090".parse().unwrap()));
    assert_eq!((config.listen, config.pacing, config.log.as_str()), (DEFAULT_LISTEN, true, DEFAULT_LOG));
    assert_eq!(config.database, Path::new("FOLDER").join(DEFAULT_DATABASE));
}

#[test]
fn the_bot_is_private_unless_it_is_opened() {
    let is_open = |file: &str, value: &str| read(file, &[("JANGGI_ACCESS", value)]).unwrap().is_open;
    assert!(!is_open("", "") && !is_open("access = 'open'", "invited"));
    assert!(is_open("access = 'open'", "") && is_open("", " Open "));
}

#[test]
fn the_environment_overrides_the_file_unless_blank() {
    let file = "token = '1:file'\ndatabase = 'file.db'\nlisten = 81\npacing = false\nallowed_chats = [-5]";
    let config =
        read(file, &[("TELOXIDE_TOKEN", " "), ("JANGGI_DATABASE", "env.db"), ("JANGGI_ALLOWED_CHATS", "-7, 8")]);
    let config = config.unwrap();
    assert_eq!(config.database, Path::new("env.db"));
    assert_eq!(config.allowed_chats, [-7, 8]);
    assert_eq!((config.listen.to_string().as_str(), config.pacing), ("127.0.0.1:81", false));
    assert_eq!(config.account.unwrap().token, "1:file");
}

#[test]
fn a_pasted_token_is_tidied() {
    for pasted in [" 12:ab-C_ \r\n", "\"12:ab-C_\"", "\u{feff}12:ab-C_\u{a0}", "' 12:ab-C_'"] {
        assert_eq!(read("", &[("TELOXIDE_TOKEN", pasted)]).unwrap().account.unwrap().token, "12:ab-C_");
    }
    assert_eq!(read("token\u{a0}= ' 12:ab '", &[]).unwrap().account.unwrap().token, "12:ab");
}

#[test]
fn utf8_and_utf16_are_read() {
    let text = "# 우리 집\r\ndatabase = '장기.db'\r\n";
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.into(),
    ] {
        assert_eq!(read(bytes, &[]).unwrap().database, Path::new("FOLDER/장기.db"));
    }
}

#[test]
fn cp949_may_stand_in_comments_and_is_refused_in_values() {
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(&format!("# 우리 집\r\n{text}")).0.into_owned();
    assert_eq!(read(cp949("database = 'a.db' # 장기"), &[]).unwrap().database, Path::new("FOLDER/a.db"));
    // The bytes of the second name are also valid UTF-8.
    for line in ["database = '장기.db'", "database = '창.db'"] {
        let refusal = refusal(cp949(line), &[]);
        assert!(refusal.starts_with("database in ") && refusal.ends_with("save the file as UTF-8"), "{refusal}");
    }
}

#[test]
fn a_bad_file_gets_one_line_with_the_cause_and_without_the_token() {
    for (file, cause) in [
        ("\ntoken = 12:SECRET", "line 2"),
        ("token = “12:SECRET”", "straight quotes"),
        ("12:SECRET", "line 1"),
        ("'12:SECRET' = 1", "no setting"),
        ("token = '12:SECRET x'", "not a bot token"),
        ("listen = '12:SECRET'", "listen in"),
        ("tokn = '12:SECRET'", "no setting \"tokn\"; the settings are token, "),
        ("TELOXIDE_TOKEN = '12:SECRET'", "the settings are token, "),
        ("[telegram]\ntoken = '12:SECRET'", "under no [section]"),
        (r#"database = "C:\Users\a.db""#, "single quotes"),
        (r#"database = "C:\temp\new.db""#, "single quotes"),
        ("allowed_chats = ['@family']", "chat ids"),
        ("allowed_chats = '-1,001,234'", "chat ids"),
        ("allowed_chats = [9000000000000000000]", "chat ids"),
        ("access = 'public'", "invited or open"),
        ("access = true", "invited or open"),
        ("pacing = 0.5", "cannot be a float"),
        ("token = '12:SECRET'\nwebhook_url = 'http://example.org'", "https://"),
        ("webhook_url = 'https://example.org'", "no token"),
        ("webhook_secret = 'SECRET!'", "A-Z"),
        ("api_url = 'localhost:8081'", "http://"),
    ] {
        let refusal = refusal(file, &[]);
        assert!(refusal.contains(cause), "{file}: {refusal}");
    }
}

#[test]
fn a_bad_variable_is_named() {
    assert!(refusal("", &[("JANGGI_PACING", "slow")]).starts_with("JANGGI_PACING: expected on or off"));
    assert!(refusal("", &[("RUST_LOG", "a=b=c")]).starts_with("RUST_LOG: "));
    assert!(refusal("", &[("JANGGI_ALLOWED_CHAT", "-5")]).ends_with("did you mean JANGGI_ALLOWED_CHATS?"));
    assert!(read("", &[("JANGGI_PORT", "set by a container platform")]).is_ok());
}
