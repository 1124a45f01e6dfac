//! Prints a table as it is read: `show FILE...`, or `show FILE... --to OUT` to convert it.

use std::error::Error;
use std::process::ExitCode;

use sumlens_tables::{File, Format, Options, guess_roles, read, write};

fn main() -> ExitCode {
    show().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn show() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (names, target) = match &*arguments {
        [names @ .., flag, target] if flag == "--to" => (names, Some(target)),
        names => (names, None),
    };
    let load = |name: &String| std::fs::read(name).map(|bytes| File::new(name, bytes));
    let files = names.iter().map(load).collect::<Result<Vec<_>, _>>()?;
    let start = std::time::Instant::now();
    let table = read(&files, &Options::default())?;
    let roles = guess_roles(&table);
    table.notes.iter().for_each(|note| eprintln!("{note}"));
    if let Some(target) = target {
        let reading = start.elapsed();
        std::fs::write(target, write(&table, Format::of_name(target).ok_or("unknown extension")?)?)?;
        eprintln!(
            "{} rows read in {reading:.2?}, written in {:.2?}",
            table.rows.len(),
            start.elapsed() - reading
        );
        return Ok(());
    }
    println!("{:?}\n{roles:?}", table.columns);
    for row in &table.rows {
        let shown = row.cells.iter().map(|it| table.number(it).map_or(it.text(), |it| it.to_string().into()));
        println!("{:?} {}", shown.collect::<Vec<_>>(), row.fault.as_deref().unwrap_or_default());
    }
    Ok(())
}
