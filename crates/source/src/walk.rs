use tree_sitter::{Node, TreeCursor};

/// A node and all below it, parents first, in linear time and without recursion.
///
/// `Node::parent` and `Node::next_sibling` search from the root, so a walk should not call them for every node.
pub(crate) struct Walk<'tree> {
    cursor: TreeCursor<'tree>,
    next: Step,
}

enum Step {
    Start,
    Down,
    Across,
    Done,
}

impl<'tree> Walk<'tree> {
    pub(crate) fn new(top: Node<'tree>) -> Self {
        Self { cursor: top.walk(), next: Step::Start }
    }

    /// Leaves out what is below the node that was returned last.
    pub(crate) fn skip_children(&mut self) {
        if matches!(self.next, Step::Down) {
            self.next = Step::Across;
        }
    }

    /// How many nodes lie between the top and the one that was returned last.
    pub(crate) fn depth(&self) -> u32 {
        self.cursor.depth()
    }

    fn go_across(&mut self) -> bool {
        while !self.cursor.goto_next_sibling() {
            if !self.cursor.goto_parent() {
                return false;
            }
        }
        true
    }
}

impl<'tree> Iterator for Walk<'tree> {
    type Item = Node<'tree>;

    fn next(&mut self) -> Option<Node<'tree>> {
        let has_node = match self.next {
            Step::Start => true,
            Step::Down => self.cursor.goto_first_child() || self.go_across(),
            Step::Across => self.go_across(),
            Step::Done => false,
        };
        self.next = if has_node { Step::Down } else { Step::Done };
        has_node.then(|| self.cursor.node())
    }
}
