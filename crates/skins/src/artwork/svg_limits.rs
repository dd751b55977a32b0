//! A few lines of SVG can ask for hours of work. Each stage of reading is checked before the next one runs.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{self, Document};
use resvg::usvg::{Group, Node, Paint, Path, Tree};

use crate::Fault;
use crate::limits::{SVG_DEPTH, SVG_ELEMENTS, SVG_FILTER_STEPS};

const TOO_DEEP: Fault = Fault::TooDeep { limit: SVG_DEPTH };
const TOO_MANY: Fault = Fault::TooManyParts { limit: SVG_ELEMENTS };
const LONGEST_ENTITY: usize = 200;
/// In bytes. Each number in a convolution's kernel is applied to every pixel.
const LONGEST_KERNEL: usize = 400;
/// How often the whole picture may be painted over, judged by the boxes around its shapes.
const COATS: f32 = 1000.0;
/// So many dashes take about as long to draw as one coat.
const DASHES_A_COAT: f32 = 200.0;

/// Guards the XML parser, which recurses into elements and expands entities.
pub(super) fn check_text(text: &str) -> Result<(), Fault> {
    let (mut rest, mut depth) = (text, 0_usize);
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped =
            [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter().find(|(start, _)| tag.starts_with(start));
        if let Some((_, end)) = skipped {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let inside;
        (inside, rest) = tag.split_at(tag_length(tag));
        if inside.starts_with("!ENTITY") && (inside.len() > LONGEST_ENTITY || inside.contains(['<', '&'])) {
            return Err(Fault::TooIntricate);
        } else if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.starts_with('!') && !inside.ends_with('/') {
            depth += 1;
        }
        if depth > SVG_DEPTH {
            return Err(TOO_DEEP);
        }
    }
    Ok(())
}

/// Up to the bracket that closes the tag or opens a document type's declarations, outside quotes.
fn tag_length(tag: &str) -> usize {
    let mut quote = None;
    let ends = |byte: u8| {
        match (quote, byte) {
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && matches!(byte, b'>' | b'[')
    };
    tag.bytes().position(ends).unwrap_or(tag.len())
}

/// Guards the SVG parser, which copies an element for every reference to it.
pub(super) fn check_document(document: &Document) -> Result<(), Fault> {
    let mut by_id: Targets = HashMap::new();
    for node in document.descendants() {
        if node.attribute("kernelMatrix").is_some_and(|kernel| kernel.len() > LONGEST_KERNEL) {
            return Err(Fault::TooIntricate);
        }
        if let Some(id) = node.attribute("id") {
            by_id.entry(id).or_default().push(node);
        }
    }
    check_markers(document)?;
    spend_on_element(document.root_element(), &by_id, SVG_DEPTH, &mut { SVG_ELEMENTS })
}

/// A marker can stand on every vertex, even of other markers. Style sheets hide which, so the worst is assumed.
fn check_markers(document: &Document) -> Result<(), Fault> {
    let sets_marker = |rule: &str| rule.contains("marker") && rule.contains("url(");
    let multiplies = |node: roxmltree::Node| {
        let rules = [node.text(), node.attribute("style")].into_iter().flatten().flat_map(|style| style.split(';'));
        let mut attributes = ["marker", "marker-mid"].into_iter().filter_map(|name| node.attribute(name));
        let repeats =
            |rule: &&str| node.has_tag_name("style") || !rule.contains("marker-start") && !rule.contains("marker-end");
        rules.filter(repeats).any(sets_marker) || attributes.any(|value| value.contains("url("))
    };
    if !document.descendants().any(multiplies) {
        return Ok(());
    }
    let vertices = |root: roxmltree::Node| -> usize {
        let outline = |node: roxmltree::Node| node.attribute("d").or(node.attribute("points")).map_or(0, str::len);
        root.descendants().map(|node| 1 + outline(node) / 4).sum()
    };
    let markers = document.descendants().filter(|node| node.has_tag_name("marker")).map(vertices);
    let copies = markers.fold(vertices(document.root()), usize::saturating_mul);
    if copies <= SVG_ELEMENTS { Ok(()) } else { Err(TOO_MANY) }
}

type Targets<'a> = HashMap<&'a str, Vec<roxmltree::Node<'a, 'a>>>;

fn spend_on_element(node: roxmltree::Node, by_id: &Targets, depth: usize, budget: &mut usize) -> Result<(), Fault> {
    let depth = depth.checked_sub(1).ok_or(TOO_DEEP)?;
    *budget = budget.checked_sub(1).ok_or(TOO_MANY)?;
    // A gradient is shared, not copied.
    let copied = |target: &&roxmltree::Node| !target.tag_name().name().ends_with("Gradient");
    let ids = node.attributes().flat_map(|attribute| referred_ids(attribute.name(), attribute.value()));
    let targets = ids.filter_map(|id| by_id.get(id)).flatten().filter(copied).copied();
    let mut parts = node.children().filter(roxmltree::Node::is_element).chain(targets);
    parts.try_for_each(|part| spend_on_element(part, by_id, depth, budget))
}

fn referred_ids<'a>(name: &str, value: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
    let link = (name == "href").then_some(value);
    let urls = value.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
    link.into_iter().chain(urls).map(|target| target.trim_matches([' ', '"', '\'', '#']))
}

/// Guards the renderer, which paints masks, patterns and filters afresh wherever they are used.
pub(super) fn check_tree(tree: &Tree) -> Result<(), Fault> {
    let longest_side = tree.size().width().max(tree.size().height());
    Budget { elements: SVG_ELEMENTS, filter_steps: SVG_FILTER_STEPS, coats: COATS, longest_side }
        .spend(tree.root(), SVG_DEPTH)
}

struct Budget {
    elements: usize,
    filter_steps: usize,
    coats: f32,
    longest_side: f32,
}

impl Budget {
    fn spend(&mut self, group: &Group, depth: usize) -> Result<(), Fault> {
        let depth = depth.checked_sub(1).ok_or(TOO_DEEP)?;
        let steps = group.filters().iter().map(|filter| filter.nodes().len()).sum();
        self.filter_steps = self.filter_steps.checked_sub(steps).ok_or(Fault::TooIntricate)?;
        for node in group.children() {
            self.elements = self.elements.checked_sub(1).ok_or(TOO_MANY)?;
            let mut spent = match node {
                Node::Group(inner) => self.spend(inner, depth),
                Node::Path(path) => self.paint(path),
                _ => Ok(()),
            };
            node.subroots(|root| spent = spent.clone().and_then(|()| self.spend(root, depth)));
            spent?;
        }
        Ok(())
    }

    fn paint(&mut self, path: &Path) -> Result<(), Fault> {
        let Some(bounds) = path.abs_stroke_bounding_box() else { return Ok(()) };
        let [across, down] = [bounds.width(), bounds.height()].map(|side| (side / self.longest_side).min(1.0));
        self.coats -= across * down + dashes(path) / DASHES_A_COAT;
        if self.coats >= 0.0 && !self.has_vast_tile(path) { Ok(()) } else { Err(Fault::TooIntricate) }
    }

    /// A pattern's tile is drawn whole, however little of it shows.
    fn has_vast_tile(&self, path: &Path) -> bool {
        let paints = [path.fill().map(|fill| fill.paint()), path.stroke().map(|stroke| stroke.paint())];
        paints.into_iter().flatten().any(|paint| {
            let Paint::Pattern(pattern) = paint else { return false };
            let (across, down) = path.abs_transform().pre_concat(pattern.transform()).get_scale();
            (pattern.rect().width() * across).max(pattern.rect().height() * down) > 3.0 * self.longest_side
        })
    }
}

fn dashes(path: &Path) -> f32 {
    let Some(pattern) = path.stroke().and_then(|stroke| stroke.dasharray()) else { return 0.0 };
    let length: f32 = path.data().points().windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    length * pattern.len() as f32 / pattern.iter().sum::<f32>()
}
