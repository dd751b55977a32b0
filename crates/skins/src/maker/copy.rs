//! Copies parts of other skins into a new one. The board and each side get a folder, so that no two names can clash.

use std::collections::{BTreeMap, BTreeSet};

use rules::Side;
use toml::{Table, Value};

use super::draft::{PIECE_WIDTH, to_table};
use super::{Draft, png};
use crate::folder::inner_parts;
use crate::staging::Staging;
use crate::{Mood, Part, Skin, SkinError, Tune};

/// The manifest's version that has every key which is copied.
pub(super) const VERSION: u32 = 2;

/// The manifest of all but a skin's characters, without what the draft replaces.
pub(super) fn board(skin: &Skin, draft: &Draft, staging: &Staging) -> Result<Table, SkinError> {
    let mut table = to_table(skin.manifest())?;
    table.retain(|key, _| match key {
        "order" | "black" | "white" => false,
        "background" => draft.background.is_none(),
        "music" | "title-music" | "tense-music" | "bar-seconds" => draft.music.is_none(),
        _ => true,
    });
    let mut files = Vec::new();
    for (key, value) in &mut table {
        let is_file = matches!(key.as_str(), "background" | "frame" | "board")
            || Tune::ALL.map(Tune::key).contains(&key.as_str());
        match value {
            Value::String(file) if is_file => files.push(file),
            Value::Table(sounds) => files.extend(sounds.iter_mut().filter_map(|(_, sound)| match sound {
                Value::String(file) => Some(file),
                _ => None,
            })),
            _ => {}
        }
    }
    copy_files(skin, files, &[], "board", staging)?;
    table.insert("colors".into(), to_table(skin.colors())?.into());
    Ok(table)
}

/// The table of whoever plays a side.
pub(super) fn character(skin: &Skin, side: Side, staging: &Staging) -> Result<Table, SkinError> {
    let role = skin.role(side);
    let mut table = role.member.table.clone();
    copy_files(role.home, table.files_mut().collect(), &role.figure_files()?, &side.to_string(), staging)?;
    // A mix may have set the character in a disc that suits this side.
    if skin.id() != skin.board().id() {
        let store_as_drawn = |part, name: &str| {
            let file = format!("{side}-{name}.png");
            let picture = png(skin.pixmap(part, PIECE_WIDTH)?).map_err(|fault| fault.at("", &file))?;
            staging.write(&file, &picture).map(|()| Some(file))
        };
        table.piece = store_as_drawn(Part::Piece(side), "piece")?;
        if role.member.table.portraits().next().is_some() {
            let portraits = [&mut table.portrait, &mut table.pleased, &mut table.dismayed, &mut table.celebrating];
            for (portrait, mood) in portraits.into_iter().zip(Mood::ALL) {
                *portrait = store_as_drawn(Part::Portrait(side, mood), &format!("{mood:?}").to_lowercase())?;
            }
        }
        table.rim = Some(false);
    }
    to_table(&table)
}

/// Copies files into `folder`, and gives the `named` ones their new names. They keep their places towards each other,
/// but lose the folders that they all share, so that a copy of a copy lies no deeper.
fn copy_files(
    from: &Skin,
    named: Vec<&mut String>,
    others: &[&str],
    folder: &str,
    staging: &Staging,
) -> Result<(), SkinError> {
    let files: BTreeSet<&str> = named.iter().map(|file| file.as_str()).chain(others.iter().copied()).collect();
    let parts = |file| inner_parts(file).map_err(|fault| fault.at(from.id(), file));
    let paths = files.iter().map(|&file| parts(file)).collect::<Result<Vec<_>, _>>()?;
    let is_shared = |depth: &usize| paths.iter().all(|path| depth + 1 < path.len() && path[*depth] == paths[0][*depth]);
    let shared = (0..paths.first().map_or(0, Vec::len)).take_while(is_shared).count();
    let mut copies = BTreeMap::new();
    for (&file, path) in files.iter().zip(&paths) {
        let copy = format!("{folder}/{}", path[shared..].join("/"));
        staging.write(&copy, &from.read(file)?)?;
        copies.insert(file.to_owned(), copy);
    }
    for file in named {
        *file = copies[file.as_str()].clone();
    }
    Ok(())
}
