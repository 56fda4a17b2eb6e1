#include "base/sort.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

/* Merges the sorted runs [left, right) and [right, end) into `out`. */
static void merge(const char *left, const char *right, const char *end, char *out, size_t size,
                  Compare *compare) {
    const char *middle = right;
    for (; left < middle || right < end; out += size) {
        const char **next =
            right == end || (left < middle && compare(left, right) <= 0) ? &left : &right;
        memcpy(out, *next, size);
        *next += size;
    }
}

void sort_stable(void *items, int count, size_t size, Compare *compare) {
    if (count < 2) return;
    char *in = items, *out = memory_alloc((size_t)count, size);
    for (int width = 1; width < count; width *= 2) {
        for (int start = 0; start < count; start += 2 * width) {
            const size_t left = (size_t)start * size;
            const size_t right = (size_t)min_i(start + width, count) * size;
            const size_t end = (size_t)min_i(start + 2 * width, count) * size;
            merge(in + left, in + right, in + end, out + left, size, compare);
        }
        memcpy(in, out, (size_t)count * size);
    }
    free(out);
}

int compare_doubles(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}
