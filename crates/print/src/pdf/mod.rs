//! Turns pages into a PDF.

mod content;
mod fonts;
mod reused;

use std::io::Write;

use cosmic_text::fontdb::Database;
use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Date, Filter, Finish, Name, Pdf, Rect, Ref, Settings, TextStr};

use self::{
    fonts::Embedded,
    reused::{Artwork, Reused},
};
use crate::{
    PrintError,
    page::{self, Page},
    text::Block,
};

const COMPACT: Settings = Settings { pretty: false };

/// A PDF that is being written.
struct File {
    pdf: Pdf,
    next_id: Ref,
    packer: ZlibEncoder<Vec<u8>>,
}

impl File {
    fn new_id(&mut self) -> Ref {
        self.next_id.bump()
    }

    fn pack(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.packer.write_all(bytes).and_then(|()| self.packer.reset(Vec::new())).expect("it is written to memory")
    }

    fn add_stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.new_id();
        let packed = self.pack(bytes);
        self.pdf.stream(id, &packed).filter(Filter::FlateDecode);
        id
    }

    fn add_text(&mut self, block: &Block, fonts: &[Embedded], named_fonts: Ref) -> Ref {
        let id = self.new_id();
        let operators = content::of_text(block, fonts);
        self.pdf.form_xobject(id, &operators).bbox(content::PAGE_BOUNDS).resources().pair(Name(b"Font"), named_fonts);
        id
    }

    fn add_artwork(&mut self, artwork: &Artwork) -> Ref {
        let id = self.new_id();
        match artwork {
            Artwork::Drawing(path) => {
                self.pdf.form_xobject(id, &content::of_drawing(path)).bbox(content::DRAWING_BOUNDS);
            }
            Artwork::Shape(shape) => {
                self.pdf.form_xobject(id, &content::of_shape(shape)).bbox(content::PAGE_BOUNDS);
            }
            Artwork::Picture(pixels) => {
                let packed = self.pack(&pixels.rgb);
                let mut image = self.pdf.image_xobject(id, &packed);
                image.width(pixels.width as i32).height(pixels.height as i32).bits_per_component(8);
                image.filter(Filter::FlateDecode);
                image.color_space().device_rgb();
            }
        }
        id
    }
}

pub(crate) fn write(title: &str, pages: &[Page], size: (f32, f32), fonts: &Database) -> Result<Vec<u8>, PrintError> {
    let mut file = File {
        pdf: Pdf::with_settings(COMPACT),
        next_id: Ref::new(1),
        // Packing more tightly takes longer than laying the pages out.
        packer: ZlibEncoder::new(Vec::new(), Compression::fast()),
    };
    let [catalog, page_tree, resources, named_fonts, description] = [(); 5].map(|()| file.new_id());
    let blocks = page::distinct_blocks(pages);
    let fonts = fonts::embed(&mut file, blocks.iter().map(|(block, _)| *block), fonts)?;
    file.pdf.indirect(named_fonts).dict().pairs(fonts.iter().map(|font| (font.name(), font.id)));

    let mut reused = Reused::new(&blocks);
    let mut page_ids = Vec::new();
    for page in pages {
        let contents = file.add_stream(&content::of_page(page, size.1, &fonts, &mut reused));
        let id = file.new_id();
        let mut entry = file.pdf.page(id);
        entry.parent(page_tree).media_box(Rect::new(0.0, 0.0, size.0, size.1)).contents(contents);
        entry.pair(Name(b"Resources"), resources);
        page_ids.push(id);
    }

    let mut objects = Vec::new();
    objects.extend(reused.artwork.iter().map(|(name, artwork)| (name, file.add_artwork(artwork))));
    objects.extend(reused.texts.iter().map(|(name, block)| (name, file.add_text(block, &fonts, named_fonts))));
    let mut named = file.pdf.indirect(resources).start::<pdf_writer::writers::Resources>();
    named.pair(Name(b"Font"), named_fonts);
    named.x_objects().pairs(objects.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    named.finish();

    file.pdf.pages(page_tree).count(page_ids.len() as i32).kids(page_ids);
    file.pdf.catalog(catalog).pages(page_tree);
    let blank = TextStr("");
    let mut about = file.pdf.document_info(description);
    about.title(TextStr(title)).author(blank).creator(blank).producer(blank).subject(blank);
    about.creation_date(Date::new(1970));
    about.finish();
    Ok(file.pdf.finish())
}
