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
