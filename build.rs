//! Embedded assets are no source files, so Cargo has to be told to watch them.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
