//! Draws a [`Figure`] as SVG. The page, the embeds and the command all show what is drawn here.
//!
//! A picture is laid out for a width, so that its type keeps its size on a phone. It has no ids, script or styles of
//! its own, and so it works inline beside others, as an `<img>`, and in an EPUB.

mod alu;
mod flow;
mod ruler;
mod scale;
mod shapes;

use alloc::string::String;

pub use self::shapes::{Rect, SANS};
use super::markup::{Markup, PAINT_RULES};
use super::palette::SURFACE;
use crate::api::Figure;

const NARROWEST: u32 = 330;
const WIDEST: u32 = 600;
/// Around a picture that is a file.
const MARGIN: f32 = 12.0;

pub struct Drawing {
    /// `ruler`, `flow`, `alu` or `lanes`.
    pub kind: &'static str,
    /// `img`, or `group` if its parts have descriptions of their own.
    pub role: &'static str,
    pub width: f32,
    pub height: f32,
    /// For people who cannot see it.
    pub description: String,
    pub shapes: Markup,
}

pub fn draw(figure: &Figure, width: u32) -> Drawing {
    let (mut shapes, width) = (Markup::default(), width.clamp(NARROWEST, WIDEST) as f32);
    let (kind, (height, description)) = match figure {
        Figure::Ruler(ruler) => ("ruler", ruler::draw(&mut shapes, ruler, width)),
        Figure::Flow(flow) => ("flow", flow::draw(&mut shapes, flow, width)),
        Figure::Alu(alu) => ("alu", alu::draw(&mut shapes, alu, width)),
    };
    Drawing { kind, role: "img", width, height, description, shapes }
}

impl Drawing {
    /// As [`crate::DrawOptions::inline`] says.
    pub fn svg(&self, inline: bool) -> String {
        let margin = if inline { 0.0 } else { MARGIN };
        let (corner, width, height) = (0.0 - margin, self.width + 2.0 * margin, self.height + 2.0 * margin);
        let mut svg = Markup::default();
        svg.open("svg").attribute("xmlns", "http://www.w3.org/2000/svg").attribute("data-picture", self.kind);
        svg.attribute("class", "mirstep-svg").length("width", width).length("height", height);
        svg.lengths("viewBox", "# # # #", &[corner, corner, width, height]);
        svg.attribute("role", self.role).attribute("aria-label", &self.description);
        svg.attribute("font-family", shapes::MONO).attribute("text-anchor", "middle");
        if inline {
            svg.attribute("overflow", "visible").inside();
        } else {
            svg.attribute("style", "color-scheme:light dark").inside();
            svg.raw("<title>").text(&self.description).raw("</title><style>").raw(PAINT_RULES).close("style");
            svg.rect(Rect::new(corner, corner, width, height)).paint(&[("fill", SURFACE)]).empty();
        }
        svg.raw(&self.shapes.0).close("svg");
        svg.0
    }
}
