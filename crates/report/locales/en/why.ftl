about-why = Find the smallest input that breaks your program, and the cause
arg-from = Start from an input that is known to fail
arg-time = How long to search (default: 10)
arg-save = Add the input and its right answer to this folder as a test
arg-format-of-why = { arg-format-of-show }

preparing = Checking the problem's own tests
searching = Searching: { $cases } inputs tried (Ctrl-C to stop)
shrinking = Found a failure. Shrinking it: { $bytes } bytes
diagnosing = Looking for the cause

found = { $proved ->
    [true] { $what } on this input (no smaller one fails this way; inputs tried: { $cases }).
   *[false] { $what } on this input (the smallest found; inputs tried: { $cases }).
    }
found-difference = Your program and the reference differ
found-undefined-behaviour = Runtime error: undefined behaviour
undefined-behaviour-explained = A normal build passed this input, but a build with extra checks caught the program breaking a rule of the language. On the judge it may give any result.
nothing-found = { $exhaustive ->
    [true] No failure on any of the { $cases } inputs that the spec allows.
   *[false] No failure found. Inputs tried: { $cases }, from { $fewest } to { $most } bytes long.
    }
nothing-found-advice = { $exhaustive ->
    [true] That covers only what the spec and the answers say. If the judge still disagrees, compare them with the statement.
   *[false] A bug may still hide in an input that was not tried. `--time 60` searches longer.
    }
seed-used = Repeat this search with `--seed { $seed }`.
label-your-output = Your output
label-reference-output = The reference's output
label-source-line = { $file }, line { $line }
heading-right-run = How the right answer comes about
likely-cause = Likely cause ({ $name })

saw-overflow = A number grew too large for its type. A build with checks saw: `{ $report }`.
    .fix = Use a wider type, such as `long long` or `i64`, before the calculation and not after it. If it is meant to wrap around, as in a hash, use an unsigned type.
saw-out-of-bounds = An index went outside its array. This was seen: `{ $report }`.
    .fix = Check the array's size against the limits, and both ends of the loop.
saw-stack-run-out = The recursion filled all { $limit_mib } MB of the stack.
    .fix = Check that it always reaches a base case, and move large arrays out of functions.
saw-recursion-limit = Python stopped the recursion at its limit, which is 1000 calls deep unless you change it.
    .fix = Start with `import sys; sys.setrecursionlimit(10**6)`, and check that the recursion ends.
saw-crash = { $report ->
    [SIGSEGV] The program crashed: it used memory that is not its own (a segmentation fault).
    [SIGFPE] The program crashed: it divided by zero.
   *[other] The program crashed with `{ $report }`.
    }
runs-differ = The same input gave `{ $first }` in one run and `{ $second }` in another.
    .fix = Look for a variable with no starting value, random numbers, or the order of a set.
builds-differ = The same input gave `{ $first }` with one compiler setting and `{ $second }` with another.
    .fix = Look for a variable with no starting value.
tests-pass-alone = Each of these { $count } tests passes alone, but together they fail.
    .fix = Clear every array, counter and container at the start of each test, read each test to its end, and do not `return` or exit before the last test.
only-case-wrong = The output is right except for capital and small letters.
    .fix = Copy the words exactly from the statement.
only-spacing-wrong = The output is right except for what stands between the values.
    .fix = Use the same spaces and line ends as the sample, and no commas or brackets.
only-extra-text = The output is right except for extra text, such as `{ $extra }`.
    .fix = Remove prompts and debug lines, or print them to standard error.
only-number-format-wrong = The output is right except for how numbers are written: `{ $found }` for `{ $expected }`.
    .fix = Print whole numbers from an integer type, and real ones with enough decimals. If small errors are allowed, use `--tolerance`.
reads-other-file = The program reads the file `{ $name }`, which this problem does not provide.
    .fix = { $wanted ->
        [none] Read standard input. If the problem does use that file, add `--input-file { $name }`.
       *[other] Read `{ $wanted }` or standard input.
    }
writes-other-file = The program wrote its output to the file `{ $name }`, where no judge looks.
    .fix = { $wanted ->
        [none] Print to standard output. If the problem does use that file, add `--output-file { $name }`.
       *[other] Write to `{ $wanted }` or standard output.
    }
