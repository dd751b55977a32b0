//! WTHOR games, with the same bytes as their lists of names.
#![no_main]

use records::{ReadOptions, WthorNames};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A century, a year, a month and a day are what mark the format.
    let file = [&[20, 24, 1, 1], bytes].concat();
    turncoat_fuzz::check_reading(
        &file,
        &ReadOptions { wthor_names: WthorNames::new(&file, &file), ..Default::default() },
    );
});
