//! Reading and changing a problem's folder.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use upsolve_source::Language;
use upsolve_statement::Statement;

use super::{Shared, pages};
use crate::error::Fault;
use crate::folder::{Field, Folder, decoded};
use crate::jobs::locked;
use crate::review::Snapshot;
use crate::shelf::UNNAMED;
use crate::view::View;

#[derive(Deserialize)]
pub(super) struct Known {
    stamp: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Edit {
    field: Field,
    text: String,
    /// The version that the text was made from.
    base: String,
    language: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct FileName {
    name: String,
}

#[derive(Serialize)]
struct Decoded {
    text: String,
    language: Option<&'static str>,
}

#[derive(Deserialize)]
pub(super) struct Clipboard {
    html: String,
    plain: String,
    /// What the box has.
    before: String,
}

#[derive(Serialize)]
struct Pasted {
    text: String,
    /// Two whole problems in one box would be read as one.
    replaces: bool,
}

/// Where a page goes next.
#[derive(Serialize)]
struct Destination {
    link: String,
    path: String,
}

/// Pages ask twice a second. That holds no connection open, of which a browser allows six for all its tabs.
pub(super) async fn state(State(server): Shared, Path(name): Path<String>, Query(known): Query<Known>) -> Response {
    server
        .answer(move |server, view| {
            let snapshot = {
                let _editing = locked(&server.editing);
                Snapshot::of(server.shelf.folder(&name)?)
            };
            let list = if name == UNNAMED { pages::problem_list(&server.shelf, view) } else { String::new() };
            let stamp = snapshot.stamp(&list);
            if known.stamp.as_ref() == Some(&stamp) {
                return Ok(StatusCode::NO_CONTENT.into_response());
            }
            let mut review = snapshot.review(view, stamp);
            review.parts.insert("problems", list);
            Ok(Json(review).into_response())
        })
        .await
}

/// Answers with what the field now holds. With a conflict, that is somebody else's text.
pub(super) async fn write(State(server): Shared, Path(name): Path<String>, Json(edit): Json<Edit>) -> Response {
    server
        .edit(move |server, _| {
            let folder = server.shelf.folder(&name)?;
            let current = folder.read(&edit.field)?;
            if current.version != edit.base && current.text != edit.text {
                return Ok((StatusCode::CONFLICT, Json(current)));
            }
            folder.write(&edit.field, &edit.text, edit.language.as_deref().map(Language::named))?;
            Ok((StatusCode::OK, Json(folder.read(&edit.field)?)))
        })
        .await
}

pub(super) async fn read_statement(State(server): Shared, Path(name): Path<String>) -> Response {
    server.edit(move |server, view| server.shelf.folder(&name)?.read_statement(view.language)).await
}

pub(super) async fn add_zip(State(server): Shared, Path(name): Path<String>, zip: Bytes) -> Response {
    server.edit(move |server, _| server.shelf.folder(&name)?.add_zip(&zip)).await
}

/// The zip stays in the folder.
pub(super) async fn leave_zip(State(server): Shared, Path(name): Path<String>) -> Response {
    server.edit(move |server, _| server.shelf.folder(&name)?.set_key("tests", "")).await
}

pub(super) async fn adopt(State(server): Shared) -> Response {
    server.edit(|server, view| Ok(destination(&server.shelf.adopt_unnamed(view.language)?, view))).await
}

pub(super) async fn example(State(server): Shared, Path(name): Path<String>) -> Response {
    server
        .edit(move |server, view| {
            let builtin = upsolve_problems::find(&name).ok_or(Fault::AppNotFound)?;
            Ok(destination(&server.shelf.example(builtin, &view.of_builtin(builtin, "title"))?, view))
        })
        .await
}

/// The browser reads a file that the user chose, and sends its bytes. Dev-C++ saves them in GBK.
pub(super) async fn decode(State(server): Shared, Query(file): Query<FileName>, bytes: Bytes) -> Response {
    server
        .answer(move |_, _| {
            let language = Language::of_file(&file.name).extension();
            Ok(Json(Decoded { text: decoded(file.name, &bytes)?, language }))
        })
        .await
}

pub(super) async fn paste(State(server): Shared, Json(clipboard): Json<Clipboard>) -> Response {
    server
        .answer(move |_, _| {
            let Clipboard { html, plain, before } = clipboard;
            let text = upsolve_statement::pasted_as_markdown(&html, &plain).unwrap_or(plain);
            let is_whole = |text| Statement::read(text).is_ok_and(|read| read.is_whole());
            Ok(Json(Pasted { replaces: is_whole(&text) && is_whole(&before), text }))
        })
        .await
}

fn destination(folder: &Folder, view: &View) -> Json<Destination> {
    Json(Destination { link: view.link(folder), path: folder.path().display().to_string() })
}
