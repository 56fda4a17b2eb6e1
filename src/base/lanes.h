/* A portable SIMD layer. A `Lanes` value holds LANE_COUNT floats that are computed together.
 *
 * A kernel is written once against `Lanes`, and compiled once per SimdLevel by a file that sets
 * LANES_BITS to 32, 128 or 256 before including it. A target without that width gets scalar C.
 *
 * Use + - * / on Lanes directly, as GCC and Clang allow on vector types. Only exactly rounded
 * operations are provided, so a lane's result never depends on the width. These are:
 *
 *     lanes_splat(value)                     the value in every lane
 *     lanes_sqrt, lanes_min, lanes_max       as for a float, in each lane
 *     lanes_if_less(a, b, then, otherwise)   a < b ? then : otherwise, in each lane
 *     lanes_any_less(a, b)                   whether a < b in any lane
 *     lanes_truncate(value)                  each lane rounded towards zero; it must fit an int32_t
 *     lanes_store_ints(out, value)           stores those whole numbers as int32_t */
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

#if LANES_BITS == 256 && defined(__x86_64__)
#include <immintrin.h>
typedef __m256 Lanes;
#define LANES_FUNCTION __attribute__((target("avx2"))) static inline
#define lanes_splat _mm256_set1_ps
#define lanes_sqrt _mm256_sqrt_ps
#define lanes_min _mm256_min_ps
#define lanes_max _mm256_max_ps
#define lanes_if_less(a, b, then, otherwise)                                                       \
    _mm256_or_ps(_mm256_and_ps(_mm256_cmp_ps(a, b, _CMP_LT_OQ), then),                             \
                 _mm256_andnot_ps(_mm256_cmp_ps(a, b, _CMP_LT_OQ), otherwise))
#define lanes_any_less(a, b) _mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LT_OQ))
#define lanes_store_ints(out, value) _mm256_storeu_si256((void *)(out), _mm256_cvttps_epi32(value))
#define lanes_truncate(value) _mm256_cvtepi32_ps(_mm256_cvttps_epi32(value))

#elif LANES_BITS == 128 && defined(__x86_64__)
#include <emmintrin.h>
typedef __m128 Lanes;
#define LANES_FUNCTION static inline
#define lanes_splat _mm_set1_ps
#define lanes_sqrt _mm_sqrt_ps
#define lanes_min _mm_min_ps
#define lanes_max _mm_max_ps
static inline Lanes lanes_if_less(Lanes a, Lanes b, Lanes then, Lanes otherwise) {
    const Lanes less = _mm_cmplt_ps(a, b);
    return _mm_or_ps(_mm_and_ps(less, then), _mm_andnot_ps(less, otherwise));
}
#define lanes_any_less(a, b) _mm_movemask_ps(_mm_cmplt_ps(a, b))
#define lanes_store_ints(out, value) _mm_storeu_si128((void *)(out), _mm_cvttps_epi32(value))
#define lanes_truncate(value) _mm_cvtepi32_ps(_mm_cvttps_epi32(value))

#elif LANES_BITS == 128 && defined(__wasm_simd128__)
#include <wasm_simd128.h>
typedef float Lanes __attribute__((vector_size(16)));
#define LANES_FUNCTION static inline
#define lanes_splat(value) ((Lanes)wasm_f32x4_splat(value))
#define lanes_sqrt(value) ((Lanes)wasm_f32x4_sqrt((v128_t)(value)))
/* With their operands swapped, these two treat -0 and NaN as x86's do. */
#define lanes_min(a, b) ((Lanes)wasm_f32x4_pmin((v128_t)(b), (v128_t)(a)))
#define lanes_max(a, b) ((Lanes)wasm_f32x4_pmax((v128_t)(b), (v128_t)(a)))
#define lanes_if_less(a, b, then, otherwise)                                                       \
    ((Lanes)wasm_v128_bitselect((v128_t)(then), (v128_t)(otherwise), (v128_t)((a) < (b))))
#define lanes_any_less(a, b) wasm_v128_any_true((v128_t)((a) < (b)))
#define lanes_store_ints(out, value)                                                               \
    wasm_v128_store(out, wasm_i32x4_trunc_sat_f32x4((v128_t)(value)))
#define lanes_truncate(value) ((Lanes)wasm_f32x4_trunc((v128_t)(value)))

#else
#if LANES_BITS == 128 && defined(__aarch64__)
#include <arm_neon.h>
typedef float32x4_t Lanes;
#define lanes_splat vdupq_n_f32
#define lanes_sqrt vsqrtq_f32
#define lanes_if_less(a, b, then, otherwise) vbslq_f32(vcltq_f32(a, b), then, otherwise)
#define lanes_any_less(a, b) vmaxvq_u32(vcltq_f32(a, b))
#define lanes_store_ints(out, value) vst1q_s32(out, vcvtq_s32_f32(value))
#define lanes_truncate vrndq_f32
#else
typedef float Lanes;
#define lanes_splat(value) ((float)(value))
#define lanes_sqrt sqrtf
#define lanes_if_less(a, b, then, otherwise) ((a) < (b) ? (then) : (otherwise))
#define lanes_any_less(a, b) ((a) < (b))
#define lanes_store_ints(out, value) (*(out) = (int32_t)(value))
#define lanes_truncate(value) ((float)(int32_t)(value))
#endif
#define LANES_FUNCTION static inline

/* Written as compare and select, since NEON's min and max treat -0 differently from x86's. */
static inline Lanes lanes_min(Lanes a, Lanes b) {
    return lanes_if_less(a, b, a, b);
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    return lanes_if_less(b, a, a, b);
}
#endif

enum { LANE_COUNT = sizeof(Lanes) / sizeof(int32_t) };

LANES_FUNCTION Lanes lanes_load(const float *in) {
    Lanes value;
    memcpy(&value, in, sizeof value);
    return value;
}

LANES_FUNCTION void lanes_store(float *out, Lanes value) {
    memcpy(out, &value, sizeof value);
}

LANES_FUNCTION Lanes lanes_clamp(Lanes value, Lanes low, Lanes high) {
    return lanes_min(lanes_max(value, low), high);
}
