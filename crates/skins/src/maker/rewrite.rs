//! Changes a manifest line by line, so that its author's comments and order survive.

use std::collections::BTreeSet;

use toml::{Table, Value};

/// A text that says `after`, made from the one that says `before`. One that is not written with a line for each key and
/// a header for each table is written anew.
pub(super) fn rewrite(text: &str, before: &Table, after: &Table) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    change_table(&mut lines, None, before, after);
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let changed = lines.join(line_end) + line_end;
    if changed.parse::<Table>().is_ok_and(|said| said == *after) { changed } else { after.to_string() }
}

fn change_table(lines: &mut Vec<String>, header: Option<&str>, before: &Table, after: &Table) {
    let keys: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    for key in keys.into_iter().filter(|&key| before.get(key) != after.get(key)) {
        match after.get(key) {
            Some(Value::Table(inner)) if header.is_none() => {
                let old = before.get(key).and_then(Value::as_table).cloned().unwrap_or_default();
                change_table(lines, Some(&format!("[{key}]")), &old, inner);
            }
            value => change_line(lines, header, key, value),
        }
    }
}

fn change_line(lines: &mut Vec<String>, header: Option<&str>, key: &str, value: Option<&Value>) {
    let start = header.map_or(0, |header| {
        1 + lines.iter().position(|line| line.trim_start().starts_with(header)).unwrap_or_else(|| {
            lines.extend([String::new(), header.to_owned()]);
            lines.len() - 1
        })
    });
    let length = lines[start..].iter().take_while(|line| !line.trim_start().starts_with('[')).count();
    let table = &lines[start..start + length];
    let old = table.iter().position(|line| line.split_once('=').is_some_and(|(name, _)| name.trim() == key));
    let place = match old {
        Some(at) => start + at..start + at + 1,
        None => {
            let end = start + table.iter().rposition(|line| line.contains('=')).map_or(0, |last| last + 1);
            end..end
        }
    };
    lines.splice(place, value.map(|value| format!("{key} = {value}")));
}
