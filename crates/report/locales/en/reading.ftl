type-the-input = Type or paste here. Then press Enter and { $keys }.
cannot-read = Cannot read { $path }: { $reason }
cannot-write = Cannot write { $path }: { $reason }
cannot-print = Cannot print the result: { $reason }
file-not-found = there is no such file or folder. Check the spelling, and which folder you are in.
file-denied = you do not have permission.
file-is-a-folder = it is a folder. Name a file inside it.
file-too-large = it is over the limit of { $mib } MiB.
file-exists = it exists already, and upsolve overwrites nothing.
disk-full = the disk is full. Free some space on it, and run again. This says nothing about your program.
too-many-open-files = too many files are open. Close other programs or raise the limit, as with `ulimit -n 4096`, and run again. This says nothing about your program.
ran-short = { $path ->
    [none] Cannot go on: { $shortage }
   *[other] Cannot work in { $path }: { $shortage }
    }
file-trouble = { $detail }

binary-data = This is binary data, not text.
    .fix = Check that it is the right file, and save it as plain text.
empty-input = The input is empty.
    .fix = Paste the input into the file and save it.
cut-off = The input ends too early: { $name } should come next.
    .fix = Copy the whole input, or lower the count that says how much follows.
left-over = The input is complete, but `{ $found }` comes after it.
    .fix = Delete the extra data, or raise the count that says how much follows.
not-a-number = { $name } must be a whole number, but it is `{ $found }`.
    .fix = Write only the digits, such as 1.
out-of-range = { $name } is { $found }, which is outside { $min } to { $max }.
    .fix = Use a number from { $min } to { $max }.
not-a-choice = { $name } cannot be `{ $found }`.
    .fix = Use one of { $choices }.
must-differ = { $first } and { $second } must differ, but both are { $found }.
    .fix = Change one of them.
row-length = Every row needs { $wanted } letters, but this one has { $count }.
    .fix = Check that no letter is missing or has slipped into another row.
not-a-letter = `{ $found }` is not a letter.
    .fix = Use only the letters A to Z.
heading-after-input = The input is complete, but another part of the sample was copied with it.
    .fix = Delete everything from this heading on.
rows-missing = The input ends too early: it has { $count } of its { $wanted } rows.
    .fix = Copy the whole input.
not-a-real = { $name } must be a number, but it is `{ $found }`.
    .fix = Write only digits and a point, such as 1.5.
too-many-decimals = { $name } may have at most { $decimals } digits after the point, but it is `{ $found }`.
    .fix = Round it, or allow more decimals in the spec.
