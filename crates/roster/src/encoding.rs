//! Turning a file's bytes into text.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use oem_cp::code_table::DECODING_TABLE_CP_MAP;
use serde::Deserialize;
use ts_rs::TS;

/// A text encoding, parsed from a WHATWG name such as `macintosh`, or from a DOS code page such as `cp850`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(type = "string")]
pub struct Encoding(#[ts(skip)] Decoder);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Decoder {
    Web(&'static encoding_rs::Encoding),
    Dos(u16),
}

#[derive(Debug, thiserror::Error)]
#[error("no such encoding is known: try macintosh, cp850, cp437, windows-1252 or utf-8")]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let web = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Decoder::Web);
        let page = name.trim_start_matches(|letter: char| !letter.is_ascii_digit()).parse().ok();
        let dos = page.filter(|page| DECODING_TABLE_CP_MAP.get(page).is_some()).map(Decoder::Dos);
        web.or(dos).map(Self).ok_or(UnknownEncoding)
    }
}

impl TryFrom<String> for Encoding {
    type Error = UnknownEncoding;

    fn try_from(name: String) -> Result<Self, UnknownEncoding> {
        name.parse()
    }
}

impl Encoding {
    pub(crate) fn guess(bytes: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        Self(Decoder::Web(detector.guess(None, Utf8Detection::Allow)))
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> String {
        match self.0 {
            Decoder::Web(encoding) => encoding.decode(bytes).0.into_owned(),
            Decoder::Dos(page) => {
                DECODING_TABLE_CP_MAP.get(&page).map(|table| table.decode_string_lossy(bytes)).unwrap_or_default()
            }
        }
    }
}
