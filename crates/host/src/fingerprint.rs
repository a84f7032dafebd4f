//! Tells a file that is byte for byte what Tablehop wrote from one that the leader has edited.
//!
//! An event keeps the [`Fingerprint`] of each file that it writes. A PDF or a zip archive also has room for a seal, a
//! checksum of the rest of itself, by which another event knows it, and so does one that is read-only.

use memchr::memmem::rfind;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The start of a seal, which the checksum follows.
const SEAL: &str = "Tablehop SHA-256 ";
const CHECKSUM_LENGTH: usize = 64;

/// The SHA-256 of a file, in hexadecimal. Event files store it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(checksum(bytes, &[]))
    }
}

fn checksum(head: &[u8], tail: &[u8]) -> String {
    hex::encode(Sha256::new().chain_update(head).chain_update(tail).finalize())
}

fn with_seal(before: &[u8], after: &[u8]) -> Vec<u8> {
    let head = [before, SEAL.as_bytes()].concat();
    [&head, checksum(&head, after).as_bytes(), after].concat()
}

/// Seals a PDF with a comment after the last object, where it changes no offset.
pub(crate) fn sealed_pdf(pdf: &[u8]) -> Vec<u8> {
    let (body, end) = pdf.split_at(rfind(pdf, b"startxref").expect("every PDF ends with this keyword"));
    with_seal(&[body, b"%"].concat(), &[b"\n", end].concat())
}

/// Seals a workbook or a Word document with its zip archive's comment. An archive that has none ends with its length, as
/// two bytes of zero.
pub(crate) fn sealed_archive(archive: &[u8]) -> Vec<u8> {
    let archive = archive.strip_suffix(&[0, 0]).expect("the archive has no comment yet");
    let length = (SEAL.len() + CHECKSUM_LENGTH) as u16;
    with_seal(&[archive, &length.to_le_bytes()].concat(), &[])
}

pub(crate) fn has_unbroken_seal(bytes: &[u8]) -> bool {
    let Some(start) = rfind(bytes, SEAL.as_bytes()) else { return false };
    let (head, rest) = bytes.split_at(start + SEAL.len());
    rest.split_at_checked(CHECKSUM_LENGTH).is_some_and(|(stated, tail)| stated == checksum(head, tail).as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_changed_added_or_missing_byte_breaks_the_seal() {
        for sealed in [sealed_pdf(b"%PDF-1.7\nstartxref\n9\n%%EOF"), sealed_archive(b"PK\x05\x06\0\0")] {
            assert!(has_unbroken_seal(&sealed));
            assert!(!has_unbroken_seal(&[&sealed[..], b"\n"].concat()));
            for position in 0..sealed.len() {
                let mut changed = sealed.clone();
                changed[position] ^= 1;
                assert!(!has_unbroken_seal(&changed) && !has_unbroken_seal(&sealed[..position]), "byte {position}");
            }
        }
    }
}
