//! `backup` and `reports`, which read the database beside a running bot.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use chrono::DateTime;

use super::stop_on_signal;
use crate::chat::{Timestamp, one_line};
use crate::store;

pub async fn backup(database: &Path, target: &Path) -> anyhow::Result<()> {
    let stop = stop_on_signal().context("cannot listen for signals")?;
    stop.run_until_cancelled(store::backup(database, target)).await.context("stopped, so no backup was written")??;
    Ok(writeln!(io::stdout(), "Copied {} to {}", database.display(), target.display())?)
}

pub async fn reports(database: &Path) -> anyhow::Result<()> {
    let reports: Vec<(Timestamp, String)> = store::reports(database).await?;
    let mut out: io::Stdout = io::stdout();
    if reports.is_empty() {
        writeln!(out, "No reports in {}", database.display())?;
    }
    for (day, report) in reports {
        writeln!(out, "{}", DateTime::from_timestamp_millis(day.0).unwrap_or_default().date_naive())?;
        // Players wrote this text. It is cleaned and indented, so that it cannot control the terminal or pose as
        // another report.
        for line in report.lines() {
            writeln!(out, "    {}", one_line(line))?;
        }
    }
    Ok(())
}
