//! `solve --batch` on files in which not every number is a heap.

mod common;

use common::{Ran, run};

fn classic(options: &str, file: &str) -> Ran {
    run(&format!("solve --batch - --rule classic {options}"), file)
}

#[test]
fn columns_that_the_header_calls_something_else_are_left_out() {
    for (file, left_out) in [
        (",a,b,c\n0,1,2,3\n1,1,2,3\n", "1."),
        (",a,b,c,\n0,1,2,3,\n1,1,2,3,\n", "1."),
        ("id,a,b,c\n1 1 2 3\n2 1 2 3\n", "1 (id)."),
        (",0,1,2\n0,1,2,3\n1,1,2,3\n", "1."),
        ("\"\",\"a\",\"b\",\"c\"\n\"1\",1,2,3\n\"2\",1,2,3\n", "1."),
        ("\u{feff}#,a,b,c\n1,1,2,3\n2,1,2,3\n", "1 (#)."),
        ("Student ID,a,b,c\n2024001,1,2,3\n2024007,1,2,3\n", "1 (Student ID)."),
        ("序号,各堆数量,,\n1,1,2,3\n2,100,200,172\n", "1 (序号)."),
        ("序号\t各堆数量\t\t\n\t甲\t乙\t丙\n1\t1\t2\t3\n2\t1\t2\t3\n", "1 (序号)."),
        ("a,b,c,id\nitems,items,items,\n1,2,3,1\n1,2,3,2\n", "4 (id)."),
        ("Nim\nID,a,b,c,Remarks\n1,1,2,3,\"a, b\"\nCase #2,1,2,3,7\n", "1 (ID), 5 (Remarks)."),
    ] {
        let ran = classic("", file);
        assert_eq!((ran.status, ran.out.as_str()), (0, "loss\nloss\n"), "{file}");
        assert!(ran.err.starts_with("warning: Columns read as heaps: "), "{ran:?}");
        assert!(ran.err.contains(&format!("Columns left out: {left_out}")), "{ran:?}");
    }
}

#[test]
fn every_header_is_answered_with_the_columns_that_were_read() {
    for (file, read) in [
        ("Candidate,a,b\n2024001,1,1\n", "1 (Candidate), 2 (a), 3 (b)."),
        ("x y\n3  4\n", "1 (x), 2 (y)."),
        ("heap\n3\n", "1 (heap)."),
        ("\u{1b}[2J,b\n3,4\n", "1 (\\u{1b}[2J), 2 (b)."),
    ] {
        let ran = classic("", file);
        assert!(ran.err.contains(&format!("Columns read as heaps: {read}")), "{ran:?}");
    }
    assert_eq!(classic("", "Nim positions\n3 4 5\n").err, "");
}

#[test]
fn numbers_that_may_be_no_heaps_get_a_warning() {
    for (file, warning) in [
        ("1 5 5\n2 9 9\n", "Column 1 rises by 1"),
        ("5,5,71\n9,9,72\n4,4,73\n", "Column 3 rises by 1"),
        ("id,case,a\n7,0,5\n3,1,9\n", "Column 2 (case) rises by 1"),
        ("2\n3\n1 2 3\n2\n5 5\n", "--contest"),
        ("2\n3 1 2 3\n2 5 5\n", "--contest"),
        ("3\n1 2 3\n", "--contest"),
        ("3\n10\n7\n25\n", "--contest"),
        ("3 1 2 3\n2 5 5\n", "--contest"),
        ("id,a,b\n1,30,4\n2,7,7\nTotal,37,11\n", "may be a total"),
        ("10\n#####\n7\n", "Line 2 was skipped"),
    ] {
        let ran = classic("", file);
        assert!(ran.status == 0 && ran.err.contains(warning), "{file}: {ran:?}");
    }
    for file in ["1\n2\n3\n4\n", "3 4 5\n4 9 1\n", "2 5 5\n", "1 5\n2 9\n4 4\n", "10\n3 4\n"] {
        assert_eq!(classic("", file).err, "", "{file}");
    }
}

#[test]
fn columns_are_chosen_by_number_or_by_name() {
    for (columns, file) in [
        ("2,3", "1,100,200\n2,7,7\n"),
        ("2,3", "Ada   100 200 x\nBo 7 7 y\n"),
        ("3，2", "who;b;a\nAda;200;100\nBo;7;7\n"),
        ("A,甲", "Week one\nid,甲,a,z\n-,items,items,kg\n1,200,100,1.5\n2,7,7,#N/A\n"),
        ("id,2", "id,a\n100,200\n7,7\n"),
    ] {
        let ran = classic(&format!("--columns {columns}"), file);
        assert_eq!((ran.status, ran.out.as_str()), (0, "win\t100 100\nloss\n"), "{file}");
        assert!(!ran.err.contains("warning"), "{ran:?}");
    }
    for (columns, cause) in [
        ("c", "no column \"c\""),
        ("3", "no column \"3\""),
        ("0", "no column \"0\""),
        ("a,1", "\"1\" a second time"),
    ] {
        let ran = classic(&format!("--columns {columns}"), "a,b\n1,2\n3,4\n");
        assert!(ran.status == 1 && ran.out == "error\n" && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_contest_is_read_wherever_its_lines_break() {
    for file in ["2\n3\n1 2 3\n2\n5 7\n", "2 3 1 2 3 2 5 7", "2\r\n\r\n3 1\n2\t3 2\n5\n7\n"] {
        let ran = classic("--contest", file);
        assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, "loss\nwin\t5 5\n", ""));
    }
}

#[test]
fn a_contest_stops_where_the_counts_no_longer_fit() {
    for (file, cause) in [
        ("2\n2\n5 5\n3\n1 2\n", "before case 2 of 2"),
        ("1\n2\n5 5\n7\n", "line 4: More numbers follow"),
        ("2\n2\n5 5\n1000001\n", "at most 1000000 heaps"),
        ("3\n2\n5 5\n2\n5 x\n1\n4\n", "\"x\" cannot be a heap"),
    ] {
        let ran = classic("--contest", file);
        assert_eq!((ran.status, ran.out.as_str()), (1, "loss\nerror\n"), "{file}");
        assert!(ran.err.contains(cause), "{ran:?}");
    }
}
