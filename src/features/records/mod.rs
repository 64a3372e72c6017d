//! Games as files and lists: `/record`, `/games`, and the import of records.

pub mod export;
pub mod import;
pub mod lists;
mod reader;
#[cfg(test)]
mod tests;
