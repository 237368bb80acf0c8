use upsolve_source::trace::Log;

/// Spaces stand for tabs, and semicolons for line ends.
fn read(records: &str) -> Log {
    Log::read(&records.replace(' ', "\t").replace(';', "\n"))
}

#[test]
fn a_change_goes_to_its_statement_across_the_calls_inside_it() {
    let log = read("s 9 90;? x 1;? y 1;s 2 20;s 9 90;? x 5;e 9 90;= x 5;s 3 30;e 9 90;= x 5;= y 1;= cut 7");
    let steps = Vec::from_iter(
        log.steps.iter().map(|step| (step.line, Vec::from_iter(step.changes.iter().map(|it| &*it.name)))),
    );
    assert_eq!(steps, [(9, vec![]), (2, vec![]), (9, vec![]), (3, vec![]), (9, vec!["x"])]);
}

#[test]
fn a_change_of_a_list_has_its_items() {
    let change = &read("s 1 0;? a [ [ 1 2 ] ( 3 ] ];e 1 0;= a [ [ 1 4 ] ( 3 ] < k v ] ];").steps[0].changes[0];
    assert_eq!(change.parts, [("a[0][1]".into(), "4".into()), ("a[2]".into(), "{k: v}".into())]);
}

#[test]
fn a_printer_is_named_only_if_all_the_output_is_accounted_for() {
    let printers = |records| [0, 2].map(|byte| read(records).printer_of(b"1\n2\n", byte));
    assert_eq!(printers("o 5 2;o 7 4;"), [Some(5), Some(7)]);
    assert_eq!(printers("o 5 3;o 7 6;"), [Some(5), Some(7)]);
    assert_eq!(printers("o 0 2;o 7 4;"), [None, Some(7)]);
    assert_eq!(printers("o 5 2;"), [None, None]);
}
