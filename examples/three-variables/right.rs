// expect: verdict=AC
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut value: Vec<i64> = words[1..4].iter().map(|word| word.parse().unwrap()).collect();
    let mut plan = String::from("Yes\n");
    for (at, step) in words.iter().enumerate().skip(4) {
        let [mut gains, mut gives] = [0, 1].map(|k| (step.as_bytes()[k] - b'A') as usize);
        let needed = words.get(at + 1).is_some_and(|next| next.contains(&step[1..]));
        if value[gives] < value[gains] + needed as i64 {
            std::mem::swap(&mut gains, &mut gives);
        }
        if value[gives] == 0 {
            return println!("No");
        }
        value[gains] += 1;
        value[gives] -= 1;
        plan += ["A\n", "B\n", "C\n"][gains];
    }
    print!("{plan}");
}
