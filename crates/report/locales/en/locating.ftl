arg-fix = Show the small change that mends the program, if one is found
arg-locate-time = How long to look for the faulty line (default: 10; 0 skips it)
locating = Looking for the line: { $edits } small changes tried (Ctrl-C to stop)
locating-in-app = Looking for the line: { $edits } small changes tried
lines-rejected = A copy of the program that upsolve made for an experiment does not compile.

mended-by-edit = Look at line { $line }. With one small change there, the program passed a new search of { $inputs } inputs.{ $unchecked ->
    [0] {""}
   *[other] {" "}Another { $unchecked } took too long to check.
    }{ $has_others ->
    [true] {" "}A change at another line passes too: { $others }.
   *[false] {""}
    }
ask-for-fix = Try to find it yourself first. `--fix` shows the change.
no-small-fix = No line is named: of { $edits } small changes tried, none was shown to mend the program. The fault may be in several places, or in the idea.
hint-line = Next hint: which line?
hint-change = Last hint: what change?
label-change = The change ({ $file } is left as it is)
printed-by = The first wrong value is printed by line { $line }.
lines-unreached = Lines that this input never reaches: { $lines }{ $has_more ->
    [true] , and more.
   *[false] .
    }
time-goes-to = { $is_loop ->
    [true] In a watched run, { $percent }% of the time went to the loop at line { $line }.
   *[false] In a watched run, { $percent }% of the time went to line { $line }.
    }

about-trace = Show a program's run line by line, with the variables that change
arg-program-of-trace = A source file in C, C++, Python or Java
arg-format-of-trace = { arg-format-of-show }
tracing = Following the run step by step
trace-line = Line
trace-code = Code
trace-changes = Changes
trace-shortened = { $has_end ->
    [true] The run is long, so only its first and its last steps are shown. A smaller input shows all of them.
   *[false] The run is long, so only its first steps are shown. A smaller input shows more.
    }
cannot-trace-source = Steps can be shown only for a source in C, C++, Python or Java, of up to 100 kB.
traced-copy-refused = The steps are not shown, because the copy that would record them does not compile. That is no fault of the program's.
    .fix = A macro that stands for part of a statement can cause this. Write it out, and try again.
traced-run-differs = The steps are not shown, because the run that recorded them did not print or end as the plain run did.
    .fix = Look for random numbers, the clock, a variable with no starting value, an index out of range, or `cout` mixed with `printf`.
heading-runs = Step through the run on this input
run-withheld = { $file }:
page-run-step = Step { $step } of { $last }, line { $line }.
page-gap = (Steps are left out here.)
page-values = The last value of each variable
