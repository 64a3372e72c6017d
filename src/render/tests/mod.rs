mod files;
mod handicap;
mod odd;
mod pictures;
pub mod samples;
mod words;
