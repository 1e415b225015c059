//! Texts and tables, as people save them.
#![allow(clippy::unwrap_used)]

use std::io::{Cursor, Write};

use encoding_rs::{GBK, WINDOWS_1252};
use smartnim_files::{Dialect, MOST_ROWS, Table, TableError, text};

/// Each row as "line: cell|cell".
fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<String>, TableError> {
    let rows = Table::read(bytes.as_ref())?.sheets.concat();
    Ok(rows.iter().map(|row| format!("{}: {}", row.line, row.cells.join("|"))).collect())
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

fn zip(files: &[(&str, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of these rows, with one shared text and a style 1 of six digits.
fn xlsx(rows: &[String], shared: &str) -> Vec<u8> {
    let sheet = format!(
        "<worksheet><sheetData><row>{}</row></sheetData></worksheet>",
        rows.join("</row><row>")
    );
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |to: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{kind}/{to}" Target="{target}"/></Relationships>"#
        )
    };
    zip(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/1.xml")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{kind}"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>"#)),
        ("xl/styles.xml", r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164" applyNumberFormat="1"/></cellXfs></styleSheet>"#.to_owned()),
        ("xl/worksheets/1.xml", sheet),
        ("xl/sharedStrings.xml", format!("<sst><si><t>{shared}</t></si></sst>")),
    ])
}

/// Each row comes so many times, and has so many cells with one text or, without one, empty cells.
fn ods(rows: &[(u32, u32, &str)]) -> Vec<u8> {
    let row = |(rows, columns, text): &(u32, u32, &str)| {
        let kind = if text.is_empty() { "" } else { r#"office:value-type="string""# };
        let cell = format!(r#"table:table-cell table:number-columns-repeated="{columns}" {kind}"#);
        format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><{cell}><text:p>{text}</text:p></table:table-cell></table:table-row>"#
        )
    };
    let rows: String = rows.iter().map(row).collect();
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".to_owned()),
        ("META-INF/manifest.xml", "<manifest:manifest/>".to_owned()),
        ("content.xml", format!(r#"<table:table table:name="A">{rows}</table:table>"#)),
    ])
}

#[test]
fn short_texts_are_read_in_chinese_and_western_encodings() {
    for saved in
        ["张三", "李四.py", "王伟", "序号,a,b", "还剩7个", "请输入:", "2023001,学生甲\n", "你赢了"]
    {
        assert_eq!(text(&GBK.encode(saved).0), saved);
        assert_eq!(text(saved.as_bytes()), saved);
    }
    for saved in ["1001,José García\n1002,Zoë Müller\n", "Étudiant Müller", "Name\nJürgen Müller\n"]
    {
        assert_eq!(text(&WINDOWS_1252.encode(saved).0), saved);
    }
    assert_eq!(text(&"还剩".as_bytes()[..5]), "还\u{fffd}");
}

#[test]
fn a_sheet_is_read_alike_and_written_back_as_it_came() {
    for delimiter in [",", ";", "\t"] {
        for end in ["\n", "\r\n", "\r"] {
            let saved = "学号~姓名~评语$1~\"甲~ 乙\"~\"好, \"\"很\"\"好\nb; c\"$2~丙~$";
            let saved = saved.replace('~', delimiter).replace('$', end);
            for bytes in [
                saved.clone().into_bytes(),
                format!("\u{feff}{saved}").into_bytes(),
                GBK.encode(&saved).0.into_owned(),
                utf16(&saved, u16::to_le_bytes),
                utf16(&saved, u16::to_be_bytes),
            ] {
                let second = format!("2: 1|甲{delimiter} 乙|好, \"很\"好\nb; c");
                assert_eq!(read(&bytes).unwrap(), ["1: 学号|姓名|评语", &second, "4: 2|丙|"]);
                let Table { sheets, dialect } = Table::read(&bytes).unwrap();
                let rows = sheets[0].iter().map(|row| &row.cells);
                assert_eq!(dialect.unwrap().write(rows).unwrap(), bytes, "{saved:?}");
            }
        }
    }
    let quoted = b"\"a\",\"b\"\n\"1\",\"\"\n";
    let dialect = Table::read(quoted).unwrap().dialect.unwrap();
    assert_eq!(dialect.write([["a", "b"], ["1", ""]]).unwrap(), quoted);
}

#[test]
fn a_character_that_the_encoding_lacks_is_not_lost() {
    let western = Dialect { encoding: WINDOWS_1252, has_bom: false, ..Dialect::SPREADSHEET };
    assert_eq!(western.write([["é", "好"]]).unwrap(), "\u{feff}é,好\r\n".as_bytes());
}

#[test]
fn titles_empty_rows_and_typed_spaces_do_not_hide_the_cells() {
    let rows = read("Class 1, spring\n\nName;ID\n;\nA, B;1").unwrap();
    assert_eq!(rows, ["1: Class 1, spring", "3: Name|ID", "5: A, B|1"]);
    assert_eq!(read("1, \"A, B\"\n2,5\" disk").unwrap(), ["1: 1|A, B", "2: 2|5\" disk"]);
    assert_eq!(read("1001 A\n\"B, C\"\n").unwrap(), ["1: 1001 A", "2: B, C"]);
}

#[test]
fn an_unclosed_quote_is_named_with_its_line() {
    for saved in ["a,b\n\n1,\"A\n2,B\n", "a,b\n\n1,\"A", "a,b\n\n1,\"A\n2,\"B\"\n3,C\n"] {
        assert_eq!(read(saved), Err(TableError::UnclosedQuote { line: 3 }), "{saved:?}");
    }
}

#[test]
fn what_is_no_table_is_refused() {
    for bytes in [&b"<html><table>"[..], b"%PDF-1.7", b"PK\x03\x04 cut short", b"a\0,\0b\0"] {
        assert_eq!(read(bytes), Err(TableError::NotATable));
    }
}

#[test]
fn a_workbook_gives_its_numbers_as_they_are_shown() {
    let rows = [
        r#"<c r="B2" t="s"><v>0</v></c>"#,
        r#"<c r="A3" s="1"><v>42</v></c><c r="B3"><v>202301010102</v></c>"#,
        r#"<c r="A4"><v>1234567890123450000</v></c>"#,
    ];
    let rows = read(xlsx(&rows.map(str::to_owned), "学号")).unwrap();
    assert_eq!(rows, ["2: |学号", "3: 000042|202301010102", "4: 1.23456789012345E+18"]);
    let padded = ods(&[(1, 1, "Name"), (1, 2, "A"), (1_048_574, 16_384, "")]);
    assert_eq!(read(padded).unwrap(), ["1: Name", "2: A|A"]);
}

#[test]
fn a_small_file_that_stands_for_a_vast_table_is_refused() {
    let long = "x".repeat(1 << 20);
    let far_right = Vec::from_iter((1..8_000).map(|row| format!(r#"<c r="IV{row}"><v>1</v></c>"#)));
    for file in [
        xlsx(&vec![r#"<c t="s"><v>0</v></c>"#.to_owned(); 33], &long),
        xlsx(&far_right, ""),
        ods(&[(100_000, 1_000, "1")]),
        ods(&[(1, 1_000, "1"), (99_000, 1, ""), (1, 1, "1")]),
        ods(&[(100, 1_000, &long)]),
        "-\n".repeat(MOST_ROWS + 1).into_bytes(),
    ] {
        assert_eq!(read(file), Err(TableError::TooLarge));
    }
}
