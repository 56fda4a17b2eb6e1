/* Generates mods that use the whole rule language at random, by walking the field descriptors. */
#pragma once

#include "support/loading.h"

/* Returns a mod that gives every row of `base` random tags, stats, triggers, geometry and formulas.
 * `wildness` is the chance that a number is at an end of its range, or a formula far beyond it. */
const char *random_rules(Tables base, Random *random, float wildness);
