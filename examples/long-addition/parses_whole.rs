// expect: verdict=RE size=21 cause=exception
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sum: u128 = text.split_whitespace().map(|word| u128::from(word.parse::<u64>().unwrap())).sum();
    println!("{sum}");
}
