#include "mechanics/swarms.h"

#include "mechanics/bodies.h"
#include "mechanics/budget.h"
#include "mechanics/geometry.h"
#include "mechanics/spine.h"

/* The area that each foe of a full ribbon gets, as a multiple of its radius squared. Touching
 * circles need 3.46. */
static const float AREA_PER_FOE = 3.8f;
/* How often the foes that a surge has carried out of sight are removed. */
static const float EBB_SECONDS = 0.25f;

static const Trigger *trigger_of(const Rulebook *book, int effect) {
    const Rule *rule = book->rules;
    while (effect >= rule->first_effect + rule->effect_count) rule++;
    return rule->trigger;
}

/* Whether `next` replaces `old`: their leader has changed its row, and both rows make the body in a
 * trigger and an effect with the same keys. */
static bool is_earlier_form(const Rulebook *book, const Fixture *old, const Fixture *next) {
    return old->effect != next->effect && next->follows.kind == KIND_FOE &&
           bodies_are_same(old->follows, next->follows) && old->index == next->index &&
           bodies_are_same(old->caller.self, next->follows) &&
           bodies_are_same(next->caller.self, next->follows) &&
           strcmp(book->effects[old->effect]->id, book->effects[next->effect]->id) == 0 &&
           strcmp(trigger_of(book, old->effect)->id, trigger_of(book, next->effect)->id) == 0;
}

static Vec2 view_centre(const Mechanics *mechanics) {
    return body_describe(mechanics, world_body(), vec2(0, 0)).place;
}

/* The surge's own time counts from when it sets out. */
static void begin_warning(const Mechanics *mechanics, Swarm *swarm, float seconds) {
    swarm->sets_out = clock_in(mechanics->game.clock, seconds);
    swarm->view = view_centre(mechanics);
    if (swarm->fixture.until != NEVER) swarm->fixture.until += time_from_seconds(seconds);
}

/* A waiting surge moves with the view, so that it still starts out of sight. One that was placed on
 * the map stays there. */
static void follow_view(const Mechanics *mechanics, Swarm *swarm) {
    if (mechanics->book.effects[swarm->fixture.effect]->from == FROM_WORLD) return;
    const Vec2 view = view_centre(mechanics);
    swarm->fixture.place = vec2_add(swarm->fixture.place, vec2_sub(view, swarm->view));
    swarm->view = view;
}

