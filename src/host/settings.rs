use serde::{Deserialize, Serialize};

use crate::render::Faces;
use crate::table::Card;
use crate::text::Lang;

/// A chat's settings, shared by its topics. They are stored as JSON, so no field may be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub lang: Lang,
    pub faces: Faces,
    pub keep_boards: bool,
    /// The standing rules, which every new table starts from.
    pub card: Card,
    pub card_version: u32,
    /// Whether only admins may change the standing rules.
    pub locked: bool,
}
