//! `/record`. The words in a `.gib` file belong to its format, and are Korean in any chat.

use super::study::{Origin, Source, Study};
use crate::chat::{Html, Timestamp};
use crate::host::command::Command;
use crate::host::exchange::{Done, Exchange, Stop};
use crate::host::views::{button, date};
use crate::host::{Button, Media, Post};
use crate::janggi::{Outcome, Reason, Side, TimeControl, fold};
use crate::record::{Encoding, Record, tags};
use crate::text::{Lang, label, say};

impl Exchange<'_> {
    pub(super) async fn export(&mut self, args: &str) -> Done {
        let (lang, (source, rest)): (Lang, (Option<Source>, &str)) = (self.lang(), Source::leading(args));
        let encoding: Encoding = match fold(rest).replace('-', "").as_str() {
            "" | "cp949" => Encoding::Cp949,
            "utf8" => Encoding::Utf8,
            _ => return Err(say!(lang, "record-how").into()),
        };
        let study: Study = match source {
            Some(source) => self.study(source).await?,
            None => match self.current().await {
                // A chat that has only imported a game can have that one back.
                Err(Stop::Refused(_)) => self.meant(None).await?,
                current => current?,
            },
        };
        let name: String = format!("janggi-{}.gib", study.source.to_string().replace('.', "-"));
        let media: Media = Media::Document { name, bytes: record(&study, self.moment.wall).write(encoding) };
        let text: Html = say!(lang, "record-caption", pairing = study.pairing(), plies = study.game.plies().len());
        let utf8: Option<Button> = (encoding == Encoding::Cp949)
            .then(|| button(label!(lang, "button-utf8"), Command::Record.tap(format!("{} utf8", study.source))));
        self.tell(Post { text, media: Some(media), buttons: Vec::new() }.with_rows([Vec::from_iter(utf8)]));
        Ok(())
    }
}

fn record(study: &Study, now: Timestamp) -> Record {
    let mut record: Record = Record::new(study.game.clone());
    let (notes, result, day): (&[String], String, Timestamp) = match &study.origin {
        Origin::Running { notes } => (notes, "대국 중".to_owned(), now),
        Origin::Finished(finished) => (&finished.notes, result(finished.outcome), finished.ended_at),
        Origin::Imported(imported) => {
            (record.tags, record.comments) = (imported.tags.clone(), imported.comments.clone());
            return record;
        }
    };
    let written: [(&str, String); 8] = [
        (tags::EVENT, "우리 집 장기".to_owned()),
        (tags::ROUND, study.source.to_string()),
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
    let Some(winner): Option<Side> = outcome.winner else { return "무승부".to_owned() };
    let how: &str = match outcome.reason {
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
