//! Facts about a contest program's source, in which comments and strings never count as code.
//!
//! A [`Syntax`] answers questions about one text. The crate opens no file, starts no process and
//! reads no clock.

mod declared;
pub mod flow;
mod instrument;
mod language;
mod loop_macros;
pub mod subscript;
mod syntax;
mod walk;

pub use language::Language;
pub use syntax::Syntax;
