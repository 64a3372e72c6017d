//! Twenty messages a minute, as two hasty players and their spectators feel them.

use tokio::time::Instant;

use super::*;

#[tokio::test]
async fn hasty_players_never_wait_over_seven_seconds_and_are_told_how_long() {
    for with_spectators in [false, true] {
        let mut rig = Rig::paced().await;
        let mut board = rig.open("repetition=off").await;
        rig.clocks_run = true;
        let mut told = 0;
        for (ply, step) in ["0191", "1121", "9101", "2111"].into_iter().cycle().take(24).enumerate() {
            for (label, word) in [(format!(" {}", &step[..2]), "눌렀어요"), (step[2..].to_owned(), "수를 뒀어요")]
            {
                let from = Instant::now();
                rig.until(async || from.elapsed() >= secs(1)).await;
                let tapped =
                    Tapped { from: [CHO, HAN][ply % 2].person(), message: board.id, data: board.button(&label) };
                let mut events = vec![rig.update(Happening::Tapped(tapped))];
                if with_spectators {
                    events.insert(0, rig.message(Who(100 + ply as i64, "구경"), "/score"));
                }
                let (before, asked) = (rig.state().log.len(), Instant::now());
                let toast = rig.door().handle(events).await.unwrap().pop().unwrap().toast().await;
                let shown = || rig.state().log[before..].iter().find(|seen| seen.post.media.is_some()).cloned();
                rig.until(async || shown().is_some()).await;
                board = shown().unwrap();
                let waited = board.at - asked;
                assert!(waited <= secs(7), "ply {ply}: {waited:?}");
                if let Some(toast) = toast.filter(|_| !with_spectators) {
                    let seconds: f32 = toast.replace(|it: char| !it.is_ascii_digit(), "").parse().unwrap();
                    assert!(toast.contains(word) && (seconds - waited.as_secs_f32()).abs() < 1.5, "{toast} {waited:?}");
                    told += 1;
                } else {
                    assert!(with_spectators || waited < secs(2), "ply {ply}: silent for {waited:?}");
                }
            }
        }
        let log = rig.settle(0).await;
        assert!(log.windows(21).all(|window| window[20].at - window[0].at > secs(60)));
        assert!(with_spectators || told > 30, "{told}");
        assert!(!with_spectators || log[..30].iter().any(|seen| seen.text().contains("앞서요")));
        tokio::time::resume();
    }
}

#[tokio::test]
async fn only_what_calls_on_someone_makes_a_sound() {
    let rig = Rig::new().await;
    for (who, text, sounds) in [
        (CHO, "/new clock=5m", &[false][..]),
        (HAN, "/join", &[false, true]),
        (HAN, "/setup 1", &[true]),
        (CHO, "/setup 1", &[true]),
        (CHO, "/m 79", &[false]),
        (CHO, "/m 7977", &[false]),
        (CHO, "/m 7978", &[true]),
        (GUEST, "/board", &[false]),
        (GUEST, "/help", &[false]),
        (CHO, "/draw", &[true]),
        (HAN, "/no", &[false]),
    ] {
        let posts = rig.say(who, text).await.posts;
        assert_eq!(posts.iter().map(|seen| seen.sound).collect::<Vec<_>>(), sounds, "{text}");
    }
    assert!(rig.wait(secs(240)).await.says("60초 안에").sound);
    assert!(rig.wait(secs(62)).await.says("이겼어요").sound);
    assert!(!rig.say(GUEST, "/board").await.says("이겼어요").sound);
    rig.open("").await;
    let posts = rig.batch(vec![rig.message(CHO, "/m 7978"), rig.message(GUEST, "/board")]).await;
    assert!(matches!(&posts[..], [board] if board.sound));
    assert!(rig.wait(hours(24)).await.says("/몰수승").sound);
}
