//! Every command, once. The enum, its names, the menu and the dispatch are all made from this list.

/// Hands the list to another macro. A row has the variant with its argument, the names (English, Korean, then
/// others), the handler, and the message that describes it in a chat service's menu, which keeps this order.
/// The menu stays short, and leaves out most of what a button under the board or `/help` leads to.
macro_rules! with_commands {
    ($then:ident) => {
        $then! {
            New(options: TableOptions)        "new" "장기"                  => opening::new, menu "menu-new";
            Join(seats: Seats)                "join" "참가"                 => opening::join, menu "menu-join";
            Ai(request: ComputerRequest)      "ai" "컴퓨터"                 => opening::against_computer, menu "menu-ai";
            Invite(request: InviteRequest)    "invite" "초대"               => invitations::invite, menu "menu-invite";
            Move(text: MoveText)              "m" "수" "move"               => moves::make, menu "menu-m";
            Board                             "board" "판"                  => looking::board, menu "menu-board";
            Flip                              "flip" "뒤집기"               => looking::flip;
            Moves(question: PieceQuestion)    "moves" "길"                  => lessons::moves;
            Pass                              "pass" "한수쉼" "패스"        => moves::pass;
            Bikjang                           "bikjang" "빅장" "빅장받기"   => moves::accept_bikjang;
            Undo                              "undo" "무르기"               => proposals::undo, menu "menu-undo";
            Draw                              "draw" "무승부"               => proposals::draw, menu "menu-draw";
            Resign                            "resign" "기권" "항복"        => proposals::resign, menu "menu-resign";
            Cancel(consent: Consent)          "cancel" "취소"               => proposals::cancel;
            Pause                             "pause" "멈춤"                => proposals::pause;
            Resume                            "resume" "계속"               => proposals::resume;
            Rematch                           "rematch" "한판더"            => rematch::ask;
            Score(request: ScoreRequest)      "score" "점수"                => score::score, menu "menu-score";
            Rules(request: RulesRequest)      "rules" "규칙"                => card::rules, menu "menu-rules";
            Note(request: NoteRequest)        "note" "약속"                 => card::note;
            Help(page: HelpPage)              "help" "도움" "도움말"        => lessons::help, menu "menu-help";
            Guide(page: GuidePage)            "guide" "안내"                => lessons::guide, menu "menu-guide";
            Learn(request: LearnRequest)      "learn" "연습"                => exercises::learn, menu "menu-learn";
            Puzzle(request: PuzzleRequest)    "puzzle" "박보"               => puzzles::puzzle, menu "menu-puzzle";
            Hint                              "hint" "훈수" "힌트"          => computer::hint, menu "menu-hint";
            Why(game: ReviewRequest)          "why" "왜"                    => coach::why, menu "menu-why";
            Replay(request: ReplayRequest)    "replay" "복기"               => replay::replay, menu "menu-replay";
            Review(request: ReviewRequest)    "review" "분석"               => review::review, menu "menu-review";
            Analyse(request: PositionRequest) "analyse" "검토" "analyze"    => analysis::analyse, menu "menu-analyse";
            Position(request: PositionRequest) "position" "놓기"            => positions::set_up;
            Pose(request: PositionRequest)    "pose" "출제"                 => positions::pose;
            Retry(request: RetryRequest)      "retry" "다시풀기"            => retry::retry;
            Record(request: RecordRequest)    "record" "기보"               => export::record;
            Games(request: GamesRequest)      "games" "지난판"              => standings::games, menu "menu-games";
            Stats(name: Words)                "stats" "전적"                => standings::stats;
            Rank(season: Season)              "rank" "순위"                 => standings::rank, menu "menu-rank";
            Tables(request: TablesRequest)    "tables" "현황"               => room::list;
            League(request: ContestRequest)   "league" "리그"               => contests::league, menu "menu-league";
            Knockout(request: ContestRequest) "knockout" "토너먼트"         => contests::knockout;
            Result(request: ResultRequest)    "result" "결과"               => results::result;
            Void(request: VoidRequest)        "void" "무효"                 => voiding::void;
            Champions                         "champions" "우승자"          => champions::list;
            Decline                           "decline" "사양"              => opening::decline;
            Settings(request: SettingsRequest) "settings" "설정"            => settings::change, menu "menu-settings";
            Start(request: StartRequest)      "start" "시작"                => membership::start;
            Setup(choice: SetupChoice)        "setup" "차림" "상차림"       => opening::choose_setup;
            Yes                               "yes" "예" "네" "응"          => answers::yes;
            No                                "no" "아니요" "아니오" "아니" => answers::no;
            Answer(request: AnswerRequest)    "answer" "대답"               => answers::by_number;
            Claim                             "claim" "몰수승"              => timers::claim;
            Fen                               "fen" "국면"                  => looking::fen;
            Report(text: Words)               "report" "신고"               => personal::report;
            Lang(choice: LanguageChoice)      "lang" "언어"                 => settings::language;
            Forget(answer: Confirmation)      "forget" "잊기"               => personal::forget;
        }
    };
}

pub(crate) use with_commands;
