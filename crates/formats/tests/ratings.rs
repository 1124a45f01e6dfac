use sumlens_formats::ratings::{Error, Layout, read};

#[test]
fn tables_read_alike_however_they_were_saved() {
    let expected = [[10.0, 7.5, 0.0], [4.0, 5.0, 6.0]].map(|row| row.map(Some).to_vec());
    for (table, names) in [
        ("10\t7.5\t0\n4\t5\t6\n", ""),
        ("10,7.5,0\r\n\r\n4,5,6\r\n,,\r\n", ""),
        ("10  7,5  0\n4    5  6", ""),
        ("Our ratings, May\n\nJudge;1;2;3\nAna;10;7,5;0\nBen;4;5;6", "AnaBen"),
        ("Ana,Sentence,Ben,Notes\n10,1,4,sure\n7.5,2,5,\n0,3,6,", "AnaBen"),
        ("Sentence,Ana,Ben\n,points,points\n1,10,4\n2,7.5,5\n3,0,6", "pointspoints"),
        ("Sentence\tAna\tBen\n1\t10\t4\n2\t7,5\t5\n3\t0\t6", "AnaBen"),
        ("No.,Text,Ana,Ben,\n1,\"Yes, we\nagree.\",10,4,\n2,So.,\"7,5\",5,\n3,Well.,0,6,", "AnaBen"),
    ] {
        let ratings = read(table, 3, Layout::RowIsJudge).unwrap_or_else(|error| panic!("{table}: {error}"));
        assert_eq!((&ratings.by_judge[..], &*ratings.names.concat()), (&expected[..], names), "{table}");
    }
}

#[test]
fn a_square_table_follows_its_heading_or_else_the_usual_layout() {
    let first_judge = |table| read(table, 2, Layout::RowIsSentence).unwrap().by_judge.remove(0);
    assert_eq!(first_judge("1\t\n3\t4"), [Some(1.0), Some(3.0)]);
    assert_eq!(first_judge("JUDGE\tS1\tS2\nAna\t1\t\nBen\t3\t4"), [Some(1.0), None]);
}

#[test]
fn a_fault_names_its_cell_or_size() {
    let fault = |table: &str| read(table, 3, Layout::RowIsJudge).unwrap_err();
    assert_eq!(fault("Title\n\n1,2,3\n\n4,11,6"), Error::Cell { row: 5, column: 2, cell: "11".into() });
    assert_eq!(fault("1\t2\t3\nx\t5\t6"), Error::Cell { row: 2, column: 1, cell: "x".into() });
    assert_eq!(fault("1,2\n3,4"), Error::Size { rows: 2, columns: 2, sentences: 3 });
    assert_eq!(fault("1,2,3\n4,5"), Error::ShortRow { row: 2, found: 2, expected: 3 });
    assert_eq!(fault(&"1,2,3\n".repeat(51)), Error::TooMany(51));
    assert_eq!(fault("none"), Error::Empty);
}

#[test]
fn a_column_with_decimal_commas_is_one_judge_and_a_numbering_is_none() {
    let judges = |text| read(text, 3, Layout::RowIsJudge).unwrap().by_judge;
    for text in [
        "7,5\n8\n2,5",
        "7,5\r\n8,0\r\n2,5\r\n",
        "Ana\n7,5\n8\n2,5",
        ",Ana,Mean\n0,7.5,7.5\n1,8,8\n2,2.5,2.5",
        "Sentence,Ana\n2,8\n1,7.5\n3,2.5",
        "Sentence no.\tAna\n1\t7,5\n2\t8\n3\t2,5",
    ] {
        assert_eq!(judges(text), [[Some(7.5), Some(8.0), Some(2.5)]], "{text}");
    }
    assert_eq!(read("1,2,3\n7.5,8,2.5", 3, Layout::RowIsJudge), Err(Error::Numbering));
    assert_eq!(read("0,1,2,3,4\n7,8,2,1,1", 5, Layout::RowIsJudge).unwrap().by_judge.len(), 1);
    for text in ["7,5\n8,9\n2,3", "Ana,Bo\n7,5\n8,5\n2,5"] {
        assert_eq!(judges(text).len(), 2, "{text}");
    }
}
