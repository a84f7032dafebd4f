//! Seeded rosters that nobody would write: pieces of real ones in any order, and real files with bytes changed.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::workbook;

const WORDS: [&str; 40] = [
    "Ada",
    "Okafor",
    "Zuberi",
    "van",
    "der",
    "Jr.",
    "Name",
    "First name",
    "Last name",
    "Preferred name",
    "Patrol",
    "Age",
    "Status",
    "Foxes",
    "Adults",
    "not coming",
    "is sick",
    "and",
    "Cheers",
    "Hi",
    "we have",
    "2026/27",
    "12",
    "6a",
    "yes",
    "a@example.org",
    "01/02/2013",
    "19:00",
    "José",
    "İß",
    "王芳",
    "عبد",
    "✅",
    "❌",
    "\"x\"",
    "(10)",
    "ROUX",
    "x",
    "1.",
    "",
];
const SIGNS: [&str; 22] = [
    " ", " ", " ", ",", ", ", ";", "\t", "|", "\n", "\n", "\n\n", ": ", " - ", ". ", "/", "\"", "(", ")", "*", "?",
    "，", "",
];
const SAMPLES: [&[u8]; 6] = [
    include_bytes!("../from-systems/hidden-rows.xlsx"),
    include_bytes!("../from-systems/hidden-rows.xls"),
    include_bytes!("../from-systems/hidden-sheet.ods"),
    include_bytes!("../from-systems/one-on-a-sheet.xlsx"),
    include_bytes!("../from-systems/usage-name-empty.csv"),
    include_bytes!("../rosters/tabs-utf16.txt"),
];

/// A file for each seed. With a `scale` above 1, pieces of it are repeated up to that many times.
pub fn roster(seed: u64, scale: usize) -> Vec<u8> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    if seed.is_multiple_of(4) { changed_sample(random, scale) } else { text(random, scale).into_bytes() }
}

fn pieces(random: &mut ChaCha8Rng, most: usize) -> String {
    let piece = |_| [*WORDS.choose(random).unwrap(), *SIGNS.choose(random).unwrap()].concat();
    (0..most).map(piece).collect()
}

/// A number up to `most` that is as likely to be in the tens as in the thousands.
fn count(random: &mut ChaCha8Rng, most: usize) -> usize {
    (most as f64).powf(random.random()).round() as usize
}

fn text(random: &mut ChaCha8Rng, scale: usize) -> String {
    let length = count(random, 40);
    let mut text = pieces(random, length);
    for _ in 0..random.random_range(1..3) {
        let (length, across) = (count(random, 4), count(random, scale));
        let line = pieces(random, length).repeat(across) + "\n";
        text += &line.repeat(count(random, (scale / across).max(1)));
    }
    text
}

fn changed_sample(random: &mut ChaCha8Rng, scale: usize) -> Vec<u8> {
    let sample = *SAMPLES.choose(random).unwrap();
    let Ok(mut archive) = zip::ZipArchive::new(std::io::Cursor::new(sample)) else {
        return changed(random, sample.to_vec(), scale);
    };
    let mut parts = Vec::new();
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        std::io::copy(&mut part, &mut bytes).unwrap();
        let bytes = if random.random_bool(0.3) { changed(random, bytes, scale) } else { bytes };
        parts.push((part.name().unwrap().to_string(), bytes));
    }
    workbook::zipped(&parts)
}

fn changed(random: &mut ChaCha8Rng, mut bytes: Vec<u8>, scale: usize) -> Vec<u8> {
    for _ in 0..count(random, 6).min(bytes.len()) {
        let at = random.random_range(0..bytes.len());
        if random.random_bool(0.7) {
            bytes[at] = *[random.random(), 0xff, b'9'].choose(random).unwrap();
        } else {
            let end = bytes.len().min(at + count(random, 100));
            let repeated = bytes[at..end].repeat(count(random, scale));
            bytes.splice(at..at, repeated);
        }
    }
    bytes
}
