//! Who may ask: only a page of this app, on this computer, with the secret.

use axum::http::header::{self, HeaderMap, HeaderName};

use crate::error::Error;

const ORIGIN_START: &str = "http://127.0.0.1:";

/// On every response, refusals too.
pub(crate) const HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-opener-policy"), "same-origin"),
];

/// The secret is the first part of every path. A cookie would also go to whatever else listens on this computer.
#[derive(Debug, Clone)]
pub(crate) struct Guard {
    port: u16,
    secret: String,
}

impl Guard {
    pub(crate) fn new(port: u16) -> Result<Self, Error> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(Error::failed)?;
        Ok(Self { port, secret: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    /// What every path starts with.
    pub(crate) fn root(&self) -> String {
        format!("/{}/", self.secret)
    }

    pub(crate) fn address(&self) -> String {
        format!("{ORIGIN_START}{}{}", self.port, self.root())
    }

    pub(crate) fn is_address(text: &str) -> bool {
        text.strip_prefix(ORIGIN_START).is_some_and(|rest| rest.chars().all(|c| c.is_ascii_hexdigit() || c == '/'))
    }

    pub(crate) fn admits(&self, path: &str, headers: &HeaderMap) -> bool {
        // A page elsewhere can point a name of its own at this computer.
        let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let is_own_host = ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string();
        let is_own_page = headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"));
        // Hashes are compared in constant time.
        let given = path.split('/').nth(1).unwrap_or("");
        is_own_host && is_own_page && blake3::hash(given.as_bytes()) == blake3::hash(self.secret.as_bytes())
    }
}
