//! A whole table as one JSON object, in each way that pandas and Hugging Face's libraries write one.

use serde_json::value::RawValue;

use super::json::Object;

/// An object for each row. `None` if the text is not such a table, as one row with lists in it is not.
pub(super) fn rows(text: &str) -> Option<Vec<String>> {
    let Object(fields) = serde_json::from_str(text).ok()?;
    let field = |name: &str| fields.iter().find(|it| it.0 == name).map(|it| it.1);
    if let (Some(columns), Some(data)) = (field("columns"), field("data")) {
        let columns = array(columns)?;
        return array(data)?
            .into_iter()
            .map(|row| Some(object(columns.iter().map(|it| name(it)).zip(array(row)?))))
            .collect();
    }
    by_column(&fields).or_else(|| records(&fields)).or_else(|| with_labels(&fields))
}

/// Why an object that holds nothing but columns gave no rows. Read as one row, it would be scored as one long text.
pub(super) fn mismatch(text: &str) -> Option<String> {
    let Object(fields) = serde_json::from_str(text).ok()?;
    let sizes: Vec<_> =
        fields.iter().map(|(name, value)| Some((name, entries(value)?.len()))).collect::<Option<_>>()?;
    let ((first, rows), (other, others)) = (sizes.first()?, sizes.iter().find(|it| it.1 != sizes[0].1)?);
    Some(format!("its column “{first}” has {rows} values, but “{other}” has {others}"))
}

/// `{"a": [1, 2]}`, `{"a": {"0": 1, "1": 2}}`, or turned over, `{"0": {"a": 1}, "1": {"a": 2}}`.
fn by_column(fields: &[(String, &RawValue)]) -> Option<Vec<String>> {
    let columns: Vec<_> = fields.iter().map(|(_, value)| entries(value)).collect::<Option<_>>()?;
    let keys = || columns[0].iter().map(|it| &it.0);
    if columns.is_empty() || !columns.iter().all(|column| column.iter().map(|it| &it.0).eq(keys())) {
        return None;
    }
    let is_numbering = |mut names: Box<dyn Iterator<Item = &String> + '_>| {
        names.all(|it| it.contains(|c: char| c.is_ascii_digit()))
    };
    let is_list_of_rows = columns.len() == 1 && columns[0].iter().all(|it| it.1.get().starts_with('{'));
    if is_list_of_rows {
        None
    } else if is_numbering(Box::new(fields.iter().map(|it| &it.0))) && !is_numbering(Box::new(keys())) {
        Some(
            fields
                .iter()
                .zip(&columns)
                .map(|((id, _), cells)| with_id(id, cells.iter().map(|it| (it.0.clone(), it.1))))
                .collect(),
        )
    } else {
        let cells = |at: usize| {
            fields.iter().zip(&columns).map(move |((name, _), column)| (name.clone(), column[at].1))
        };
        Some(keys().enumerate().map(|(at, id)| with_id(id, cells(at))).collect())
    }
}

/// `{"model": "bart", "predictions": […], "references": […]}`, where each label holds for every row.
fn with_labels(fields: &[(String, &RawValue)]) -> Option<Vec<String>> {
    const MAX_LABEL_BYTES: usize = 60;
    let (columns, labels): (Vec<_>, Vec<_>) =
        fields.iter().cloned().partition(|it| it.1.get().starts_with('['));
    let is_table = columns.len() > 1 && labels.iter().all(|it| it.1.get().len() <= MAX_LABEL_BYTES);
    let rows = by_column(&columns).filter(|rows| is_table && rows.len() > 1)?;
    let labels = object(labels.into_iter());
    Some(rows.iter().map(|row| format!("{},{}", &labels[..labels.len() - 1], &row[1..])).collect())
}

/// `{"data": [{…}, {…}]}`, with nothing beside it that could be a text to score.
fn records(fields: &[(String, &RawValue)]) -> Option<Vec<String>> {
    const NAMES: [&str; 6] = ["data", "rows", "records", "results", "examples", "samples"];
    let (_, rows) = fields.iter().find(|it| fields.len() == 1 || NAMES.contains(&&*it.0))?;
    array(rows)?.into_iter().map(|row| row.get().starts_with('{').then(|| row.get().into())).collect()
}

fn array(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

/// Those of an array are named by their positions.
fn entries(value: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    let numbered = |values: Vec<_>| (0..).map(|at: usize| at.to_string()).zip(values).collect();
    array(value)
        .map(numbered)
        .or_else(|| serde_json::from_str(value.get()).ok().map(|Object(entries)| entries))
}

fn name(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into())
}

/// A key that does more than count the rows is kept.
fn with_id<'a>(id: &str, cells: impl Iterator<Item = (String, &'a RawValue)>) -> String {
    let id = serde_json::value::to_raw_value(id).ok().filter(|_| id.parse::<usize>().is_err());
    let cells: Vec<(String, &RawValue)> = cells.collect();
    object(id.iter().map(|id| ("index".into(), &**id)).chain(cells))
}

fn object<'a>(cells: impl Iterator<Item = (String, &'a RawValue)>) -> String {
    let field = |(name, value): (String, &RawValue)| format!("{}:{value}", serde_json::Value::from(name));
    format!("{{{}}}", cells.map(field).collect::<Vec<_>>().join(","))
}
