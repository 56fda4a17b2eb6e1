/* A stable sort. qsort is not stable, so it may order equal items differently on each platform. */
#pragma once

#include <stddef.h>

typedef int Compare(const void *left, const void *right);

/* Allocates, so it is for load time and not for a tick. */
void sort_stable(void *items, int count, size_t size, Compare *compare);

/* A Compare function that sorts doubles in ascending order. */
int compare_doubles(const void *left, const void *right);
