//! Rules that a statement may have and a spec may lack, which one input might break.

use crate::Input;
use crate::data::Value;
use crate::model::{Type, Var};

/// Each is tried by parsing the spec again, so only the first names are looked at.
const MOST_NAMES: usize = 10;

/// In the order of the input. Some may not parse, and some may hold.
pub(crate) fn candidates(input: &Input) -> Vec<String> {
    let vars = &input.model.vars[..input.model.vars.len().min(MOST_NAMES)];
    let mut rules = Vec::new();
    for (id, var) in vars.iter().enumerate() {
        let name = &var.name;
        let Some(least) = input.data.values(id).map(Value::measure).min() else { continue };
        // Lower limits are what statements leave out, and they are small.
        if is_whole_number(var) && least <= 2 {
            rules.push(format!("{name} >= {}", if least < 0 { 0 } else { least + 1 }));
        }
        if var.depth() > 0 {
            rules.push(format!("{name} is distinct"));
        }
        if var.depth() > 0 && var.is_number() {
            rules.push(format!("{name} is sorted"));
        }
        for earlier in vars[..id].iter().filter(|earlier| earlier.is_number() && var.is_number()) {
            let other = &earlier.name;
            if earlier.block == var.block && earlier.depth() == var.depth() {
                rules.extend([
                    format!("{other} != {name}"),
                    format!("{other} <= {name}"),
                    format!("{name} <= {other}"),
                ]);
            } else if earlier.is_size {
                rules.push(format!("{name} <= {other}"));
            }
        }
    }
    rules
}

fn is_whole_number(var: &Var) -> bool {
    matches!(&var.ty, Type::Number(number) if number.decimals == 0)
}
