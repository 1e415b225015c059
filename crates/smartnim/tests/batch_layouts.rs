//! `solve --batch` on files in which not every number is a heap.
#![allow(clippy::unwrap_used)]

mod common;

use std::io::{Cursor, Write};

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
fn a_cell_may_have_several_lines_and_an_open_quote_swallows_no_row() {
    let ran =
        classic("", "id,\"Heap\nA\",b,note\n1,2,2,\"see\n3 4\n\nabove\"\n2,x,1,5\" disk\n3,1,1\n");
    assert_eq!(ran.out, "loss\nerror\nloss\n");
    assert!(ran.err.starts_with("line 7: \"x\"") && ran.err.contains("2 (Heap A)"), "{ran:?}");
    for rest in ["2,1,1,\n", "2,1,1,\"fine\"\n"] {
        let ran = classic("", &format!("id,a,b,note\n1,2,2,\"oops\n{rest}"));
        assert_eq!((ran.status, ran.out.as_str()), (1, "error\nloss\n"));
        assert!(ran.err.starts_with("line 2: A quotation mark is not closed"), "{ran:?}");
    }
}

/// An `.ods` file with a sheet for each text, whose cells stand between `|`.
fn workbook(sheets: &[&str]) -> Vec<u8> {
    let tag = |name: &str, attributes: &str, inside: String| {
        format!("<table:{name} {attributes}>{inside}</table:{name}>")
    };
    let cell = |text: &str| match text {
        "" => "<table:table-cell/>".to_owned(),
        _ => tag("table-cell", r#"office:value-type="string""#, format!("<text:p>{text}</text:p>")),
    };
    let row = |line: &str| tag("table-row", "", line.split('|').map(cell).collect());
    let sheet = |(number, text): (usize, &&str)| {
        tag("table", &format!(r#"table:name="{number}""#), text.lines().map(row).collect())
    };
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &sheets.iter().enumerate().map(sheet).collect::<String>()),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_is_read_as_its_one_sheet_with_content() {
    let sheet = "序号|甲|乙\n\n1|100|200\n2|x|7\n3|7|7";
    let ran = run("solve --batch - --rule classic", workbook(&["", sheet]));
    assert_eq!(ran.out, "win\t100 100\nerror\nloss\n");
    assert!(ran.err.starts_with("line 4: "), "{ran:?}");
    let ran = run("solve --batch -", workbook(&[sheet, "7"]));
    assert!(ran.out.is_empty() && ran.err.contains("More than one sheet"), "{ran:?}");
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
