#include "mechanics/swarms.h"

#include "mechanics/bodies.h"
#include "mechanics/budget.h"
#include "mechanics/effects.h"
#include "mechanics/geometry.h"
#include "mechanics/spine.h"

/* The ground that each foe of a full ribbon gets, in squares of its radius. Touching circles need
 * 3.46. */
static const float AREA_PER_FOE = 3.8f;
/* How often the foes that a surge has carried out of sight are removed. */
static const float EBB_SECONDS = 0.25f;

void swarms_add(Mechanics *mechanics, const Situation *situation, const EffectAction *action,
                int effect) {
    int *count = &mechanics->state.swarm_count, index = 0;
    while (index < *count && mechanics->swarms[index].in_use) index++;
    if (limit_note(mechanics->game.limits, LIMIT_SWARMS, index == MAX_SWARMS)) return;
    const bool is_body = action->kind == DO_BODY;
    *count = max_i(*count, index + 1);
    budget_charge(mechanics, COST_OF_HEAVY_ACTION);
    mechanics->swarms[index] =
        (Swarm){.in_use = true,
                .is_body = is_body,
                .fixture = fixture_of(mechanics, situation, action, effect,
                                      is_body && action->target.kind & KIND_BODY),
                .row = action->row,
                .wanted = number_is_given(action->effect->amount) ? action->amount : UNSET,
                .strength = action->strength};
}

static void enlist(Mechanics *mechanics, Swarm *swarm, int foe, Member member) {
    const int slot = mechanics->game.foes->columns.slot[foe];
    for (int *count = &mechanics->state.member_count; *count <= slot; ++*count)
        mechanics->members[*count] = (Member){0};
    member.swarm = (uint16_t)(swarm - mechanics->swarms + 1);
    mechanics->members[slot] = member;
    swarm->made++;
    swarm->alive++;
}

void swarms_forget_foe(Mechanics *mechanics, int foe) {
    const int number = member_of(mechanics, foe).swarm;
    if (!number) return;
    mechanics->swarms[number - 1].alive--;
    mechanics->swarms[number - 1].lost++;
    mechanics->members[mechanics->game.foes->columns.slot[foe]].swarm = 0;
}

static int foes_wanted(const Swarm *swarm, const RibbonAreas *areas, float radius) {
    const double fit = areas->before[SPINE_SEGMENTS] / (AREA_PER_FOE * radius * radius);
    return (int)clamp_d(swarm->wanted == UNSET ? fit : swarm->wanted, 0, 1e9);
}

/* If there is not room for them all, those that there is room for still cover the whole ribbon. */
static void spawn_members(Mechanics *mechanics, Swarm *swarm) {
    const MechanicsSetup *game = &mechanics->game;
    const RibbonAreas areas = ribbon_areas(swarm);
    const float scatter = swarm_ribbon(mechanics, swarm)->gather;
    const int wanted = foes_wanted(swarm, &areas, game->host->radius_of_row(game->run, swarm->row)),
              count = min_i(wanted, game->foes->capacity - game->foes->count);
    EffectAction action = {.kind = DO_SPAWN,
                           .self = swarm->fixture.caller.self,
                           .row = swarm->row,
                           .heading = swarm->heading,
                           .strength = swarm->strength};
    limit_note(game->limits, LIMIT_SPAWN_ROOM, count < wanted);
    budget_charge(mechanics, (int64_t)COST_OF_ACTION * count);
    for (int nth = 0; nth < count; nth++) {
        const Member member = ribbon_place(&areas, nth, count);
        action.place = member_point(swarm, member);
        if (scatter > 0)
            action.place = vec2_add(action.place, random_in_disc(game->random, scatter));
        const int foe = game->host->spawn(game->run, &action);
        if (foe != NOBODY) enlist(mechanics, swarm, foe, member);
    }
}

static bool can_be_taken_up(const Mechanics *mechanics, const Swarm *swarm, int foe) {
    const BodyInfo info = mechanics->game.host->describe(mechanics->game.run, KIND_FOE, foe);
    return !info.boss && !info.elite && !swarm_of(mechanics, foe) &&
           foe_is_findable(mechanics, foe, true) &&
           !bodies_are_same(foe_body(mechanics, foe), swarm->fixture.follows);
}

