mod files;
mod handicap;
mod odd;
mod pictures;
mod samples;
mod words;
