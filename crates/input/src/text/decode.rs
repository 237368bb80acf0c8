use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::Serialize;

use super::{Located, Place};

/// Why bytes are not text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes hold a character that no text has.
    #[error("binary data, not text")]
    BinaryData,
}

const CTRL_Z: char = '\x1a';
const NO_BREAK_SPACE: u8 = 0xa0;

/// Decodes UTF-8, UTF-16 or an older encoding such as GBK, and makes every line end `\n`.
///
/// A byte-order mark and a trailing Ctrl-Z are dropped. Linear time; clean UTF-8 is not copied.
///
/// # Errors
/// If the text holds a NUL, the mark of binary data.
///
/// ```
/// use upsolve_input::text::decode;
/// assert_eq!(decode(b"\xff\xfe1\0\r\0\n\0".to_vec()).unwrap(), "1\n");
/// assert!(decode(b"\x7fELF\x02\0\0\0\0\0".to_vec()).is_err());
/// ```
pub fn decode(bytes: Vec<u8>) -> Result<String, Located<DecodeError>> {
    let mut text = to_unicode(bytes);
    let end = text.trim_ascii_end().len();
    if text[..end].ends_with(CTRL_Z) {
        text.truncate(text[..end].trim_end_matches(CTRL_Z).len());
    }
    if memchr::memchr2(0, b'\r', text.as_bytes()).is_none() {
        return Ok(text);
    }
    text = with_unix_line_ends(text);
    match text.find('\0') {
        Some(at) => Err(Located::new(DecodeError::BinaryData, Place::new(&text, at..at + 1))),
        None => Ok(text),
    }
}

fn to_unicode(mut bytes: Vec<u8>) -> String {
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or_else(|| (guess_width(&bytes), 0));
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
    }
    bytes.drain(..mark);
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        legacy_encoding(bytes).decode_without_bom_handling(bytes).0.into_owned()
    })
}

fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    // Numbers between no-break spaces are also valid GB18030, and the detector takes them for that.
    if bytes.iter().all(|&byte| byte.is_ascii() || byte == NO_BREAK_SPACE) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Most such files are Chinese, and many have too few characters to tell by.
    let likely = detector.guess(Some(b"cn"), Utf8Detection::Deny);
    // With that hint it names GBK even for bytes that cannot be, such as a Western `2×10^5`.
    let is_possible = likely.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    if is_possible { likely } else { WINDOWS_1252 }
}

/// UTF-16 without a mark shows as ASCII with a zero in every other byte.
fn guess_width(bytes: &[u8]) -> &'static Encoding {
    let (units, odd_byte) = bytes.as_chunks::<2>();
    let units = &units[..units.len().min(256)];
    let mostly_ascii = |low: usize| {
        let ascii = units.iter().filter(|unit| unit[1 - low] == 0 && (9..127).contains(&unit[low]));
        odd_byte.is_empty() && ascii.count() * 2 > units.len()
    };
    if mostly_ascii(0) {
        UTF_16LE
    } else if mostly_ascii(1) {
        UTF_16BE
    } else {
        UTF_8
    }
}

fn with_unix_line_ends(text: String) -> String {
    let mut bytes = text.into_bytes();
    let mut after_return = false;
    bytes.retain_mut(|byte| {
        let keep = !(after_return && *byte == b'\n');
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        keep
    });
    String::from_utf8(bytes).expect("only ASCII bytes changed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let text = "输入 1\n23 45 67\n";
        let utf16 = |order: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
            format!("{mark}{text}").encode_utf16().flat_map(order).collect()
        };
        for bytes in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            format!("\u{feff}{text}").into_bytes(),
            format!("{text}\x1a").into_bytes(),
            format!("{text}\x1a\r\n").into_bytes(),
            encoding_rs::GB18030.encode(text).0.into_owned(),
            utf16(u16::to_le_bytes, "\u{feff}"),
            utf16(u16::to_be_bytes, "\u{feff}"),
            utf16(u16::to_le_bytes, ""),
            utf16(u16::to_be_bytes, ""),
        ] {
            assert_eq!(decode(bytes.clone()).unwrap(), text, "{bytes:?}");
        }
    }

    #[test]
    fn western_no_break_spaces_are_not_chinese() {
        assert_eq!(decode(b"1\xa02\xa03\n".to_vec()).unwrap(), "1\u{a0}2\u{a0}3\n");
    }

    #[test]
    fn a_few_characters_are_enough_to_tell_by() {
        for (bytes, text) in [
            (&b"\xd1\xf9\xc0\xfd"[..], "样例"),
            (b"// \xd6\xd0\xce\xc4 \x95\\\nint", "// 中文 昞\nint"),
            (b"1 \xa1\xdc t, n \xa1\xdc 9", "1 ≤ t, n ≤ 9"),
            (b"// caf\xe9 au lait", "// café au lait"),
        ] {
            assert_eq!(decode(bytes.to_vec()).unwrap(), text);
        }
    }

    #[test]
    fn a_western_sign_that_cannot_be_gbk_is_not_taken_for_it() {
        assert_eq!(decode(b"N <= 2\xd710^5\n".to_vec()).unwrap(), "N <= 2×10^5\n");
    }

    #[test]
    fn binary_data_is_placed() {
        assert_eq!(decode(b"1\n2 \0".to_vec()).unwrap_err().place().line(), 2);
    }
}
