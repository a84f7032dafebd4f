//! A small picture for the report.

use std::{io::Cursor, sync::Arc};

use base64::{Engine, prelude::BASE64_STANDARD};
use png::{Decoder, Transformations};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Refusal;

/// The longest side of a logo, in pixels. The screens scale a leader's picture down to this.
const LONGEST_SIDE: u32 = 400;
/// The limit on a logo's Base64 text. It is more than the largest picture takes unpacked.
const LONGEST_TEXT: usize = 1_000_000;

/// A PNG file in Base64.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Logo(#[ts(type = "string")] Arc<str>);

#[derive(PartialEq)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    /// The red, green and blue of each pixel, row by row, as they look on white paper.
    pub rgb: Vec<u8>,
}

impl Logo {
    pub fn pixels(&self) -> Result<Pixels, Refusal> {
        self.decode().ok_or(Refusal::BadLogo)
    }

    fn decode(&self) -> Option<Pixels> {
        if self.0.len() > LONGEST_TEXT {
            return None;
        }
        let mut decoder = Decoder::new(Cursor::new(BASE64_STANDARD.decode(&*self.0).ok()?));
        decoder.set_transformations(Transformations::ALPHA | Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        if reader.info().width.max(reader.info().height) > LONGEST_SIDE {
            return None;
        }
        let mut samples = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut samples).ok()?;
        let rgb = samples[..frame.buffer_size()].chunks(frame.color_type.samples()).flat_map(on_white).collect();
        Some(Pixels { width: frame.width, height: frame.height, rgb })
    }
}

fn on_white(pixel: &[u8]) -> [u8; 3] {
    let (colour, alpha) = match *pixel {
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => unreachable!("the decoder gives every pixel an alpha"),
    };
    colour.map(|value| 255 - (u32::from(255 - value) * u32::from(alpha) / 255) as u8)
}

#[cfg(test)]
mod tests {
    use png::{ColorType, Encoder};

    use super::*;

    fn file(width: u32, colour: ColorType, samples: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, width, 1);
        encoder.set_color(colour);
        encoder.write_header().unwrap().write_image_data(samples).unwrap();
        bytes
    }

    fn read(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
        Ok(Logo(BASE64_STANDARD.encode(bytes).into()).pixels()?.rgb)
    }

    #[test]
    fn each_kind_of_png_is_laid_on_white() {
        assert_eq!(read(&file(2, ColorType::Rgba, &[9, 8, 7, 255, 0, 0, 0, 0])).unwrap(), [9, 8, 7, 255, 255, 255]);
        assert_eq!(read(&file(1, ColorType::Rgb, &[9, 8, 7])).unwrap(), [9, 8, 7]);
        assert_eq!(read(&file(1, ColorType::Grayscale, &[9])).unwrap(), [9; 3]);
        assert_eq!(read(&file(1, ColorType::GrayscaleAlpha, &[0, 51])).unwrap(), [204; 3]);
    }

    #[test]
    fn what_is_no_png_or_is_cut_short_or_too_large_is_refused() {
        let whole = file(400, ColorType::Grayscale, &[0; 400]);
        assert!(read(&whole).is_ok());
        for bytes in [b"text", &whole[..45], &file(401, ColorType::Grayscale, &[0; 401])] {
            assert_eq!(read(bytes), Err(Refusal::BadLogo));
        }
    }
}
