//! Cargo cannot see what `include_dir!` reads.

fn main() {
    println!("cargo::rerun-if-changed=../../web/guest");
    println!("cargo::rerun-if-changed=../../assets/icons");
}
