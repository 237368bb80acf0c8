about-validate = Say whether an input keeps the format and the limits
about-gen = Print a random legal input
about-new = Make a folder for a problem of your own
arg-strict = Demand the exact bytes that a judge would
arg-validator = A program that says whether an input is legal
arg-generator = A program that prints an input, given a seed
arg-seed = The same seed gives the same inputs (default: a new one)
arg-size = A small input (the default), or one at the limits
arg-count = How many inputs to write
arg-out = The folder to write them to
arg-dir = The folder to make, or the problem's link

label-invalid = invalid
input-valid = The input is valid.
promise-unchecked = The spec cannot check this promise: { $promise }
inputs-written = { $count ->
    [1] Wrote 1 input to { $folder }.
   *[other] Wrote { $count } inputs to { $folder }.
    }
no-spec = This problem has no `input.spec`, so upsolve does not know what its inputs look like.
    .fix = Run `upsolve new` on its folder, and copy the statement's input format and limits into `input.spec`.
validator-says = The validator rejects the input. { $text }
nothing-valid = Every input that was made turned out illegal. { $rejection }
    .fix = Add the missing rule to the spec, or write a generator program and give it with `--generator`.
cannot-meet = upsolve could not make an input that meets `{ $rule }`.
    .fix = Check that the rule is right. If few inputs meet it, write a generator program for them and give it with `--generator`.
too-many-values = Even the smallest input has over { $limit } values.
    .fix = Check the lower limits of the lengths.

already-a-problem = { $folder } already has a `problem.toml` and an `input.spec`. Nothing was changed.
    .fix = Edit those, or choose another folder.
new-made = Made { $names } in { $folder }.
new-kept = { $name } was already there, and is unchanged.
new-next = Next:
new-go-there = Go there with `cd { $folder }`.
new-add-sample = Save a sample as `tests/1.in` and `tests/1.out`, and run `upsolve test . mine.cpp`.
new-write-spec = Copy the input format and the limits into `input.spec`.
new-write-reference = Write a slow but sure solution, and run `upsolve why . mine.cpp --ref brute.py`.
template-problem =
    # Every key is optional. Remove the `#` before those that you need.
    time-limit = "2s"
    memory-limit = "256MiB"
    # reference = "brute.py"   # a slow but sure solution
    # checker = "check.cpp"    # if several answers can be right
    # tolerance = 1e-6         # if answers are real numbers
    # io = "name"              # if the contest uses name.in and name.out
template-spec =
    // Replace this example. First draw the input: a line with N, then a line with N values.
    // Other lines:  M lines: u v w     T tests: n k
    N
    A[N]
    where
    // Then copy the limits.
    // Other rules:  S is N chars from a-z     A is distinct     (u, v) is a tree on 1..N
    1 <= N <= 2*10^5
    1 <= A <= 10^9

breaks-rule = { $values } breaks the rule `{ $rule }`.
repeats-value = { $values } has come before, which breaks the rule `{ $rule }`.
edge-is-loop = { $values } joins a vertex to itself, which breaks the rule `{ $rule }`.
not-connected = Some vertices cannot reach each other, which breaks the rule `{ $rule }`.
edge-on-cycle = The edge { $values } is on a cycle, which breaks the rule `{ $rule }`.
edge-on-odd-cycle = The edge { $values } closes a cycle of odd length, which breaks the rule `{ $rule }`.
not-a-decimal = { $name } must have exactly { $decimals } digits after the point, but it is `{ $found }`.
number-not-plain = A judge would write `{ $found }` as `{ $plain }`.
negative-length = These values make the length of what follows negative.
line-end-missing = By the spec, a line should end here.
line-ends-early = By the spec, this line should go on.
stray-spacing = There is an extra space, tab or blank line here.
stray-byte = There is a hidden byte here, such as a Windows line end or a byte-order mark.
    .fix = Save the file as UTF-8 with LF line ends, or leave out `--strict`.

no-layout = The spec does not say what the input holds.
    .fix = Start with the input's first line, such as `N M`.
spec-too-large = { $of ->
    [bytes] A spec may have at most { $limit } bytes.
    [names] A spec may have at most { $limit } names.
    [rules] A spec may have at most { $limit } comparisons and other rules.
    [tokens] A line may have at most { $limit } words and symbols.
    [levels] Brackets may nest at most { $limit } deep.
    [kinds] `each one of` needs from 1 to { $limit } indented lines.
    [lines] A line with no values may repeat at most { $limit } times.
    [decimals] A real number may have at most { $limit } decimals.
    [subtasks] A spec may have at most { $limit } subtasks.
    [patterns] A spec may have at most { $limit } regular expressions.
   *[bits] A prime must fit in { $limit } bits.
    }
    .fix = Check that this is the right file, and make that part simpler.
