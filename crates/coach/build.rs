//! Cargo cannot see what `include_dir!` reads, so it is told here.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/voyage");
}
