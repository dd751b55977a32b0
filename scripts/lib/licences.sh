# shellcheck shell=bash
# Sourced by the scripts that make something to hand out. Needs jq.

# Prints a line for each crate that PACKAGE... link on TRIPLE: its folder, a tab, and its description.
# linked_crates TRIPLE PACKAGE...
linked_crates() {
    local triple=$1 linked
    shift
    linked=$(cargo tree --locked --target "$triple" "${@/#/--package=}" --edges normal,no-proc-macro --prefix none)
    cargo metadata --locked --format-version 1 --filter-platform "$triple" | jq -r --rawfile linked <(echo "$linked") '
        ($linked | split("\n") | map(split(" ")[:2] | join(" "))) as $linked
        | .packages | sort_by(.name)[] | select(.source and ("\(.name) v\(.version)" | IN($linked[])))
        | [ (.manifest_path | rtrimstr("/Cargo.toml")),
            ([ "\(.name) \(.version)", .license, .repository, (.authors | map(sub(" *<.*"; "")) | join(", ")) ]
             | map(select(. and . != "")) | join("; ")) ]
        | @tsv'
}

rule() {
    printf '\n%s\n%s\n\n' "================================================================================" "$1"
}

# Prints the licences of the game, its fonts and its crates, each distinct text once.
# licences TRIPLE PACKAGE...
licences() {
    local crates folder crate file sum sums=()
    local -A texts=() users=()
    crates=$(linked_crates "$@") || return
    for file in LICENSE CREDITS.md assets/fonts/*-OFL.txt; do
        rule "$file"
        cat "$file"
    done
    rule "Rust crates: name, licence, source and authors. The Rust standard library is under MIT OR Apache-2.0."
    cut -f2 <<<"$crates"
    echo
    echo "The crates are unchanged. Where one brings no text of its own, the standard text of its licence applies;"
    echo "that of the MPL-2.0 is at https://mozilla.org/MPL/2.0/."
    while IFS=$'\t' read -r folder crate; do
        while read -r sum file; do
            [[ -v texts[$sum] ]] || sums+=("$sum")
            texts[$sum]=$file
            users[$sum]+="${users[$sum]:+, }${crate%%;*}"
        done < <(find "$folder" -maxdepth 2 -type f -iregex '.*/\(licen[cs]e\|copying\|copyright\|notice\|unlicense\)[^/]*' \
            -not -name '*.rs' -exec sha256sum {} + | sort -k2)
    done <<<"$crates"
    for sum in "${sums[@]}"; do
        rule "$(fold -sw 120 <<<"For ${users[$sum]}")"
        cat "${texts[$sum]}"
    done
}
