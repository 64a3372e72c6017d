#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| janggi_fuzz::check_move(input));
