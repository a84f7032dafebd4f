//! A PDF as a file: its fonts, its description and its number of pages. `tests/product/paper.rs` reads the pages.

use std::{collections::BTreeMap, sync::Arc};

use lopdf::{Dictionary, Document};
use tablehop_print::{Fonts, Occasion, Part, PrintJob, count_pages, print};
use tablehop_tournament::{Event, Paper};
use tablehop_wording::Wording;

/// A font with CFF outlines for 一 and 二, which the built-in fonts lack. `make-bars-font.py` makes it.
const BARS: &[u8] = include_bytes!("bars.otf");

fn rule_sheets_of(troop: &str) -> Vec<u8> {
    let mut event = Event::default();
    event.settings.troop = troop.into();
    let job = PrintJob::new(Part::Sheets, Paper::A4);
    let fonts = Fonts::Given(vec![Arc::new(BARS.to_vec())]);
    print(&event, &Wording::default(), &job, &Occasion::default(), fonts).unwrap().pdf
}

struct Subset {
    tag: String,
    /// The dictionary of the stream that holds the program.
    entries: Dictionary,
    program: Vec<u8>,
}

/// The subsets in a PDF, by the name of the font that each was cut from.
fn subsets_in(pdf: &[u8]) -> BTreeMap<String, Subset> {
    let file = Document::load_mem(pdf).unwrap();
    let mut subsets = BTreeMap::new();
    for descriptor in file.objects.values().filter_map(|object| object.as_dict().ok()) {
        let Ok(name) = descriptor.get(b"FontName") else { continue };
        let (tag, font) = str::from_utf8(name.as_name().unwrap()).unwrap().split_once('+').unwrap();
        let program = descriptor.get_deref(b"FontFile2", &file).or(descriptor.get_deref(b"FontFile3", &file));
        let stream = program.unwrap().as_stream().unwrap();
        let program = stream.get_plain_content().unwrap();
        subsets.insert(font.into(), Subset { tag: tag.into(), entries: stream.dict.clone(), program });
    }
    subsets
}

/// A whole OpenType font would be valid only with a `cmap` table, which subsetting removes.
#[test]
fn a_cff_font_is_embedded_as_a_bare_table_whose_codes_are_its_glyphs() {
    let bars = &subsets_in(&rule_sheets_of("二"))["Bars"];
    assert_eq!(str::from_utf8(bars.entries.get(b"Subtype").unwrap().as_name().unwrap()), Ok("CIDFontType0C"));
    assert_eq!(bars.program[..2], [1, 0], "a CFF table begins with its version");
    assert_eq!(printpdf::cff_charset_gid_to_cid_map(&bars.program, 0), Some([(0, 0), (1, 1)].into()));
}

#[test]
fn different_subsets_of_a_font_have_different_tags_of_six_capitals() {
    let [one, other] = ["一 Å", "二 Ø"].map(|troop| subsets_in(&rule_sheets_of(troop)));
    for font in ["Bars", "TablehopText"] {
        let tags = [&one[font].tag, &other[font].tag];
        assert_ne!(tags[0], tags[1], "{font}");
        assert!(tags.iter().all(|tag| tag.len() == 6 && tag.bytes().all(|byte| byte.is_ascii_uppercase())), "{tags:?}");
    }
}

#[test]
fn the_same_event_gives_the_same_bytes_twice_in_one_process() {
    assert!(rule_sheets_of("Kestrels 一") == rule_sheets_of("Kestrels 一"));
}

#[test]
fn the_description_has_a_title_and_no_author_program_or_date() {
    let file = Document::load_mem(&rule_sheets_of("Kestrels")).unwrap();
    let description = file.trailer.get_deref(b"Info", &file).unwrap().as_dict().unwrap();
    let keys: Vec<_> = description.iter().map(|(key, _)| String::from_utf8_lossy(key)).collect();
    assert_eq!(keys, ["Title"]);
    assert!(!file.catalog().unwrap().has(b"Metadata"));
}

#[test]
fn the_pages_that_are_counted_are_the_pages_that_are_printed() {
    let mut event = Event::default();
    event.settings.decks = Some(2);
    let (wording, occasion) = (Wording::default(), Occasion::default());
    let fonts = || Fonts::Given(Vec::new());
    for (blank_backs, left_out) in [(false, Vec::new()), (true, Part::EXTRAS.to_vec())] {
        let job = PrintJob { blank_backs, left_out, spare: true, copies: 2, ..PrintJob::new(Part::Kit, Paper::A4) };
        let pdf = print(&event, &wording, &job, &occasion, fonts()).unwrap().pdf;
        let printed = Document::load_mem(&pdf).unwrap().get_pages().len();
        assert_eq!(count_pages(&event, &wording, &job, &occasion, fonts()).unwrap(), printed);
    }
}
