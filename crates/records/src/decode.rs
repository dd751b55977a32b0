//! Bytes to text, whichever way they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much of a file is looked at for signs of its encoding.
const HEAD: usize = 4096;
/// How many bytes in an old encoding are enough to tell which it is.
const SAMPLE: usize = 64 << 10;

/// `None` if the bytes are no text at all.
pub(crate) fn text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let text = if let Some((encoding, mark)) = Encoding::for_bom(bytes).or_else(|| unmarked_utf16(head)) {
        encoding.decode_without_bom_handling(&bytes[mark..]).0
    } else if let Ok(text) = str::from_utf8(bytes) {
        text.into()
    } else if let Some(encoding) = declared(head) {
        encoding.decode_without_bom_handling(bytes).0
    } else {
        line_by_line(bytes).into()
    };
    let is_binary = text.trim_end_matches('\0').bytes().take(HEAD).any(|byte| byte == 0);
    (!is_binary).then_some(text)
}

/// Every format is mostly ASCII, which in UTF-16 makes every other byte zero.
fn unmarked_utf16(head: &[u8]) -> Option<(&'static Encoding, usize)> {
    let zeros = |from| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let encoding = if odd > even { UTF_16LE } else { UTF_16BE };
    (even.abs_diff(odd) > head.len() / 8).then_some((encoding, 0))
}

/// The encoding that SGF's `CA` property names.
fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let label = &head[head.windows(3).position(|window| window == b"CA[")? + 3..];
    let encoding = Encoding::for_label(label.split(|&byte| byte == b']').next()?)?;
    encoding.is_ascii_compatible().then_some(encoding)
}

/// Archives are joined from many files, so names in an old encoding must not spoil the UTF-8 ones.
fn line_by_line(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let sample: Vec<u8> =
        lines.clone().filter(|line| str::from_utf8(line).is_err()).flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let old = detector.guess(None, Utf8Detection::Deny);
    lines.map(|line| str::from_utf8(line).map_or_else(|_| old.decode_without_bom_handling(line).0, Cow::from)).collect()
}

/// Latin-1, with the letters that Windows adds to it.
pub(crate) fn latin(bytes: &[u8]) -> Cow<'_, str> {
    WINDOWS_1252.decode_without_bom_handling(bytes).0
}

/// The lines of a text, with any system's line ends.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Trims white space, and the invisible marks that joining or pasting files leaves.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\0' | '\x1a'))
}
