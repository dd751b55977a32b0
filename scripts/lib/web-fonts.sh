# shellcheck shell=bash
# Sourced by scripts/web: cuts the fonts that the page fetches when a name needs them, from the system's Noto Sans.
# src/app/web/fonts.rs has the same names and ranges.

# cut_font FILE FAMILY RANGES [HB_SUBSET_FLAG...]
cut_font() {
    local source
    source=$(fc-list --format '%{index} %{file}\n' "$2:style=Bold" | sort | head -n1)
    if [[ -z $source ]]; then
        echo "web: the font $2 Bold is not installed" >&2
        return 1
    fi
    hb-subset --face-index "${source%% *}" --font-file "${source#* }" --unicodes "$3" --no-hinting \
        --name-IDs '*' --output-file "$1" "${@:4}"
}

# cut_fonts FOLDER
cut_fonts() {
    need_packages fontconfig fonts-noto-core fonts-noto-cjk libharfbuzz-bin
    mkdir -p "$1"
    cut_font "$1/greek.otf" "Noto Sans" 370-3ff
    cut_font "$1/hebrew.otf" "Noto Sans Hebrew" 590-5ff
    cut_font "$1/arabic.otf" "Noto Sans Arabic" 600-6ff
    cut_font "$1/devanagari.otf" "Noto Sans Devanagari" 900-97f
    cut_font "$1/thai.otf" "Noto Sans Thai" e00-e7f
    cut_font "$1/kana.otf" "Noto Sans CJK JP" 3000-30ff,ff00-ffef
    cut_font "$1/hangul.otf" "Noto Sans CJK KR" 3130-318f,ac00-d7af
    # Without the forms of other regions, which would double it.
    cut_font "$1/han.otf" "Noto Sans CJK JP" 4e00-9fff,f900-faff --layout-features ''
}
