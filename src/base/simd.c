#include "base/simd.h"

#include <stdlib.h>

#include "base/short_string.h"

SimdLevel simd_widest(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") ? SIMD_AVX2 : SIMD_128;
#elif defined(__aarch64__) || defined(__wasm_simd128__)
    return SIMD_128;
#else
    return SIMD_PLAIN;
#endif
}

SimdLevel simd_chosen(void) {
    /* core-loop-reason: every level gives the same bits, so the choice cannot change a run. */
    const char *requested = getenv("TIDESTORM_SIMD");
    for (SimdLevel level = SIMD_PLAIN; requested && level < simd_widest(); level++)
        if (text_equal_any_case(requested, simd_name(level))) return level;
    return simd_widest();
}

const char *simd_name(SimdLevel level) {
    static const char *const NAMES[SIMD_LEVELS] = {"off", "128", "avx2"};
    return NAMES[level];
}
