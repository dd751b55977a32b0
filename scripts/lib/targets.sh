# shellcheck shell=bash
# Sourced by the scripts that compile for another system.

readonly TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/turncoat
readonly CONDA_RUST=1.96.0

has_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]]
}

# need_target TRIPLE: leaves a Rust on PATH that has this target's standard library. If yours lacks it, and micromamba
# is at hand, conda-forge's Rust is put in a cache folder; otherwise rustup adds the target to yours.
need_target() {
    has_target "$1" && return
    if ! command -v micromamba >/dev/null; then
        rustup target add "$1"
        return
    fi
    local prefix=$TOOLS/rust verb=install host
    host=$(rustc --print host-tuple)
    [[ -d $prefix ]] || verb=create
    export PATH=$prefix/bin:$PATH
    hash -r
    has_target "$1" && return
    echo "Installing Rust $CONDA_RUST for $1 in $prefix" >&2
    micromamba "$verb" --yes --quiet --no-deps --prefix "$prefix" --channel conda-forge \
        "rust=$CONDA_RUST" "rust-std-$host=$CONDA_RUST" "rust-std-$1=$CONDA_RUST"
    hash -r
}
