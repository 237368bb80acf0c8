use std::path::PathBuf;
use std::thread;

use upsolve_app::{App, Claim, Entrance};

use super::Outcome;
use crate::console::{self, Console};
use crate::failure::{Exit, Failure};
use crate::listen;
use crate::message::Message;

#[derive(clap::Args)]
pub(crate) struct Args {
    dir: Option<PathBuf>,
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    #[arg(long)]
    no_open: bool,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    let folder = args.dir.clone().unwrap_or_else(upsolve_app::usual_folder);
    let app = match App::claim(&folder, args.port)? {
        Claim::Made(app) => app,
        Claim::Running(entrance) => {
            print_address(&entrance)?;
            console.tell(&Message::AppAlreadyRunning);
            if !args.no_open {
                open_browser(&entrance, console);
            }
            return Ok(Exit::Success);
        }
    };
    upsolve_runner::catch_interrupts();
    let companion = listen::bind(&listen::PORTS);
    let entrance = app.entrance();
    print_address(&entrance)?;
    console.tell(&Message::AppServing { folder: folder.display().to_string() });
    if !args.no_open {
        // Windows may first ask which browser to use, and the app must answer meanwhile.
        thread::spawn(move || open_browser(&entrance, console));
    }
    let companion_port = companion.as_ref().and_then(|listener| Some(listener.local_addr().ok()?.port()));
    if let Some(listener) = companion {
        thread::spawn(move || listen::serve(&listener, &folder, console));
    }
    app.serve(console.language, companion_port)?;
    Ok(Exit::Success)
}

fn print_address(entrance: &Entrance) -> Result<(), Failure> {
    console::print_data(format!("{}\n", entrance.address()).as_bytes())
}

fn open_browser(entrance: &Entrance, console: Console) {
    if open::that_detached(entrance.for_browser()).is_err() {
        console.tell(&Message::AppNotOpened);
    }
}
