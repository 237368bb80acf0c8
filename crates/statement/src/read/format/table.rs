//! Tables whose cells span rows and columns.

use super::Text;

pub(super) struct Cell {
    pub(super) text: Text,
    pub(super) rows: usize,
    pub(super) columns: usize,
}

/// What a row has in a place that a cell from above spans.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Covered {
    Absent,
    Blank,
}

/// How many times over spans may repeat a table's text. Past that, a cell fills only its own place.
const MAX_GROWTH: usize = 32;

/// The rows, with each cell in every place that it spans.
pub(super) fn spread(rows: Vec<Vec<Cell>>, covered: Covered) -> Vec<Vec<Text>> {
    let cost = |cell: &Cell| cell.text.marked.len() + 8;
    let mut budget = MAX_GROWTH * rows.iter().flatten().map(cost).sum::<usize>();
    let mut grid: Vec<Vec<Option<Text>>> = vec![Vec::new(); rows.len()];
    for (top, row) in rows.iter().enumerate() {
        let mut left = 0;
        for cell in row {
            if covered == Covered::Blank && grid[top].get(left).is_some_and(Option::is_some) {
                left += 1;
                continue;
            }
            while grid[top].get(left).is_some_and(Option::is_some) {
                left += 1;
            }
            let mut height = cell.rows.clamp(1, rows.len() - top);
            let mut width = cell.columns.max(1);
            match budget.checked_sub(width.saturating_mul(cost(cell)).saturating_add(left).saturating_mul(height)) {
                Some(rest) => budget = rest,
                None => {
                    height = 1;
                    width = 1;
                }
            }
            for places in &mut grid[top..top + height] {
                places.resize(places.len().max(left + width), None);
                places[left..left + width].fill(Some(cell.text.clone()));
            }
            left += width;
        }
    }
    grid.into_iter().map(|row| row.into_iter().map(Option::unwrap_or_default).collect()).collect()
}
