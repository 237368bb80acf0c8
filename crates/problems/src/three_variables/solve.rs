use std::hint::select_unpredictable as select;

use super::{Game, Pair, Variable, give};

/// What A, B and C change by in the steps AB, AC and BC.
const IF_FIRST_GAINS: [[i64; 3]; 3] = [[1, -1, 0], [1, 0, -1], [0, 1, -1]];

/// Why a variable was chosen to gain.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is the smaller of the two.
    Smaller,
    /// The two tie, and the next step names only this one.
    NeededNext,
    /// The two tie, and the next step, if there is one, names both.
    FreeTie,
    /// The search tries the step's second letter first.
    FirstTry,
    /// The second letter cannot gain, because the first is 0.
    OnlyChoice,
    /// The second letter was tried, and led to a dead end.
    SecondTry,
}

/// What a method has just done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// This variable gains.
    Gain(Variable, Reason),
    /// Both named variables are 0.
    DeadEnd,
    /// This variable's gain is taken back.
    Undo(Variable),
}

/// A step of a method.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Which step of the game, from 0.
    pub index: usize,
    /// What was done.
    pub action: Action,
    /// A, B and C afterwards.
    pub values: [u64; 3],
}

/// The variable that gains at each step, or `None` if no plan exists.
///
/// In a step `XY` the smaller variable gains. On a tie Y gains if the next step names Y, and
/// otherwise X. For n steps: O(n) time, and n bytes for the plan.
///
/// ```
/// use upsolve_problems::three_variables::{Game, Pair::*, Variable::*, greedy};
/// let game = Game::new([1, 1, 0], vec![AB, BC]).unwrap();
/// assert_eq!(greedy(&game, |_| {}), Some(vec![B, C]));
/// assert_eq!(greedy(&Game::new([0, 9, 0], vec![AC]).unwrap(), |_| {}), None);
/// ```
pub fn greedy(game: &Game, mut observe: impl FnMut(Step)) -> Option<Vec<Variable>> {
    let mut values = game.start;
    let mut plan = Vec::with_capacity(game.steps.len());
    for (index, &pair) in game.steps.iter().enumerate() {
        // Selections in place of branches and indices, which no processor could predict here.
        let [a, b, c] = values;
        let (of_x, of_y) = (select(pair == Pair::BC, b, a), select(pair == Pair::AB, b, c));
        if of_x | of_y == 0 {
            observe(Step { index, action: Action::DeadEnd, values });
            return None;
        }
        let (x, y) = pair.variables();
        let next = game.steps.get(index + 1);
        let y_gains = of_y < of_x + u64::from(next.is_some_and(|next| next.names(y)));
        let change = IF_FIRST_GAINS[pair as usize];
        let moved = |value: u64, change: i64| value.wrapping_add_signed(select(y_gains, -change, change));
        values = [moved(a, change[0]), moved(b, change[1]), moved(c, change[2])];
        let gainer = select(y_gains, y, x);
        plan.push(gainer);
        let reason = match next {
            _ if of_x != of_y => Reason::Smaller,
            Some(&next) if next != pair => Reason::NeededNext,
            _ => Reason::FreeTie,
        };
        observe(Step { index, action: Action::Gain(gainer, reason), values });
    }
    Some(plan)
}

/// The first plan in depth-first order, or `None` if no plan exists.
///
/// In a step `XY` it tries "Y gains" first. The plan so far is its only stack, so any depth is
/// safe. For n steps it visits O(n) states, and needs n bytes.
///
/// ```
/// use upsolve_problems::three_variables::{Game, Pair::*, Variable::*, dfs};
/// let game = Game::new([1, 1, 0], vec![AB, AC]).unwrap();
/// assert_eq!(dfs(&game, |_| {}), Some(vec![A, C]));
/// ```
pub fn dfs(game: &Game, mut observe: impl FnMut(Step)) -> Option<Vec<Variable>> {
    let mut values = game.start;
    let mut plan = Vec::with_capacity(game.steps.len());
    while let Some(pair) = game.steps.get(plan.len()) {
        let (x, y) = pair.variables();
        let (gainer, reason) = if give(&mut values, x, y) {
            (y, Reason::FirstTry)
        } else if give(&mut values, y, x) {
            (x, Reason::OnlyChoice)
        } else {
            observe(Step { index: plan.len(), action: Action::DeadEnd, values });
            (backtrack(game, &mut plan, &mut values, &mut observe)?, Reason::SecondTry)
        };
        observe(Step { index: plan.len(), action: Action::Gain(gainer, reason), values });
        plan.push(gainer);
    }
    Some(plan)
}

/// Undoes choices until one has an untried twin, then makes that move and returns its gainer.
fn backtrack(
    game: &Game,
    plan: &mut Vec<Variable>,
    values: &mut [u64; 3],
    observe: &mut impl FnMut(Step),
) -> Option<Variable> {
    loop {
        let undone = plan.pop()?;
        let pair = game.steps[plan.len()];
        give(values, undone, pair.other(undone));
        observe(Step { index: plan.len(), action: Action::Undo(undone), values: *values });
        let (x, y) = pair.variables();
        if undone == y && give(values, y, x) {
            return Some(x);
        }
    }
}
