//! The letters that a page draws, and where. Lengths are in points, from the page's top left corner.

use hayro_interpret::font::{Glyph as Drawn, GlyphRun};
use hayro_interpret::hayro_cmap::{BfString, WritingMode};
use hayro_interpret::hayro_syntax::object::{self, Dict, Name};
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect, Vec2};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, SoftMask, TransformExt, interpret_page,
};

use super::Error;

const UNITS_PER_EM: f64 = 1000.0;
/// Ten times a dense page.
const MAX_GLYPHS: usize = 200_000;
/// A page with a picture of this share of its area, and next to no glyphs, is a scan with a stamp or a number.
const SCAN_AREA: f64 = 0.5;
const GLYPHS_ON_SCAN: usize = 40;
/// From this many paths on, a page without glyphs may have its letters drawn as shapes.
const PATHS_OF_TEXT: usize = 50;
/// Where TeX's encodings T1 and TS1 differ from Latin-1.
const TEX_CODES: [u8; 11] = [16, 17, 21, 22, 0x88, 0xa3, 0xaa, 0xbf, 0xd7, 0xf7, 0xff];
const TEX_CHARACTERS: [char; 11] = ['“', '”', '–', '—', '•', '£', 'ł', '£', 'Œ', 'œ', 'ß'];

pub(super) struct Glyph {
    pub text: String,
    /// On the baseline.
    pub origin: Point,
    /// The way that its line runs, of length 1.
    pub direction: Vec2,
    pub width: f64,
    /// The font's.
    pub size: f64,
}

impl Glyph {
    /// How far along its line it starts.
    pub fn start(&self) -> f64 {
        self.origin.to_vec2().dot(self.direction)
    }
}

pub(super) fn of_page<'a>(
    page: &Page<'a>,
    cache: &InterpreterCache<'a>,
    is_from_tex: bool,
) -> Result<Vec<Glyph>, Error> {
    let (width, height) = page.render_dimensions();
    let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
    let transform = page.initial_transform(true).to_kurbo();
    let mut context = Context::new(transform, bounds, cache, page.xref(), InterpreterSettings::default());
    let mut found = Collector { bounds, ..Collector::default() };
    interpret_page(page, &mut context, &mut found);
    found.guess_bitmap_fonts(is_from_tex);
    let drawn = found.glyphs.len();
    found.glyphs.retain(|glyph| !glyph.text.is_empty());
    let is_scan = drawn < GLYPHS_ON_SCAN && found.picture_area > SCAN_AREA * bounds.area();
    match () {
        _ if 2 * found.unknown > drawn => Err(Error::UnknownFonts),
        _ if drawn == MAX_GLYPHS => Err(Error::TooLarge),
        _ if is_scan || drawn == 0 && (found.picture_area > 0.0 || found.paths >= PATHS_OF_TEXT) => {
            Err(Error::Scanned)
        }
        _ => Ok(found.glyphs),
    }
}

#[derive(Default)]
struct Collector {
    bounds: Rect,
    glyphs: Vec<Glyph>,
    /// Glyphs without a text.
    unknown: usize,
    /// The positions and codes of those that are bitmaps.
    bitmaps: Vec<(usize, u32)>,
    /// For each open sequence of marked content: its first glyph, and any text that stands for all of them.
    marked: Vec<(usize, Option<String>)>,
    picture_area: f64,
    paths: usize,
}

impl Collector {
    /// TeX's bitmap fonts name no letters, but their codes are known. Other programs' are arbitrary.
    fn guess_bitmap_fonts(&mut self, is_from_tex: bool) {
        let vowels = self.bitmaps.iter().filter(|it| b"aeiou".map(u32::from).contains(&it.1)).count();
        if !is_from_tex && 5 * vowels < self.bitmaps.len() {
            return;
        }
        for &(at, code) in self.bitmaps.iter().filter(|it| it.1 < 256) {
            self.glyphs[at].text = match code as u8 {
                code @ (11..=15 | 27..=31) => {
                    ["ff", "fi", "fl", "ffi", "ffl"][usize::from(code % 16 - 11)].into()
                }
                code if TEX_CODES.contains(&code) => {
                    TEX_CHARACTERS[TEX_CODES.partition_point(|&it| it < code)].into()
                }
                code @ (b'!'..=b'z' | 0xc0..) => char::from(code).into(),
                _ => continue,
            };
            self.unknown -= 1;
        }
    }
}

impl<'a> Device<'a> for Collector {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        for glyph in run.glyphs().iter().take(MAX_GLYPHS - self.glyphs.len()) {
            let transform: Affine = props.transform * glyph.transform();
            let origin = transform * Point::ZERO;
            let [across, up] =
                [(UNITS_PER_EM, 0.0), (0.0, UNITS_PER_EM)].map(|it| transform * Point::from(it) - origin);
            let (advance, is_bitmap) = match &**glyph {
                Drawn::Outline(outline) => (outline.advance_width(), false),
                Drawn::Type3(bitmap) => (bitmap.advance_width(), true),
            };
            let (run_of_line, ems) = match run.writing_mode() {
                WritingMode::Vertical => (-up, 1.0),
                _ => (across, advance.map_or(0.5, |units| f64::from(units) / UNITS_PER_EM)),
            };
            let width = ems.abs() * run_of_line.length();
            if !(self.bounds.inflate(width, 0.0).contains(origin) && run_of_line.length().is_normal()) {
                continue;
            }
            let text = match glyph.as_unicode() {
                Some(BfString::Char(character)) => character.into(),
                Some(BfString::String(text)) => text,
                None => String::new(),
            };
            let text =
                text.replace(|it: char| it.is_control() && !it.is_whitespace() || it == '\u{fffd}', "");
            self.unknown += usize::from(text.is_empty());
            self.bitmaps
                .extend((is_bitmap && text.is_empty()).then_some((self.glyphs.len(), glyph.char_code())));
            self.glyphs.push(Glyph {
                text,
                origin,
                direction: run_of_line.normalize(),
                width,
                size: up.length(),
            });
        }
    }

    fn begin_marked_content(&mut self, tag: &[u8], properties: Option<&Dict<'_>>) {
        let kind = properties.and_then(|it| it.get::<Name>(&b"Type"[..]));
        let is_running_head = tag == b"Artifact" && kind.is_some_and(|kind| &*kind == b"Pagination");
        let actual = properties.and_then(|it| it.get::<object::String>(&b"ActualText"[..]));
        let actual = actual.map(|it| encoding_rs::WINDOWS_1252.decode(it.as_bytes()).0.into_owned());
        self.marked.push((self.glyphs.len(), if is_running_head { Some(String::new()) } else { actual }));
    }

    fn end_marked_content(&mut self) {
        let Some((first, Some(text))) = self.marked.pop().filter(|it| it.0 < self.glyphs.len()) else {
            return;
        };
        let replaced = self.glyphs.split_off(first);
        self.unknown -= replaced.iter().filter(|glyph| glyph.text.is_empty()).count();
        self.bitmaps.truncate(self.bitmaps.partition_point(|it| it.0 < first));
        let Glyph { origin, direction, size, .. } = replaced[0];
        let width =
            replaced.iter().map(|it| (it.origin - origin).dot(direction) + it.width).fold(0.0, f64::max);
        self.glyphs.extend((!text.is_empty()).then_some(Glyph { text, origin, direction, width, size }));
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.picture_area +=
            props.transform.determinant().abs() * f64::from(image.width()) * f64::from(image.height());
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {
        self.paths += 1;
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_transparency_group(&mut self) {}
}
