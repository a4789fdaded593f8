//! From the bytes of a file to its text, and from changes of that text back to bytes.

use std::borrow::Cow;
use std::str::FromStr;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::layout::Splice;
use crate::text::tr;

/// An encoding, parsed from a label such as `gbk`. The default is UTF-8. A byte-order mark overrides it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Encoding(Option<&'static encoding_rs::Encoding>);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Encoding, String> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(|encoding| Encoding(Some(encoding))).ok_or_else(|| tr!("read-bad-encoding"))
    }
}

impl Encoding {
    /// Its label, if one was given.
    pub(super) fn label(self) -> Option<String> {
        self.0.map(|encoding| encoding.name().to_lowercase())
    }

    /// The text of `bytes`. What does not decode becomes `�`.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.unwrap_or(UTF_8).decode(bytes).0
    }

    /// A decoder for bytes that come a few at a time.
    pub(crate) fn decoder(self) -> encoding_rs::Decoder {
        self.0.unwrap_or(UTF_8).new_decoder()
    }

    /// The encoding that [`decode`](Self::decode) uses for `bytes`, and the length of their byte-order mark.
    pub(super) fn of(self, bytes: &[u8]) -> (&'static encoding_rs::Encoding, usize) {
        encoding_rs::Encoding::for_bom(bytes).unwrap_or((self.0.unwrap_or(UTF_8), 0))
    }

    /// Makes changes to the text of `bytes`. Every other byte stays as it is, even one that does not decode.
    pub(super) fn splice(self, bytes: &[u8], splices: &[Splice]) -> Vec<u8> {
        let (encoding, mut read) = self.of(bytes);
        let (mut decoder, mut decoded, mut buffer) = (encoding.new_decoder_without_bom_handling(), 0, [0; 1 << 12]);
        // A byte gives at most three bytes of text, so a step of an eighth never passes `offset`.
        let mut byte_at = |offset: usize| {
            while decoded < offset && read < bytes.len() {
                let step = ((offset - decoded) / 8).clamp(1, bytes.len() - read);
                let (_, taken, given, _) = decoder.decode_to_utf8(&bytes[read..read + step], &mut buffer, false);
                (read, decoded) = (read + taken, decoded + given);
            }
            read
        };
        let (mut out, mut from) = (Vec::with_capacity(bytes.len()), 0);
        for Splice { span, text } in splices {
            out.extend(&bytes[from..byte_at(span.start)]);
            // `encoding_rs` reads UTF-16, but does not write it.
            match encoding {
                _ if encoding == UTF_16LE => out.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
                _ if encoding == UTF_16BE => out.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
                _ => out.extend(&*encoding.encode(text).0),
            }
            from = byte_at(span.end);
        }
        out.extend(&bytes[from..]);
        out
    }
}
