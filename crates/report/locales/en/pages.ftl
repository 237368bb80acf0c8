page-back = Back
page-next = Next
page-play = Play
page-pause = Pause
page-keys = Keys: ← → Space
page-start = Before the first step
page-step = Step { $step } of { $last }:
page-skipped = (after { $count } not shown)
page-cut = This page stops before step { $step }, to stay small. Use `--steps { $step }..` for the next part.
page-tiles-legend = ✓ is a green cell, and ↔ a yellow one.
page-round = Swap { $a } and { $b }, then guess { $guess } (▲). ● is the pebble.
page-score = Score { $count }
page-dead-end = ✕ Dead end
page-backtrack = ↶ Backtrack
page-looked-ahead = needed next
page-graph = The input's graph
page-grid = The input's grid
page-cause = Likely cause
cause-title = { $name ->
    [overflow] A number does not fit its type
    [out-of-bounds] An index is out of range
    [stack-overflow] The recursion goes too deep
    [exception] The program breaks down
    [unstable] The result is left to chance
    [state-not-reset] Something is left over from the test before
    [output-format] The output is in the wrong form
    [wrong-io-file] The program uses the wrong file
    [small-fix] One small change makes it pass
    [too-slow] The program is too slow
   *[other] { $name }
    }
