//! Saving over a symbolic link.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::net::UnixListener;

use turncoat_storage::{Settings, write_file};

use crate::Home;

fn mode(home: &Home, name: &str) -> u32 {
    home.path().join(name).metadata().unwrap().permissions().mode() & 0o777
}

fn set_mode(home: &Home, name: &str, mode: u32) {
    fs::set_permissions(home.path().join(name), Permissions::from_mode(mode)).unwrap();
}

#[test]
fn linked_settings_are_saved_in_their_target_which_keeps_its_mode() {
    let home = Home::new();
    home.write("dotfile", "version = 1\nfull_screen = 7\n");
    set_mode(&home, "dotfile", 0o600);
    symlink("dotfile", home.path().join("settings.toml")).unwrap();
    home.run().update::<Settings>(|settings| settings.music = false);
    assert!(home.path().join("settings.toml").is_symlink());
    assert!(String::from_utf8(home.read("dotfile")).unwrap().contains("music = false"));
    assert_eq!(mode(&home, "dotfile"), 0o600);
}

#[test]
fn a_chain_of_links_to_nothing_makes_an_ordinary_file_at_its_end() {
    let home = Home::new();
    fs::create_dir(home.path().join("games")).unwrap();
    symlink("games/second", home.path().join("first")).unwrap();
    symlink("../end", home.path().join("games/second")).unwrap();
    write_file(&home.path().join("first"), b"f5").unwrap();
    home.write("ordinary", "");
    assert_eq!((home.read("end"), mode(&home, "end")), (b"f5".to_vec(), mode(&home, "ordinary")));
    assert!(home.path().join("first").is_symlink() && home.path().join("games/second").is_symlink());
}

#[test]
fn a_file_that_has_the_mode_of_a_link_loses_it() {
    let home = Home::new();
    home.write("game", "");
    let ordinary = mode(&home, "game");
    set_mode(&home, "game", 0o777);
    write_file(&home.path().join("game"), b"f5").unwrap();
    assert_eq!(mode(&home, "game"), ordinary);
}

#[test]
fn a_circle_of_links_is_an_error() {
    let home = Home::new();
    symlink("circle", home.path().join("circle")).unwrap();
    assert!(write_file(&home.path().join("circle"), b"f5").is_err());
    assert!(home.path().join("circle").is_symlink());
}

#[test]
fn a_target_that_is_no_file_is_never_replaced() {
    let home = Home::new();
    let _listener = UnixListener::bind(home.path().join("socket")).unwrap();
    symlink("socket", home.path().join("link")).unwrap();
    assert!(write_file(&home.path().join("link"), b"f5").is_err());
    assert!(home.path().join("socket").metadata().unwrap().file_type().is_socket());
}

#[test]
fn a_link_outlasts_the_setting_aside_of_its_target() {
    let home = Home::new();
    home.write("dotfile", b"\xff");
    symlink("dotfile", home.path().join("settings.toml")).unwrap();
    home.run().update::<Settings>(|settings| settings.music = false);
    assert!(home.path().join("settings.toml").is_symlink());
    assert!(String::from_utf8(home.read("dotfile")).unwrap().contains("music = false"));
    assert_eq!(home.read("settings.toml.damaged-1"), b"\xff");
}
