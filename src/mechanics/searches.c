#include "mechanics/searches.h"

#include "mechanics/budget.h"

/* Looks at a sixteenth of the reach first, and then doubles it, since in a crowd the nearest foe is
 * usually close. */
int search_nearest_enemy(Mechanics *mechanics, Vec2 place, float reach, Eligible *eligible,
                         const void *context) {
    int nearest = NOBODY;
    float min = INFINITY;
    for (int divisor = 16; divisor > 0 && nearest == NOBODY && !budget_is_overdrawn(mechanics);
         divisor /= 2) {
        int64_t work = COST_OF_ACTION;
        const Found found =
            bodies_touching(mechanics, KIND_FOE, place, reach / (float)divisor, &work);
        budget_charge(mechanics, work + (int64_t)COST_OF_WORD * found.count);
        for (int i = 0; i < found.count; i++) {
            const int foe = found.indices[i];
            const float squared =
                vec2_distance_squared(store_place(mechanics->game.foes, foe), place);
            if (squared >= min || (eligible && !eligible(context, foe)) ||
                !foe_is_findable(mechanics, foe, true))
                continue;
            nearest = foe;
            min = squared;
        }
    }
    return nearest;
}
