//! Any bytes, told apart by their content: mostly transcripts, boards, diagrams and grids.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    turncoat_fuzz::check_reading(bytes, &records::ReadOptions::default());
});