unexpected-text = `{ $found }` does not fit here.
    .fix = A line like this one looks like `{ $line }`. Put `promise:` before a sentence from the statement, or `//` before a comment.
unfinished-line = This line is not complete.
    .fix = A line like this one looks like `{ $line }`.
unclosed = This is opened but never closed.
    .fix = Close it on the same line, as in `S is N chars from ".#"`.
number-too-large = { $found } has too many digits.
    .fix = For a very long number, write `N is 1..100 digits`.
unknown-name = `{ $name }` is not in the input's lines above `where`.
    .fix = { $near ->
        [none] Add it to the line that holds it, or use a name from there. A rule that cannot be written with those names can be a `promise:`.
       *[other] Did you mean `{ $near }`?
    }
reserved-name = `{ $name }` has a meaning of its own in a spec.
    .fix = Choose another name, such as `{ $name }1`.
name-twice = `{ $name }` already names another value.
    .fix = Give this one a name of its own, such as `{ $name }2`.
subscript-in-layout = Here a name has no subscript, and a list has no dots.
    .fix = For N values on one line write `{ $line }`. Elsewhere leave out the `_` part, as in `N lines: x y`.
read-later = This length uses `{ $name }`, which comes later in the input.
    .fix = Put the line with `{ $name }` first, or give a range, as in `S is 1..100 chars from a-z`.
not-one-number = `{ $name }` must be one whole number here.
    .fix = A length comes from a single value or from the same line, as in `N lines: K A[K]`.
nested-group = `lines` repeats one line, and several are indented under it.
    .fix = To repeat several lines, write `groups` in place of `lines`.
needs-indent = Nothing follows the colon.
    .fix = Put two spaces before the lines that belong to it, or write them after the colon, as in `N lines: a b`.
kinds-alike = Each kind of line must start with its own fixed number or word.
    .fix = Write lines such as `1 k x` and `2 k`, or `"ADD" x`.
comma-in-number = A number is written without commas or spaces.
    .fix = Write `{ $line }`.
comma-between-rules = Here a comma can only list names, or come before a whole rule.
    .fix = If another rule starts here, write `{ $line }`.
ambiguous-distinct = This can mean three different things.
    .fix = For different points write `{ $tuples }`. For no value twice in any of the lists write `{ $together }`. For each list alone write `{ $each }`. Within one line, write `{ $differ }`.
ambiguous-increasing = `increasing` does not say whether equal neighbours are allowed.
    .fix = If they are, write `{ $name } is sorted`. If not, write `{ $name } is strictly increasing`.
lost-exponent = An exponent was lost when this was copied.
    .fix = Write `{ $line }`.
suspect-exponent = { $found } may be a power of ten that lost its exponent when it was copied.
    .fix = If so, write `{ $line }`.
missing-bound = { $side ->
    [lower] { $name } has no lower limit.
    [upper] { $name } has no upper limit.
   *[both] { $name } has no limits.
    }
    .fix = Under `where`, add a line such as `{ $line }`, with the statement's numbers. For a string, write `{ $name } is 1..100 chars from a-z`.
contradiction = { $count ->
    [0] No value can meet `{ $rule }`.
   *[other] `{ $rule }` cannot hold together with { $others }.
    }
    .fix = Compare them with the statement. The smaller limit goes on the left, as in `1 <= N <= 100`.
unrelated-lists = { $first } and { $second } are in different lists, so their items do not pair up.
    .fix = Compare whole lists, as in `max({ $first }) <= min({ $second })`, or write the rule as a `promise:`.
not-a-list = `{ $name }` is a single value, and this needs a list.
    .fix = If it is a list, draw it as `{ $name }[N]` or `N lines: { $name }`.
compared-with-itself = This compares each { $name } with itself.
    .fix = Write `{ $name } is distinct`, or for neighbours `{ $name }[i] != { $name }[i+1]`.
text-as-number = `{ $found }` is not a whole number, and this needs one.
    .fix = For a string's length write `len(S)`. Text is compared with text in quotes, as in `S[1] = "a"`.
not-a-string = `{ $name }` has no length.
    .fix = Give `len` the name of a string or a list, as in `len(S)`.
never-that-text = { $name } can never have `{ $found }`.
    .fix = Check the spelling, or add it to the rule that lists what { $name } can be.
type-twice = Two rules say what { $name } is.
    .fix = Keep one of them.
unknown-property = upsolve does not know this property.
    .fix = After `{ $name } is` write `distinct`, `sorted`, `strictly increasing`, `strictly decreasing`, `a permutation of 1..N`, `even`, `odd`, `prime`, `symmetric`, `hidden`, `N chars from a-z`, `N digits`, `balanced brackets` or `real`. Anything else can be a `promise:`.
