use super::*;

fn talk(script: &str) -> String {
    let said = Arc::new(Mutex::new(Vec::new()));
    serve(script.as_bytes(), Output(said.clone())).unwrap();
    String::from_utf8(said.lock().unwrap().clone()).unwrap()
}

fn best(script: &str) -> String {
    talk(script).lines().find_map(|line| line.strip_prefix("bestmove ")).unwrap().to_owned()
}

#[test]
fn introduces_itself() {
    let said = talk("uci\r\nisready\nquit\nisready\n");
    assert!(said.contains("option name Rules") && said.contains("option name Hash"));
    assert!(said.ends_with("uciok\nreadyok\n"));
}

#[test]
fn every_kind_of_go_ends_in_a_legal_move() {
    let game = crate::janggi::tests::game("", "standard", "i4h4");
    for go in ["depth 2", "nodes 300", "movetime 5", "wtime 9999999 btime 50 binc 1", "btime -3", "infinite\nstop", ""]
    {
        let text = best(&format!("setoption name Hash value 1\nposition startpos moves i4h4\ngo {go}\n"));
        assert!(game.legal_moves().contains(&wire::read(&game, &text).unwrap()), "{go}");
    }
}

#[test]
fn the_human_style_answers_a_bare_go_without_a_stop() {
    let (input, mut typing) = std::io::pipe().unwrap();
    let (answers, output) = std::io::pipe().unwrap();
    thread::spawn(move || serve(std::io::BufReader::new(input), Output(Arc::new(Mutex::new(output)))));
    writeln!(typing, "setoption name Style value human\ngo").unwrap();
    let (sender, answered) = std::sync::mpsc::channel();
    let mut lines = std::io::BufReader::new(answers).lines();
    thread::spawn(move || sender.send(lines.any(|line| line.unwrap().starts_with("bestmove"))));
    assert_eq!(answered.recv_timeout(std::time::Duration::from_secs(60)), Ok(true));
}

#[test]
fn an_unknown_word_is_skipped() {
    let game = Game::new(Position::default(), Rules::default());
    for line in
        ["go ponder depth 2", "go ponder\nponderhit", "go depth 2 fast", "go tempo 3 nodes 200", "joho go depth 1"]
    {
        let said = talk(&format!("{line}\nisready"));
        let best = said.lines().find_map(|line| line.strip_prefix("bestmove ")).unwrap();
        assert!(wire::read(&game, best).is_some_and(|best| game.judge(best).is_ok()), "{line}: {said}");
    }
    assert!(talk("go depth 1 fast").contains("info string skipping \"fast\""));
}

#[test]
fn the_human_style_answers_a_likely_move_until_it_is_turned_off() {
    let human = "setoption name Hash value 1\nsetoption name Style value human";
    // Nobody opens with a chariot's step, and so it is no candidate even for a long list.
    let said = talk(&format!("{human}\nsetoption name MultiPV value 99\ngo depth 1"));
    assert!(said.contains("multipv 2") && !said.contains("pv a1a2"), "{said}");
    let said = talk(&format!("{human}\nsetoption name Style value best\nsetoption name MultiPV value 99\ngo depth 1"));
    assert!(said.contains("pv a1a2"), "{said}");
    assert_eq!(best(&format!("{human}\ngo searchmoves a1a2 depth 1")), "a1a2");
    assert_eq!(best(&format!("{human}\nposition fen 3k5/R8/9/9/9/9/9/9/9/1R3K3 w\ngo movetime 1")), "b1b10");
    assert_eq!(best(&format!("{human}\nposition startpos moves e2e2 e9e9\ngo depth 1")), "(none)");
    assert!(talk("setoption name Style value wild").contains("Style must be best or human, not \"wild\""));
}

#[test]
fn keeps_to_searchmoves() {
    assert_eq!(best("go searchmoves a1a2 depth 2"), "a1a2");
    assert_eq!(best("go depth 2 searchmoves e2e2"), "e2e2");
}

