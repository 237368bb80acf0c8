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
    .fix = Mend that line: on the judge, such a program may give any result.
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
time-grows = On smaller inputs the time was { $times }.{ $power ->
    [none] {""}
    [1] {" "}Doubling the size about doubles the time, so the growth is linear.
    [2] {" "}Doubling the size takes about 4 times as long, so it grows like n^2.
    [3] {" "}Doubling the size takes about 8 times as long, so it grows like n^3.
   *[other] {" "}It grows about like n^{ $power }.
    }
    .fix = Look for a loop that repeats the same work, or use a faster algorithm.
never-ends = It did not finish in { $limit_ms } ms, and no smaller input showed the time growing towards that.
    .fix = Look for a loop that never ends on this input, work that doubles with each value, or a huge amount of work that is done whatever the input.
over-the-limit = It did not finish this large input in { $limit_ms } ms. upsolve could not make smaller ones like it, so the growth was not measured.
    .fix = Look for a loop that repeats the same work, or use a faster algorithm.
wraps-around = The output has `{ $found }`, which is what `{ $expected }` becomes when only its last { $bits } bits are kept.
    .fix = Use a wider type, such as `long long` or Java's `long`, and print it with `%lld`, not `%d`.
answers-like-mistake = Your program answers like that mistake on all { $probes } probe inputs.
depends-on-start = { $is_array ->
    [true] The array `{ $name }` has no starting values, and the result depends on them: it changes when the items start at { $start } instead of 0.
   *[false] The variable `{ $name }` has no starting value, and the result depends on it: it changes when `{ $name }` starts at { $start } instead of 0.
    }
    .fix = { $is_array ->
        [true] An array inside a function starts with whatever was in memory. Fill it before you use it, or declare it outside all functions, where it starts with zeros.
       *[false] A variable inside a function starts with whatever was in memory. Give it a value where you declare it.
    }
depends-on-no-return = The function `{ $function }` reaches its end without a `return`, and the result depends on the value that it did not give.
    .fix = Make every way through the function end in a `return` with a value.

index-outside = { $array ->
    [none] The index { $index } is outside its array.
   *[other] { $index ->
        [none] An index went outside `{ $array }`.
       *[other] The program used `{ $array }[{ $index }]`, which is outside `{ $array }`.
        }
    }{ $length ->
    [none] {""}
    [0] {" "}That array is empty.
    [1] {" "}That array has 1 item, so its only index is 0.
   *[other] {" "}That array has { $length } items, so its indices go from 0 to { $last }.
    }
    .fix = Check the array's size against the limits, and both ends of the loop.
container-empty = The program used `{ $method }()` on a container that is empty.
    .fix = Check `empty()` first.
memory-gone = The program used memory that it no longer has.
    .fix = A reference or an iterator into a `vector` stops working when the `vector` grows, and one to a local variable when its block ends.
result-too-large = The result of `{ $calculation }` does not fit in `{ $type_name }`{ $bits ->
    [32] , which holds up to about 2.1 × 10^9.
    [64] , which holds up to about 9.2 × 10^18.
   *[other] .
    }
    .fix = { $bits ->
        [32] Use `long long` before the calculation and not after it, as in `1LL * a * b`. If it is meant to wrap around, as in a hash, use an unsigned type.
       *[other] Keep the numbers smaller: take the remainder after each step, divide before you multiply, or use `__int128`. If it is meant to wrap around, as in a hash, use an unsigned type.
    }
shift-too-far = A number of { $bits } bits was shifted by { $amount } places. A shift must be by less than { $bits }.
    .fix = { $bits ->
        [32] Write `1LL << k` for `1 << k`, or check how large the shift can be.
       *[other] Check how large the shift can be.
    }
shift-negative = A number was shifted by { $amount } places. A shift must not be negative.
    .fix = Check the value after `<<` or `>>`.
divided-by-zero = The program divided by zero, or took a remainder by zero.
    .fix = Find out when the value after `/` or `%` is 0, and handle that case first.
missing-return = { $function ->
    [none] The function that starts on this line reached its end without a `return`.
   *[other] The function `{ $function }` reached its end without a `return`.
    }
    .fix = Make every way through it end in a `return` with a value, or declare it `void` if it has nothing to give back. With `-O2`, such a program can crash, hang or print anything.
