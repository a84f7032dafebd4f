//! What the readers of xlsx and ods share.

use quick_xml::{escape::unescape, events::BytesStart};

/// The value of a tag's attribute, whatever the prefix of its name.
pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    // Checking that no attribute comes twice takes quadratic time.
    let found = attributes.with_checks(false).flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).ok()?.into_owned())
}
