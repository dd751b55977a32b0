//! Checks for a display, and says what to do where there is none.

#[cfg(not(target_os = "linux"))]
pub(super) fn display() -> anyhow::Result<()> {
    Ok(())
}

/// Tries the display that the windowing library would choose.
#[cfg(target_os = "linux")]
pub(super) fn display() -> anyhow::Result<()> {
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    use anyhow::ensure;

    const INSTEAD: &str = "use --screenshot FILE.png for a picture, or turncoat-cli play for a game in the terminal";
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    if variable("WAYLAND_SOCKET").is_some() {
        return Ok(());
    }
    if let Some(name) = variable("WAYLAND_DISPLAY") {
        let socket = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(&name);
        ensure!(UnixStream::connect(socket).is_ok(), "no display answers at {}: {INSTEAD}", name.display());
        return Ok(());
    }
    ensure!(variable("DISPLAY").is_some() && x11rb::connect(None).is_ok(), "no display found: {INSTEAD}");
    ensure!(
        xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
        "a keyboard library is missing: install libxkbcommon-x11-0 (Debian, Ubuntu) or libxkbcommon-x11"
    );
    Ok(())
}
