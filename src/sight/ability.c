#include "sight/ability.h"

/* These constants tune the pilot. They are not game rules, so they are not in the tables. */
static const float SURGE_IMMINENT_SECONDS = 0.8f, SURGE_AWAITED_SECONDS = 8;
enum { FOES_IN_A_CROWD = 25 };

static bool moves_player(const Effect *effect) {
    return (effect->effect == DO_DASH || effect->effect == DO_TELEPORT) &&
           (effect->to == TO_SELF || effect->to == TO_HERO || effect->to == TO_SHIP);
}

const Effect *ability_escape(Triggers triggers) {
    for (int i = 0; i < triggers.count; i++) {
        const Trigger *trigger = &triggers.rows[i];
        if (trigger->on != ON_ABILITY && trigger->on != ON_RELEASE) continue;
        for (int j = 0; j < trigger->effects.count; j++)
            if (moves_player(&trigger->effects.rows[j])) return &trigger->effects.rows[j];
    }
    return NULL;
}

bool ability_suits(const Predicament *predicament, bool is_escape) {
    if (predicament->is_about_to_be_hit) return true;
    if (is_escape) return false;
    if (predicament->surge_in < SURGE_AWAITED_SECONDS)
        return predicament->surge_in < SURGE_IMMINENT_SECONDS;
    return predicament->is_boss_near || predicament->foes_near >= FOES_IN_A_CROWD;
}
