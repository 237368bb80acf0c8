//! Just enough HTTP for one POST. `tiny_http` will not do: it allocates whatever length a
//! request claims, so one request could end the process.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use serde::Serialize;
use upsolve_judge::companion;

const MOST_MIB: usize = 16;
const LONGEST_HEAD: usize = 16 << 10;
const READ_TIMEOUT: Duration = Duration::from_secs(5);
const EXTENSION_SCHEMES: [&str; 3] = ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub(super) enum Refusal {
    /// Browsers open connections ahead of time, and close them unused.
    Silent,
    RequestMalformed,
    RequestFromPage,
    RequestTooLarge {
        mib: usize,
    },
    NotSaved,
    #[serde(untagged)]
    Problem(companion::Refusal),
}

pub(super) fn read_body(mut stream: &TcpStream) -> Result<Vec<u8>, Refusal> {
    stream.set_read_timeout(Some(READ_TIMEOUT)).map_err(|_| Refusal::Silent)?;
    let mut bytes = Vec::new();
    let (start, length, awaits_continue) = loop {
        let mut chunk = [0; 4096];
        match stream.read(&mut chunk) {
            Ok(count @ 1..) if bytes.len() < LONGEST_HEAD => bytes.extend_from_slice(&chunk[..count]),
            _ => return Err(if bytes.is_empty() { Refusal::Silent } else { Refusal::RequestMalformed }),
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        if let httparse::Status::Complete(start) = request.parse(&bytes).map_err(|_| Refusal::RequestMalformed)? {
            break (start, admit(&request)?, header(&request, "expect").is_some());
        }
    };
    let mut body = bytes.split_off(start);
    if awaits_continue {
        let _ = stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
    }
    let read = stream.take(length.saturating_sub(body.len()) as u64).read_to_end(&mut body);
    if read.is_ok() && body.len() == length { Ok(body) } else { Err(Refusal::RequestMalformed) }
}

fn header<'a>(request: &httparse::Request<'_, 'a>, name: &str) -> Option<&'a str> {
    let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    Some(str::from_utf8(found.value).unwrap_or("?").trim())
}

/// Returns the length of the body.
fn admit(request: &httparse::Request<'_, '_>) -> Result<usize, Refusal> {
    let header = |name| header(request, name);
    // A page can reach this port under a name of its own, by pointing that name here.
    let is_local =
        |host: &str| ["localhost", "127.0.0.1"].contains(&host.rsplit_once(':').map_or(host, |(name, _)| name));
    let is_extension = |origin: &str| EXTENSION_SCHEMES.iter().any(|scheme| origin.starts_with(scheme));
    let is_from_page = match header("origin") {
        Some(origin) => !is_extension(origin),
        None => header("sec-fetch-site").is_some_and(|site| site != "none"),
    };
    if is_from_page || !header("host").is_none_or(is_local) {
        return Err(Refusal::RequestFromPage);
    }
    let is_json = request.method == Some("POST")
        && header("content-type").is_some_and(|kind| kind.starts_with("application/json"));
    match header("content-length").and_then(|length| length.parse::<u128>().ok()) {
        Some(length) if length > (MOST_MIB << 20) as u128 => Err(Refusal::RequestTooLarge { mib: MOST_MIB }),
        Some(length) if is_json => Ok(length as usize),
        _ => Err(Refusal::RequestMalformed),
    }
}

/// The sender may be gone by now, which changes nothing.
pub(super) fn reply(mut stream: TcpStream, refusal: Option<Refusal>) {
    let status = match refusal {
        None => "200 OK",
        Some(Refusal::Problem(companion::Refusal::InteractiveProblem { .. })) => "422 Unprocessable Content",
        Some(Refusal::Silent | Refusal::RequestMalformed | Refusal::Problem(_)) => "400 Bad Request",
        Some(Refusal::RequestFromPage) => "403 Forbidden",
        Some(Refusal::RequestTooLarge { .. }) => "413 Content Too Large",
        Some(Refusal::NotSaved) => "500 Internal Server Error",
    };
    let _ = write!(stream, "HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.shutdown(Shutdown::Write);
    // Closing with unread data would reset the connection before the reply is read.
    let _ = io::copy(&mut stream.take((8 * MOST_MIB as u64) << 20), &mut io::sink());
}
