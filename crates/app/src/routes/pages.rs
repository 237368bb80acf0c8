//! Whole pages. Their boxes are filled in afterwards, from a folder's state.

use askama::Template;
use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use serde::Deserialize;
use upsolve_judge::why::Options;
use upsolve_problems::Builtin;
use upsolve_problems::trace::Selection;
use upsolve_report::{Diagnostic, DoctorReport, ExplainReport, Language, ShowReport};
use upsolve_runner::{Settings, Toolchain, confinement_gaps};

use super::Shared;
use crate::error::{Error, Fault};
use crate::folder::Folder;
use crate::jobs::locked;
use crate::shelf::{Shelf, UNNAMED};
use crate::view::{View, Words, fill};

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    view: &'a View,
    shelf: &'a Shelf,
    folder: Folder,
    companion_port: Option<u16>,
    /// HTML.
    gaps: String,
}

#[derive(Template)]
#[template(path = "problems.html")]
struct ProblemList<'a> {
    view: &'a View,
    folders: Vec<Folder>,
}

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    view: &'a View,
    folder: Folder,
    builtin: Option<&'static Builtin>,
    seed: u64,
}

#[derive(Template)]
#[template(path = "builtin.html")]
struct BuiltinPage<'a> {
    view: &'a View,
    builtin: &'static Builtin,
    /// HTML.
    editorial: String,
}

#[derive(Template)]
#[template(path = "sheet.html")]
struct Sheet<'a> {
    view: &'a View,
    /// A message's id.
    heading: &'static str,
    /// HTML.
    body: String,
}

#[derive(Deserialize)]
pub(super) struct Run {
    input: String,
    method: usize,
}

pub(super) async fn home(State(server): Shared) -> Response {
    server
        .answer(|server, view| {
            let (shelf, companion_port) = (&server.shelf, server.companion_port);
            let gaps = confinement_gaps().iter().map(|gap| view.say(gap) + " ").collect();
            Ok(Html(fill(&Home { view, shelf, folder: shelf.folder(UNNAMED)?, companion_port, gaps })))
        })
        .await
}

pub(super) fn problem_list(shelf: &Shelf, view: &View) -> String {
    fill(&ProblemList { view, folders: shelf.folders() })
}

pub(super) async fn problem(State(server): Shared, Path(name): Path<String>) -> Response {
    server
        .answer(move |server, view| {
            let Ok(folder) = server.shelf.folder(&name) else { return Ok(not_found(view)) };
            let builtin = upsolve_problems::find(&folder.key("url").unwrap_or_default());
            Ok(Html(fill(&ProblemPage { view, folder, builtin, seed: Options::fresh_seed() })).into_response())
        })
        .await
}

pub(super) async fn builtin(State(server): Shared, Path(name): Path<String>) -> Response {
    server
        .answer(move |_, view| {
            let Some(builtin) = upsolve_problems::find(&name) else { return Ok(not_found(view)) };
            let editorial = view.draw(&ShowReport::new(builtin).map_err(Error::failed)?);
            Ok(Html(fill(&BuiltinPage { view, builtin, editorial })).into_response())
        })
        .await
}

pub(super) async fn explain(State(server): Shared, Path(name): Path<String>, Json(run): Json<Run>) -> Response {
    server
        .answer(move |_, view| {
            let builtin = upsolve_problems::find(&name).ok_or(Fault::AppNotFound)?;
            let method = *builtin.methods().get(run.method).ok_or(Fault::AppNotFound)?;
            Ok(Html(match builtin.read(&run.input) {
                Ok(instance) => view.draw(&ExplainReport::new(builtin, instance, method, Selection::Digest)),
                Err(error) => view.draw(&Diagnostic::error(error.fault()).at(&view.word("label-input"), error.place())),
            }))
        })
        .await
}

pub(super) async fn computer(State(server): Shared) -> Response {
    server
        .answer(|_, view| {
            let toolchain =
                Toolchain::survey(&upsolve_judge::files::settings()?).map_err(upsolve_judge::Error::from)?;
            let body = view.draw(&DoctorReport::new(&toolchain, &confinement_gaps(), Settings::path().as_deref()));
            Ok(Html(fill(&Sheet { view, heading: "app-computer", body })))
        })
        .await
}

pub(super) async fn set_language(State(server): Shared, locale: String) {
    *locked(&server.language) = Language::of_locale(&locale);
}

pub(super) async fn missing(State(server): Shared) -> Response {
    not_found(&server.view())
}

fn not_found(view: &View) -> Response {
    let body = view.error(&Fault::AppNotFound.into());
    (StatusCode::NOT_FOUND, Html(fill(&Sheet { view, heading: "app-missing", body }))).into_response()
}
