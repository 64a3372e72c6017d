//! The real binary, with a real SQLite file, against a stateful fake Bot API on loopback.
#![cfg(unix)]

mod fake;
mod rig;

mod clocks;
mod crashes;
mod doctor;
mod fairness;
mod games;
mod groups;
mod installing;
mod operating;
mod outside;
mod owner;
mod receiving;
mod rooms;
mod sending;
mod storage;
mod tools;
mod touch;
mod webhook;
