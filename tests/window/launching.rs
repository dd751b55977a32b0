//! Starting, also where something is missing.

use std::process::Output;

use bevy::math::{IRect, ivec2};
use image::RgbImage;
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

const NO_VULKAN: [(&str, &str); 2] = [("VK_DRIVER_FILES", "none.json"), ("VK_ICD_FILENAMES", "none.json")];

#[test]
fn without_a_graphics_driver_the_package_is_named() {
    let no_driver = [NO_VULKAN[0], NO_VULKAN[1], ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")];
    assert_refused(&["--screenshot", "shot.png"], &no_driver, 1, &["mesa-vulkan-drivers"]);
}

fn shows_the_felt(picture: &RgbImage) -> bool {
    picture.pixels().filter(|pixel| pixel[1] > pixel[0].saturating_add(40) && pixel[1] > pixel[2]).count() > 150_000
}

#[test]
fn without_vulkan_the_game_is_drawn_by_opengl() {
    let (home, output) = run(&["--preset", "classic", "--window", "800x600", "--screenshot", "shot.png"], &NO_VULKAN);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(shows_the_felt(&image::open(home.path().join("shot.png")).unwrap().to_rgb8()));

    let mut desktop = Desktop::new();
    desktop.environment.extend(NO_VULKAN.map(|(name, value)| (name, value.to_owned())));
    desktop.launch("--white human");
    desktop.press("Up Return");
    desktop.wait_for_title("Black 4 – 1 White");
    wait_for("the board", || shows_the_felt(&desktop.picture()).then_some(()));
    desktop.quit();
}

#[test]
fn the_window_fits_a_small_screen_and_keeps_the_size_that_the_player_gives_it() {
    let mut desktop = Desktop::with_screen("1366x768");
    desktop.launch_at_its_own_size("");
    let (place, screen) = (desktop.place(), IRect::new(0, 0, 1366, 768));
    assert!(screen.union(place) == screen && place.height() > 600, "{place:?}");

    desktop.resize(900, 560);
    wait_for("the new size", || (desktop.place().size() == ivec2(900, 560)).then_some(()));
    desktop.quit();
    desktop.launch("");
    assert_eq!(desktop.place().size(), ivec2(800, 600), "the flag decides, for this run alone");
    desktop.quit();
    desktop.launch_at_its_own_size("");
    assert_eq!(desktop.place().size(), ivec2(900, 560));
}

#[test]
fn a_window_that_was_left_maximized_opens_so() {
    let mut desktop = Desktop::with_screen("1366x768");
    let file = desktop.home.path().join("window.toml");
    let stored = "version = 1\nwidth = 900\nheight = 560\nmaximized = true\n";
    std::fs::write(&file, stored).unwrap();
    desktop.launch_at_its_own_size("--data-dir .");
    wait_for("the whole width", || (desktop.place().width() == 1366).then_some(()));
    desktop.quit();
    assert_eq!(std::fs::read_to_string(file).unwrap(), stored);
}

#[test]
fn a_size_stored_on_a_larger_screen_is_cut_to_this_one() {
    let mut desktop = Desktop::with_screen("1366x768");
    std::fs::write(desktop.home.path().join("window.toml"), include_str!("../samples/window-v1.toml")).unwrap();
    desktop.launch_at_its_own_size("--data-dir .");
    let place = desktop.place();
    assert!(place.width() == 1100 && place.max.y <= 768, "{place:?}");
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
    assert_eq!(shot.dimensions(), (800, 600));
    assert!(shows_the_felt(&shot));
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
