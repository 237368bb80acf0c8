//! upsolve in a browser: requests in, and the command line's own reports out.
//!
//! ```no_run
//! use upsolve_app::{App, Claim};
//!
//! if let Claim::Made(app) = App::claim(&upsolve_app::usual_folder(), None)? {
//!     println!("{}", app.entrance().address());
//!     app.serve(upsolve_report::Language::ENGLISH, None)?;
//! }
//! # Ok::<(), upsolve_app::Error>(())
//! ```

mod error;
mod folder;
mod guard;
mod instance;
mod jobs;
mod review;
mod routes;
mod shelf;
mod view;
mod work;

pub use error::Error;
pub use instance::{App, Claim, Entrance};
pub use shelf::usual_folder;
