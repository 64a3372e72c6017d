//! `/help`, `/guide` and `/learn`. None of them touches the table.

use std::time::Duration;

use super::moving::{is_meant, picked_piece};
use crate::chat::{Html, Timestamp, UserId};
use crate::host::command::{Command, Tap, first_word};
use crate::host::exchange::{Done, Exchange, Stop};
use crate::host::views::{button, picker, rows};
use crate::host::{Button, Keyboard, Media, Post};
use crate::janggi::{Game, Move, Point, Written};
use crate::lesson::{self, Destination, EXERCISES, Exercise, GuidePage, HelpPage, Link, Reader, Sheet};
use crate::render::Scene;
use crate::text::{Lang, label, say};

/// How long an exercise or a puzzle that someone opened takes their bare text.
const ATTENTION: Duration = Duration::from_hours(1);

impl Exchange<'_> {
    pub(super) async fn help(&mut self, query: &str) -> Done {
        self.show(sheet(lesson::help(self.reader(), &HelpPage::read(query))));
        Ok(())
    }

    pub(super) async fn guide(&mut self, page: &str) -> Done {
        self.show(sheet(lesson::guide(self.reader(), GuidePage::read(page))));
        Ok(())
    }

    /// `/learn` goes on where the person left off, `/learn 3` opens an exercise, and a move after either answers it.
    pub(super) async fn learn(&mut self, args: &str) -> Done {
        let (user, lang): (UserId, Lang) = (self.user()?, self.lang());
        let solved: Vec<usize> = self.db.solved_exercises(user).await?;
        let (word, rest): (String, &str) = first_word(args);
        let number: Option<usize> = word
            .strip_prefix('#')
            .or(rest.is_empty().then_some(&word))
            .filter(|it| it.len() <= 2)
            .and_then(|it| it.parse().ok());
        let (index, answer): (usize, &str) = match (number, self.attention(user).await?) {
            (Some(number @ 1..=EXERCISES), _) => (number - 1, rest),
            (Some(_), _) => return Err(say!(lang, "learn-unknown", count = EXERCISES).into()),
            (None, Some((Command::Learn, index))) if !args.is_empty() && index < EXERCISES => (index, args),
            (None, _) => ((0..EXERCISES).find(|index| !solved.contains(index)).unwrap_or(0), args),
        };
        self.attend(Command::Learn, index).await?;
        let game: Game = lesson::exercise(self.reader(), index).game;
        let picked: Option<Point> = picked_piece(&game, answer);
        if answer.is_empty() || picked.is_some() {
            self.show(self.exercise(index, picked, solved.len()));
            return Ok(());
        }
        let again = |text: Html| {
            Post::from(text).with_rows([vec![button(label!(lang, "button-again"), exercise_tap(index, index))]])
        };
        let played: Move =
            lesson::judge(lang, &game, Written::read(answer), answer).map_err(|refused| again(refused.text))?;
        let mut post: Post = sheet(lesson::attempt(self.reader(), index, played).map_err(again)?);
        self.db.note_solved(user, index).await?;
        let open: Vec<usize> = (index + 1..EXERCISES).chain(0..index).filter(|index| !solved.contains(index)).collect();
        let done: usize = EXERCISES - open.len();
        let progress: Html = say!(
            lang,
            if open.is_empty() { "learn-finished" } else { "learn-progress" },
            done = done,
            count = EXERCISES
        );
        post.text = Html::lines([post.text, progress]);
        let next: Tap = exercise_tap(open.first().copied().unwrap_or((index + 1) % EXERCISES), index).in_place();
        let mut onward: Vec<Button> = vec![button(label!(lang, "button-next-exercise"), next)];
        onward.extend(open.is_empty().then(|| button(label!(lang, "button-ai"), Command::Ai.tap(1))));
        self.show(post.with_rows([onward]));
        Ok(())
    }

    fn exercise(&self, index: usize, picked: Option<Point>, solved: usize) -> Post {
        let (lang, mut exercise): (Lang, Exercise) = (self.lang(), lesson::exercise(self.reader(), index));
        let tap = |text: String| Command::Learn.tap(format!("#{} {text}", index + 1)).in_place().about(subject(index));
        let go = |label: String, to: usize| button(label, exercise_tap(to % EXERCISES, index).in_place());
        let buttons: [Keyboard; 2] = match (picked, &mut exercise.scene) {
            (Some(from), Scene::Diagram(diagram)) => {
                diagram.panels.iter_mut().for_each(|panel| panel.marks.extend(lesson::marks(&exercise.game, from)));
                [
                    picker::targets(lang, &exercise.game, from, tap),
                    vec![vec![go(label!(lang, "button-other-piece"), index)]],
                ]
            }
            _ => {
                let pages: Vec<Button> = vec![
                    go(label!(lang, "button-previous"), index + EXERCISES - 1),
                    go(label!(lang, "button-next"), index + 1),
                ];
                [picker::pieces(lang, &exercise.game, tap), rows(pages, 2)]
            }
        };
        let text: Html = Html::lines([exercise.text, say!(lang, "learn-how", done = solved, count = EXERCISES)]);
        Post::picture(exercise.scene, text).with_rows(buttons.concat())
    }

    /// With no game running, someone's bare move answers the exercise or the puzzle that they have just opened.
    pub(super) async fn overhear_answer(&mut self, user: UserId, written: Written, text: &str) -> Done {
        match self.attention(user).await? {
            Some((Command::Learn, index)) if is_meant(&lesson::exercise(self.reader(), index).game, written, text) => {
                self.learn(&format!("{} {text}", subject(index))).await
            }
            Some((Command::Puzzle, index))
                if self.puzzle_game(index).await?.is_some_and(|game| is_meant(&game, written, text)) =>
            {
                self.puzzle(&format!("{} {text}", subject(index))).await
            }
            _ => Err(Stop::Silence),
        }
    }

    /// Notes what the caller is working on.
    pub(super) async fn attend(&mut self, command: Command, index: usize) -> Done {
        let Ok(user) = self.user() else { return Ok(()) };
        let until: Timestamp = self.moment.wall + ATTENTION;
        Ok(self.db.remember(&self.memo(Some(user), "attention"), &(command == Command::Puzzle, index), until).await?)
    }

    async fn attention(&mut self, user: UserId) -> Done<Option<(Command, usize)>> {
        let noted: Option<(bool, usize)> =
            self.db.recall(&self.memo(Some(user), "attention"), self.moment.wall).await?;
        Ok(noted.map(|(puzzle, index)| (if puzzle { Command::Puzzle } else { Command::Learn }, index)))
    }

    fn reader(&self) -> Reader {
        Reader { lang: self.lang(), faces: self.settings.faces, rules: self.card().rules }
    }
}

/// How an exercise or a puzzle is named in a command.
pub(super) fn subject(index: usize) -> String {
    format!("#{}", index + 1)
}

/// Opens one exercise from a message about another.
fn exercise_tap(index: usize, shown: usize) -> Tap {
    Command::Learn.tap(subject(index)).about(subject(shown))
}

fn sheet(sheet: Sheet) -> Post {
    let link = |link: Link| {
        let tap: Tap = match link.destination {
            Destination::Help(page) => Command::Help.tap(page),
            Destination::Guide(page) => Command::Guide.tap(page),
            Destination::Learn => Command::Learn.tap(""),
            Destination::New => Command::New.tap(""),
            Destination::Ai => Command::Ai.tap(""),
            Destination::Puzzle => Command::Puzzle.tap(""),
            Destination::Rules => Command::Rules.tap(""),
        };
        let turns_page: bool = matches!(tap.command, Command::Help | Command::Guide | Command::Learn);
        button(link.label, if turns_page { tap.in_place() } else { tap })
    };
    let buttons = sheet.links.into_iter().map(|row| row.into_iter().map(link).collect());
    Post { text: sheet.text, media: sheet.scene.map(Box::new).map(Media::Picture), buttons: Vec::new() }
        .with_rows(buttons)
}
