//! The real binary, with a real SQLite file, against a stateful fake Bot API on loopback.
#![cfg(unix)]

mod fake;
mod rig;

mod crashes;
mod games;
mod groups;
mod operating;
mod receiving;
mod sending;
mod tools;
mod webhook;
