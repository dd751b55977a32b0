//! Tables and Othello Quest's JSON, which only the seeds steer towards.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    turncoat_fuzz::check_reading(bytes, &records::ReadOptions::default());
});
