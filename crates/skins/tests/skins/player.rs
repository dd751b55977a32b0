//! A player with a data folder and some pictures.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbImage, RgbaImage};
use tempfile::TempDir;
use turncoat_skins::{Fault, Skin, SkinError, Skins};

pub(crate) const RED: [u8; 3] = [220, 20, 20];
pub(crate) const GREEN: [u8; 3] = [20, 200, 20];

pub(crate) struct Player(TempDir);

impl Player {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a skin `mine` of two photos, and this manifest.
    pub(crate) fn with_manifest(manifest: impl AsRef<[u8]>) -> Self {
        let player = Self::with_two_photos();
        player.save("themes/mine/theme.toml", manifest);
        player
    }

    pub(crate) fn with_two_photos() -> Self {
        let player = Self::new();
        player.save("themes/mine/black.png", plain(RED));
        player.save("themes/mine/White.JPG", encode(&RgbImage::from_pixel(30, 60, GREEN.into()), ImageFormat::Jpeg));
        player
    }

    pub(crate) fn themes(&self) -> PathBuf {
        self.0.path().join("themes")
    }

    pub(crate) fn save(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub(crate) fn skins(&self) -> Skins {
        Skins::scan(Some(&self.themes()))
    }

    pub(crate) fn mine(&self) -> Skin {
        let skins = self.skins();
        assert_eq!(skins.broken(), []);
        skins.get("mine").unwrap().clone()
    }

    /// The file and the fault that the picker names.
    pub(crate) fn complaint(&self) -> (String, Fault) {
        let skins = self.skins();
        let [SkinError { file, fault, .. }] = skins.broken() else { panic!("{:?}", skins.broken()) };
        (file.clone(), fault.clone())
    }

    pub(crate) fn folders(&self) -> usize {
        fs::read_dir(self.themes()).map_or(0, Iterator::count)
    }
}

pub(crate) fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

pub(crate) fn encode(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub(crate) fn plain(color: [u8; 3]) -> Vec<u8> {
    encode(&RgbImage::from_pixel(40, 24, color.into()), ImageFormat::Png)
}

pub(crate) fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

#[track_caller]
pub(crate) fn assert_color(picture: &RgbaImage, (x, y): (u32, u32), expected: [u8; 3]) {
    let found = picture.get_pixel(x, y).0;
    let near = found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) < 16);
    assert!(near && found[3] == 255, "{found:?} at {x},{y} is not {expected:?}");
}
