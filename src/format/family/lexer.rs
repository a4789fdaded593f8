//! The tokens that C, Java, Python, JSON and their like have in common.

/// Each holds its own slice of the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Open(&'a str),
    Close(&'a str),
    /// A number or a name.
    Atom(&'a str),
    /// What stands between quotes.
    Quoted(&'a str),
    /// A line end or a semicolon.
    Break,
    /// `=` or `:`, after which a new value begins.
    Assign,
}

impl<'a> Token<'a> {
    /// Its text, if it can be an item of a list.
    pub fn item(self) -> Option<&'a str> {
        if let Token::Atom(text) | Token::Quoted(text) = self { Some(text) } else { None }
    }

    pub fn text(self) -> &'a str {
        match self {
            Token::Open(text) | Token::Close(text) | Token::Atom(text) | Token::Quoted(text) => text,
            Token::Break => ";",
            Token::Assign => "=",
        }
    }
}

/// Skips commas, spaces and comments. It never fails, since the code may stand in an article.
pub struct Lexer<'a> {
    rest: &'a str,
    /// The long delimiters that the rest lacks, so that it is searched for each only once.
    missing: Vec<&'static str>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { rest: text, missing: Vec::new() }
    }

    /// The text that is still to come.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Passes most of the numbers that come next, far faster than token by token.
    pub fn skip_numbers(&mut self) {
        // A fold with no early exit, which the compiler turns into vector instructions.
        let is_plain = |byte: u8| byte.is_ascii_digit() | (byte == b',') | (byte == b' ') | (byte == b'-');
        let chunks = self.rest.as_bytes().as_chunks::<32>().0.iter();
        let plain = chunks.take_while(|chunk| chunk.iter().fold(true, |all, &byte| all & is_plain(byte))).count();
        self.advance(self.rest[..32 * plain].rfind([',', ' ']).unwrap_or(0));
    }

    /// Passes `length` bytes, which stand for `token`.
    fn pass(&mut self, length: usize, token: Option<Token<'a>>) -> Option<Token<'a>> {
        self.advance(length);
        token
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn skip_line(&mut self) {
        self.advance(memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len()));
    }

    /// Passes an opening as long as `close`, and returns what stands before `close`.
    fn enclosed(&mut self, close: &'static str) -> Option<&'a str> {
        self.advance(close.len());
        let Some(length) = Some(self.rest).filter(|_| !self.missing.contains(&close))?.find(close) else {
            self.missing.push(close);
            return None;
        };
        Some(&self.advance(length + close.len())[..length])
    }

    /// A string on one line. After a quote that is not closed, the line is prose.
    fn string(&mut self, quote: u8) -> Option<&'a str> {
        let mut escaped = false;
        let is_end = |&byte: &u8| {
            let is_end = byte == quote && !escaped || matches!(byte, b'\n' | b'\r');
            escaped = byte == b'\\' && !escaped;
            is_end
        };
        let bytes = &self.rest.as_bytes()[1..];
        match bytes.iter().position(is_end) {
            Some(length) if bytes[length] == quote => return Some(&self.advance(length + 2)[1..=length]),
            _ => self.skip_line(),
        }
        None
    }

    fn atom(&mut self) -> &'a str {
        let bytes = self.rest.as_bytes();
        let is_end = |&at: &usize| match bytes[at] {
            b':' => bytes[at - 1] != b':' && bytes.get(at + 1) != Some(&b':'),
            b'/' => matches!(bytes.get(at + 1), Some(b'/' | b'*')),
            0xef => bytes[at..].starts_with("，".as_bytes()),
            byte => byte <= b' ' || b",;=()[]{}\"".contains(&byte),
        };
        self.advance((1..bytes.len()).find(is_end).unwrap_or(bytes.len()))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let token = match self.rest.as_bytes() {
                [] => return None,
                [b'\r', b'\n', ..] => self.pass(2, Some(Token::Break)),
                [b'\n' | b'\r' | b';', ..] => self.pass(1, Some(Token::Break)),
                [b'=' | b':', ..] => self.pass(1, Some(Token::Assign)),
                [..=b' ' | b',', ..] => self.pass(1, None),
                [b'(' | b'[' | b'{', ..] => Some(Token::Open(self.advance(1))),
                [b')' | b']' | b'}', ..] => Some(Token::Close(self.advance(1))),
                // Java prints a list of characters with no quotes.
                [b'#', b',' | b']', ..] | [b'#'] => Some(Token::Atom(self.advance(1))),
                [b'#', ..] | [b'/', b'/', ..] => {
                    self.skip_line();
                    None
                }
                [b'/', b'*', ..] => self.enclosed("*/").and(None),
                [b'"', b'"', b'"', ..] => self.enclosed("\"\"\"").map(Token::Quoted),
                [b'\'', b'\'', b'\'', ..] => self.enclosed("'''").map(Token::Quoted),
                [b'`', b'`', b'`', ..] => self.pass(3, None),
                [b'`', ..] => self.enclosed("`").map(Token::Quoted),
                &[quote @ (b'"' | b'\''), ..] => self.string(quote).map(Token::Quoted),
                // Spaces and commas that web pages and input methods put in.
                _ if self.rest.starts_with(['\u{a0}', '\u{3000}', '，']) => {
                    self.pass(self.rest.ceil_char_boundary(1), None)
                }
                _ => Some(Token::Atom(self.atom())),
            };
            if token.is_some() {
                return token;
            }
        }
    }
}
