// expect: verdict=WA size=18 cause=herdle/no-stock-limit
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let cells: Vec<char> = text.chars().filter(char::is_ascii_uppercase).collect();
    let misses: Vec<(char, char)> = (0..9).map(|i| (cells[i], cells[i + 9])).filter(|(a, g)| a != g).collect();
    let yellow = misses.iter().filter(|(_, g)| misses.iter().any(|(a, _)| a == g)).count();
    println!("{}\n{yellow}", 9 - misses.len());
}
