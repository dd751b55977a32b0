//! Chooses the folder that the built-in skins are embedded from. A web page fetches their tunes when it wants them, so
//! for that target the folder is a copy in which each tune is an empty file.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo cannot see what `include_dir!` reads.
    println!("cargo::rerun-if-changed=../../assets/themes");
    println!("cargo::rerun-if-changed=../../assets/voyage/islands");
    let mut themes = folder_in("CARGO_MANIFEST_DIR").join("../../assets/themes");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        let copy = folder_in("OUT_DIR").join("themes");
        // A skin that was removed must not live on here.
        if copy.exists() {
            fs::remove_dir_all(&copy)?;
        }
        copy_without_tunes(&themes, &copy, 0)?;
        themes = copy;
    }
    println!("cargo::rustc-env=BUILT_IN_THEMES={}", themes.display());
    Ok(())
}

fn folder_in(variable: &str) -> PathBuf {
    env::var_os(variable).expect("Cargo sets it").into()
}

/// The tunes are the Ogg files that lie directly in a skin's folder, at depth 1. A test holds the skins to that.
fn copy_without_tunes(from: &Path, to: &Path, depth: usize) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        if source.is_dir() {
            copy_without_tunes(&source, &target, depth + 1)?;
        } else if depth == 1 && source.extension().is_some_and(|ending| ending == "ogg") {
            fs::write(target, [])?;
        } else {
            fs::copy(source, target)?;
        }
    }
    Ok(())
}