#[test]
fn the_rules_decide_what_the_generals_point_twice_does() {
    let position = "position fen 4k4/9/9/9/9/9/9/9/4K4/R8 w";
    assert_eq!(best(&format!("{position}\ngo depth 1")), "e2e2");
    assert_ne!(best(&format!("{position}\nsetoption name Rules value friendly\ngo depth 1")), "e2e2");
    assert_eq!(best(&format!("{position} moves e2e2\ngo depth 1")), "(none)");
    assert_eq!(best("position startpos moves e2e2\ngo depth 1"), "e9e9");
}

#[test]
fn announces_mate() {
    let said = talk("position fen 3k5/R8/9/9/9/9/9/9/9/1R3K3 w\ngo depth 3");
    assert!(said.contains("score mate "), "{said}");
}

#[test]
fn names_each_fault_and_goes_on() {
    for (line, cause) in [
        ("dance", "unknown command"),
        ("setoption name Hash value 0", "Hash must be"),
        ("setoption name Rules value bikjang=maybe", "bikjang cannot be"),
        ("position fen 9/9 w", "10 rows"),
        ("position startpos moves a1a9", "a1a9 cannot be played"),
        ("position startpos moves 한", "is not a move"),
        ("go depth x", "depth needs a number"),
        ("go searchmoves a1a9", "none of the searchmoves"),
    ] {
        let said = talk(&format!("{line}\nisready"));
        assert!(said.contains(cause) && said.ends_with("readyok\n"), "{said}");
    }
    assert_eq!(best("position startpos moves a1a9\ngo depth 1"), "(none)");
}

#[test]
fn gives_whole_legal_lines_for_as_many_moves_as_asked() {
    let said = talk("setoption name MultiPV value 3\ngo depth 5");
    let lines = Vec::from_iter(said.lines().filter(|line| line.starts_with("info depth 5 ")));
    let mut firsts = Vec::new();
    for (rank, line) in (1..).zip(&lines) {
        assert!(line.contains(&format!(" multipv {rank} score cp ")), "{line}");
        let moves = line.split_once(" pv ").unwrap().1;
        assert!(moves.split(' ').count() >= 3, "{line}");
        assert!(!talk(&format!("position startpos moves {moves}")).contains("info string"));
        firsts.push(moves.split(' ').next().unwrap());
    }
    assert!(said.ends_with(&format!("bestmove {}\n", firsts[0])));
    firsts.sort_unstable();
    firsts.dedup();
    assert_eq!(firsts.len(), 3);
}

#[test]
fn scores_a_game_that_is_over() {
    let mated = talk("position fen 5k3/8R/9/9/9/9/9/9/4K4/7R1 w moves h1h10\ngo nodes 1000");
    assert_eq!(mated, "info depth 0 score mate 0\nbestmove (none)\n");
    let passed = "position startpos moves e2e2 e9e9\ngo depth 1";
    assert!(talk(passed).starts_with("info depth 0 score cp -"));
    assert!(talk(&format!("setoption name Rules value friendly\n{passed}")).starts_with("info depth 0 score cp 0\n"));
}

#[test]
fn go_mate_finds_the_mate_or_else_gives_a_move() {
    let puzzle = MatePuzzle::all().iter().find(|puzzle| puzzle.moves == 3).unwrap();
    let said = talk(&format!("position fen {}\ngo mate 5", puzzle.position));
    assert!(said.contains("score mate 3 ") && said.ends_with(&format!("bestmove {}\n", puzzle.key)), "{said}");
    assert_ne!(best("go mate 1 nodes 500"), "(none)");
}

#[test]
fn a_variant_sets_the_rules_unless_they_were_set_themselves() {
    let over = |options: &str| {
        let said = talk(&format!("{options}\nposition startpos moves e4d4 e7d7 e2e2\ngo depth 1"));
        said.strip_prefix("info depth 0 score cp ").map(|score| score.starts_with('0'))
    };
    let variant = |name: &str| format!("setoption name UCI_Variant value {name}");
    assert_eq!(over(""), None);
    let all = ["janggi", "janggitraditional", "janggimodern", "janggicasual"].map(|name| over(&variant(name)));
    assert_eq!(all, [Some(false), Some(true), None, None]);
    assert_eq!(over(&format!("setoption name Rules value standard\n{}", variant("janggi"))), None);
}
