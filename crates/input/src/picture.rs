use crate::check;
use crate::data::{Data, Value};
use crate::eval::{At, Evaluator};
use crate::model::{Graph, Model};

/// A part of an input that is easier to see than to read.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// A tree or a graph.
    Graph {
        /// The label of vertex 0. The others follow it.
        first: i128,
        /// The number of vertices.
        vertices: usize,
        /// Pairs of vertices, counted from 0.
        edges: Vec<[usize; 2]>,
    },
    /// Rows of cells, all of one length.
    Grid(Vec<Vec<String>>),
}

pub(crate) fn of(model: &Model, data: &Data) -> Vec<Picture> {
    let eval = Evaluator::new(model, data);
    let graph = |graph: &Graph, frame| {
        let (edges, vertices) = check::edges(&eval, graph, frame)?;
        Some(Picture::Graph { first: eval.number(&graph.first, At::frame(frame))?, vertices, edges })
    };
    let mut pictures = Vec::new();
    for frame in 0..data.frames.len() {
        let in_frame = |var: usize| model.vars[var].in_test == (frame > 0);
        pictures.extend(model.graphs().filter(|found| in_frame(found.ends[0])).filter_map(|found| graph(found, frame)));
        pictures
            .extend((0..model.vars.len()).filter(|&var| in_frame(var)).filter_map(|var| grid(model, data, frame, var)));
    }
    pictures
}

fn grid(model: &Model, data: &Data, frame: usize, id: usize) -> Option<Picture> {
    let (var, column) = (&model.vars[id], &data.frames[frame][id]);
    let is_grid = var.rows.is_some() && (var.length.is_some() != var.text().is_some_and(|text| text.is_fixed));
    let cells = |value: &Value| {
        let mut text = String::new();
        let _ = value.write(var, &mut text);
        if var.length.is_some() { vec![text] } else { text.chars().map(String::from).collect() }
    };
    let row = |row| Vec::from_iter(column.values[column.row(row)].iter().flat_map(cells));
    let rows = Vec::from_iter((0..if is_grid { column.rows() } else { 0 }).map(row));
    let width = rows.first()?.len();
    (width > 0 && rows.iter().all(|row| row.len() == width)).then_some(Picture::Grid(rows))
}
