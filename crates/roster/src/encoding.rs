//! Turning a file's bytes into text.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use oem_cp::code_table::DECODING_TABLE_CP_MAP;
use serde::{Deserialize, Serialize};
use tablehop_wording::clean;
use ts_rs::TS;

use crate::reading::shortened;

/// For each language, the domain of a country that writes it, which is the form in which chardetng takes a hint.
const DOMAINS: &str = "ar:sa bg:bg ca:es cs:cz cy:uk da:dk de:de el:gr en:uk es:es et:ee fa:ir fi:fi fr:fr ga:ie he:il \
    hr:hr hu:hu is:is it:it ja:jp ko:kr lt:lt lv:lv nb:no nl:nl no:no pl:pl pt:pt ro:ro ru:ru sk:sk sl:si sr:rs sv:se \
    th:th tr:tr uk:ua ur:pk vi:vn";

/// The encodings that the leader may choose from, each with its usual name. The likeliest come first.
const OFFERED: [(&str, &str); 14] = [
    ("macintosh", "Mac Roman"),
    ("cp850", "DOS 850"),
    ("windows-1250", "Windows 1250"),
    ("windows-1251", "Windows 1251"),
    ("windows-1254", "Windows 1254"),
    ("windows-1252", "Windows 1252"),
    ("utf-8", "UTF-8"),
    ("windows-1253", "Windows 1253"),
    ("windows-1255", "Windows 1255"),
    ("windows-1256", "Windows 1256"),
    ("windows-1257", "Windows 1257"),
    ("cp437", "DOS 437"),
    ("cp852", "DOS 852"),
    ("cp866", "DOS 866"),
];
/// How much of a file is kept to find a sample of its accents in.
const SAMPLED_BYTES: usize = 200_000;

/// How a text file's encoding is arrived at.
#[derive(Clone, Copy, Debug)]
pub enum Decoding<'a> {
    /// It is guessed, for an event in the language with this tag. The language outweighs the file: a Polish file
    /// from Windows is read as Western European for an English event.
    Guessed {
        language: &'a str,
    },
    Chosen(Encoding),
}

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

impl<'a> Decoding<'a> {
    pub fn new(chosen: Option<Encoding>, language: &'a str) -> Self {
        chosen.map_or(Self::Guessed { language }, Self::Chosen)
    }

    pub(crate) fn encoding_of(self, bytes: &[u8]) -> Encoding {
        match self {
            Self::Chosen(encoding) => encoding,
            Self::Guessed { language } => {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(bytes, true);
                Encoding(Decoder::Web(detector.guess(domain(language).map(str::as_bytes), Utf8Detection::Allow)))
            }
        }
    }
}

fn domain(tag: &str) -> Option<&'static str> {
    let language = tag.split(['-', '_']).next()?;
    let mut pairs = DOMAINS.split(' ').filter_map(|pair| pair.split_once(':'));
    pairs.find(|(listed, _)| listed.eq_ignore_ascii_case(language)).map(|(_, domain)| domain)
}

/// The start of a text file that has more than ASCII in it, and the encoding that it was read in.
#[derive(Clone, Debug)]
pub(crate) struct EncodedText {
    start: Vec<u8>,
    encoding: Encoding,
}

/// An encoding that the leader may choose, and what it makes of one of the roster's words.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EncodingSample {
    pub encoding: &'static str,
    pub name: &'static str,
    pub sample: String,
}

impl EncodedText {
    /// A byte order mark settles the encoding, and ASCII needs none, so those give None.
    pub fn of(bytes: &[u8], encoding: Encoding) -> Option<Self> {
        let is_settled = bytes.is_ascii() || encoding_rs::Encoding::for_bom(bytes).is_some();
        (!is_settled).then(|| Self { start: bytes[..bytes.len().min(SAMPLED_BYTES)].to_vec(), encoding })
    }

    pub fn is_unicode(&self) -> bool {
        self.encoding == Encoding(Decoder::Web(encoding_rs::UTF_8))
    }

    /// Each encoding on offer, with a word that has an accent. The word is one of `name`, if that has any.
    pub fn samples(&self, name: &str) -> Vec<EncodingSample> {
        let words = || self.start.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
        let accented = || words().filter(|word| !word.is_ascii());
        let of_name = accented().find(|word| name.contains(self.encoding.decode(word).trim()));
        let word = of_name.or_else(|| accented().next()).unwrap_or_default();
        let sample = |(encoding, name): (&'static str, &'static str)| {
            let sample = shortened(&clean(&encoding.parse::<Encoding>().ok()?.decode(word)));
            Some(EncodingSample { encoding, name, sample })
        };
        OFFERED.into_iter().filter_map(sample).collect()
    }
}

impl Encoding {
    pub(crate) fn decode(self, bytes: &[u8]) -> String {
        match self.0 {
            Decoder::Web(encoding) => encoding.decode(bytes).0.into_owned(),
            Decoder::Dos(page) => {
                DECODING_TABLE_CP_MAP.get(&page).map(|table| table.decode_string_lossy(bytes)).unwrap_or_default()
            }
        }
    }
}
