#define LANES_BITS 32
#include "sim/kernel_bodies.h"

const Kernels KERNELS_PLAIN = {measure, locate, chase, separate, carry, leaves_circle};
