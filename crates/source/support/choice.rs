/// Whether the edit that this run is to make has a number from `first` to `last`.
fn upsolve_chose(first: usize, last: usize) -> bool {
    static CHOSEN: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    let read = || std::fs::read_to_string("upsolve-choice").ok()?.split(' ').next()?.parse().ok();
    (first..=last).contains(CHOSEN.get_or_init(|| read().unwrap_or(0)))
}
