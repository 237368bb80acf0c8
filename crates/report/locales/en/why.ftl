about-why = Find the smallest input that breaks your program, and the cause
arg-from = Start from an input that is known to fail
arg-time = How long to search (default: 10)
arg-rules = Add a rule to the spec for this search, such as "N >= 2"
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
found-only-form = Your output differs only in { $forms }
spacing = spacing
letter-case = letter case
rounding = rounding
nothing-worse = No input that was tried showed a worse difference.
accepted-with = { $sites ->
    [none] If the statement allows this difference, `{ $flags }` accepts it.
   *[other] `{ $flags }` accepts this difference, and so do these sites as a rule: { $sites }.
    }
input-may-be-illegal = This input may be illegal, and then your program is not at fault: check it against the statement's promise.
found-undefined-behaviour = Runtime error: undefined behaviour
undefined-behaviour-explained = A normal build passed this input, but a build with extra checks caught the program breaking a rule of the language. On the judge it may give any result.
nothing-found = { $exhaustive ->
    [true] No failure on any of the { $cases } inputs that the spec allows.
   *[false] No failure found. Inputs tried: { $cases }, from { $fewest } to { $most } bytes long.
    }
judge-it-yourself = { $refusal ->
    [true] But judge this one yourself. One output seems to say that there is no solution, and the other gives one.
   *[false] But several answers can be right, so outputs such as this one were not judged. Check it by hand.
    }
too-few-inputs = Too few inputs were tried to say anything about your program: { $cases }.
nothing-found-advice = { $exhaustive ->
    [true] That covers only what the spec and the answers say. If the judge still disagrees, compare them with the statement.
   *[false] A bug may still hide in an input that was not tried. `--time 60` searches longer.
    }
lives-with = { $line ->
    [none] Warning: { $evidence }
   *[other] Warning, line { $line }: { $evidence }
    } That also happens on most inputs that your program passes, so it is not counted as a failure. Another compiler may give another result.
slowest-run = The slowest run on these inputs took { $ms } ms.
seed-used = Repeat this search with `--seed { $seed }`.
label-one-answer = One right answer
label-your-output = Your output
label-reference-output = The reference's output
label-source-line = { $file }, line { $line }
heading-right-run = How the right answer comes about
likely-cause = Likely cause ({ $name })

promise-to-check = The statement promises: { $promise }.
    .fix = The spec cannot check that. If this input breaks it, rule such inputs out with `--where RULE`, or make the reference `assert` it.
promise-broken = Inputs skipped because the reference failed on them, so that they probably break a promise: { $count }. On the shortest: { $finding }
rule-without-spec = `--where` adds a rule to the spec, and this problem has none.
    .fix = Describe the input in `input.spec`; `upsolve new` makes an example.
timeout-shared = Your program took over { $limit_ms } ms on an input of { $bytes } bytes, but the reference is slow on it too, so that is not counted as a failure.
    .fix = If the reference is only a brute force, your program is probably too slow as well. Otherwise this computer may be slower than the judge: raise `--time-limit`.
fast-on-pypy = Python took over { $limit_ms } ms on an input of { $bytes } bytes, but PyPy ran it in { $pypy_ms } ms.
    .fix = Submit it as PyPy if the judge offers that. Otherwise it may be too slow.
slow-on-pypy = PyPy was tried too, and on at least one input it also ran out of time.
no-pypy = Many judges offer PyPy, which runs Python loops many times faster. It is not installed, so it was not tried.
    .fix = Install `pypy3`, and upsolve will try it.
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
keys-collide = The numbers of this input were chosen to collide in a hash table. Hacks on Codeforces do that, but most contests' own tests do not.
    .fix = If your program hashes them, sort them instead, or mix a random number into each key.
start-passes = Your program did not fail on the `--from` input here, so the search went on with others.
reference-is-program = The reference has the same code as your program, so their answers cannot differ.
    .fix = Give `--ref` a solution that works another way.
reference-reads-file = The reference { $file } reads the file `{ $name }`, which this problem does not provide.
    .fix = Make it read standard input. If the problem does use that file, add `--input-file { $name }`.
reference-breaks-check = { $line ->
    [none] On this input, a build of the reference with checks saw `{ $report }`.
   *[other] On this input, a build of the reference with checks saw `{ $report }` at its line { $line }.
    }
    .fix = Unless that is meant, as in a hash, mend the reference first.
generator-not-utf8 = The generator printed something that is not UTF-8 text.
    .fix = Make it print UTF-8, and check that every character it prints has been given a value.