/* If there are more foes than it wants, it takes an even sample of them. */
static void take_up_members(Mechanics *mechanics, Swarm *swarm, Vec2 place) {
    int64_t work = 0;
    const Found near =
        bodies_touching(mechanics, KIND_FOE, place, swarm_ribbon(mechanics, swarm)->gather, &work);
    budget_charge(mechanics, work + (int64_t)COST_OF_ACTION * near.count);
    int free = 0;
    for (int i = 0; i < near.count; i++)
        if (can_be_taken_up(mechanics, swarm, near.indices[i]))
            near.indices[free++] = near.indices[i];
    if (free == 0) return;
    const RibbonAreas areas = ribbon_areas(swarm);
    const bool takes_all = !swarm->is_body && swarm->wanted == UNSET;
    const float radius = store_radius(mechanics->game.foes, near.indices[0]);
    const int count = takes_all ? free : min_i(foes_wanted(swarm, &areas, radius), free);
    for (int nth = 0; nth < count; nth++)
        enlist(mechanics, swarm, near.indices[(int64_t)nth * free / count],
               ribbon_place(&areas, nth, count));
}

/* A last sliver of health could be left by rounding, so the leader loses a little extra. */
static void drain_leader(Mechanics *mechanics, Swarm *swarm) {
    const MechanicsSetup *game = &mechanics->game;
    const Body leader = swarm->fixture.follows;
    const BodyInfo info = body_describe(mechanics, leader, vec2(0, 0));
    const double share = (double)swarm_ribbon(mechanics, swarm)->vital * swarm->lost / swarm->made;
    swarm->lost = 0;
    if (leader.kind == KIND_FOE && info.alive && share > 0)
        game->host->drain(game->run, body_index(mechanics, leader),
                          info.max_health * share * 1.000001);
}

static void dismiss(Mechanics *mechanics, const Swarm *swarm, int foe, SwarmEnd end) {
    const MechanicsSetup *game = &mechanics->game;
    const BodyInfo info = game->host->describe(game->run, KIND_FOE, foe);
    EffectAction action = {.kind = end == SWARM_DIE ? DO_DAMAGE : DO_REMOVE,
                           .target = foe_body(mechanics, foe),
                           .entry = swarm->fixture.caller.entry,
                           .cause = swarm->fixture.caller.cause,
                           .place = info.place,
                           .amount = info.health};
    swarms_forget_foe(mechanics, foe);
    if (end != SWARM_RELEASE && info.alive) game->host->apply(game->run, &action, foe);
}

/* The loops here run backwards, since removing a foe moves the last one to its index. */
static void end_swarm(Mechanics *mechanics, Swarm *swarm) {
    for (int foe = mechanics->game.foes->count - 1; foe >= 0 && swarm->alive > 0; foe--)
        if (swarm_of(mechanics, foe) == swarm)
            dismiss(mechanics, swarm, foe, swarm_ribbon(mechanics, swarm)->then);
    *swarm = (Swarm){0};
}

static void remove_ebbed_foes(Mechanics *mechanics) {
    const Store *foes = mechanics->game.foes;
    const Vec2 centre = body_describe(mechanics, world_body(), vec2(0, 0)).place;
    const float sight = vec2_length(mechanics->game.half_view);
    for (int foe = foes->count - 1; foe >= 0; foe--) {
        const Swarm *swarm = swarm_of(mechanics, foe);
        if (swarm && !swarm->is_body &&
            vec2_dot(vec2_sub(store_place(foes, foe), centre), swarm->heading) >
                sight + 2 * store_radius(foes, foe))
            dismiss(mechanics, swarm, foe, SWARM_REMOVE);
    }
}

/* Returns false if the swarm has ended. */
static bool update(Mechanics *mechanics, Swarm *swarm) {
    Vec2 place;
    if (swarm->lost > 0) drain_leader(mechanics, swarm);
    if (!fixture_locate(mechanics, &swarm->fixture, &place)) return false;
    if (budget_is_overdrawn(mechanics)) return true;
    spine_update(mechanics, swarm, place);
    if (!swarm->has_begun && swarm->row != NO_ROW) spawn_members(mechanics, swarm);
    if (!swarm->has_begun && swarm->row == NO_ROW) take_up_members(mechanics, swarm, place);
    swarm->has_begun = true;
    return swarm->alive > 0;
}

void swarms_update(Mechanics *mechanics) {
    MechanicsState *state = &mechanics->state;
    if (state->swarm_count && interval_has_passed(mechanics, 0, EBB_SECONDS))
        remove_ebbed_foes(mechanics);
    for (Swarm *swarm = mechanics->swarms; swarm < mechanics->swarms + state->swarm_count; swarm++)
        if (swarm->in_use && !update(mechanics, swarm)) end_swarm(mechanics, swarm);
    while (state->swarm_count && !mechanics->swarms[state->swarm_count - 1].in_use)
        state->swarm_count--;
    if (!state->swarm_count) state->member_count = 0;
}
