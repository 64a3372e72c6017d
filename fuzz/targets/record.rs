#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| janggi_fuzz::check_record(input));
