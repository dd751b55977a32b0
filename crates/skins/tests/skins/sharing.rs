//! Skins as zip files.

use std::io::{Cursor, Write};

use rules::Side;
use turncoat_skins::{Fault, Part, Skins, install_zip, install_zip_file, limits};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::player::{Player, RED, plain};

/// An archive of two pieces in `folder`, and whatever `more` adds.
fn zipped(folder: &str, more: impl FnOnce(&mut ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for side in Side::BOTH {
        zip.start_file(format!("{folder}{side}.png"), SimpleFileOptions::default()).unwrap();
        zip.write_all(&plain(RED)).unwrap();
    }
    more(&mut zip);
    zip.finish().unwrap().into_inner()
}

fn add_picture(zip: &mut ZipWriter<Cursor<Vec<u8>>>, name: &str) {
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(&plain(RED)).unwrap();
}

fn of_pictures(names: &[&str]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    names.iter().for_each(|name| add_picture(&mut zip, name));
    zip.finish().unwrap().into_inner()
}

fn with_empty_file(name: &str) -> Vec<u8> {
    zipped("", |zip| zip.start_file(name, SimpleFileOptions::default()).unwrap())
}

/// Why an archive is refused, having left nothing behind.
fn refusal(archive: &[u8]) -> Fault {
    let player = Player::new();
    let fault = install_zip(&player.themes(), archive).unwrap_err().fault;
    assert_eq!(player.folders(), 0);
    fault
}

#[test]
fn a_friend_gets_the_same_skin_and_none_of_the_other_files() {
    let (player, friend) = (Player::with_manifest("name = 'Pets'\nboard = './black.png'"), Player::new());
    player.save("themes/mine/diary.txt", "private");
    let archive = player.mine().export_zip().unwrap();
    assert_eq!(ZipArchive::new(Cursor::new(&archive)).unwrap().len(), 3);
    let copy = install_zip(&friend.themes(), &archive).unwrap();
    assert_eq!(copy.id(), "pets");
    assert!(Part::all().all(|part| copy.picture(part, 24) == player.mine().picture(part, 24)));
}

#[test]
fn a_built_in_skin_installs_as_a_copy_to_edit() {
    let (player, archive) = (Player::new(), Skins::scan(None).fallback().export_zip().unwrap());
    assert_eq!(install_zip(&player.themes(), &archive).unwrap().id(), "classic-2");
    assert_eq!(install_zip(&player.themes(), &archive).unwrap().id(), "classic-3");
}

#[test]
fn archives_from_any_file_manager_install() {
    for (folder, id) in [("", "skin"), ("./", "skin"), ("Pets/", "pets"), ("a/Pets/", "pets"), ("Pets\\", "pets")] {
        let player = Player::new();
        let archive =
            zipped(folder, |zip| zip.start_file("__MACOSX/theme.toml", SimpleFileOptions::default()).unwrap());
        assert_eq!(install_zip(&player.themes(), &archive).unwrap().id(), id);
    }
}

#[test]
fn an_archive_writes_nothing_outside_its_folder() {
    for name in ["../x", "a/../../x", "/x", "..\\x", "C:x", ".git/../../x", "__MACOSX/../../x", "../x:Zone.Identifier"]
    {
        assert_eq!(refusal(&with_empty_file(name)), Fault::OutsideFolder, "{name}");
    }
    let linked = zipped("", |zip| zip.add_symlink("up", "..", SimpleFileOptions::default()).unwrap());
    assert_eq!(refusal(&linked), Fault::OutsideFolder);
}

#[test]
fn an_archive_past_a_limit_is_refused() {
    let crowded =
        zipped("", |zip| (0..1000).for_each(|n| zip.start_file(format!("{n}"), SimpleFileOptions::default()).unwrap()));
    assert_eq!(refusal(&crowded), Fault::TooManyParts { limit: limits::ARCHIVE_ENTRIES });
    let naming_a_deep_file = zipped("", |zip| {
        add_picture(zip, "a/b/c/d/e.png");
        zip.start_file("theme.toml", SimpleFileOptions::default()).unwrap();
        zip.write_all(b"board = 'a/b/c/d/e.png'").unwrap();
    });
    assert_eq!(refusal(&naming_a_deep_file), Fault::TooDeep { limit: 4 });

    let stating = |size: u32| {
        let mut archive = zipped("", |_| {});
        let listing = archive.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        archive[listing + 24..listing + 28].copy_from_slice(&size.to_le_bytes());
        refusal(&archive)
    };
    assert_eq!(stating(1 << 30), Fault::TooManyBytes { limit: limits::FILE_BYTES });
    assert!(matches!(stating(5), Fault::DamagedZip(_)));
}

#[test]
fn an_archive_that_is_not_one_sound_skin_is_refused() {
    assert!(matches!(refusal(b"not a zip file"), Fault::DamagedZip(_)));
    assert_eq!(refusal(&with_empty_file("other/black.png")), Fault::NotOneSkin);
    assert_eq!(refusal(&with_empty_file("white.jpg")), Fault::NotAPicture);
}

#[test]
fn clutter_is_skipped_and_never_written() {
    let archive = zipped("pets/", |zip| {
        for name in [
            "pets/.git/refs/remotes/origin/old/theme.toml",
            "pets/.gitignore",
            "pets/black.png:Zone.Identifier",
            "pets/black.png\u{f03a}Zone.Identifier",
            "pets/._black.png",
            "pets/.DS_Store",
            "pets/Thumbs.db",
            "pets/Desktop.ini",
            "pets/@eaDir/black.png",
            "pets/__MACOSX/black.png",
            "pets/drafts/a/b/c/d/e.png",
            "pets/LICENSE",
        ] {
            add_picture(zip, name);
        }
        zip.add_symlink("pets/.git/hooks", "../hooks", SimpleFileOptions::default()).unwrap();
        for number in 0..2 * limits::ARCHIVE_ENTRIES {
            zip.add_directory(format!("pets/.git/objects/{number}"), SimpleFileOptions::default()).unwrap();
        }
    });
    let player = Player::new();
    install_zip(&player.themes(), &archive).unwrap();
    let written = std::fs::read_dir(player.themes().join("pets")).unwrap();
    let mut written: Vec<_> = written.map(|entry| entry.unwrap().file_name()).collect();
    written.sort();
    assert_eq!(written, ["LICENSE", "black.png", "white.png"]);
}

#[test]
fn a_skin_installs_from_any_depth() {
    let archive = zipped("home/ann/.local/share/turncoat/themes/Pets: the sequel/", |_| {});
    assert_eq!(install_zip(&Player::new().themes(), &archive).unwrap().id(), "pets-the-sequel");
}

#[test]
fn a_flat_archive_is_named_after_its_file() {
    let player = Player::new();
    let install = |names| install_zip_file(&player.themes(), &player.save("my-cats.zip", of_pictures(names))).unwrap();
    assert_eq!(install(&["black.png", "white.png"]).id(), "my-cats");
    assert_eq!(install(&["tom.jpg", "felix.jpg", "originals/tom.jpg"]).id(), "my-cats-2");
    assert_eq!(install(&["Pets/tom.jpg", "Pets/felix.jpg"]).id(), "pets");
}

#[test]
fn unnamed_pictures_keep_their_sides_when_shared() {
    let (player, friend) = (Player::new(), Player::new());
    player.save("themes/mine/cat.png", plain(RED));
    player.save("themes/mine/dog.png", plain([0, 0, 200]));
    let copy = install_zip(&friend.themes(), &player.mine().export_zip().unwrap()).unwrap();
    assert!(Part::all().all(|part| copy.picture(part, 24) == player.mine().picture(part, 24)));
}

#[test]
fn an_archive_of_other_pictures_is_told_what_is_wrong() {
    assert_eq!(refusal(&of_pictures(&["a.png", "b.png", "c.png"])), Fault::NotTwoPictures { found: 3 });
    assert_eq!(refusal(&of_pictures(&["x/a.png", "x/b.png", "y/a.png", "y/b.png"])), Fault::NotOneSkin);
}
