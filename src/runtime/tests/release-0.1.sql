PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'initial','2026-12-25 03:10:15',1,X'acbbd752f455e2f1a46d8f947d21f4577f443e8533ed4aa0c6a5af6c92f6ba84748bc7acdafa64c53c937b668bec2bd1',9771152);
CREATE TABLE chats (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO chats VALUES(-100,'{"lang":"ko","faces":"hangul","keep_boards":false,"card":{"rules":"standard limit=100","notes":["커피 내기"]},"card_version":2,"locked":false}');
CREATE TABLE moved_chats (
    old INTEGER PRIMARY KEY,
    new INTEGER NOT NULL
) STRICT;
CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;
INSERT INTO people VALUES(11,'초록');
INSERT INTO people VALUES(12,'빨강');
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    cho INTEGER,
    han INTEGER,
    due INTEGER, -- the next deadline, in the bot's own time (see uptime)
    state TEXT NOT NULL, -- JSON
    UNIQUE (chat, topic)
) STRICT;
INSERT INTO tables VALUES(2,-100,0,11,12,NULL,'{"card":{"rules":"standard limit=100 clock=1d","notes":["커피 내기"]},"given":null,"stage":{"playing":{"players":{"cho":{"person":11},"han":{"person":12}},"game":{"start":"rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w","rules":"standard limit=100 clock=1d","moves":"i4h4 a7b7 a4b4"},"setups":{"cho":"heeh","han":"heeh"},"clocks":{"banks":{"cho":{"main":{"secs":0,"nanos":0},"periods":1,"warned":false},"han":{"main":{"secs":0,"nanos":0},"periods":1,"warned":false}},"period":{"secs":86400,"nanos":0},"notice":{"secs":14400,"nanos":0},"running_since":null},"begun":true,"hinted":false,"reminded":false}},"question":{"asker":"cho","matter":"draw"},"versions":{"card":0,"board":6,"question":1},"waiting_since":1800000000000}');
INSERT INTO tables VALUES(3,11,0,11,NULL,1800086400000,'{"card":{"rules":"standard","notes":[]},"given":null,"stage":{"playing":{"players":{"cho":{"person":11},"han":{"computer":1}},"game":{"start":"rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w","rules":"standard","moves":"i4h4"},"setups":{"cho":"heeh","han":"hehe"},"clocks":null,"begun":true,"hinted":false,"reminded":false}},"question":null,"versions":{"card":0,"board":4,"question":0},"waiting_since":1800000000000}');
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    cho INTEGER,
    han INTEGER,
    cho_level INTEGER,
    han_level INTEGER,
    given INTEGER NOT NULL,
    winner TEXT,
    reason TEXT, -- null for a cancelled game
    rated INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    start TEXT NOT NULL,
    rules TEXT NOT NULL,
    notes TEXT NOT NULL, -- JSON
    moves TEXT NOT NULL
) STRICT;
INSERT INTO games VALUES(1,-100,0,11,12,NULL,NULL,0,'han','double-pass',1,1800000000000,'rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w','standard limit=100','["커피 내기"]','pass pass');
CREATE TABLE ratings (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (chat, person)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings VALUES(-100,11,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,0,1,0);
INSERT INTO ratings VALUES(-100,12,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,0,0);
CREATE TABLE solved_exercises (
    person INTEGER NOT NULL,
    exercise INTEGER NOT NULL,
    PRIMARY KEY (person, exercise)
) STRICT, WITHOUT ROWID;
INSERT INTO solved_exercises VALUES(11,0);
CREATE TABLE reports (
    id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE TABLE daily_puzzles (
    chat INTEGER PRIMARY KEY,
    topic INTEGER NOT NULL,
    due INTEGER NOT NULL
) STRICT;
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    payload TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO outbox VALUES(35,-100,0,'{"origin":-100,"lang":"ko","queued_at":1800000000000,"what":{"board":{"post":{"text":"🟢 <b>3. 71졸72</b>\n🟥 한 <a href=\"user:12\">빨강</a> 님 차례예요.","media":{"picture":{"board":{"position":"rnba1abnr/4k4/1c5c1/1pp1p1p1p/9/9/1PP1P1PP1/1C5C1/4K4/RNBA1ABNR b","faces":"hangul","bars":{"cho":{"name":"초록","fallback":"초","badge":"","clock":"24시간"},"han":{"name":"빨강","fallback":"한","badge":"둘 차례","clock":"24시간"}},"lit":"han","counter":"3 / 100수","last_move":[71,72],"marks":[],"banner":null}}},"buttons":[[{"label":"차 11","action":{"data":"=m 11|2.6"}},{"label":"차 19","action":{"data":"=m 19|2.6"}},{"label":"포 32","action":{"data":"=m 32|2.6"}},{"label":"마 12","action":{"data":"=m 12|2.6"}},{"label":"마 18","action":{"data":"=m 18|2.6"}}],[{"label":"사 14","action":{"data":"=m 14|2.6"}},{"label":"사 16","action":{"data":"=m 16|2.6"}},{"label":"병 42","action":{"data":"=m 42|2.6"}},{"label":"병 43","action":{"data":"=m 43|2.6"}},{"label":"병 45","action":{"data":"=m 45|2.6"}}],[{"label":"병 47","action":{"data":"=m 47|2.6"}},{"label":"병 49","action":{"data":"=m 49|2.6"}},{"label":"궁 25","action":{"data":"=m 25|2.6"}}],[{"label":"한수쉼","action":{"data":"pass|2.6"}},{"label":"무르기","action":{"data":"undo|2.6"}},{"label":"무승부","action":{"data":"draw|2.6"}},{"label":"기권","action":{"data":"resign|2.6"}},{"label":"도움","action":{"data":"help|2.6"}}]]},"table":2,"version":6,"moves":["3. 71졸72"],"earlier":[],"timed":true,"keep_previous":false,"last":false}}}');
INSERT INTO outbox VALUES(36,-100,0,'{"origin":-100,"lang":"ko","queued_at":1800000000000,"what":{"post":{"post":{"text":"🤝 초록 님이 비기자고 해요. <a href=\"user:12\">빨강</a> 님, 어때요? (/yes, /no)","media":null,"buttons":[[{"label":"비길게요","action":{"data":"yes|2.1"}},{"label":"아니요","action":{"data":"no|2.1"}}]]},"target":"new","slot":"question"}}}');
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    payload TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO jobs VALUES(2,11,0,'{"think":{"purpose":{"move":1},"table":3,"versions":{"card":0,"board":4,"question":0},"game":{"start":"rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w","rules":"standard","moves":"i4h4"}}}');
CREATE TABLE memos (
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    person INTEGER NOT NULL, -- 0 for the whole place
    name TEXT NOT NULL,
    value TEXT NOT NULL, -- JSON
    expires INTEGER NOT NULL,
    PRIMARY KEY (chat, topic, person, name)
) STRICT, WITHOUT ROWID;
INSERT INTO memos VALUES(-100,0,0,'board','[-100,19]',1831536000000);
INSERT INTO memos VALUES(-100,0,0,'card','[-100,13]',1831536000000);
INSERT INTO memos VALUES(-100,0,0,'pinned','[-100,13]',1831536000000);
INSERT INTO memos VALUES(-100,0,0,'viewed','"f1.1"',1800003600000);
INSERT INTO memos VALUES(-100,0,11,'attention','[false,0]',1800003600000);
INSERT INTO memos VALUES(11,0,0,'board','[11,22]',1831536000000);
INSERT INTO memos VALUES(11,0,0,'card','[11,20]',1831536000000);
CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    at INTEGER NOT NULL
) STRICT;
INSERT INTO files VALUES(1,-100,1800000000000);
CREATE TABLE file_games (
    file INTEGER NOT NULL REFERENCES files (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game TEXT NOT NULL, -- JSON
    PRIMARY KEY (file, number)
) STRICT;
INSERT INTO file_games VALUES(1,1,'{"tags":[],"names":{"cho":null,"han":null},"game":{"start":"rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w","rules":"standard bikjang=off repetition=off limit=none","moves":"i4h4 b10c8"},"comments":[[1,"좋은 수"]],"flaw":null}');
CREATE TABLE seen_updates (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;
CREATE TABLE uploads (
    hash BLOB PRIMARY KEY,
    file TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO uploads VALUES(X'3a5982c1fe55162e2c0b22614f09530f92b98225ca87ccad444b6f54575cbd6a','picture11');
INSERT INTO uploads VALUES(X'3f4a78c8852463e3a74139e3fc532ed68988186f7fcb75193935aa8368c60fb5','picture21');
INSERT INTO uploads VALUES(X'9a9aa357d23c6cabfe59bce788a59022dc6011b848dc72d9f48fb5269405449c','picture6');
INSERT INTO uploads VALUES(X'a4d375927e0301f65e6b7c0811736217247210544d92480f171fbcc062a85ae9','picture7');
CREATE TABLE uptime (
    door INTEGER PRIMARY KEY, -- the lowest of its chat ids
    heard INTEGER NOT NULL,
    lost INTEGER NOT NULL
) STRICT;
INSERT INTO uptime VALUES(-9007199254740992,1800000000000,0);
CREATE TABLE transcript (
    id INTEGER PRIMARY KEY,
    message TEXT NOT NULL -- JSON
) STRICT;
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('outbox',36);
INSERT INTO sqlite_sequence VALUES('tables',3);
INSERT INTO sqlite_sequence VALUES('jobs',2);
INSERT INTO sqlite_sequence VALUES('files',1);
CREATE INDEX moved_chats_by_new ON moved_chats (new);
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX games_by_chat ON games (chat, ended_at);
CREATE INDEX games_by_cho ON games (cho, chat);
CREATE INDEX games_by_han ON games (han, chat);
CREATE INDEX outbox_by_chat ON outbox (chat);
COMMIT;
