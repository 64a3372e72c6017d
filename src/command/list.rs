//! Every command, once. The enum, its names, its needs, the menu and the dispatch are all made from this list.

/// What a command needs, and what it is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// The command changes a table, so one must be open.
    Table,
    /// The command shows a game, which may be running or over.
    Game,
    /// Only the side on turn can give it.
    Turn,
    /// The command makes a ply, or casts a vote for one in a game by vote.
    Ply,
    /// The command is about the table's card, not its board.
    Card,
    /// The command opens a table, which may replace one of the sender's that has not started.
    Opens,
    /// Where several tables are open, a sender who has no seat means the chat's own rules or their own last game.
    Own,
    /// If several tables fit equally well, even an onlooker is asked which one they mean.
    OneTable,
    /// Like `OneTable`, but nobody is asked if the command names a game.
    OneGame,
    /// Someone who was invited to a table may give it in a chat that the bot does not otherwise serve.
    Invited,
    /// The stamp on its buttons names something other than a table.
    OwnStamp,
    /// Sent with a photo, the command is taken to ask for the position in it, which the bot cannot read.
    Position,
    /// This and the next three let the command's buttons redraw a board, a card, a contest's sheet or a piece counter.
    OnBoard,
    OnCard,
    OnSheet,
    OnCounter,
}

