//! Reports to paste into a blog.

use super::{Block, Cell, Listing, Table, code_spans, printable, steps};

pub(super) fn render(blocks: &[Block]) -> String {
    Vec::from_iter(blocks.iter().map(block)).join("\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(level, text) => format!("{} {}\n", "#".repeat(*level), inline(text)),
        Block::Verdict(_, text) => format!("**{}**\n", inline(text)),
        Block::Text(text) => text.lines().map(|line| inline(line) + "\n").collect(),
        Block::Links(urls) => urls.iter().map(|url| format!("- <{url}>\n")).collect(),
        Block::Listings(all) => Vec::from_iter(all.iter().map(listing)).join("\n"),
        Block::Table(cells) => table(cells),
        Block::Picture(_) => String::new(),
        Block::Steps(all) => render(&steps::blocks(all)),
    }
}

fn inline(text: &str) -> String {
    let piece = |(is_code, piece): (bool, &str)| match printable(piece) {
        piece if !is_code => escape(&piece),
        piece if piece.contains('`') => format!("{0} {piece} {0}", fence(&piece)),
        piece => format!("`{piece}`"),
    };
    code_spans(text).map(piece).collect()
}

/// More backticks than `text` has in a row.
fn fence(text: &str) -> String {
    "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1)
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "\\`*_[]<>|#$&~".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

fn listing(listing: &Listing) -> String {
    let fence = fence(&listing.text);
    let lines: String = listing.text.split('\n').map(|line| format!("{}\n", printable(line))).collect();
    format!("{}\n\n{fence}text\n{lines}{fence}\n", inline(&listing.label))
}

fn table(table: &Table) -> String {
    let line = |cells: &Vec<Cell>| {
        let cells: String = cells.iter().map(|cell| format!(" {} |", escape(&printable(&cell.text)))).collect();
        format!("|{cells}\n")
    };
    let rows: String = table.rows.iter().map(line).collect();
    format!("{}|{}\n{rows}", line(&table.header), " --- |".repeat(table.header.len()))
}
