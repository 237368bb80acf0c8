// expect: verdict=RE size=301 cause=out-of-bounds
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (mut start, mut credited) = ([0, 1, 2, 3], [0; 100]);
    for round in 1..=numbers[0] {
        start.swap(numbers[3 * round - 2], numbers[3 * round - 1]);
        credited[round] = start[numbers[3 * round]];
    }
    println!("{}", (1..=3).map(|s| credited.iter().filter(|&&c| c == s).count()).max().unwrap());
}
