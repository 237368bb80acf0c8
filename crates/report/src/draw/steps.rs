//! The steps of a run, as tables.

use upsolve_problems::trace::{Bars, Colour, Cups, Motion, Scene, Step, Tiles};

use crate::document::{Block, Table, TableCell, Tone};
use crate::phrase::Phrase;
use crate::{Document, Language};

pub(super) fn as_tables(steps: &[Step], language: Language) -> Document {
    let mut document = Document::new(language);
    let Some(last) = steps.last() else { return document };
    let mut header = vec![language.plain(&Phrase::ColumnStep)];
    header.extend(scene_header(&last.scene, language));
    header.push(language.plain(&Phrase::ColumnWhy));
    let mut table = Table::new(header);
    for step in steps {
        if step.skipped > 0 {
            let mut gap = vec![String::from("…")];
            gap.resize(table.header.len() - 1, String::new());
            gap.push(language.plain(&Phrase::StepsSkipped { count: step.skipped }));
            table.row(gap);
        }
        let mut row = vec![TableCell::from(step.number.to_string())];
        row.extend(scene_cells(&step.scene, language));
        row.push(language.plain(&step.reason).into());
        table.row(row);
    }
    document.add(Block::Table(table));
    match &last.scene {
        Scene::Tiles(tiles) => {
            document.add(Block::Table(grids(tiles, language)));
            document.say(&Phrase::TilesLegend);
        }
        Scene::Cups(_) => document.say(&Phrase::CupsLegend),
        Scene::Bars(_) => {}
    }
    document
}

fn scene_header(scene: &Scene, language: Language) -> Vec<String> {
    let say = |phrase| language.plain(&phrase);
    match scene {
        Scene::Tiles(_) => vec![say(Phrase::ColumnCell), say(Phrase::ColumnStock)],
        Scene::Cups(cups) => {
            let starts = (1..=cups.lanes.len()).map(|start| Phrase::ColumnStart { start });
            [Phrase::ColumnSwap, Phrase::ColumnGuess].into_iter().chain(starts).map(say).collect()
        }
        Scene::Bars(bars) => {
            [say(Phrase::ColumnMove)].into_iter().chain(bars.bars.iter().map(|bar| bar.name.into())).collect()
        }
    }
}

fn scene_cells(scene: &Scene, language: Language) -> Vec<TableCell> {
    match scene {
        Scene::Tiles(tiles) => tiles_cells(tiles, language),
        Scene::Cups(cups) => cups_cells(cups),
        Scene::Bars(bars) => bars_cells(bars),
    }
}

fn tiles_cells(tiles: &Tiles, language: Language) -> Vec<TableCell> {
    let place = |index: usize| {
        let place = Phrase::CellPlace { row: index / tiles.columns + 1, column: index % tiles.columns + 1 };
        TableCell::new(tile(tiles, index).tone, language.plain(&place))
    };
    let stock = tiles.stock.iter().map(|(letter, count)| format!("{letter}:{count}"));
    vec![tiles.focus.map(place).unwrap_or_default(), Vec::from_iter(stock).join(" ").into()]
}

fn tile(tiles: &Tiles, index: usize) -> TableCell {
    let letter = tiles.guess[index];
    match tiles.colours[index] {
        Colour::Green => TableCell::new(Tone::Good, format!("[{letter}]")),
        Colour::Yellow => TableCell::new(Tone::Caution, format!("({letter})")),
        Colour::Plain => format!(" {letter}").into(),
    }
}

fn grids(tiles: &Tiles, language: Language) -> Table {
    let titles = [Phrase::ColumnAnswer, Phrase::ColumnGuess].map(|title| language.plain(&title));
    let mut table = Table::new(titles.into_iter().chain((1..=tiles.columns).map(|column| format!(" {column}"))));
    for (row, letters) in tiles.answer.chunks(tiles.columns).enumerate() {
        let answer = Vec::from_iter(letters.iter().map(char::to_string)).join(" ");
        let guess = (0..letters.len()).map(|column| tile(tiles, row * tiles.columns + column));
        table.row([answer.into(), TableCell::default()].into_iter().chain(guess));
    }
    table
}

fn cups_cells(cups: &Cups) -> Vec<TableCell> {
    let [a, b] = cups.swap;
    let mut cells = vec![format!("{a} {b}").into(), cups.guess.to_string().into()];
    for lane in &cups.lanes {
        let row: String = (1..=cups.lanes.len()).map(|at| if at == lane.pebble { 'o' } else { '.' }).collect();
        let (tone, mark) = if lane.pebble == cups.guess { (Tone::Good, " +") } else { (Tone::Plain, "") };
        cells.push(TableCell::new(tone, format!("{row} {}{mark}", lane.score)));
    }
    cells
}

fn bars_cells(bars: &Bars) -> Vec<TableCell> {
    let tone = match bars.motion {
        Motion::Forward => Tone::Plain,
        Motion::DeadEnd => Tone::Bad,
        Motion::Back => Tone::Caution,
    };
    let mut cells = vec![TableCell::new(tone, &bars.label)];
    for bar in &bars.bars {
        let gains = bar.change > 0 && bars.motion == Motion::Forward;
        cells.push(TableCell::new(if gains { Tone::Good } else { Tone::Plain }, bar.value.to_string()));
    }
    cells
}
