//! A bot with people around it.

use std::path::PathBuf;
use std::sync::atomic::AtomicI64;

use super::*;
use crate::runtime::shared::Shared;

pub const CHO: Who = Who(11, "초록");
pub const HAN: Who = Who(12, "빨강");
pub const GUEST: Who = Who(13, "구경꾼");
pub const ADMIN: Who = Who(14, "방장");
pub const GROUP: ChatId = chat_id(-100);
/// These two belong to the group's room, once a test has added that.
pub const MOM: Who = Who(FIRST_OF_ROOM, "엄마");
pub const KID: Who = Who(FIRST_OF_ROOM + 1, "막내");
pub const ROOM: ChatId = RoomId(1).chat();
const FIRST_OF_ROOM: i64 = 990_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Who(pub i64, pub &'static str);

/// People with this number or a higher one are guests, and those with a negative one are behind the far door.
pub const FIRST_GUEST: i64 = 1_000_000_000;

impl Who {
    pub fn id(self) -> UserId {
        match self.0 {
            ..0 => FAR.user(-self.0),
            FIRST_GUEST.. => DoorId::GUESTS.user(self.0),
            FIRST_OF_ROOM.. => DoorId::ROOMS.user(self.0),
            _ => NEAR.user(self.0),
        }
    }

    /// Where they are in a group that has a room.
    pub fn window(self) -> Place {
        if self.id().door == DoorId::ROOMS { ROOM.into() } else { GROUP.into() }
    }

    pub fn person(self) -> Person {
        Person::new(self.id(), self.1).with_username(Some(&format!("User{}", self.0)))
    }
}

pub struct Rig {
    pub runtime: Runtime,
    services: [Arc<Chats>; 3],
    options: Options,
    /// Where the next action happens.
    pub place: Place,
    pub clock: Arc<Clock>,
    /// Whether time passes at the tables while the runtime's simulated time does.
    pub clocks_run: bool,
    updates: AtomicI64,
    folder: tempfile::TempDir,
    /// Present while the runtime's own time is simulated too.
    brake: Option<std::sync::mpsc::Sender<()>>,
}

/// Simulated time, in milliseconds.
pub struct Clock {
    start: Instant,
    passed: AtomicI64,
    /// How far the wall clock has been set from the truth.
    pub wall_error: AtomicI64,
}

impl Clock {
    fn read(&self) -> (Timestamp, Instant) {
        let passed = self.passed.load(Ordering::Relaxed);
        let wall = Timestamp(1_800_000_000_000 + passed + self.wall_error.load(Ordering::Relaxed));
        (wall, self.start + Duration::from_millis(passed as u64))
    }

    pub fn advance(&self, span: Duration) {
        self.passed.fetch_add(span.as_millis() as i64, Ordering::Relaxed);
    }
}

/// What an action led to.
#[derive(Debug)]
pub struct Answer {
    pub posts: Vec<Seen>,
    pub toast: Option<String>,
}

impl Answer {
    #[track_caller]
    pub fn only(self) -> Seen {
        assert_eq!(
            self.posts.len(),
            1,
            "{:#?} {:?}",
            self.posts.iter().map(Seen::text).collect::<Vec<_>>(),
            self.toast
        );
        self.last()
    }

    #[track_caller]
    pub fn last(mut self) -> Seen {
        self.posts.pop().unwrap_or_else(|| panic!("no post; toast {:?}", self.toast))
    }

    /// The one message, which holds these words.
    #[track_caller]
    pub fn says(self, words: &str) -> Seen {
        self.only().says(words).clone()
    }

    #[track_caller]
    pub fn whispers(self, words: &str) {
        assert!(self.posts.is_empty() && self.toast.as_ref().is_some_and(|it| it.contains(words)), "{self:#?}");
    }

    #[track_caller]
    pub fn is_silence(&self) {
        assert!(self.posts.is_empty() && self.toast.is_none(), "{self:#?}");
    }
}

impl Rig {
    pub async fn new() -> Rig {
        Rig::with(Options::default()).await
    }

    /// With pacing on. The runtime's time then moves only in small steps, while a test waits for the bot.
    pub async fn paced() -> Rig {
        let rig = Rig::with(Options { pacing: true, ..Options::default() }).await;
        tokio::time::pause();
        // A blocking task keeps tokio from jumping to the next timer whenever the database is busy.
        let (brake, released) = std::sync::mpsc::channel();
        tokio::task::spawn_blocking(move || released.recv());
        Rig { brake: Some(brake), ..rig }
    }

    pub async fn with(options: Options) -> Rig {
        let folder = tempfile::tempdir().unwrap();
        let services = [NEAR, FAR, DoorId::ROOMS].map(|door| Arc::new(Chats(Mutex::default(), door)));
        locked(&services[0].0).admins.insert(ADMIN.id());
        let clock = Arc::new(Clock { start: Instant::now(), passed: 0.into(), wall_error: 0.into() });
        let database = folder.path().join("games.db");
        std::fs::write(&database, empty_database().await).unwrap();
        let runtime = start(database, &services, &clock, &options).await;
        let rig = Rig {
            runtime,
            services,
            options,
            place: GROUP.into(),
            clock,
            clocks_run: false,
            updates: AtomicI64::new(1),
            folder,
            brake: None,
        };
        rig.catch_up().await;
        rig
    }

    /// A running game between CHO and HAN, and its first board.
    pub async fn playing(args: &str) -> (Rig, Seen) {
        let rig = Rig::new().await;
        let board = rig.open(args).await;
        (rig, board)
    }

    /// A game between CHO and HAN after these moves, and its last board.
    pub async fn after(args: &str, moves: &str) -> (Rig, Seen) {
        let (rig, _) = Rig::playing(args).await;
        let board = rig.play(moves).await;
        (rig, board)
    }

    /// A running game between CHO and the computer.
    pub async fn against_computer(args: &str) -> Rig {
        let rig = Rig::new().await;
        rig.converse([(CHO, format!("/ai {args}").as_str()), (CHO, "/setup 1")]).await;
        rig
    }

    pub async fn open(&self, args: &str) -> Seen {
        self.say(CHO, &format!("/new {args}")).await;
        let joined = self.say(HAN, "/join").await;
        if args.contains(['/', ':']) {
            return joined.last();
        }
        let [han, cho] = if args == "han" { [CHO, HAN] } else { [HAN, CHO] };
        self.say(han, "/setup 마상상마").await;
        self.say(cho, "/setup 마상상마").await.only()
    }

    /// Has the admin clear the table.
    pub async fn clear(&self) -> Answer {
        self.confirm(ADMIN, "/cancel").await
    }

    /// Plays moves for CHO and HAN in turn, and returns the last board.
    pub async fn play(&self, moves: &str) -> Seen {
        let mut last = None;
        for text in moves.split(' ') {
            let turn = self.table().await.unwrap().turn().unwrap();
            let board = self.say([CHO, HAN][turn as usize], &format!("/m {text}")).await.only();
            board.board();
            last = Some(board);
        }
        last.unwrap()
    }

    /// Gives messages and updates ids above this one from now on.
    pub fn continue_after(&self, id: i64) {
        self.state().last_old_id = id;
        self.updates.store(id + 1, Ordering::Relaxed);
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("games.db")
    }

    pub async fn table(&self) -> Option<crate::table::Table> {
        self.tables().await.into_iter().next()
    }

    pub fn shared(&self) -> &Shared {
        &self.runtime.0
    }

    pub async fn db(&self) -> crate::store::Db {
        self.shared().store.lock().await
    }

    pub async fn tables(&self) -> Vec<crate::table::Table> {
        let place = self.club().await;
        self.db().await.tables_at(place).await.unwrap()
    }

    /// The finished games of the present chat, the latest first.
    pub async fn games(&self) -> Vec<crate::table::Finished> {
        let place = self.club().await;
        self.db().await.games(place.chat, 0, 999).await.unwrap()
    }

    /// The present place, or the group whose room it is.
    pub async fn club(&self) -> Place {
        crate::bot::windows::home_of(&mut self.db().await, self.place.chat).await.unwrap().unwrap_or(self.place)
    }

    /// Has the admin open the group's room, which MOM and KID then join.
    pub async fn add_room(&mut self) {
        self.place = ROOM.into();
        self.catch_up().await;
        self.place = GROUP.into();
        self.say(ADMIN, "/room").await;
        let mut db = self.db().await;
        let room = db.room(crate::store::FindRoom::Chat(ROOM)).await.unwrap().unwrap();
        for who in [MOM, KID] {
            let member = crate::store::RoomMember { person: who.person(), is_admin: false };
            db.add_room_member(&room, &member, self.shared().wall()).await.unwrap();
        }
    }

    pub async fn is_known(&self, who: Who) -> bool {
        !self.db().await.people(&[who.id()]).await.unwrap().is_empty()
    }

    pub async fn plies(&self) -> usize {
        self.table().await.unwrap().play().unwrap().game.plies().len()
    }

    /// The door of the present place. The next two are its too.
    pub fn door(&self) -> DoorHandle {
        self.runtime.door(self.place.chat.door).unwrap()
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state_of(self.place.chat)
    }

    pub fn state_of(&self, chat: ChatId) -> MutexGuard<'_, State> {
        locked(&self.services.iter().find(|service| service.1 == chat.door).unwrap().0)
    }

    pub fn own_time(&self) -> Timestamp {
        self.runtime.0.uptime(self.runtime.0.door(self.place.chat.door).unwrap()).now()
    }

    pub fn steady(&self) -> Instant {
        self.runtime.0.steady()
    }

    pub fn update(&self, what: Happening) -> Update {
        let id = UpdateId(self.updates.fetch_add(1, Ordering::Relaxed));
        Update { id: Some(id), place: self.place, clue: None, when: When::exactly(self.steady()), what }
    }

    pub fn said(who: Who, text: &str) -> Said {
        Said {
            from: Some(who.person()),
            // Chat services number messages in order, and this one comes after all that the bot has posted.
            message: MessageId(1 << 40),
            text: text.into(),
            addressed: false,
            reply_to: None,
            reply_to_person: None,
            named: None,
            attachment: None,
            medium: None,
            chat_title: None,
        }
    }

    pub fn message(&self, who: Who, text: &str) -> Update {
        self.update(Happening::Said(Rig::said(who, text)))
    }

    pub async fn say(&self, who: Who, text: &str) -> Answer {
        self.happen(self.message(who, text)).await
    }

    /// Has someone give a command, and say yes to the question that it brings.
    pub async fn confirm(&self, who: Who, text: &str) -> Answer {
        self.say(who, text).await;
        self.say(who, "/yes").await
    }

    /// Has people speak one after another, each once the last has been answered.
    pub async fn converse(&self, lines: impl IntoIterator<Item = (Who, &str)>) {
        for (who, text) in lines {
            self.say(who, text).await;
        }
    }

    /// Hands in updates at once, and returns the posts that they lead to.
    pub async fn batch(&self, updates: Vec<Update>) -> Vec<Seen> {
        let before = self.state().log.len();
        self.door().handle(updates).await.unwrap();
        self.settle(before).await
    }

    pub async fn hear(&self, said: Said) -> Answer {
        self.happen(self.update(Happening::Said(said))).await
    }

    pub async fn reply(&self, who: Who, to: &Seen, text: &str) -> Answer {
        self.hear(Said {
            reply_to: Some(Replied { message: Some(to.id), ..to.post.replied() }),
            ..Rig::said(who, text)
        })
        .await
    }

    pub async fn tap(&self, who: Who, on: &Seen, label: &str) -> Answer {
        self.tap_data(who, on, &on.button(label)).await
    }

    pub async fn tap_data(&self, who: Who, on: &Seen, data: &str) -> Answer {
        self.happen(self.update(Happening::Tapped(Tapped { from: who.person(), message: on.id, data: data.into() })))
            .await
    }

    pub async fn upload(&self, who: Who, caption: &str, bytes: &[u8]) -> Answer {
        self.state().files.insert("file".into(), bytes.to_vec());
        let attachment = Some(Attachment { file: FileId("file".into()), bytes: bytes.len() as u64, own: true });
        self.hear(Said { attachment, ..Rig::said(who, caption) }).await
    }

    pub async fn happen(&self, update: Update) -> Answer {
        let before = self.state().log.len();
        let toast = self.door().handle(vec![update]).await.unwrap().pop().unwrap().toast().await;
        Answer { posts: self.settle(before).await, toast }
    }

    /// Waits until nothing is queued, and returns the posts from the given one on.
    pub async fn settle(&self, from: usize) -> Vec<Seen> {
        let started = std::time::Instant::now();
        loop {
            let (mut db, all) = (self.db().await, "*");
            // A board that is held back for half a minute is waited for only where time is simulated.
            let due = sqlx::query_scalar("SELECT count(*) FROM outbox WHERE ? OR payload ->> 'lingering' IS NULL");
            let due: i64 = due.bind(self.brake.is_some()).fetch_one(db.sql()).await.unwrap();
            if due == 0
                && db.queued::<crate::dispatch::StoredJob>(all, None).await.unwrap().is_empty()
                && db.queued::<crate::runtime::intake::inbox::Deferred>(all, None).await.unwrap().is_empty()
            {
                break;
            }
            drop(db);
            assert!(started.elapsed() < secs(120), "the queues never emptied");
            self.tick().await;
        }
        self.services.iter().for_each(|service| assert_eq!(locked(&service.0).offences, [""; 0]));
        self.state().log[from..].to_vec()
    }

    /// Lets time pass with the bot listening, but not yet caught up.
    pub fn drift(&self, span: Duration) {
        let shared = &self.runtime.0;
        let uptimes = Vec::from_iter(shared.doors.iter().map(|door| shared.uptime(door)));
        self.clock.advance(span);
        uptimes.into_iter().for_each(|mut uptime| uptime.listen_until(self.steady()));
    }

    pub async fn catch_up(&self) {
        self.door().caught_up(self.steady()).await.unwrap();
    }

    /// Waits until something holds, with simulated time passing as in [`Rig::settle`].
    pub async fn until(&self, holds: impl AsyncFn() -> bool) {
        let started = Instant::now();
        while !holds().await {
            assert!(started.elapsed() < secs(120), "it never came about");
            self.tick().await;
        }
    }

    /// Lets the bot work for a moment.
    pub async fn tick(&self) {
        const STEP: Duration = Duration::from_millis(20);
        match self.brake {
            Some(_) => {
                drop(self.db().await);
                if self.clocks_run {
                    self.drift(STEP);
                }
                tokio::time::advance(STEP).await;
            }
            None => tokio::time::sleep(Duration::from_millis(1)).await,
        }
    }

    pub async fn wait(&self, span: Duration) -> Answer {
        self.drift(span);
        let before = self.state().log.len();
        self.catch_up().await;
        Answer { posts: self.settle(before).await, toast: None }
    }

    /// Stops the bot, and starts another on its database after a while. It has not heard from the chat yet.
    pub async fn restart(&mut self, down: Duration) {
        self.runtime.stop().await;
        self.clock.advance(down);
        self.runtime = start(self.database(), &self.services, &self.clock, &self.options).await;
    }

    pub fn failures(&self) -> u64 {
        self.runtime.0.metrics.failures.get()
    }
}

/// The file of a new database. Copying it is much quicker than running the migrations for each test.
async fn empty_database() -> &'static [u8] {
    static FILE: tokio::sync::OnceCell<Vec<u8>> = tokio::sync::OnceCell::const_new();
    let make = || async {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        Store::open(&path).await.unwrap().close().await.unwrap();
        std::fs::read(path).unwrap()
    };
    FILE.get_or_init(make).await
}

async fn start(database: PathBuf, services: &[Arc<Chats>; 3], clock: &Arc<Clock>, options: &Options) -> Runtime {
    let (clock, store) = (clock.clone(), Store::open(&database).await.unwrap());
    let doors = services.iter().map(|service| (service.clone() as Arc<dyn Door>, options.clone())).collect();
    Runtime::start_on(Box::new(move || clock.read()), store, doors).await.unwrap()
}
