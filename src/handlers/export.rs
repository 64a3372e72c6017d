//! `/record`. The words in a `.gib` file belong to its format, and are Korean in any chat.

use super::context::Context;
use super::stop::{Result, Stop};
use super::study::{self, Origin, Study};
use crate::chat::Timestamp;
use crate::command::Command;
use crate::command::args::RecordRequest;
use crate::janggi::{Outcome, Reason, TimeControl};
use crate::post::{Media, Post};
use crate::present::{button, date};
use crate::record::{Encoding, Record, tags};
use crate::text::{Lang, label, say};

pub async fn record(cx: &mut Context<'_>, request: RecordRequest) -> Result {
    let lang = cx.lang();
    let encoding = request.encoding.ok_or_else(|| say!(lang, "record-how"))?;
    let study = match request.game {
        Some(name) => study::named(cx, name).await?,
        None => match study::current(cx).await {
            // A chat that has only imported a game can have that one back.
            Err(Stop::NoPastGame) => study::meant(cx, None).await?,
            current => current?,
        },
    };
    let name = format!("janggi-{}.gib", study.name.to_string().replace('.', "-"));
    let media = Media::Document { name, bytes: to_record(&study, cx.moment.wall).write(encoding) };
    let text = say!(lang, "record-caption", pairing = study.pairing(), plies = study.game.plies().len());
    let in_utf8 = Command::Record(RecordRequest { game: Some(study.name), encoding: Some(Encoding::Utf8) });
    let offer = (encoding == Encoding::Cp949).then(|| button(label!(lang, "button-utf8"), in_utf8.tap()));
    cx.tell(Post { text, media: Some(media), buttons: Vec::new() }.with_row(offer));
    Ok(())
}

fn to_record(study: &Study, now: Timestamp) -> Record {
    let mut record = Record::new(study.game.clone());
    let (notes, result, day) = match &study.origin {
        Origin::Running { notes } => (notes, "대국 중".to_owned(), now),
        Origin::Finished(finished) => (&finished.notes, result(finished.outcome), finished.ended_at),
        Origin::Imported { record: imported, .. } => {
            record.tags = imported.tags.clone();
            record.comments = imported.comments.clone();
            return record;
        }
    };
    let written = [
        (tags::EVENT, "우리 집 장기".to_owned()),
        (tags::ROUND, study.name.to_string()),
        (tags::DATE, date(day)),
        (tags::SITE, "janggi-bot".to_owned()),
        (tags::PLAYERS.cho, study.names.cho.clone()),
        (tags::PLAYERS.han, study.names.han.clone()),
        (tags::TIME, time_control(study.game.rules().clock)),
        (tags::RESULT, result),
    ];
    record.tags = written.map(|(name, value)| (name.to_owned(), value)).into();
    record.comments = notes.iter().map(|note| (0, format!("약속: {note}"))).collect();
    record
}

fn result(outcome: Option<Outcome>) -> String {
    let Some(outcome) = outcome else { return "대국 취소".to_owned() };
    let Some(winner) = outcome.winner else { return "무승부".to_owned() };
    let how = match outcome.reason {
        Reason::Checkmate => "완승",
        Reason::Resignation | Reason::Abandonment => "기권승",
        Reason::Time => "시간승",
        _ => "점수승",
    };
    format!("{} {how}", Lang::Ko.name(winner))
}

fn time_control(clock: TimeControl) -> String {
    match clock {
        TimeControl::None => "없음".to_owned(),
        TimeControl::Main { minutes, periods: 0, .. } => format!("{minutes}분"),
        TimeControl::Main { minutes, periods, seconds } => format!("{minutes}분 {seconds}초 {periods}회"),
        TimeControl::PerMove { hours } => format!("한 수 {hours}시간"),
    }
}
