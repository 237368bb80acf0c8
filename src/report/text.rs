//! Reports for a terminal. Colour codes are dropped on the way out wherever they are unwanted.

use std::io::{self, IsTerminal};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::{Block, Cell, Listing, Table, Tone, printable, steps};

const WIDEST_PROSE: usize = 100;
/// Listings wider than this together go one under another.
const WIDEST_LISTINGS: usize = 72;

pub(super) fn render(blocks: &[Block]) -> String {
    Vec::from_iter(blocks.iter().map(block)).join("\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(level, text) => {
            let text = printable(text);
            let rule = ["=", "-"].get(level - 1).map_or_else(String::new, |mark| mark.repeat(text.width()) + "\n");
            format!("{}\n{rule}", paint(Style::new().bold(), &text))
        }
        Block::Verdict(tone, text) => paint(style(*tone).bold(), &wrap(text)) + "\n",
        Block::Text(text) => wrap(text) + "\n",
        Block::Links(urls) => urls.iter().map(|url| format!("    {}\n", printable(url))).collect(),
        Block::Listings(all) => listings(all),
        Block::Table(cells) => table(cells, ""),
        Block::Picture(_) => String::new(),
        Block::Steps(all) => render(&steps::blocks(all)),
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Caution => AnsiColor::Yellow.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
    }
}

fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// Only a terminal gets wrapped lines, so that a file can be searched for a sentence.
fn wrap(text: &str) -> String {
    let text = Vec::from_iter(text.lines().map(printable)).join("\n");
    if io::stdout().is_terminal() { textwrap::fill(&text, textwrap::termwidth().min(WIDEST_PROSE)) } else { text }
}

fn listings(listings: &[Listing]) -> String {
    let width = |listing: &Listing| listing.text.lines().chain([&*listing.label]).map(str::width).max().unwrap_or(0);
    if listings.len() > 1 && listings.iter().map(width).sum::<usize>() <= WIDEST_LISTINGS {
        let mut columns = Table::new(listings.iter().map(|listing| listing.label.clone()));
        let height = listings.iter().map(|listing| listing.text.lines().count()).max().unwrap_or(0);
        for row in 0..height {
            columns.row(listings.iter().map(|listing| listing.text.lines().nth(row).unwrap_or("").to_owned()));
        }
        return table(&columns, "    ");
    }
    let alone = |listing: &Listing| {
        let lines: String = listing.text.split('\n').map(|line| format!("    {}\n", printable(line))).collect();
        format!("{}\n{lines}", paint(Style::new().bold(), &printable(&listing.label)))
    };
    Vec::from_iter(listings.iter().map(alone)).join("\n")
}

fn table(table: &Table, indent: &str) -> String {
    let rows = || [&table.header].into_iter().chain(&table.rows);
    let width = |cell: &Cell| printable(&cell.text).width();
    let widths = (0..table.header.len()).map(|at| rows().filter_map(|row| row.get(at)).map(width).max().unwrap_or(0));
    let widths: Vec<usize> = widths.collect();
    let mut out = String::new();
    for (index, row) in rows().enumerate() {
        let mut gap = indent.len();
        for (cell, room) in row.iter().zip(&widths) {
            if !cell.text.is_empty() {
                let style = if index == 0 { Style::new().bold() } else { style(cell.tone) };
                out += &" ".repeat(std::mem::take(&mut gap));
                out += &paint(style, &printable(&cell.text));
            }
            gap += room - width(cell) + 2;
        }
        out.push('\n');
    }
    out
}
