use std::io::{Cursor, Write};

use encoding_rs::GB18030;

use super::*;

/// Each student as "ID name logins".
fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<String>, RosterError> {
    let line = |(person, _): &(Person, _)| {
        [vec![person.title()], person.logins.clone()].concat().join(" ")
    };
    Ok(Roster::from_bytes(bytes.as_ref())?.members.iter().map(line).collect())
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
fn a_list_is_the_same_however_it_was_saved() {
    for text in [
        "学号,姓名\n0023001,学生甲\n0023002,学生乙\n",
        "软件1班 点名册,,,\r\n教师:某某,,,\r\n\r\n序号,姓 名,性别,学号/工号\r\n1,学生甲,男,0023001\r\n2,学生乙*,女,0023002\r\n,合计,,2\r\n",
        "学号;姓名\r=\"0023001\";学生甲\r'0023002;学 生 乙\r制表人:某某;",
        "学号，姓名\n００２３００１，学生甲\n学号，姓名\n0023002，学生乙\n0023001，学生甲",
        "学号\t姓名\t学号\t姓名\n0023001\t学生甲\t0023002\t学生乙\n",
        "点名册\n1,男,学生甲,0023001\n2,男,学生乙,0023002\n",
        "0023001 学生甲\n0023002  学生乙\n",
        "准考证,姓名\n0023001,学生甲\n0023002,学生乙\n",
    ] {
        let wide: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &GB18030.encode(text).0, &wide] {
            assert_eq!(read(bytes).unwrap(), ["0023001 学生甲", "0023002 学生乙"], "{text}");
        }
    }
}

#[test]
fn the_course_sites_own_lists_are_understood() {
    for (text, student) in [
        (
            "First name,Last name,ID number,Email address\nStudent,A,1001,sa@example.com",
            "1001 Student A sa",
        ),
        (
            "Student,ID,SIS User ID\n    Points Possible,,\n\"A, Student\",4321,1001\n\"Student, Test\",9,",
            "1001 A, Student",
        ),
        ("identifier,github_username,github_id,name\n1001,s-a,77,Student A", "1001 Student A s-a"),
        ("identifier,github_username,github_id,name\nStudent A,s-a,77,", "Student A s-a"),
        (
            "Identifier,Full name,Status,Grade,Maximum Grade,A,B\nParticipant 7,Student A,,,10.00,,\nTotal,,,,10,,",
            "Student A Participant 7",
        ),
        ("Name\nStudent A", "Student A"),
        ("ID,Name\n#N/A,Student A", "Student A"),
        ("ID,Name\nNaN,Nan", "Nan"),
        ("学号,姓名\n无,学生甲", "学生甲"),
        ("ID,Name\n2023001,Page", "2023001 Page"),
        ("ID,Name\n1001.0,Student A", "1001 Student A"),
    ] {
        assert_eq!(read(text).unwrap(), [student], "{text}");
    }
}

#[test]
fn a_list_in_any_code_page_is_read_rightly_or_refused() {
    for (encoding, text, student) in [
        (encoding_rs::BIG5, "學號,姓名\n1001,張三\n1002,陳大文", "1001 張三"),
        (encoding_rs::BIG5, "ID,Name\n1001,張三\n1002,陳大文\n1003,劉小明", "1001 張三"),
        (
            encoding_rs::WINDOWS_1251,
            "ID,Name\n1001,Иван Петров\n1002,Анна Смирнова",
            "1001 Иван Петров",
        ),
        (
            encoding_rs::WINDOWS_1251,
            "Номер;Имя\n1001;Иван Петров\n1002;Анна Смирнова",
            "1001 Иван Петров",
        ),
        (encoding_rs::WINDOWS_1251, "ID;Name\n1001;Иван\n1002;Анна", "1001 Иван"),
        (encoding_rs::WINDOWS_1252, "ID;Name\n1001;Jörg Müller", "1001 Jörg Müller"),
    ] {
        match read(encoding.encode(text).0) {
            Err(RosterError::UnclearEncoding) => assert_ne!(encoding, encoding_rs::WINDOWS_1252),
            read => assert_eq!(read.unwrap()[0], student, "{text}"),
        }
    }
}

#[test]
fn a_workbook_keeps_the_zeros_that_a_number_format_shows() {
    let text =
        |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = [
        text("A1", "点名册"),
        text("B2", "学号") + &text("C2", "姓名"),
        r#"<c r="B3" s="1"><v>42</v></c>"#.to_owned() + &text("C3", "学生甲"),
        r#"<c r="B4"><v>202301010102</v></c>"#.to_owned() + &text("C4", "学生乙"),
    ];
    assert_eq!(read(xlsx(&rows, "")).unwrap(), ["000042 学生甲", "202301010102 学生乙"]);
}

#[test]
fn what_cannot_be_trusted_is_refused() {
    assert!(matches!(read("学号,姓名\n\n2.02301E+11,学生甲"), Err(RosterError::RoundedId(3, _))));
    assert!(matches!(read("学号,姓名\n1001,学生甲\n1001,学生乙"), Err(RosterError::RepeatedId(_))));
    assert!(matches!(read("<html><table>"), Err(RosterError::Table(TableError::NotATable))));
    assert!(matches!(
        read(b"PK\x03\x04 cut short"),
        Err(RosterError::Table(TableError::NotATable))
    ));
    assert!(matches!(read("学号,姓名\n"), Err(RosterError::NoStudents)));
    let unclosed = read("ID,Name\n1001,\"A\n1002,B\n");
    assert!(matches!(unclosed, Err(RosterError::Table(TableError::UnclosedQuote { line: 2 }))));
    assert!(matches!(read(""), Err(RosterError::NoStudents)));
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
        assert!(matches!(read(file), Err(RosterError::Table(TableError::TooLarge))));
    }
}

#[test]
fn the_empty_cells_that_pad_an_ods_cost_nothing() {
    let padded = ods(&[(1, 1, "Name"), (1, 1, "Student A"), (1_048_574, 16_384, "")]);
    assert_eq!(read(padded).unwrap(), ["Student A"]);
}
