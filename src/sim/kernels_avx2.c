#define LANES_BITS 256
#include "sim/kernel_bodies.h"

const Kernels KERNELS_AVX2 = {measure, locate, chase, separate, carry, leaves_circle};
