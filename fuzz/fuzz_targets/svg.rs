//! A skin's picture. What the limits let through must be drawn within libFuzzer's time and memory.
#![no_main]

const WIDTH: u32 = 32;

libfuzzer_sys::fuzz_target!(init: turncoat_fuzz::allow_caught_panics(), |bytes: &[u8]| {
    if let Ok(picture) = skins::render_svg(bytes, WIDTH) {
        assert_eq!(picture.width(), WIDTH);
    }
});
