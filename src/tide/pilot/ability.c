#include "tide/pilot/ability.h"

#include "sight/ability.h"
#include "tide/pilot/notice.h"
#include "tide/pilot/shelter.h"

/* A hero is hemmed in when this many foes are within this distance of touching. One foe is enough
 * if its touch would take this share of the hero's health. */
enum { HEMMING_FOES = 3, HEMMING_GAP = 30 };
static const float HEAVY_BLOW = 0.2f;

static void note_foes(const TideSnapshot *seen, const HeroSnapshot *hero,
                      Predicament *predicament) {
    const float radius = seen->tables->heroes.rows[hero->hand.hero].radius;
    int hemming = 0;
    for (int i = 0; i < seen->foes.count; i++) {
        const FoeSnapshot *foe = &seen->foes.rows[i];
        const float reach = radius + foe->radius, range = reach + ABILITY_RANGE,
                    squared = vec2_distance_squared(foe->pose.now, hero->pose.now);
        if (squared > range * range || !foe_is_dangerous(seen, foe)) continue;
        predicament->foes_near++;
        predicament->is_boss_near |= foe->rank == RANK_BOSS || foe->crowd.in_body;
        if (sqrtf(squared) - reach > HEMMING_GAP) continue;
        predicament->is_about_to_be_hit |=
            ++hemming >= HEMMING_FOES ||
            seen->tables->foes.rows[foe->row].damage >= HEAVY_BLOW * hero->health;
    }
}

bool tide_is_ability_moment(const void *snapshot, int seat) {
    const TideSnapshot *seen = snapshot;
    const HeroSnapshot *hero = &seen->heroes[seat];
    if (!hero->standing || seen->status.waiting ||
        !ability_is_ready(&seen->mechanics.players[seat]))
        return false;
    Predicament predicament = {.surge_in = shelter_covers(seen, hero->pose.now)
                                               ? INFINITY
                                               : shelter_needed_in(seen, hero->pose.now)};
    note_foes(seen, hero, &predicament);
    return ability_suits(&predicament,
                         ability_escape(seen->tables->heroes.rows[hero->hand.hero].triggers));
}