time-grows = { $power ->
    [none] The time on smaller inputs, by size, was { $times }.
    [1] The time on smaller inputs, by size, was { $times }. It grows about as fast as the size n.
   *[other] The time on smaller inputs, by size, was { $times }. It grows about like n^{ $power }.
    }
    .fix = Look for a loop that repeats the same work, or use a faster algorithm.
never-ends = It did not finish in { $limit_ms } ms, and no smaller input showed the time growing towards that.
    .fix = Look for a loop that never ends on this input, or one whose work doubles with each value.
answers-like-mistake = Your program answers like that mistake on all { $probes } probe inputs.

promise-to-check = The statement promises: { $promise }
    .fix = (The spec cannot check that. If this input breaks it, the input does not count.)
reference-may-differ = { $checker ->
    [true] The reference could be the wrong one, so work this input out by hand.
   *[false] The reference could be the wrong one, so work this input out by hand. If several answers can be right, you need a checker (`--checker`).
    }
saved-as = { $answered ->
    [true] Saved as { $path }, with its answer beside it.
   *[false] Saved as { $path }. There was no right answer to save with it.
    }
answers-not-checked = There is no reference, so answers were not checked, apart from stored ones: only crashes and slowness.
    .fix = Write a slow but sure solution, and add `--ref brute.py`.
reference-slow = The reference was too slow for { $count } of the inputs, so their answers were not checked.
only-own-tests = There is no spec and no generator, so no new inputs were made.
    .fix = Describe the input in `input.spec`; `upsolve new` makes an example.
generator-repeats = The generator keeps printing the same input.
    .fix = It must seed its random numbers with its first argument.
inputs-rejected = { $count } of the inputs that were made were illegal, and were left out.
rule-hard-to-meet = Some inputs could not be made, because `{ $rule }` is hard to meet by chance.
    .fix = A generator program can make them.
no-sanitizers = The build with extra checks failed, so overflows and bad indices may have gone unseen.
    .fix = Install your compiler's sanitizers (libasan and libubsan).
not-shrunk = This is the smallest failure seen, but it was not shrunk.
    .fix = With an `input.spec`, upsolve could make it much smaller.
generator-keeps-promises = Only the generator keeps the spec's promises, so only its inputs were used, unshrunk.
    .fix = With a validator that checks the promises, upsolve could do more.
stopped-early = Stopped early by Ctrl-C. This is the best so far.

reference-wrong = The reference { $file } is wrong on test { $name }. { $finding }
    .fix = Mend the reference first. If several answers can be right, add a checker with `--checker`.
spec-rejects-test = The spec does not accept the input { $name }. { $reason }
    .fix = If this input is real, the spec is wrong: compare it with the statement. Otherwise mend or remove the input.
validator-rejects-test = The input { $name } is not legal. { $rejection }
    .fix = If this input is real, the validator is wrong. Otherwise mend or remove the input.
start-passes = Your program did not fail on the `--from` input here, so the search went on with others.
saw-undefined = The program broke a rule of the language. A build with checks saw: `{ $report }`.
    .fix = Never divide by zero, and end every function that is not `void` with a `return`.
reference-is-program = The reference has the same code as your program, so their answers cannot differ.
    .fix = Give `--ref` a solution that works another way.
reference-reads-file = The reference { $file } reads the file `{ $name }`, which this problem does not provide.
    .fix = Make it read standard input. If the problem does use that file, add `--input-file { $name }`.
over-the-limit = It did not finish this large input in { $limit_ms } ms. upsolve could not make smaller ones like it, so the growth was not measured.
    .fix = Look for a loop that repeats the same work, or use a faster algorithm.
wraps-around = The output has `{ $found }`, which is what `{ $expected }` becomes when only its last { $bits } bits are kept.
    .fix = Use a wider type, such as `long long` or Java's `long`, and print it with `%lld`, not `%d`.
reference-breaks-check = { $line ->
    [none] On this input, a build of the reference with checks saw `{ $report }`.
   *[other] On this input, a build of the reference with checks saw `{ $report }` at its line { $line }.
    }
    .fix = Unless that is meant, as in a hash, mend the reference first.
generator-not-utf8 = The generator printed something that is not UTF-8 text.
    .fix = Make it print UTF-8, and check that every character it prints has been given a value.