bad-alphabet = This is not a set of characters that upsolve can use.
    .fix = Write ranges such as `a-z 0-9`, or quotes such as `".#"`. For a string with spaces, write `S matches "[a-z ]+"`.
too-many-indices = { $name } does not have that many indices.
    .fix = Write `A[1]` for an item of a list, and `S[x][y]` for a cell of a grid.
no-position = `i` is a position in a list, and this rule names no list.
    .fix = Leave it out: `1 <= A <= 100` already holds for every item of A.
no-query-type = `type` is the first word of an `each one of` line, and it is not clear which such line is meant.
    .fix = Use it with one group such as `Q lines, each one of:`.
suspect-string = { $name } is a number here, so `|{ $name }|` is its size without the sign.
    .fix = If it is a string, write `{ $name } is 1..100 chars from a-z`, with the statement's numbers.
long-arithmetic = { $name } is too long to calculate with in a rule.
    .fix = It can be compared with a number such as `10^100`, or used as in `{ $name } % 7 = 0`. Anything else can be a `promise:`.
suspect-long-number = { $name } is a plain number here, so it will have 39 digits at most.
    .fix = For a longer one, add `{ $name } is 1..100 digits`, with the statement's length.
index-below-one = In a spec, the first item is number 1, not 0.
    .fix = For the first item, write `{ $line }`.
cell-compared = A cell of { $name } can only be compared with another cell, or with one character in quotes.
    .fix = Write a rule such as `count({ $name }, "#") >= 1`, or a `promise:`.
two-positions = A rule looks at one position at a time, so it cannot pair every `i` with every `j`.
    .fix = For different points write `(x, y) are distinct`. For no value twice write `A, B together are distinct`. For a spread write `max(A) - min(A) <= 2`. Anything else can be a `promise:`.
part-of-list = A rule holds for the whole list, with `i` counting its items from 1.
    .fix = If that is what you mean, remove this bracket. For the parents of vertices 2 to N, write `1 <= P <= i`. A rule about a part of a list can be a `promise:`.
dotted-chain = A rule has no dots.
    .fix = Give the limits once, as in `1 <= A <= 100`. For an order, add `{ $line }`.
not-a-set-item = A set lists plain numbers or words, so `{ $found }` would be printed just as it stands.
    .fix = For a range write `1 <= A <= N` or `c is 1 char from a-z`. Write a number out in full. If you do mean this text, put it in quotes.
quoted-list = Each character in the quotes is one that the string may have, also a comma or a dash.
    .fix = You probably mean `{ $line }`. If you do want that comma or dash, put it first in the quotes.
half-indented = This line is indented, but its group already has a line after the colon.
    .fix = If it belongs to `T tests:`, indent all the lines of a test. If it comes after the group, remove its indent.
nested-total = A total can be inside another only to add it up over the tests.
    .fix = That looks like `sum(sum(K)) <= 10^5`. Anything else can be a `promise:`.
not-conditional = `{ $rule }` cannot be used with `if` or `or` in this way.
    .fix = A condition is a comparison or a set. A rule about a whole list can depend only on single values, and a type on nothing. Anything else can be a `promise:`.
bad-pattern = This is not a regular expression that a word or a line can match.
    .fix = Check its brackets. To mean a sign such as `(`, `.` or `+` itself, put it in square brackets, as in `"[0-9]+[.][0-9]+"`.
pattern-too-large = This regular expression has too many possibilities to keep track of.
    .fix = Write `+` in place of a large count, and add a limit such as `len(S) <= 1000`.
spaces-inside-line = { $name } may have spaces, so it must be one string at the end of its line.
    .fix = Give each word a name of its own. If you meant no spaces, note that `.` and `[^x]` allow them.
hidden-misused = { $name } is hidden, so it can only say how many of something there are.
    .fix = Take it off its line, and use it as in `A[{ $name }]` or `{ $name } lines: a b`. The lines that it counts cannot use it too.
hidden-endless = { $name } is hidden, and nothing shows where its items end.
    .fix = Put them last, or put the fixed words that end them right after, such as `0 0` or `"END"`.
not-a-matrix = { $name } is not a matrix or a grid.
    .fix = Draw it as `N lines: { $name }[N]`, or as N lines of one string each.
index-past-end = `{ $found }` is past the last item, so this rule holds for any input.
    .fix = Items count from 1, so the last of `A[N]` is `A[N]`.
suspect-bullet = This dash is taken as a minus sign.
    .fix = If it is only the bullet of a list, write `{ $line }`.
query-too-deep = A query's further lines must be plain lines, or repeat single values.
    .fix = Write lines such as `K A[K]` or `K lines: x y` under the query's first line.
