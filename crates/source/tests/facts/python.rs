//! Python's imports, encodings and versions.

use upsolve_source::Python2Sign::{Python2Builtin, Python2Print, Python2Shebang};
use upsolve_source::{Language, Syntax};

fn python(text: &str) -> Syntax<'_> {
    Syntax::new(Language::Python, text)
}

#[test]
fn every_form_of_import_names_its_module() {
    let text = "import a; import b.x as y, c\nif a: from d.x import (y,\n z)\nimport \\\n\te\nfrom . import y\n\
        def main():\n\timport\tf\n__import__('g')\nimportlib.import_module(\"h.x\")\n'''\nimport no\n'''  # import no";
    assert_eq!(Vec::from_iter(python(text).imported_modules()), ["a", "b", "c", "d", "e", "f", "g", "h"]);
}

#[test]
fn only_a_comment_at_the_top_declares_an_encoding() {
    let declared = |text: &'static str| python(text).declared_encoding().map(|range| &text[range]);
    assert_eq!(declared("# -*- coding: gbk -*-\n# coding: big5"), Some("gbk"));
    assert_eq!(declared("#!/usr/bin/python\r\n#coding=cp936\r\n"), Some("cp936"));
    assert_eq!(declared("s = '''\n# coding: gbk'''"), None);
}

#[test]
fn python_2_is_recognised() {
    for (text, sign) in [
        ("#!/usr/bin/env python2.7\nprint(1)", Python2Shebang),
        ("n = input()\nprint n * 2", Python2Print { line: 2 }),
        ("import sys\nfor line in sys.stdin:\n\tprint 'a', line,", Python2Print { line: 3 }),
        ("print(sum(map(int, raw_input().split())))", Python2Builtin { name: "raw_input", line: 1 }),
        ("input = raw_input\nprint(input().split())", Python2Builtin { name: "raw_input", line: 1 }),
        ("from math import *\nprint(1)\nprint xrange(3)", Python2Builtin { name: "xrange", line: 3 }),
        (
            "read = lambda: raw_input()\ndef main():\n  print(read())\nif __name__ == '__main__':\n  main()",
            Python2Builtin { name: "raw_input", line: 1 },
        ),
    ] {
        assert_eq!(python(text).python2_sign(), Some(sign), "{text}");
    }
}

#[test]
fn python_3_is_not_taken_for_python_2() {
    for text in [
        // It only looks like it.
        "# print x\nprint('print x, raw_input(), xrange(3)')",
        "print (1), print (2)\nprint\nsay = print\nprint if say else 0",
        "if False:\n  print -1\n  print [0]\n  print >>f, x",
        "def unused():\n  return xrange(3)\nprint(1)",
        "class A:\n  def unused(self): return xrange(3)\nprint(A())",
        "DEBUG = 0\nif DEBUG:\n  raw_input()\nprint(1)",
        // It is written for both.
        "try:\n  input = raw_input\nexcept NameError:\n  pass\nprint(input())",
        "#!/usr/bin/env python2\nimport sys\nif sys.version_info[0] < 3:\n  range = xrange\nprint(range(1))",
        "xrange = range\nprint(xrange(1))",
        "def raw_input(): return ''\nprint(raw_input())",
        "from six.moves import xrange\nprint(xrange(1))",
        "from past.builtins import *\nprint(xrange(1))",
        "globals()['xrange'] = range\nprint(xrange(1))",
        // It has a slip.
        "a, b = map(int, input().split())\nprint a + b",
        "print(1)\nprint 2",
        "n = 1\nprint f'{n}'",
        "#!/usr/bin/python3\nprint 1",
        "for i in xrange(int(input())):\n  print(i)",
        "print(*xrange(3))",
        "if x\n  print x",
        "pritn x",
    ] {
        assert_eq!(python(text).python2_sign(), None, "{text}");
    }
}
