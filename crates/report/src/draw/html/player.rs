//! The steps of a run as frames. Every frame is drawn here; the script only picks one to show.

use askama::Template;
use upsolve_problems::trace::{Bar, Colour, Cups, Lane, Motion, Scene, Step, Tiles};

use crate::phrase::Phrase;
use crate::{Language, Prose};

#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    /// The state before the first step, if that is among the steps.
    start: Option<Scene>,
    steps: &'a [Step],
    last: usize,
    language: Language,
    /// The values that the bottom and the top of a bar stand for.
    scale: (u64, u64),
}

struct Tile {
    answer: char,
    guess: char,
    class: &'static str,
    /// Says what the colour does.
    mark: &'static str,
    has_focus: bool,
}

struct Cup {
    position: usize,
    /// How many places to the right it was before the swap.
    came_from: isize,
}

pub(super) fn render(steps: &[Step], last: usize, language: Language) -> String {
    let bars = steps.iter().flat_map(|step| if let Scene::Bars(bars) = &step.scene { &bars.bars[..] } else { &[] });
    let values = bars.flat_map(|bar| [bar.value, value_before(bar)]);
    // Three large values that differ by a few would all look alike from 0.
    let scale = (values.clone().min().unwrap_or(0).saturating_sub(1), values.max().unwrap_or(0));
    let start = steps.first().filter(|first| first.number == 1 && first.skipped == 0).map(|first| before(&first.scene));
    super::fill(&Player { start, steps, last, language, scale })
}

/// The state that a run's first step starts from.
fn before(first: &Scene) -> Scene {
    let mut scene = first.clone();
    match &mut scene {
        Scene::Tiles(tiles) => {
            tiles.colours.fill(Colour::Plain);
            tiles.stock.clear();
            tiles.focus = None;
        }
        Scene::Cups(cups) => {
            (cups.swap, cups.guess) = ([0, 0], 0);
            for (lane, start) in cups.lanes.iter_mut().zip(1..) {
                (lane.pebble, lane.score) = (start, 0);
            }
        }
        Scene::Bars(bars) => {
            bars.label.clear();
            bars.motion = Motion::Forward;
            for bar in &mut bars.bars {
                (bar.value, bar.change, bar.looked_ahead) = (value_before(bar), 0, false);
            }
        }
    }
    scene
}

fn value_before(bar: &Bar) -> u64 {
    bar.value.saturating_add_signed((-bar.change).into())
}

impl Player<'_> {
    fn say(&self, phrase: Phrase<'_>) -> Prose {
        self.language.say(&phrase)
    }

    /// Each scene, with the step that led to it.
    fn frames(&self) -> Vec<(Option<&Step>, &Scene)> {
        let start = self.start.iter().map(|scene| (None, scene));
        start.chain(self.steps.iter().map(|step| (Some(step), &step.scene))).collect()
    }

    fn step_label(&self, step: &Step) -> Prose {
        self.say(Phrase::PageStep { step: step.number, last: self.last })
    }

    fn skipped_label(&self, step: &Step) -> Prose {
        self.say(Phrase::PageSkipped { count: step.skipped })
    }

    fn start_label(&self, start: usize) -> Prose {
        self.say(Phrase::ColumnStart { start })
    }

    fn score_label(&self, lane: &Lane) -> Prose {
        self.say(Phrase::PageScore { count: lane.score })
    }

    fn round(&self, cups: &Cups) -> Prose {
        self.say(Phrase::PageRound { a: cups.swap[0], b: cups.swap[1], guess: cups.guess })
    }

    fn tiles(&self, tiles: &Tiles) -> Vec<Tile> {
        let tile = |cell: usize| {
            let (class, mark) = match tiles.colours[cell] {
                Colour::Green => ("green", "✓"),
                Colour::Yellow => ("yellow", "↔"),
                Colour::Plain => ("", ""),
            };
            Tile {
                answer: tiles.answer[cell],
                guess: tiles.guess[cell],
                class,
                mark,
                has_focus: tiles.focus == Some(cell),
            }
        };
        (0..tiles.guess.len()).map(tile).collect()
    }

    fn cups(&self, cups: &Cups) -> Vec<Cup> {
        let [a, b] = cups.swap;
        let before = |position| if cups.swap.contains(&position) { a + b - position } else { position };
        (1..=cups.lanes.len())
            .map(|position| Cup { position, came_from: before(position) as isize - position as isize })
            .collect()
    }

    /// A bar's height after and before the move, in percent.
    fn heights(&self, bar: &Bar) -> (u64, u64) {
        let (floor, top) = self.scale;
        let height = |value: u64| (u128::from(value - floor) * 100 / u128::from((top - floor).max(1))) as u64;
        (height(bar.value), height(value_before(bar)))
    }

    /// The class and the words of a move that is not forward.
    fn motion(&self, motion: &Motion) -> (&'static str, Prose) {
        match motion {
            Motion::Forward => ("plain", Prose::default()),
            Motion::DeadEnd => ("bad", self.say(Phrase::PageDeadEnd)),
            Motion::Back => ("caution", self.say(Phrase::PageBacktrack)),
        }
    }
}
