//! The processor's vector and bit instructions, chosen at run time so that one binary runs on any of its kind.

/// Runs `work`, compiled for AVX2 and its companions if this processor has them.
///
/// That reaches only the code that is inlined into `work`, so hot functions below it are `#[inline(always)]`.
#[inline(always)]
pub fn at_best<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if x86::is_wide() {
        // SAFETY: the processor has every feature that `wide` enables.
        #[allow(unsafe_code, reason = "no safe call can enter a function with target features")]
        return unsafe { x86::wide(work) };
    }
    plain(work)
}

/// Starts to bring a value into the cache, for a read that will follow soon.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, which is a hint and changes no memory.
    #[allow(unsafe_code, reason = "no safe call can enter a function with target features")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

#[inline(never)]
fn plain<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::sync::LazyLock;

    #[inline(always)]
    pub fn is_wide() -> bool {
        static IS_WIDE: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt")
        });
        *IS_WIDE
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn wide<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