/// Hands the list to another macro. A row has:
///
/// - the variant with its argument, and the names: English, Korean, then other spellings;
/// - the handler, and in brackets the command's [`Need`]s;
/// - `menu`: its line in a chat service's menu, which keeps this order and has at most twelve lines;
/// - `usage`: the message that says what may follow it;
/// - `shortcut`: the label and the words of a button that is added where a refusal suggests the command. A command that
///   changes a game has none.
macro_rules! with_commands {
    ($then:ident) => {
        $then! {
            New(options: TableOptions) "new" "장기" => play::opening::new,
                [Opens], menu "menu-new", usage "usage-new", shortcut "button-new" "";
            Join(seats: Seats) "join" "참가" => play::opening::join,
                [Table, Card, Invited, OnCard], usage "usage-join", shortcut "shortcut-join" "";
            Ai(request: ComputerRequest) "ai" "컴퓨터" => play::levels::against_computer,
                [Opens], menu "menu-ai", usage "usage-ai", shortcut "button-ai" "levels";
            Invite(request: InviteRequest) "invite" "초대" => play::invitations::invite,
                [Opens], menu "menu-invite", usage "usage-invite", shortcut "shortcut-invitation" "";
            Move(text: MoveText) "m" "수" "move" => play::moves::make,
                [Table, Turn, Ply, Invited, OnBoard], menu "menu-m";
            Board "board" "판" => play::looking::board,
                [Game, OneTable, Invited, OnBoard], menu "menu-board", shortcut "button-board" "";
            Flip "flip" "뒤집기" => play::looking::flip, [Game, Invited];
            Moves(question: PieceQuestion) "moves" "길" => learn::pages::moves, [Game, OneTable, Invited];
            Pass "pass" "한수쉼" "패스" => play::moves::pass, [Table, Turn, Ply, Invited];
            Bikjang "bikjang" "빅장" "빅장받기" => play::moves::accept_bikjang, [Table, Turn, Ply, Invited];
            Undo "undo" "무르기" => play::proposals::undo, [Table, Invited];
            Draw "draw" "무승부" => play::proposals::draw, [Table, Invited];
            Resign "resign" "기권" "항복" => play::proposals::resign, [Table, Invited];
            Cancel(consent: Consent) "cancel" "취소" => play::proposals::cancel, [Table, OneTable, Invited];
            Pause "pause" "멈춤" => play::proposals::pause, [Table, Invited];
            Resume "resume" "계속" => play::proposals::resume, [Table, Invited];
            Rematch "rematch" "한판더" => play::rematch::ask, [Game, OwnStamp];
            Score(request: ScoreRequest) "score" "점수" => play::score::score,
                [OneTable, Invited, OwnStamp, Position, OnCounter];
            Rules(request: RulesRequest) "rules" "규칙" => card::changing::rules,
                [Table, Card, Own, OneTable, Invited, OnCard], menu "menu-rules";
            Note(request: NoteRequest) "note" "약속" => card::changing::note,
                [Table, Card, Own, OneTable, Invited], shortcut "shortcut-notes" "";
            Title(request: TitleRequest) "title" "제목" => card::changing::title, [Table, Card, Own, OneTable, Invited];
            Agree(request: Signature) "agree" "동의" => card::signing::agree, [OnCard], usage "usage-agree";
            Share "share" "공유" => card::sharing::share, [Table, Card, Own, OneTable, Invited];
            Help(page: HelpPage) "help" "도움" "도움말" => learn::pages::help,
                [], menu "menu-help", shortcut "button-help" "";
            Guide(page: GuidePage) "guide" "안내" => learn::pages::guide,
                [], usage "usage-guide", shortcut "button-guide" "";
            Learn(request: LearnRequest) "learn" "연습" => learn::exercises::learn, [];
            Puzzle(request: PuzzleRequest) "puzzle" "박보" => puzzles::solving::puzzle,
                [OwnStamp, Position], menu "menu-puzzle", usage "usage-puzzle", shortcut "button-puzzle" "";
            Hint "hint" "훈수" "힌트" => play::computer::hint, [Table, Turn, Invited];
            Why(game: ReviewRequest) "why" "왜" => study::coach::why,
                [Game, Own, OneGame], usage "usage-game";
            Replay(request: ReplayRequest) "replay" "복기" => study::replay::replay,
                [Game, Own, OneGame, Position], menu "menu-replay";
            Review(request: ReviewRequest) "review" "분석" => study::review::review,
                [Game, Own], usage "usage-game";
            Analyse(request: PositionRequest) "analyse" "검토" "analyze" => study::analysis::analyse,
                [Game, Own, OneGame, Position];
            Opening(request: OpeningRequest) "opening" "포진" "openings" => study::openings::opening,
                [Game, Own], usage "usage-opening";
            Position(request: PositionRequest) "position" "놓기" => study::analysis::set_up, [Position];
            Pose(request: PositionRequest) "pose" "출제" => puzzles::setting::pose, [Position];
            Retry(request: RetryRequest) "retry" "다시풀기" => puzzles::setting::retry, [Game, Own], usage "usage-game";
            Record(request: RecordRequest) "record" "기보" => records::export::record, [Game, Own, OneGame];
            Games(request: GamesRequest) "games" "지난판" => records::lists::games,
                [], usage "usage-games", shortcut "shortcut-games" "";
            Stats(name: Words) "stats" "전적" => club::standings::stats, [];
            Rank(season: Season) "rank" "순위" => club::standings::rank, [], usage "usage-rank";
            Tables(request: TablesRequest) "tables" "현황" => play::space::list,
                [Invited], usage "usage-tables", shortcut "shortcut-tables" "";
            League(request: ContestRequest) "league" "리그" => club::contests::league,
                [OwnStamp, OnSheet], menu "menu-league", usage "usage-contest", shortcut "shortcut-league" "new";
            Knockout(request: ContestRequest) "knockout" "토너먼트" => club::contests::knockout,
                [OwnStamp, OnSheet], usage "usage-contest", shortcut "shortcut-knockout" "new";
            Result(request: ResultRequest) "result" "결과" => club::results::result, [];
            Void(request: VoidRequest) "void" "무효" => club::voiding::void, [], usage "void-how";
            Champions "champions" "우승자" => club::standings::champions, [];
            Room(request: RoomRequest) "room" "방" "장기방" => rooms::room, [], menu "menu-room", usage "usage-room";
            Decline "decline" "사양" => play::opening::decline, [Table, Card, Invited];
            Settings(request: SettingsRequest) "settings" "설정" => people::settings::change, [], menu "menu-settings";
            Start(request: StartRequest) "start" "시작" => listeners::start, [OwnStamp];
            Chats(request: ChatsRequest) "chats" "방목록" => access::admitting::chats, [], usage "usage-chats";
            Setup(choice: SetupChoice) "setup" "차림" "상차림" => play::opening::choose_setup, [Table, Turn, Invited];
            Yes "yes" "예" "네" "응" => answers::yes, [];
            No "no" "아니요" "아니오" "아니" => answers::no, [];
            Answer(request: AnswerRequest) "answer" "대답" => answers::by_number, [];
            Claim "claim" "몰수승" => play::timers::claim, [Table, Invited];
            Fen "fen" "국면" => play::looking::fen, [Game, OneTable, Invited];
            Report(text: Words) "report" "신고" => people::settings::report, [];
            Lang(choice: LanguageChoice) "lang" "언어" => people::settings::language, [Invited];
            Forget(answer: Confirmation) "forget" "잊기" => listeners::forget, [];
        }
    };
}
pub(crate) use with_commands;
