// expect: verdict=WA size=6 cause=overflow
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut sum = 0_u32;
    for word in text.split_whitespace().skip(1) {
        sum += word.parse::<u32>().unwrap();
    }
    println!("{sum}");
}
