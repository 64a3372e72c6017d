//! `/record`. The words in a `.gib` file belong to its format, and are Korean in any chat.

use crate::bot::prelude::*;
use crate::command::args::{RecordFormat, RecordRequest};
use crate::janggi::TimeControl;
use crate::record::{Encoding, Record, tags};
use crate::shares::Chore;

const GAMES_A_FILE: usize = 1_000;

pub async fn record(cx: &mut Context<'_>, request: RecordRequest) -> Result {
    let lang = cx.lang();
    let (game, format) = match request {
        RecordRequest::One(game, format) => (game, format),
        RecordRequest::All { part, format } => return all(cx, part, format).await,
        RecordRequest::Unclear => return Err(say!(lang, "record-how").into()),
    };
    let study = games::meant(cx, game).await?;
    let text = say!(lang, "record-caption", pairing = study.pairing(), plies = study.game.plies().len());
    let bytes = write(&to_record(&study, cx.moment.wall), format);
    let name = study.name.to_string().replace('.', "-");
    cx.tell(document(lang, text, (&name, bytes), format, |other| RecordRequest::One(Some(study.name), other)));
    Ok(())
}

async fn all(cx: &mut Context<'_>, part: u32, format: RecordFormat) -> Result {
    let (lang, person) = (cx.lang(), cx.actor.person()?.clone());
    let all = cx.db.game_ids_of(cx.chat.place.chat, person.id).await?;
    let parts = all.len().div_ceil(GAMES_A_FILE) as u32;
    let games = part.checked_sub(1).and_then(|index| all.chunks(GAMES_A_FILE).nth(index as usize));
    let games = games.ok_or_else(|| say!(lang, "record-all-none", parts = parts))?.to_vec();
    cx.start(Export { games, name: person.name, lang, format, part, parts });
    Ok(())
}

/// The post that carries a record file. In the default format, it has buttons for the other formats.
fn document(
    lang: Lang,
    text: Html,
    (name, bytes): (&str, Vec<u8>),
    format: RecordFormat,
    again: impl Fn(RecordFormat) -> RecordRequest,
) -> Post {
    let name = format!("janggi-{name}.{}", if format == RecordFormat::Pgn { "pgn" } else { "gib" });
    let others = [(label!(lang, "button-utf8"), RecordFormat::Utf8), ("PGN".to_owned(), RecordFormat::Pgn)];
    let others = others.map(|(label, other)| button(label, Command::Record(again(other)).tap()));
    Post { text, media: Some(Media::Document { name, bytes }), buttons: Vec::new() }
        .with_row(others.into_iter().filter(|_| format == RecordFormat::Cp949))
}

fn write(record: &Record, format: RecordFormat) -> Vec<u8> {
    match format {
        RecordFormat::Cp949 => record.write(Encoding::Cp949),
        RecordFormat::Utf8 => record.write(Encoding::Utf8),
        RecordFormat::Pgn => record.write_pgn().into_bytes(),
    }
}

fn to_record(study: &Study, now: Timestamp) -> Record {
    let mut record = Record::new(study.game.clone());
    let (notes, result, day) = match &study.origin {
        Origin::Running { notes } => (notes, "대국 중".to_owned(), now),
        Origin::Finished(finished) => (&finished.notes, result(finished.outcome), finished.ended_at),
        Origin::Set => return record,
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
        TimeControl::Increment { minutes, seconds } => format!("{minutes}분 + 한 수 {seconds}초"),
    }
}

/// The job that writes one file of a person's games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Export {
    pub games: Vec<GameId>,
    pub name: String,
    pub lang: Lang,
    pub format: RecordFormat,
    pub part: u32,
    pub parts: u32,
}

#[async_trait]
impl Job for Export {
    const NAME: &'static str = "export";
    type Outcome = Vec<u8>;

    fn engine_use(&self) -> Option<Use<'_>> {
        None
    }

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<Vec<u8>> {
        let (mut bytes, mut slice) = (Vec::new(), None);
        for &id in &self.games {
            if slice.is_none() {
                slice = Some(workshop.shares().background.take(Chore::Records, workshop.chat()).await);
            }
            let mut db = workshop.store().lock().await;
            let Some(game) = db.game(workshop.chat(), id).await? else { continue };
            let people = chat::people(&mut db, [game.players.cho, game.players.han]).await?;
            drop(db);
            let ended_at = game.ended_at;
            let study = Study::of_finished(Audience { people, ..Audience::nobody(self.lang) }, game);
            bytes.extend(write(&to_record(&study, ended_at), self.format));
            slice.take_if(|slice| slice.is_used_up());
        }
        Ok(bytes)
    }

    async fn done(&self, cx: &mut Context<'_>, bytes: &Vec<u8>) -> Result {
        let Export { lang, format, part, parts, .. } = *self;
        let heading = say!(lang, "record-all-caption", name = self.name, count = self.games.len());
        let more = (parts > 1).then(|| say!(lang, "record-all-parts", part = part, parts = parts, most = GAMES_A_FILE));
        let text = Html::lines([heading].into_iter().chain(more));
        let name = if parts > 1 { format!("games-{part}") } else { "games".to_owned() };
        cx.tell(document(lang, text, (&name, bytes.clone()), format, |format| RecordRequest::All { part, format }));
        Ok(())
    }
}
