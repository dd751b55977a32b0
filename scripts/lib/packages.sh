# shellcheck shell=bash
# Sourced by the other scripts: installs the system packages that they lack.

# shellcheck disable=SC2034 # The scripts that source this file choose among these lists.
{
    BUILD_PACKAGES=(gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev libfontconfig-dev)
    RUN_PACKAGES=(libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers)
    WINDOW_PACKAGES=(xvfb xauth xdotool openbox imagemagick)
    TOGETHER_PACKAGES=(iproute2 zbar-tools)
}

# need_packages NAME...: Debian's names. Elsewhere it only says what is needed.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        name_for_other_systems "$@"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if ! dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

name_for_other_systems() {
    [[ $(uname) == Linux ]] || return 0
    cat >&2 <<TEXT
This is not Debian or Ubuntu, so nothing is installed for you. By Debian's names, this needs:
  $*
To build and play:
  Fedora: gcc pkgconf alsa-lib-devel systemd-devel wayland-devel libxkbcommon-devel libxkbcommon-x11 fontconfig-devel
          libXcursor libXi libXrandr vulkan-loader mesa-vulkan-drivers
  Arch:   base-devel alsa-lib systemd-libs wayland libxkbcommon-x11 fontconfig libxcursor libxi libxrandr
          vulkan-icd-loader, and your card's Vulkan driver or vulkan-swrast
TEXT
}

need_rust() {
    command -v cargo >/dev/null && return
    echo "Rust is missing: install it with rustup, or from your system's packages (version 1.95 or later)." >&2
    return 1
}

need_node() {
    command -v npm >/dev/null || need_packages nodejs npm
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm --prefix web ci --no-audit --no-fund
}

# Chromium, and what drives it. CHROMIUM may name another build.
need_browser() {
    need_node
    [[ -n ${CHROMIUM:-} ]] || command -v chromium >/dev/null || need_packages chromium
    CHROMIUM=${CHROMIUM:-$(command -v chromium)}
    export CHROMIUM
}
