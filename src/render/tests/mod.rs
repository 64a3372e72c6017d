mod files;
mod odd;
mod pictures;
mod samples;
mod words;
