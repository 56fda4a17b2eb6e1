#include "mechanics/hazards.h"

#include "mechanics/budget.h"
#include "mechanics/effects.h"
#include "mechanics/placed.h"
#include "mechanics/statuses.h"
#include "mechanics/triggers.h"

typedef void Visit(Mechanics *mechanics, const Placed *zone, Body body, Vec2 place);

/* The bodies are listed first, since a visit may set off triggers that search. */
static void visit_inside(Mechanics *mechanics, const Placed *zone, unsigned kinds, Visit *visit) {
    int64_t work = 0;
    const int first = mechanics->candidate_count;
    const float reach = shape_of(mechanics, zone->source)->outside ? 1e12f : zone->box.reach;
    const Found found = kinds & KIND_FOE && !budget_is_overdrawn(mechanics)
                            ? bodies_touching(mechanics, KIND_FOE, zone->box.centre, reach, &work)
                            : (Found){0};
    budget_charge(mechanics, work + (int64_t)COST_OF_WORD * found.count);
    for (int player = 0; kinds & KIND_PLAYER && player < mechanics->game.players; player++)
        if (placed_contains(mechanics, zone,
                            body_describe(mechanics, player_body(player), vec2(0, 0)).place))
            mechanics->candidates[mechanics->candidate_count++].body = player_body(player);
    for (int i = 0; i < found.count; i++)
        if (placed_contains(mechanics, zone, store_place(mechanics->game.foes, found.indices[i])))
            mechanics->candidates[mechanics->candidate_count++].body =
                foe_body(mechanics, found.indices[i]);
    budget_charge(mechanics, (int64_t)COST_OF_ACTION * (mechanics->candidate_count - first));
    for (int i = first; i < mechanics->candidate_count; i++) {
        const Body body = mechanics->candidates[i].body;
        const BodyInfo info = body_describe(mechanics, body, zone->box.centre);
        const bool is_spared = body.kind == KIND_FOE && info.cause.owner.player != NO_PLAYER &&
                               zone->cause.owner.player != NO_PLAYER;
        if (info.alive && !info.is_scenery && !is_spared) visit(mechanics, zone, body, info.place);
    }
    mechanics->candidate_count = first;
}

static void afflict(Mechanics *mechanics, const Placed *zone, Body body, Vec2 place) {
    const Shape *shape = shape_of(mechanics, zone->source);
    if (shape->status != NO_ROW) {
        status_give(mechanics, body, dose_of(shape->status, 1, USUAL_TIME, zone->cause));
        statuses_commit(mechanics, body);
    }
    effect_deal(mechanics, &(EffectAction){.kind = DO_DAMAGE,
                                           .target = body,
                                           .entry = zone->entry,
                                           .shape = zone->source,
                                           .cause = zone->cause,
                                           .place = place,
                                           .amount = zone->damage * shape->interval});
}

static void note_presence(Mechanics *mechanics, const Placed *zone, Body body, Vec2 place) {
    const unsigned heard =
        body.kind == KIND_PLAYER
            ? events_heard(mechanics, body.id.slot, NO_ROW)
            : mechanics->book.entries[body_describe(mechanics, body, place).entry].hears |
                  holder_summary(mechanics, holder_find(mechanics, body))->hears;
    Variable *presence = heard & EVENT_BIT(ON_ENTER)
                             ? variable_ensure(mechanics, holder_ensure(mechanics, body),
                                               VARIABLE_INSIDE, zone->serial)
                             : NULL;
    if (!presence) return;
    presence->time = mechanics_now(mechanics);
    if (presence->value++ > 0) return;
    Occasion occasion = occasion_of_body(mechanics, ON_ENTER, body);
    occasion.entry = zone->entry;
    occasion.shape = zone->source;
    triggers_raise(mechanics, &occasion);
}

/* A zone strikes in its first step, and then each time its age passes a multiple of its interval.
 */
static bool strikes_now(const Mechanics *mechanics, const Placed *zone) {
    const Shape *shape = shape_of(mechanics, zone->source);
    return (zone->damage != 0 || shape->status != NO_ROW) &&
           mechanics_now(mechanics) < zone->until &&
           (mechanics->state.last_step <= zone->since ||
            interval_has_passed(mechanics, zone->since, shape->interval));
}

void hazards_apply(Mechanics *mechanics) {
    for (int i = mechanics->state.solid_shapes; i < mechanics->state.placed_count; i++) {
        const Placed *zone = &mechanics->placed[i];
        if (anyone_hears(mechanics, ON_ENTER))
            visit_inside(mechanics, zone, zone->affects, note_presence);
        if (strikes_now(mechanics, zone)) visit_inside(mechanics, zone, zone->affects, afflict);
    }
}

static void carry(Mechanics *mechanics, const Placed *zone, Body player, Vec2 place) {
    const MechanicsSetup *game = &mechanics->game;
    const Current current = placed_current(mechanics, zone);
    game->host->shift(
        game->run, KIND_PLAYER, player.id.slot,
        vec2_scale(current_velocity(&current, place, game->clock->dt), game->clock->dt));
}

void hazards_carry(Mechanics *mechanics) {
    for (int i = mechanics->state.solid_shapes; i < mechanics->state.placed_count; i++) {
        const Placed *zone = &mechanics->placed[i];
        if (placed_has_current(zone))
            visit_inside(mechanics, zone, zone->affects & KIND_PLAYER, carry);
    }
}
