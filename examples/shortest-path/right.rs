// expect: verdict=AC
use std::cmp::Reverse;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut edges = vec![Vec::new(); numbers[0] + 1];
    for edge in numbers[2..].chunks(3) {
        edges[edge[0]].push((edge[1], edge[2]));
        edges[edge[1]].push((edge[0], edge[2]));
    }
    let mut heap = std::collections::BinaryHeap::from([(Reverse(0), 1)]);
    while let Some((Reverse(distance), vertex)) = heap.pop() {
        if vertex == numbers[0] {
            return println!("{distance}");
        }
        heap.extend(edges[vertex].drain(..).map(|(next, length)| (Reverse(distance + length), next)));
    }
}
