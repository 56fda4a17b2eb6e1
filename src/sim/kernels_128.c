#define LANES_BITS 128
#include "sim/kernel_bodies.h"

const Kernels KERNELS_128 = {measure, locate, chase, separate, carry, leaves_circle};
