/* How a foe shows that it has more health than its row gives it. Its toughness falls into one of a
 * few grades, and each grade is larger than the last, with a taller crest of spines. The crest has
 * the foe's own colour, since other colours are the signs of statuses and elites. */
#pragma once

#include "tide/snapshot.h"

enum { GRADES = 4 };

/* Returns 0 for a foe much as its row describes it. The other grades begin at about 3, 10 and 30
 * times that health. */
static inline int toughness_grade(const FoeSnapshot *foe) {
    _Static_assert(STEPS_PER_DOUBLING == 4, "these are 2 to the power of 6/4, 13/4 and 20/4");
    return (foe->toughness >= 6) + (foe->toughness >= 13) + (foe->toughness >= 20);
}

/* What a sprite's size is multiplied by. */
static inline float grade_size(int grade) {
    return 1 + 0.07f * (float)grade;
}
