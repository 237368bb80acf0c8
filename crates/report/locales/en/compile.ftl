## Explanations of compile errors

full-width-character = Line { $line } has `{ $character }`, a look-alike from a Chinese keyboard or a web page: switch to English input and type `{ $wanted }` in its place.
invisible-character = Line { $line } has an invisible character ({ $code }), such as a Chinese keyboard or a web page leaves: switch to English input and type the line again, spaces included.
unclosed-quote = Line { $line } opens a quote and does not close it.
missing-semicolon = A statement on line { $line } lacks the `;` at its end.
unpaired-braces = The braces do not pair up: the program has { $opening } `{"{"}` but { $closing } `{"}"}`.
unpaired-bracket = Line { $line } has a `{ $bracket }` with no `{ $partner }` to match it.
missing-colon = Line { $line } lacks the `:` at its end.
wrong-indentation = The indentation near line { $line } is wrong: indent more after a `:`, line up the lines of one block, and do not mix tabs with spaces.
print-needs-brackets = The `print` on line { $line } needs brackets, as in `print(x)`; if the program is Python 2, add `--language python2`.
undeclared-name = Line { $line } uses `{ $name }`, which is not declared there: check its spelling, and that it is declared earlier and not inside another block.
name-needs-line = Line { $line } uses the library's `{ $name }`, which needs the line `{ $needed }` near the top of the program.
name-taken-by-library = The library already has something called `{ $name }`, so give yours another name, such as `my_{ $name }`.
missing-main = The program has no function called `main`: check how you spelled it.
windows-header = Line { $line } includes `{ $header }`, which only Windows has, and most judges run Linux: remove that line and whatever needs it.
windows-name = Line { $line } uses `{ $name }`, which only Windows has, and most judges run Linux: use standard C or C++ in its place.
backslash-in-header = The header on line { $line } has a `\`, which only works on Windows: write `{ $wanted }`.

## Python 2

python2-missing = { $file } looks like Python 2, which is not installed: { $sign }.
    .fix = If you meant Python 3, write `print(x)` with brackets, `input` for `raw_input` and `range` for `xrange`, and leave out any `#!` line. Otherwise install `python2` or `pypy2`. The program was not judged.
python2-shebang = its first line asks for Python 2
python2-print = line { $line } has `print` without brackets
python2-builtin = line { $line } uses `{ $name }`
ran-as-python2 = The program was run as Python 2, so choose that language when you submit it. Python 3 needs `print(x)` with brackets, and has no `raw_input` or `xrange`.
