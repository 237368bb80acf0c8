//! Tells sentences from data, and a wrapped line from a finished one.

use super::inline::{Span, spans};

/// Whether `c` is a Chinese or Japanese character or mark.
pub(super) fn is_wide(c: char) -> bool {
    matches!(c, '\u{3001}'..='\u{9fff}' | '，' | '：' | '；' | '（' | '）' | '！' | '？')
}

/// The number of words outside formulas and code. Two Chinese or Japanese characters count as one.
pub(super) fn word_count(line: &str) -> usize {
    let is_word = |word: &&str| {
        let letters = word.trim_matches(|c: char| c.is_ascii_punctuation());
        letters.len() >= 2
            && letters.bytes().skip(1).all(|byte| byte.is_ascii_lowercase() || byte == b'\'')
            && letters.starts_with(|c: char| c.is_ascii_alphabetic())
    };
    let count = |span| match span {
        Span::Words(words) => {
            2 * words.split_whitespace().filter(is_word).count() + words.chars().filter(|&c| is_wide(c)).count()
        }
        _ => 0,
    };
    spans(line).into_iter().map(count).sum::<usize>() / 2
}

pub(super) fn ends_sentence(line: &str) -> bool {
    let line = line.trim_end();
    line.ends_with(['.', '!', '?', ':', ';', '。', '．', '！', '？', '：', '；']) && !line.ends_with("..")
}

/// Whether `line` is written for people, unlike a sample or the picture of a format.
pub(super) fn is_prose(line: &str) -> bool {
    let words = word_count(line);
    words >= 4 || words >= 1 && ends_sentence(line) && (line.contains(' ') || line.contains(is_wide))
}

/// Whether `next` goes on with the sentence of `line`, which was broken only to fit a width.
pub(super) fn wraps(line: &str, next: &str) -> bool {
    let (line, content) = (line.trim_end(), next.trim());
    let width: usize = line.chars().map(|c| if is_wide(c) { 2 } else { 1 }).sum();
    if starts_entry(content) {
        return false;
    }
    if line.matches('$').count() % 2 == 1 && content.contains('$')
        || line.ends_with([',', '，', '、']) && is_prose(line)
    {
        return true;
    }
    if line.ends_with([':', '：']) || word_count(line) == 0 {
        return false;
    }
    if line.ends_with(is_wide) || content.starts_with(is_wide) {
        return (64..=100).contains(&width) && !ends_sentence(line) && !line.contains('$');
    }
    let starts_small = content.starts_with(|c: char| c.is_ascii_lowercase()) && word_count(content) > 0;
    let is_full = width <= 100 && width + content.split(' ').next().map_or(0, str::len) >= 62;
    is_full && (!ends_sentence(line) || is_prose(content)) || starts_small && !ends_sentence(line) && is_prose(line)
}

/// Whether `line` starts like an entry of a list that has no bullets.
fn starts_entry(line: &str) -> bool {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..=2).contains(&(line.len() - after_number.len()))
        && [". ", ") ", "、"]
            .iter()
            .any(|mark| after_number.strip_prefix(mark).is_some_and(|rest| !rest.starts_with(' ')));
    is_numbered
        || ["Line ", "Lines ", "Subtask", "Test case", "Inputs ", "对于"].iter().any(|start| line.starts_with(start))
}

/// Whether `line` is a program's line that reads the input.
pub(super) fn is_code(line: &str) -> bool {
    let reads = ["input(", "stdin.", "scanf(", "cin >>", "cin>>", "read(", "readline", "read_line(", "nextInt("];
    reads.iter().any(|call| line.contains(call)) && !line.contains('`') && word_count(line) < 4
}
