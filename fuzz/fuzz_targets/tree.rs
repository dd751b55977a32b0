//! SGF and GGF. The game in front keeps the bytes from going to another reader.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    turncoat_fuzz::check_reading(&[b"(;GM[2])\n", bytes].concat(), &records::ReadOptions::default());
});
