/* Selects the SIMD instruction set for the kernels. All levels give bit-identical results. */
#pragma once

typedef enum SimdLevel {
    SIMD_PLAIN,
    SIMD_128, /* SSE2, NEON or WebAssembly SIMD */
    SIMD_AVX2,
    SIMD_LEVELS,
} SimdLevel;

/* Returns the widest level that this CPU supports. */
SimdLevel simd_widest(void);
/* Returns the widest level, unless the environment variable TIDESTORM_SIMD is "off" or "128". */
SimdLevel simd_chosen(void);
const char *simd_name(SimdLevel level);
