//! Trees and graphs: the limits on their ends, and on how many edges they can have.

use super::properties::Subject;
use super::{Lowered, Lowering};
use crate::model::{Expr, Graph, GraphClass, Kind, Op};
use crate::syntax::tree::Interval;
use crate::syntax::{GRAPH_EXAMPLE, SpecFault};

impl Lowering<'_> {
    pub(super) fn graph(&mut self, subject: &Subject, class: GraphClass, labels: &Interval) -> Lowered<()> {
        let labels = self.interval(labels)?;
        let edges = self.require_parallel(subject)?;
        let ends = match subject.vars[..] {
            [u, v] if u != v && self.model.vars[u].depth() == 1 => [u, v],
            _ => return Err(SpecFault::UnfinishedLine { line: GRAPH_EXAMPLE.into() }.at(subject.place.clone())),
        };
        let others = Expr::binary(Op::Sub, labels.1.clone(), labels.0.clone());
        let scope = self.scope(&others, &subject.place)?;
        if scope.depth > 0 || !self.model.encloses(scope.group, self.model.vars[ends[0]].group) {
            return Err(SpecFault::NotOneNumber { name: self.name(scope.driver) }.at(subject.place.clone()));
        }
        for var in ends {
            self.require_whole_numbers(subject, var)?;
            self.add_bounds(subject, Expr::Var(var), &labels)?;
        }
        if !self.model.vars[ends[0]].is_optional() {
            self.limit_edges(subject, class, edges, &others)?;
        }
        if class.connected {
            self.mark_as_size(&others);
        }
        let (first, last) = labels;
        self.add_rule(&subject.place, Kind::Graph(Graph { ends, first, last, class }))
    }

    /// There is one more vertex than `others`.
    fn limit_edges(&mut self, subject: &Subject, class: GraphClass, edges: Expr, others: &Expr) -> Lowered<()> {
        if class.is_tree() {
            return self.add_unless_same(subject, Op::Equal, others.clone(), edges);
        }
        if class.connected {
            self.add_unless_same(subject, Op::AtMost, others.clone(), edges.clone())?;
        }
        let vertices = Expr::binary(Op::Add, others.clone(), Expr::Number(1));
        let product = |a: &Expr, b: &Expr, divisor| {
            Expr::binary(Op::Div, Expr::binary(Op::Mul, a.clone(), b.clone()), Expr::Number(divisor))
        };
        let (edges, most) = if class.is_forest() {
            (edges, Expr::binary(Op::Max, others.clone(), Expr::Number(0)))
        } else if class.simple {
            let one_way =
                if class.bipartite { product(&vertices, &vertices, 4) } else { product(others, &vertices, 2) };
            (edges, if class.has_two_ways() { Expr::binary(Op::Mul, Expr::Number(2), one_way) } else { one_way })
        } else if class.allows_loops() {
            return Ok(());
        } else {
            // Any edge takes a second vertex.
            (Expr::binary(Op::Min, edges, Expr::Number(1)), Expr::binary(Op::Max, others.clone(), Expr::Number(0)))
        };
        self.add_unless_same(subject, Op::AtMost, edges, most)
    }
}