void swarms_add(Mechanics *mechanics, const Situation *situation, const EffectAction *action,
                int effect) {
    const bool is_body = action->kind == DO_BODY;
    const Fixture fixture = fixture_of(mechanics, situation, action, effect,
                                       is_body && action->target.kind & KIND_BODY);
    int *count = &mechanics->state.swarm_count, index = 0;
    budget_charge(mechanics, COST_OF_HEAVY_ACTION);
    for (Swarm *swarm = mechanics->swarms; swarm < mechanics->swarms + *count; swarm++)
        if (is_earlier_form(&mechanics->book, &swarm->fixture, &fixture)) {
            swarm->fixture = fixture;
            return;
        }
    while (index < *count && mechanics->swarms[index].in_use) index++;
    if (limit_note(mechanics->game.limits, LIMIT_SWARMS, index == MAX_SWARMS)) return;
    *count = max_i(*count, index + 1);
    mechanics->swarms[index] =
        (Swarm){.in_use = true,
                .is_body = is_body,
                .fixture = fixture,
                .row = action->row,
                .wanted = number_is_given(action->effect->amount) ? action->amount : UNSET,
                .strength = action->strength};
    if (!is_body && action->effect->ribbon.warning > 0)
        begin_warning(mechanics, &mechanics->swarms[index], action->effect->ribbon.warning);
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

bool foe_is_of_a_body(const Mechanics *mechanics, int foe) {
    const int number = member_of(mechanics, foe).swarm;
    if (number) return mechanics->swarms[number - 1].is_body;
    for (int i = 0; i < mechanics->state.swarm_count; i++)
        if (mechanics->swarms[i].is_body &&
            bodies_are_same(mechanics->swarms[i].fixture.follows, foe_body(mechanics, foe)))
            return true;
    return false;
}

static int foes_wanted(const Swarm *swarm, const RibbonAreas *areas, float radius) {
    const double fit = areas->before[SPINE_SEGMENTS] / (AREA_PER_FOE * radius * radius);
    return (int)clamp_d(swarm->wanted == UNSET ? fit : swarm->wanted, 0, 1e9);
}

static bool can_be_taken_up(const Mechanics *mechanics, const Swarm *swarm, int foe) {
    const BodyInfo info = mechanics->game.host->describe(mechanics->game.run, KIND_FOE, foe);
    return !info.boss && !info.elite && !swarm_of(mechanics, foe) &&
           foe_is_findable(mechanics, foe, true) &&
           !bodies_are_same(foe_body(mechanics, foe), swarm->fixture.follows);
}

static bool is_vital(const Mechanics *mechanics, const Swarm *swarm) {
    return swarm->fixture.follows.kind == KIND_FOE && swarm_ribbon(mechanics, swarm)->vital > 0;
}

/* Removes common foes until there is room for `wanted` more, taking those out of sight first. */
static void make_room(Mechanics *mechanics, const Swarm *swarm, int wanted) {
    const MechanicsSetup *game = &mechanics->game;
    const Store *foes = game->foes;
    const Vec2 centre = view_centre(mechanics);
    for (int takes_any = 0; takes_any <= 1; takes_any++)
        for (int foe = foes->count - 1; foe >= 0 && foes->capacity - foes->count < wanted; foe--) {
            const Vec2 offset = vec2_sub(store_place(foes, foe), centre);
            const bool is_in_sight =
                fabsf(offset.x) < game->half_view.x && fabsf(offset.y) < game->half_view.y;
            budget_charge(mechanics, COST_OF_WORD);
            if ((takes_any || !is_in_sight) && can_be_taken_up(mechanics, swarm, foe))
                game->host->apply(
                    game->run,
                    &(EffectAction){.kind = DO_REMOVE, .target = foe_body(mechanics, foe)}, foe);
        }
}

/* If there is not room for them all, those that there is room for still cover the whole ribbon. */
static void spawn_members(Mechanics *mechanics, Swarm *swarm) {
    const MechanicsSetup *game = &mechanics->game;
    const RibbonAreas areas = ribbon_areas(swarm);
    const float scatter = swarm_ribbon(mechanics, swarm)->gather;
    const int wanted = foes_wanted(swarm, &areas, game->host->radius_of_row(game->run, swarm->row));
    if (is_vital(mechanics, swarm)) make_room(mechanics, swarm, wanted);
    const int count = min_i(wanted, game->foes->capacity - game->foes->count);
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

/* If there are more foes than it wants, it takes an even sample of them. */
static void take_up_members(Mechanics *mechanics, Swarm *swarm, Vec2 place) {
    int64_t work = 0;
    const Found near =
        bodies_touching(mechanics, KIND_FOE, place, swarm_ribbon(mechanics, swarm)->gather, &work);
    budget_charge(mechanics, work + (int64_t)COST_OF_ACTION * near.count);
    int available = 0;
    for (int i = 0; i < near.count; i++)
        if (can_be_taken_up(mechanics, swarm, near.indices[i]))
            near.indices[available++] = near.indices[i];
    if (available == 0) return;
    const RibbonAreas areas = ribbon_areas(swarm);
    const bool takes_all = !swarm->is_body && swarm->wanted == UNSET;
    const float radius = store_radius(mechanics->game.foes, near.indices[0]);
    const int count = takes_all ? available : min_i(foes_wanted(swarm, &areas, radius), available);
    for (int nth = 0; nth < count; nth++)
        enlist(mechanics, swarm, near.indices[(int64_t)nth * available / count],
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
    const Vec2 centre = view_centre(mechanics);
    const float sight = vec2_length(mechanics->game.half_view);
    for (int foe = foes->count - 1; foe >= 0; foe--) {
        const Swarm *swarm = swarm_of(mechanics, foe);
        if (swarm && !swarm->is_body &&
            vec2_dot(vec2_sub(store_place(foes, foe), centre), swarm->heading) >
                sight + 2 * store_radius(foes, foe))
            dismiss(mechanics, swarm, foe, SWARM_REMOVE);
    }
}

/* A surge with no time of its own ends when it would have run well past the view, so that the foes
 * which a wall has held up are let go. */
static bool has_run_its_course(const Mechanics *mechanics, const Swarm *swarm) {
    const Vec2 centre = view_centre(mechanics);
    return !swarm->is_body && swarm->fixture.until == NEVER &&
           vec2_dot(vec2_sub(swarm->tail, centre), swarm->heading) >
               1.5f * vec2_length(mechanics->game.half_view);
}

/* Returns false if the swarm has ended. A vital body that has found no foes tries again, since its
 * leader may have no other way to die. */
static bool update(Mechanics *mechanics, Swarm *swarm) {
    Vec2 place;
    const bool waits = mechanics_now(mechanics) < swarm->sets_out;
    if (waits) follow_view(mechanics, swarm);
    if (swarm->lost > 0) drain_leader(mechanics, swarm);
    if (!fixture_locate(mechanics, &swarm->fixture, &place)) return false;
    if (budget_is_overdrawn(mechanics)) return true;
    spine_update(mechanics, swarm, place);
    if (waits) return true;
    if (!swarm->has_begun && swarm->row != NO_ROW) spawn_members(mechanics, swarm);
    if (!swarm->has_begun && swarm->row == NO_ROW) take_up_members(mechanics, swarm, place);
    swarm->has_begun = swarm->made > 0 || !is_vital(mechanics, swarm);
    return !swarm->has_begun || (swarm->alive > 0 && !has_run_its_course(mechanics, swarm));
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
