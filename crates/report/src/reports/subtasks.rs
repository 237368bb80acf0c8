//! Which subtasks an input belongs to.

use serde::Serialize;
use upsolve_judge::Tier;

use crate::Document;

#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
enum Words {
    InNoSubtask,
    InSubtasks { count: usize, subtasks: Vec<Words> },
    SubtaskNumber { number: usize, points: Option<u32> },
}

/// Adds nothing where the spec has no subtasks.
pub(super) fn add(document: &mut Document, tiers: Option<&[Tier]>) {
    match tiers {
        None => {}
        Some([]) => document.say(&Words::InNoSubtask),
        Some(tiers) => {
            let subtasks = tiers.iter().map(|tier| Words::SubtaskNumber { number: tier.number, points: tier.points });
            document.say(&Words::InSubtasks { count: tiers.len(), subtasks: subtasks.collect() });
        }
    }
}
