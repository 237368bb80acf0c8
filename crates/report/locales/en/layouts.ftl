zip-damaged = { $path } is cut off or damaged, or is not a zip ({ $detail }).
    .fix = Download it again, or unpack it yourself and give the folder.
zip-encrypted = { $path } is encrypted with a password.
    .fix = Unpack it yourself, and give the folder.
zip-too-large = { $path } is over the limit of { $entries } files or { $gib } GiB unpacked.
    .fix = If you trust it, unpack it yourself and give the folder.
zip-escapes = { $path } has the entry `{ $entry }`, which points outside the zip.
    .fix = Do not unpack it. Ask for the tests again from where you got them.
unsupported-kind = This problem is of the kind `{ $kind }`, which upsolve cannot judge.
    .fix = It judges programs that read one input and print one output.
no-program-in = The package needs a program in { $path }, but none there is in a language that upsolve can build.
    .fix = Put one there in C, C++, Rust, Java or Python.
bad-package-value = In { $path }, `{ $key }` cannot be `{ $value }`.
    .fix = Check its spelling and its unit. Luogu gives milliseconds and KB; ICPC packages give seconds and MiB.
no-score-computed = This problem is scored. upsolve gives verdicts, but no score is computed.
time-limit-guessed = The package states no time limit, so { $seconds } s is used.
    .fix = Set the real one with `--time-limit`.
validators-skipped = These input validators cannot be run here, and are left out: { $names }.
unsupported-extra = { $extra ->
    [arguments] { $path } gives programs command-line arguments, which upsolve does not.
   *[files] { $path } holds files that come with every program or test, which upsolve does not provide.
    }
    .fix = A right program could fail without them. If yours needs none, remove them from a copy of the package.
zip-method-unknown = { $path } is compressed in a way that upsolve cannot read.
    .fix = Unpack it yourself, and give the folder.
keys-not-used = upsolve does not use these keys of { $path }: { $keys }.
    .fix = Check their spelling. If they change how programs are judged, the verdict here may differ from the judge's.
files-not-used = upsolve does not use these files: { $names }.
    .fix = If they set limits or a checker, give those with `--time-limit`, `--memory-limit` and `--checker`.
checkers-not-used = These look like checkers, but were not used: { $names }.
    .fix = If several answers can be right, name the checker with `--checker`.
links-not-followed = These links lead nowhere, or out of the zip, and were left out: { $names }.
may-be-several-tasks = These folders look like different problems, but were judged as one: { $names }.
    .fix = If they are different, give the folder of just one.
case-left-to-checker = `ignore-case` has no effect here, because a checker judges the output.
usaco-time-doubled = This problem gives every language 4 s, but USACO usually gives C and C++ only 2 s.
    .fix = Unless the statement says otherwise, write `time-limit = "2s"` and `slow-time-limit = "4s"` in `problem.toml`.
