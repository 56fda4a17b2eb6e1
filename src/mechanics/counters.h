/* Counters: named numbers that effects change and formulas read. Each holder has its own, unless
 * the counters table says that the party shares one. */
#pragma once

#include "mechanics/holders.h"

double counter_read(const Mechanics *mechanics, Body body, Symbol name);
/* The counter returns to its starting value at the time `until`. */
void counter_write(Mechanics *mechanics, Body body, Symbol name, double value, GameTime until);

/* Returns how often the body has fired the weapon, which is only counted if a row may ask. */
int firings_read(const Mechanics *mechanics, Body owner, int weapon);
/* Counts one more, and returns the total. */
int firings_count(Mechanics *mechanics, Body owner, int weapon);
