//! English, as AtCoder, Codeforces, USACO, CSES and Kattis write it.

use super::{Language, Phrases, Role, Rule, Side};
use crate::section::Topic;

const PRINT: Phrases = "print|output|report|write|answer|return";
/// Words that pick one of several answers.
const TIE_BREAK: Phrases = "lexicographic|alphabetic|the smallest|the largest|the minimum|the maximum|the minimal|\
    the first|the last|the one |the lowest|the earliest|the least";

pub(super) const ENGLISH: Language = Language {
    headings: &[
        (
            Role::Section(Topic::Story),
            "problemstatement|statement|problem|description|problemdescription|task|story|background|legend",
        ),
        (Role::Bare(Side::Input), "input|standardinput|stdin"),
        (Role::Bare(Side::Output), "output|standardoutput|stdout"),
        (
            Role::Section(Topic::Input),
            "inputformat|inputspecification|inputdescription|inputdata|theinput|inputandoutput|inputoutput",
        ),
        (Role::Section(Topic::Output), "outputformat|outputspecification|outputdescription|outputdata|theoutput"),
        (
            Role::Section(Topic::Constraints),
            "constraints|constraint|limits|limitation|limitations|restrictions|inputconstraints|bounds|datarange",
        ),
        (
            Role::Section(Topic::Scoring),
            "scoring|subtasks|partialscore|partialscores|partialpoints|grading|testcaseproperties|scoredistribution",
        ),
        (
            Role::Section(Topic::Explanation),
            "explanation|explanations|inputdetails|outputdetails|solutionnotes|sampleexplanation|exampleexplanation|\
             explanationofthesample|explanationofsample|explanationforsample|explanationofsampleinput|\
             explanationofoutputforsampleinput|sampleinteraction",
        ),
        (Role::Section(Topic::Notes), "hint|hints|notice|remarks|source|author|problemcredits|problemname"),
        (Role::Note, "note|notes"),
        (
            Role::Samples,
            "example|examples|sample|samples|sampletests|sampletest|sampleinputandoutput|sampleinputoutput|\
             sampleinputsampleoutput",
        ),
        (Role::Sample(Side::Input), "sampleinput|exampleinput|inputexample|inputsample|samplein"),
        (
            Role::Sample(Side::Output),
            "sampleoutput|exampleoutput|outputexample|outputsample|sampleout|outputforsampleinput|\
             outputforthesampleinput|expectedoutput",
        ),
        (Role::Interaction, "interaction|interactionprotocol"),
    ],
    heading_words: &[
        (Role::Section(Topic::Explanation), "explanation"),
        (Role::Section(Topic::Constraints), "constraints"),
        (Role::Section(Topic::Scoring), "scoring"),
    ],
    buttons: "copy|copied|copy to clipboard",
    menus: "task|submit|results|statistics|analysis|tests|queue|hacking|editorial|score|contest has ended",
    footers: "codeforces (c) copyright|rule glossary|source code|introductory problems|sorting and searching|\
        dynamic programming|graph algorithms|range queries|tree algorithms|mathematics|string algorithms|geometry|\
        advanced techniques|additional problems|contest has ended",
    nothing: "(none)|(empty)|(no input)|no input|(no output)|there is no input|<empty>",
    elsewhere: "see the attach|see attach",
    format: "format|following form|as follows",
    limits: &[Rule::all(&["% of|for all test|in all test|for all data|subtask|it is guaranteed|it's guaranteed"])
        .unless("sample|example")],
    explanation: &[Rule::all(&[
        "in the sample|in the example|in this example|in this sample|first sample|first example|second sample|\
         second example|in the first test|for the first test|in sample|in example|for the sample",
    ])],
    time_limit: "time limit|time and memory limit|timelimit",
    memory_limit: "memory limit|memorylimit",
    any_answer: &[
        Rule::all(&["print any|output any|report any|return any|find any|provide any|give any|construct any|\
             restore any|determine any|denoting possible|denoting a possible|one possible solution|\
             print one of them|output one of them|print an arbitrary|output an arbitrary|print one such|\
             output one such|print one possible|output one possible|any such|print an example|\
             print one example|print one solution|special judge"])
        .unless(
            "not print any|not output any|n't print any|n't output any|anything|can find any|not find any|\
             n't find any|for any such|in any such|is any such|are any such|not any such|any case|any letter",
        ),
        Rule::all(&[
            "multiple|several|more than one|many |not unique|two or more",
            "answer|solution|possib|such|way|optimal|valid|correct|of them",
            " any | any.| any,| any)|whichever|arbitrar|either",
            "if |in case|when |may be|might be|can be",
            "print|output|accept|choose|allowed|will do|correct|satisfied|valid",
        ])
        .unless("any case|any number of"),
        Rule::all(&["construct a|construct such|find such a|find one such|come up with a|give an example of|\
             build such|find an example"])
        .unless("lexicographic|how many|number of|possible to|can construct|to construct|whether"),
        Rule::all(&["can be shown|can be proved|can be proven|can show", "exists", "satisfying|such that"])
            .unless("unique|mod|fraction|rational|exactly one|only one|not exist|minim|maxim"),
        Rule::all(&["any order|arbitrary order|whatever order", PRINT]).unless("given in|operations in any|input"),
        Rule::all(&["order", "does not matter|doesn't matter|is not important|is irrelevant", PRINT]),
        Rule::all(&[
            "any |other |also |all of them|all such|either",
            "accepted|considered correct|judged as correct|judged correct|acceptable",
        ])
        .unless("error| case|differ|precision|decimal|10^|yes"),
        Rule::all(&["any valid|any correct|any optimal|any suitable|any possible", PRINT]).unless(TIE_BREAK),
        Rule::all(&["not have to minimi|n't have to minimi|not need to minimi|n't need to minimi|no need to minimi|\
             not required to minimi|not necessary to minimi"]),
    ],
    any_case: &[
        Rule::all(&[
            "any case|either case|arbitrary case|any letter case|any register|any capitali",
            "print|output|answer|letter|yes",
        ])
        .unless("in any case,|many case"),
        Rule::all(&[
            "case-insensitive|case insensitive|not case-sensitive|not case sensitive",
            "output|print|answer|judge|checker|yes",
        ]),
        Rule::all(&["upper", "lower", "may print|can print|may output|can output|can be printed|may be printed"]),
        Rule::all(&[
            "the case of|letter case|capitalization",
            "not matter|n't matter|ignored",
            "output|print|answer|yes",
        ]),
    ],
    interactive: &[
        Rule::all(&["interactive problem|interactive task|problem is interactive|task is interactive"])
            .unless("not an interactive|non-interactive|not interactive"),
        Rule::all(&["flush", "output|stdout", "after print|after each|after output|after every|idleness"]),
    ],
    tolerance: &[
        Rule::all(&["error", "absolute|relative|at most|exceed|within|less than|more than|up to"]),
        Rule::all(&["absolute|relative", "precision|accuracy|difference|tolerance", "accept|correct|answer|output"])
            .unless("minimi|maximi|print the absolute|output the absolute"),
        Rule::all(&["differ|within", "accepted|considered correct|considered valid|correct answer|jury's|judge's"]),
        Rule::all(&["precision of|accuracy of|accurate to|accurate within|tolerance of", PRINT]),
    ],
    answer: "answer|output|print|accepted|correct",
    input_file: &[Rule::all(&["(file |input file|from the file|from file|input:"])],
    output_file: &[Rule::all(&["(file |output file|to the file|to file|output:"])],
};
