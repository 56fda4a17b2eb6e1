#include "mechanics/crush.h"

#include "mechanics/bodies.h"
#include "mechanics/budget.h"
#include "mechanics/effects.h"
#include "mechanics/holders.h"
#include "mechanics/placed.h"
#include "mechanics/swarms.h"

/* A foe is squeezed by a shape whose outline is within this many of its radii, since a current
 * piles foes up just past its end, and a pile against a wall is a few foes deep. */
static const float REACH_IN_RADII = 4;

/* The strongest of the things that squeeze a foe. */
typedef struct Press {
    float crush;
    int entry, shape;
    Cause cause;
} Press;

static bool anything_crushes(const Mechanics *mechanics) {
    for (int i = 0; i < mechanics->state.placed_count; i++)
        if (mechanics->placed[i].crush > 0) return true;
    for (int i = 0; i < mechanics->state.swarm_count; i++)
        if (mechanics->swarms[i].crush > 0) return true;
    return false;
}

static bool is_at_shape(const Mechanics *mechanics, const Placed *placed, int foe) {
    const Store *foes = mechanics->game.foes;
    const float distance = box_clearance(&placed->box, store_place(foes, foe)).distance;
    const bool faces_inward =
        placed->kind == SHAPE_KIND_BOUNDS ||
        (placed->kind == SHAPE_KIND_ZONE && shape_of(mechanics, placed->source)->outside);
    return (faces_inward ? -distance : distance) < REACH_IN_RADII * store_radius(foes, foe);
}

/* The foes of a body are never crushed, since they crowd each other while it forms. */
static Press press_on(Mechanics *mechanics, int foe) {
    const Swarm *swarm = swarm_of(mechanics, foe);
    if (swarm && swarm->is_body) return (Press){0};
    bool is_carried = swarm;
    Press press = {0};
    if (swarm)
        press = (Press){swarm->crush, swarm->fixture.caller.entry, 0, swarm->fixture.caller.cause};
    budget_charge(mechanics, mechanics->state.placed_count);
    for (const Placed *placed = mechanics->placed;
         placed < mechanics->placed + mechanics->state.placed_count; placed++) {
        const bool carries = placed_has_current(placed),
                   is_stronger =
                       placed->crush > press.crush && (carries || placed->kind != SHAPE_KIND_ZONE);
        if (!(placed->affects & KIND_FOE) || !(is_stronger || (carries && !is_carried)) ||
            !is_at_shape(mechanics, placed, foe))
            continue;
        is_carried |= carries;
        if (is_stronger)
            press = (Press){placed->crush, placed->entry, placed->source, placed->cause};
    }
    return is_carried ? press : (Press){0};
}

/* Bosses are spared, since a share of full health would end any fight in seconds. */
static void crush(Mechanics *mechanics, int foe, float excess) {
    const MechanicsSetup *game = &mechanics->game;
    const Press press = press_on(mechanics, foe);
    if (press.crush <= 0 || !foe_is_findable(mechanics, foe, press.cause.owner.player != NO_PLAYER))
        return;
    const BodyInfo info = game->host->describe(game->run, KIND_FOE, foe);
    if (info.boss) return;
    const float share = press.crush * excess * game->crowd->crush_interval *
                        (1 - game->host->resistances(game->run, foe)->crush);
    budget_charge(mechanics, COST_OF_ACTION);
    effect_deal(mechanics, &(EffectAction){.kind = DO_DAMAGE,
                                           .target = foe_body(mechanics, foe),
                                           .entry = press.entry,
                                           .shape = press.shape,
                                           .label = BY_CRUSH,
                                           .cause = press.cause,
                                           .place = info.place,
                                           .amount = info.max_health * share});
}

void crush_apply(Mechanics *mechanics) {
    enum { BATCH = 128 };
    const Store *foes = mechanics->game.foes;
    const CrowdRules *rules = mechanics->game.crowd;
    mechanics->state.anything_crushes = anything_crushes(mechanics);
    if (!mechanics->state.anything_crushes ||
        !interval_has_passed(mechanics, 0, rules->crush_interval))
        return;
    const float *pressures = foes->columns.pressure, limit = rules->crush_pressure;
    for (int foe = 0; foe < foes->count;) {
        /* What crushing reads is fetched for a batch of foes first, so that the cache misses
         * overlap. */
        int squeezed[BATCH] = {0}, count = 0;
        for (; foe < foes->count && count < BATCH; foe++) {
            squeezed[count] = foe;
            count += pressures[foe] > limit;
        }
        for (int i = 0; i < count; i++) store_prefetch(foes, squeezed[i]);
        holders_prefetch(mechanics, (Found){squeezed, count});
        for (int i = 0; i < count && !budget_is_overdrawn(mechanics); i++)
            crush(mechanics, squeezed[i], pressures[squeezed[i]] - limit);
    }
}
