//! Starting, also where something is missing.

use std::process::Output;

use tempfile::TempDir;

use crate::desktop::{Desktop, GAME, isolated, wait_for};

fn run(flags: &[&str], environment: &[(&str, &str)]) -> (TempDir, Output) {
    let home = TempDir::new().unwrap();
    let output = isolated(GAME, home.path()).args(flags).envs(environment.iter().copied()).output().unwrap();
    (home, output)
}

#[track_caller]
fn assert_refused(flags: &[&str], environment: &[(&str, &str)], code: i32, words: &[&str]) -> String {
    let (_, output) = run(flags, environment);
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(code), "{errors}");
    assert!(words.iter().all(|word| errors.contains(word)), "{errors}");
    errors
}

#[test]
fn without_a_display_one_line_points_to_the_other_ways() {
    for environment in [&[][..], &[("DISPLAY", "no display")], &[("WAYLAND_DISPLAY", "gone")]] {
        let errors = assert_refused(&[], environment, 1, &["no display", "--screenshot", "turncoat-cli play"]);
        assert_eq!(errors.lines().count(), 1);
    }
}

#[test]
fn without_a_graphics_driver_the_package_is_named() {
    let no_driver = [("VK_DRIVER_FILES", "none.json"), ("VK_ICD_FILENAMES", "none.json")];
    assert_refused(&["--screenshot", "shot.png"], &no_driver, 1, &["mesa-vulkan-drivers"]);
}

#[test]
fn bad_flags_name_their_cause() {
    assert_refused(&["--size", "7"], &[], 2, &["even number from 4 to 16"]);
    assert_refused(&["--window", "big"], &[], 2, &["1280x800"]);
    assert_refused(&["--white", "genius"], &[], 2, &["champion"]);
    assert_refused(&["--moves", "f5f5"], &[], 1, &["move 2, f5"]);
    assert_refused(&["--theme", "tartan"], &[], 1, &["tartan", "classic"]);
    assert_refused(&["missing.sgf"], &[], 1, &["cannot open missing.sgf"]);
    assert_refused(&["--screenshot", "no/such/folder.png", "--window", "320x320"], &[], 1, &["cannot write no/such"]);
}

#[test]
fn a_screenshot_needs_no_display_no_assets_and_stores_nothing() {
    let (home, output) =
        run(&["--preset", "classic", "--window", "800x600", "--data-dir", "data", "--screenshot", "shot.png"], &[]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let shot = image::open(home.path().join("shot.png")).unwrap().to_rgb8();
    let green = shot.pixels().filter(|pixel| pixel[1] > pixel[0].saturating_add(40) && pixel[1] > pixel[2]).count();
    assert_eq!(shot.dimensions(), (800, 600));
    assert!(green > 150_000, "the felt covers {green} pixels");
    assert!(storage::Store::open(Some(&home.path().join("data"))).current().is_none());
}

#[test]
fn the_window_has_an_icon_without_a_desktop_entry() {
    let mut desktop = Desktop::new();
    desktop.launch("");
    let window = desktop.output("xdotool", &["getwindowfocus"]);
    let size = || desktop.output("xprop", &["-id", &window, "-notype", "32c", "$0x$1", "_NET_WM_ICON"]);
    wait_for("the icon", || size().ends_with("64x64").then_some(()));
}
