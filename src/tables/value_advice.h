/* Warns about the values that a mod's author wrote: those that have no effect, since a condition of
 * their field does not hold (see condition.h), and numbers such as "+20" that look like sums. */
#pragma once

#include "tables/adviser.h"

void advise_on_values(const Adviser *adviser);
