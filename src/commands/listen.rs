use std::path::PathBuf;

use super::Outcome;
use crate::console::Console;
use crate::failure::Failure;
use crate::listen;
use crate::message::Message;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(default_value = ".")]
    dir: PathBuf,
    #[arg(long, value_name = "P")]
    port: Option<u16>,
}

pub(super) fn run(args: &Args, console: Console) -> Outcome {
    std::fs::create_dir_all(&args.dir).map_err(|error| upsolve_judge::Error::writing(&args.dir, error))?;
    let ports = args.port.as_ref().map_or(&listen::PORTS[..], std::slice::from_ref);
    let listener = listen::bind(ports).ok_or_else(|| Failure::unusable(&Message::PortsBusy { ports }))?;
    let address = listener.local_addr()?.to_string();
    console.announce(&Message::Listening { address, folder: args.dir.display().to_string() })?;
    listen::serve(&listener, &args.dir, console)
}
