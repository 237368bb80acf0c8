//! The steps of a run, as tables.

use upsolve_problems::trace::{Bars, Colour, Cups, Motion, Scene, Step, Tiles};

use super::{Block, Cell, Table, Tone};
use crate::i18n;

pub(super) fn blocks(steps: &[Step]) -> Vec<Block> {
    let Some(last) = steps.last() else { return Vec::new() };
    let mut table = Table::new([t!("column-step")].into_iter().chain(header(&last.scene)).chain([t!("column-why")]));
    for step in steps {
        if step.skipped > 0 {
            let mut gap = vec![String::new(); table.header.len() - 2];
            gap.insert(0, "…".into());
            gap.push(t!("steps-skipped", count = step.skipped));
            table.row(gap);
        }
        let (number, reason) = (step.number.to_string().into(), i18n::say(&step.reason).into());
        table.row([number].into_iter().chain(cells(&step.scene)).chain([reason]));
    }
    match &last.scene {
        Scene::Tiles(tiles) => vec![Block::Table(table), Block::Table(grids(tiles)), Block::Text(t!("tiles-legend"))],
        Scene::Cups(_) => vec![Block::Table(table), Block::Text(t!("cups-legend"))],
        Scene::Bars(_) => vec![Block::Table(table)],
    }
}

fn header(scene: &Scene) -> Vec<String> {
    match scene {
        Scene::Tiles(_) => vec![t!("column-cell"), t!("column-stock")],
        Scene::Cups(cups) => {
            let starts = (1..=cups.lanes.len()).map(|start| t!("column-start", start = start));
            [t!("column-swap"), t!("column-guess")].into_iter().chain(starts).collect()
        }
        Scene::Bars(bars) => {
            [t!("column-move")].into_iter().chain(bars.bars.iter().map(|bar| bar.name.into())).collect()
        }
    }
}

fn cells(scene: &Scene) -> Vec<Cell> {
    match scene {
        Scene::Tiles(tiles) => tiles_cells(tiles),
        Scene::Cups(cups) => cups_cells(cups),
        Scene::Bars(bars) => bars_cells(bars),
    }
}

fn tiles_cells(tiles: &Tiles) -> Vec<Cell> {
    let place = |cell: usize| {
        let place = t!("cell-place", row = cell / tiles.columns + 1, column = cell % tiles.columns + 1);
        Cell::new(tile(tiles, cell).tone, place)
    };
    let stock = tiles.stock.iter().map(|(letter, count)| format!("{letter}:{count}"));
    vec![tiles.focus.map(place).unwrap_or_default(), Vec::from_iter(stock).join(" ").into()]
}

fn tile(tiles: &Tiles, cell: usize) -> Cell {
    let letter = tiles.guess[cell];
    match tiles.colours[cell] {
        Colour::Green => Cell::new(Tone::Good, format!("[{letter}]")),
        Colour::Yellow => Cell::new(Tone::Caution, format!("({letter})")),
        Colour::Plain => format!(" {letter}").into(),
    }
}

fn grids(tiles: &Tiles) -> Table {
    let guess_header = (1..=tiles.columns).map(|column| format!(" {column}"));
    let mut table = Table::new([t!("column-answer"), t!("column-guess")].into_iter().chain(guess_header));
    for (row, letters) in tiles.answer.chunks(tiles.columns).enumerate() {
        let answer = Vec::from_iter(letters.iter().map(char::to_string)).join(" ");
        let guess = (0..letters.len()).map(|column| tile(tiles, row * tiles.columns + column));
        table.row([answer.into(), Cell::default()].into_iter().chain(guess));
    }
    table
}

fn cups_cells(cups: &Cups) -> Vec<Cell> {
    let lanes = cups.lanes.iter().map(|lane| {
        let row: String = (1..=cups.lanes.len()).map(|at| if at == lane.pebble { 'o' } else { '.' }).collect();
        let (tone, mark) = if lane.pebble == cups.guess { (Tone::Good, " +") } else { (Tone::Plain, "") };
        Cell::new(tone, format!("{row} {}{mark}", lane.score))
    });
    let [a, b] = cups.swap;
    [format!("{a} {b}").into(), cups.guess.to_string().into()].into_iter().chain(lanes).collect()
}

fn bars_cells(bars: &Bars) -> Vec<Cell> {
    let tone = match bars.motion {
        Motion::Forward => Tone::Plain,
        Motion::DeadEnd => Tone::Bad,
        Motion::Back => Tone::Caution,
    };
    let values = bars.bars.iter().map(|bar| {
        Cell::new(if bar.change > 0 && tone == Tone::Plain { Tone::Good } else { Tone::Plain }, bar.value.to_string())
    });
    [Cell::new(tone, &bars.label)].into_iter().chain(values).collect()
}
