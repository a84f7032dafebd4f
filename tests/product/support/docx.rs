//! Word documents read back, with another library than the one that wrote them.

use std::{fs::File, io::read_to_string, path::Path};

use roxmltree::{Document, Node};
use zip::ZipArchive;

pub struct Docx {
    /// Each paragraph's style and text, those in tables too.
    pub paragraphs: Vec<(String, String)>,
    pub tables: usize,
    pub pictures: usize,
}

impl Docx {
    /// Reads a document. Each of its parts must be well-formed XML.
    pub fn read(path: &Path) -> Self {
        let mut archive = ZipArchive::new(File::open(path).unwrap()).unwrap();
        let mut body = String::new();
        for position in 0..archive.len() {
            let part = archive.by_index(position).unwrap();
            let name = part.enclosed_name().unwrap();
            if name.extension().is_some_and(|ending| ending == "xml") {
                let xml = read_to_string(part).unwrap();
                Document::parse(&xml).unwrap();
                if name == Path::new("word/document.xml") {
                    body = xml;
                }
            }
        }
        let document = Document::parse(&body).unwrap();
        let root = document.root();
        let paragraph = |node| {
            let style =
                within(node, "pStyle").flat_map(|style| style.attributes()).map(|style| style.value()).collect();
            (style, within(node, "t").filter_map(|text| text.text()).collect())
        };
        Self {
            paragraphs: within(root, "p").map(paragraph).collect(),
            tables: within(root, "tbl").count(),
            pictures: within(root, "drawing").count(),
        }
    }

    /// The texts of the paragraphs in one style.
    pub fn texts(&self, style: &str) -> Vec<&str> {
        self.paragraphs.iter().filter(|(its, _)| its == style).map(|(_, text)| text.as_str()).collect()
    }
}

fn within<'a>(node: Node<'a, 'a>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |inner| inner.tag_name().name() == tag)
}
