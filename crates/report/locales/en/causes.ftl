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
saw-undefined = The program broke a rule of the language. A build with checks saw: `{ $report }`.
    .fix = Never divide by zero, and end every function that is not `void` with a `return`.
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
over-the-limit = It did not finish this large input in { $limit_ms } ms. upsolve could not make smaller ones like it, so the growth was not measured.
    .fix = Look for a loop that repeats the same work, or use a faster algorithm.
wraps-around = The output has `{ $found }`, which is what `{ $expected }` becomes when only its last { $bits } bits are kept.
    .fix = Use a wider type, such as `long long` or Java's `long`, and print it with `%lld`, not `%d`.
answers-like-mistake = Your program answers like that mistake on all { $probes } probe inputs.
