use crate::check;
use crate::data::{Data, InstanceId, Value};
use crate::eval::{Evaluator, Position};
use crate::model::{Graph, Model, VarId};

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
    let graph = |graph: &Graph, instance| {
        let (edges, vertices) = check::edges(&eval, graph, instance)?;
        Some(Picture::Graph { first: eval.number(&graph.first, Position::of(instance))?, vertices, edges })
    };
    let mut pictures = Vec::new();
    for instance in data.instances() {
        let group = data.group(instance);
        let graphs = model.graphs().filter(|found| model.vars[found.ends[0]].group == group);
        pictures.extend(graphs.filter_map(|found| graph(found, instance)));
        pictures.extend(model.own_vars(group).filter_map(|var| grid(model, data, instance, var)));
    }
    pictures
}

/// Lines of lists, or lines of one string each, if all are equally long.
fn grid(model: &Model, data: &Data, instance: InstanceId, id: VarId) -> Option<Picture> {
    let var = &model.vars[id];
    let is_list = var.length.is_some();
    let is_fixed_string = var.text().is_some_and(|text| text.is_fixed);
    if var.rows.is_none() || is_list == is_fixed_string {
        return None;
    }
    let cells = |value: &Value| {
        let text = value.spelled(var);
        if is_list { vec![text] } else { text.chars().map(String::from).collect() }
    };
    let column = data.column(instance, id);
    let row = |row| Vec::from_iter(column.values[column.row(row)].iter().flat_map(cells));
    let rows = Vec::from_iter((0..column.rows()).map(row));
    let width = rows.first()?.len();
    if width == 0 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    Some(Picture::Grid(rows))
}
