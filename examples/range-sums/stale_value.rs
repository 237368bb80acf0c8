// expect: verdict=WA size=12 cause=none
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0] as usize;
    let mut prefix = vec![0; n + 1];
    (1..=n).for_each(|i| prefix[i] = prefix[i - 1] + numbers[i]);
    for query in numbers[n + 2..].chunks(3) {
        let at = query[1] as usize;
        match query[0] {
            1 => prefix[at..].iter_mut().for_each(|sum| *sum += query[2] - numbers[at]),
            _ => println!("{}", prefix[query[2] as usize] - prefix[at - 1]),
        }
    }
}
