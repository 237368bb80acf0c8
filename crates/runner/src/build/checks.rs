//! The flags of C and C++ builds with checks. They are only those whose findings can change an answer.

use std::fs;

use super::Flavour;
use super::context::BuildContext;
use super::language::Kind;
use super::standards::gcc_version;
use super::substitutes::EMPTY_ARCHIVE;
use crate::{Error, platform};

/// Unoptimised, it builds fastest.
const TRACEABLE: [&str; 3] = ["-O0", "-g1", "-fno-omit-frame-pointer"];
const OWN_LIBRARY: &str = "upsolve-checks.c";
const FIRST_GCC_WITH_BOUNDS: u32 = 5;

/// Whether this build's checks are `checks.c`, and not the compiler's own sanitizers.
pub(super) fn are_own(context: &BuildContext<'_>) -> bool {
    context.flavour.has_checks() && !platform::HAS_SANITIZERS
}

/// The words for the compiler's command line. Any files that they name are put into the folder.
pub(super) fn prepare(context: &BuildContext<'_>) -> Result<Vec<&'static str>, Error> {
    if !context.flavour.has_checks() {
        return Ok(Vec::new());
    }
    let halts = context.flavour == Flavour::Checked;
    // Checks of indices object even where no memory is touched, as in a right program's `sort(&a[0], &a[n])`.
    let checks_indices = !context.syntax.takes_address_of_item();
    let mut flags = Vec::from(TRACEABLE);
    // The library's checks always abort.
    let checks_containers = checks_indices && halts;
    if are_own(context) {
        fs::write(context.folder.join(OWN_LIBRARY), include_str!("../../support/checks.c"))?;
        // The compiler links this whenever it checks.
        fs::write(context.folder.join("libubsan.a"), EMPTY_ARCHIVE)?;
        flags.extend(["-fsanitize=signed-integer-overflow,shift,integer-divide-by-zero,return", "-L.", OWN_LIBRARY]);
        flags.push(if halts { "-DUPSOLVE_HALTS=1" } else { "-DUPSOLVE_HALTS=0" });
        if checks_indices && gcc_version(context).is_none_or(|(major, _)| major >= FIRST_GCC_WITH_BOUNDS) {
            flags.push("-fsanitize=bounds");
        }
        // Old libraries have no lighter checks, or print those to standard output.
        if checks_containers {
            flags.push("-D_GLIBCXX_DEBUG");
        }
    } else {
        flags.push("-fsanitize=address,signed-integer-overflow,shift-exponent,integer-divide-by-zero,return");
        flags.push(if halts { "-fno-sanitize-recover=all" } else { "-fsanitize-recover=address" });
        if checks_indices {
            flags.push("-fsanitize=bounds");
        }
        if checks_containers {
            flags.push("-D_GLIBCXX_ASSERTIONS");
        }
    }
    // Otherwise a C function that is only `inline` does not link unoptimised.
    if context.language.kind == Kind::C && !context.syntax.has_extern_inline() {
        flags.push("-fgnu89-inline");
    }
    Ok(flags)
}
