use std::io::{self, Write};

use clap_mangen::Man;

use super::Outcome;
use crate::cli;
use crate::console::Console;
use crate::failure::Exit;

/// One page, with a part for each command.
pub(super) fn run(console: Console) -> Outcome {
    let mut out = io::stdout().lock();
    let root = cli::translated(console.language);
    let page = Man::new(root.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    for command in root.get_subcommands().filter(|command| command.get_name() != "help") {
        let usage = command.clone().render_usage().to_string();
        let usage = usage.split_once(' ').map_or("", |(_, usage)| usage);
        writeln!(out, ".SH \"{}\"\n{}", usage.replace('-', "\\-"), command.get_about().unwrap_or_default())?;
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        writeln!(out, "{}", String::from_utf8_lossy(&options).replace(".SH ", ".SS "))?;
    }
    page.render_extra_section(&mut out)?;
    Ok(Exit::Success)
}
