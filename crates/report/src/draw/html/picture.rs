//! Trees, graphs and grids of a counterexample.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use askama::Template;
use upsolve_input::Picture;

use crate::escape::printable;
use crate::phrase::Phrase;
use crate::{Language, Prose};

/// Larger ones would be a blot.
const MOST_VERTICES: usize = 40;
const MOST_EDGES: usize = 120;
const LONGEST_SIDE: usize = 30;
const SPACING: i32 = 56;

type Point = (i32, i32);

#[derive(Template)]
#[template(path = "graph.html")]
struct Graph {
    caption: Prose,
    size: Point,
    vertices: Vec<(i128, Point)>,
    edges: Vec<(Point, Point)>,
}

#[derive(Template)]
#[template(path = "grid.html")]
struct Grid<'a> {
    caption: Prose,
    rows: &'a [Vec<String>],
}

pub(super) fn render(picture: &Picture, language: Language) -> String {
    match picture {
        Picture::Graph { first, vertices: count @ 1..=MOST_VERTICES, edges } if edges.len() <= MOST_EDGES => {
            let points = in_layers(*count, edges).unwrap_or_else(|| on_a_circle(*count));
            let size = points
                .iter()
                .fold((0, 0), |size, point| (size.0.max(point.0 + SPACING), size.1.max(point.1 + SPACING)));
            let edges = edges.iter().map(|&[u, v]| (points[u], points[v])).collect();
            let vertices = (*first..).zip(points).collect();
            super::fill(&Graph { caption: language.say(&Phrase::PageGraph), size, vertices, edges })
        }
        Picture::Grid(rows) if rows.len() <= LONGEST_SIDE && rows.iter().all(|row| row.len() <= LONGEST_SIDE) => {
            super::fill(&Grid { caption: language.say(&Phrase::PageGrid), rows })
        }
        _ => String::new(),
    }
}

/// A tree hangs from vertex 0, each layer centred. `None` if it is no tree.
fn in_layers(count: usize, edges: &[[usize; 2]]) -> Option<Vec<Point>> {
    if edges.len() + 1 != count {
        return None;
    }
    let mut places: Vec<Option<(usize, i32)>> = vec![None; count];
    let mut widths: Vec<i32> = Vec::new();
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((vertex, depth)) = queue.pop_front() {
        if places[vertex].is_none() {
            widths.resize(widths.len().max(depth + 1), 0);
            places[vertex] = Some((depth, widths[depth]));
            widths[depth] += 1;
            queue.extend(edges.iter().filter(|edge| edge.contains(&vertex)).map(|[u, v]| (u + v - vertex, depth + 1)));
        }
    }
    let widest = widths.iter().max()?;
    let point = |(depth, index): (usize, i32)| {
        (SPACING * (2 + 2 * index + widest - widths[depth]) / 2, SPACING * (depth as i32 + 1))
    };
    places.into_iter().map(|place| place.map(point)).collect()
}

fn on_a_circle(count: usize) -> Vec<Point> {
    let radius = f64::from(SPACING) * (count as f64 / TAU).max(1.0);
    let along = |part: f64| SPACING + (radius * (1.0 + part)) as i32;
    (0..count)
        .map(|vertex| (TAU * vertex as f64 / count as f64).sin_cos())
        .map(|(sin, cos)| (along(sin), along(-cos)))
        .collect()
}
