use serde::Serialize;
use strum::IntoStaticStr;
use ts_rs::TS;

/// Why no PDF was made. The message for a code is `refused-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[error("{}", tablehop_wording::in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PrintError {
    NothingToPrint,
    SheetOverflows,
    NoPictureSheet,
    /// Only the report to send can be a Word document.
    NotAsDocx,
    FontUnusable {
        font: String,
    },
}
