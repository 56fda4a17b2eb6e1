#include "views/storm/mood.h"

Mood storm_mood(const StormSnapshot *seen) {
    if (seen->status.outcome != OUTCOME_ALIVE) return (Mood){0};
    Mood mood = {.intensity = saturate(log10f((float)max_i(seen->multiplier, 1)) / 3)};
    for (int i = 0; i < seen->large_foes.count && !mood.boss; i++) {
        const StormFoeSnapshot *foe = large_foe(seen, i);
        mood.boss = seen->tables->foes.rows[foe->row].boss && !foe->is_ally;
    }
    return mood;
}
