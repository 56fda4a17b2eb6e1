#include "mechanics/effects.h"

#include "mechanics/budget.h"
#include "mechanics/callers.h"
#include "mechanics/counters.h"
#include "mechanics/effect_report.h"
#include "mechanics/geometry.h"
#include "mechanics/loadouts.h"
#include "mechanics/recharge.h"
#include "mechanics/statuses.h"
#include "mechanics/swarms.h"
#include "mechanics/targets.h"

/* The most foes or pickups that one effect makes, and the longest push or dash. */
enum { MAX_MADE = 1000, MAX_THROW = 100000 };
/* An effect's place is held this near the start, so that repeated teleports stay finite. */
static const float WORLD_EDGE = 1e9f;

/* Returns the place that the effect's `from` names. */
static Vec2 start_of(const Situation *situation, const Effect *effect) {
    static const Role ROLES[] = {
        [FROM_SELF] = ROLE_SELF, [FROM_HERO] = ROLE_PLAYER,   [FROM_SHIP] = ROLE_PLAYER,
        [FROM_FOE] = ROLE_FOE,   [FROM_TARGET] = ROLE_TARGET, [FROM_WORLD] = ROLE_NONE};
    if (ROLES[effect->from] != ROLE_NONE)
        return situation_describe(situation, ROLES[effect->from]).place;
    return effect->from == FROM_WORLD ? vec2(0, 0) : situation->occasion->place;
}

/* Returns the effect's place, before its distance is added. */
static Vec2 origin_of(const Situation *situation, const Effect *effect) {
    Vec2 place = start_of(situation, effect);
    place.x += situation_float(situation, effect->x);
    place.y += situation_float(situation, effect->y);
    return place;
}

static Vec2 heading_of(const Situation *situation, const Effect *effect, Vec2 place) {
    if (number_is_given(effect->angle))
        return vec2_from_degrees(situation_number(situation, effect->angle));
    const BodyDetails details = body_details(situation->mechanics, situation->target);
    const Vec2 target = situation_describe(situation, ROLE_TARGET).place;
    if (effect->effect == DO_DASH) return vec2_unit_or(details.course, details.facing);
    if (effect->to != TO_SELF || effect->effect == DO_PUSH)
        return vec2_toward(place, target,
                           vec2_unit_or(situation->occasion->direction, details.facing));
    return situation->target.kind == KIND_ATTACK
               ? details.facing
               : vec2_toward(target, start_of(situation, effect), details.facing);
}

/* Works out the place and direction of the effects that have one for each target. */
static void aim(const Situation *situation, EffectAction *action) {
    enum {
        PLACED = 1 << DO_FIRE | 1 << DO_SPAWN | 1 << DO_PUSH | 1 << DO_TELEPORT | 1 << DO_DASH |
                 1 << DO_DROP | 1 << DO_FIELD | 1 << DO_WALL | 1 << DO_SURGE | 1 << DO_BODY
    };
    const Effect *effect = action->effect;
    if (action->kind == DO_DAMAGE)
        action->heading = vec2_toward(
            action->place, situation_describe(situation, ROLE_TARGET).place, action->heading);
    if (!(PLACED & 1 << action->kind)) return;
    Vec2 place = origin_of(situation, effect);
    action->heading = heading_of(situation, effect, place);
    place = vec2_along(place, action->heading, situation_float(situation, effect->distance));
    action->place =
        vec2(clamp_f(place.x, -WORLD_EDGE, WORLD_EDGE), clamp_f(place.y, -WORLD_EDGE, WORLD_EDGE));
}

static Cause cause_of(const Situation *situation, Side side) {
    Cause cause = situation->caller.cause;
    cause.began = cause_beginning(cause, situation->mechanics->game.clock);
    if (side == SIDE_FOES) cause.owner = (Owner){NO_PLAYER, NO_SLOT};
    if (side == SIDE_PARTY && cause.owner.player == NO_PLAYER)
        cause.owner.player = situation->player;
    return cause;
}

/* Some effects can act only on a player, or only on something with health. Aimed at anything else,
 * they go to the situation's player. */
static Body recipient_of(const Situation *situation, const Effect *effect) {
    const Kind target = situation->target.kind;
    const EffectKind kind = effect->effect;
    const bool needs_player = kind == DO_BUFF || kind == DO_GRANT;
    const bool needs_health =
        kind == DO_HEAL || kind == DO_DAMAGE || kind == DO_STATUS || kind == DO_RECHARGE;
    if (target == KIND_PLAYER || (needs_health && target == KIND_FOE) ||
        !(needs_player || needs_health))
        return situation->target;
    return kind == DO_HEAL || needs_player || (kind != DO_DAMAGE && effect->to == TO_SELF)
               ? player_body(situation->player)
               : (Body){0};
}

/* Returns the weapon or the foe that the effect makes. */
static int row_of(const Situation *situation, const Effect *effect) {
    if (effect->effect == DO_FIRE || effect->effect == DO_GRANT)
        return effect->copy ? situation->occasion->cause.weapon : effect->weapon;
    if (effect->effect == DO_TRANSFORM || effect_makes_swarm(effect->effect)) return effect->foe;
    if (effect->effect != DO_SPAWN) return NO_ROW;
    if (!effect->copy) return effect->foe;
    const int entry = situation_describe(situation, ROLE_FOE).entry;
    return entry == NO_ENTRY ? NO_ROW : entry - situation->mechanics->book.first_foe;
}

/* C does not say in which order an initialiser is worked out, and a formula may draw a random
 * number, so each has a statement of its own. */
static void work_out(const Situation *situation, const Effect *effect, EffectAction *action) {
    const Caller *caller = &situation->caller;
    const EffectKind kind = effect->effect;
    action->kind = kind;
    action->effect = effect;
    action->self = caller->self;
    action->target = recipient_of(situation, effect);
    action->row = row_of(situation, effect);
    action->player = situation->player;
    action->entry = caller->entry;
    action->shape = 0;
    action->label = BY_NOTHING;
    action->cause = cause_of(situation, effect->side);
    action->place = situation->origin;
    action->heading = situation->occasion->direction;
    aim(situation, action);
    action->amount = situation_number(situation, effect->amount);
    if (!effect->amount.formula && effect_counts_each_level(kind)) action->amount *= caller->scale;
    action->seconds = situation_float(situation, effect->seconds);
    action->strength = situation_float(situation, effect->strength);
    action->level = (int)situation_number(situation, effect->level);
    if (action->level == 0)
        action->level = max_i(
            (effect->copy && kind == DO_FIRE ? situation->occasion->cause : caller->cause).level,
            1);
}

static void apply(Mechanics *mechanics, const EffectAction *action) {
    mechanics->game.host->apply(mechanics->game.run, action, body_index(mechanics, action->target));
}

void effect_deal(Mechanics *mechanics, EffectAction *action) {
    action->kind = (action->kind == DO_HEAL) == (action->amount > 0) ? DO_HEAL : DO_DAMAGE;
    action->amount = fabs(action->amount);
    if (action->amount == 0 || !body_describe(mechanics, action->target, action->place).alive)
        return;
    if (action->kind == DO_HEAL)
        occasion_queue_healing(mechanics, action->target, action->amount, action->entry);
    apply(mechanics, action);
}

static void queue_dash_triggers(Mechanics *mechanics, Body body, Vec2 heading) {
    Occasion occasion = occasion_of_body(mechanics, ON_DASH, body);
    occasion.direction = heading;
    if (body.kind != KIND_ATTACK) occasion_queue(mechanics, &occasion);
}

/* Pushes add up, and a dash replaces them. A pull stops at the place that it pulls towards. */
static void throw_target(Mechanics *mechanics, const EffectAction *action) {
    const MechanicsSetup *game = &mechanics->game;
    const BodyInfo target = body_describe(mechanics, action->target, action->place);
    if (!target.alive || action->target.kind == KIND_WORLD) return;
    float distance = (float)clamp_d(action->amount, -MAX_THROW, MAX_THROW);
    Vec2 offset = {0, 0};
    if (action->kind == DO_PUSH) {
        if (action->target.kind == KIND_FOE)
            distance *=
                1 - game->host->resistances(game->run, body_index(mechanics, action->target))
                        ->knockback;
        if (!number_is_given(action->effect->angle))
            distance = max_f(distance, -vec2_distance(action->place, target.place));
        offset = holder_at(mechanics, holder_find(mechanics, action->target))->thrown;
    }
    body_throw(mechanics, action->target,
               vec2_limit(vec2_along(offset, action->heading, distance), MAX_THROW),
               action->seconds > 0 ? action->seconds : game->throw_seconds);
    statuses_commit(mechanics, action->target);
    if (action->kind == DO_DASH) queue_dash_triggers(mechanics, action->target, action->heading);
}

static void give_status(Mechanics *mechanics, const EffectAction *action) {
    Dose dose = {.row = action->effect->status,
                 .stacks = (int)clamp_d(action->amount, -1e6, 1e6),
                 .strength = action->strength,
                 .seconds = action->seconds > 0 ? action->seconds : USUAL_TIME,
                 .cause = action->cause};
    dose.cause.level = action->level;
    if (dose.row == NO_ROW) return;
    if (action->target.kind == KIND_PLAYER) budget_charge(mechanics, COST_OF_HEAVY_ACTION);
    status_give(mechanics, action->target, dose);
    statuses_commit(mechanics, action->target);
}

static void give_buff(Mechanics *mechanics, const Situation *situation, const EffectAction *action,
                      int effect) {
    const int player = action->target.id.slot;
    if (!loadout_buff(mechanics, situation, player, effect,
                      mechanics_end_in(mechanics, action->seconds)))
        return;
    budget_charge(mechanics, COST_OF_HEAVY_ACTION);
    mechanics->game.host->refresh(mechanics->game.run, KIND_PLAYER, player);
    apply(mechanics, action);
}

static void change_counter(Mechanics *mechanics, const EffectAction *action) {
    const Effect *effect = action->effect;
    const double before =
        effect->replace ? 0 : counter_read(mechanics, action->target, effect->counter);
    counter_write(mechanics, action->target, effect->counter, before + action->amount,
                  mechanics_end_in(mechanics, action->seconds));
}

static void defer(Mechanics *mechanics, EffectAction action) {
    if (action.kind == DO_SPAWN || action.kind == DO_DROP) {
        limit_note(mechanics->game.limits, LIMIT_TRIGGER_WORK, action.amount > MAX_MADE);
        action.amount = floor(clamp_d(action.amount, 0, MAX_MADE));
        budget_charge(mechanics, (int64_t)action.amount * COST_OF_ACTION);
    }
    if (action.kind == DO_GRANT) budget_charge(mechanics, COST_OF_HEAVY_ACTION);
    if (!limit_note(mechanics->game.limits, LIMIT_TRIGGER_WORK,
                    mechanics->deferred_count == mechanics->capacity))
        mechanics->deferred[mechanics->deferred_count++] = action;
}

static void act(Mechanics *mechanics, const Situation *situation, int effect, double *damage) {
    EffectAction action;
    work_out(situation, mechanics->book.effects[effect], &action);
    /* A formula that comes to no time means none, where a plain 0 would mean no end. */
    if (action.effect->seconds.formula && action.seconds <= 0) return;
    if (mechanics->game.events->observe_effect) effect_report(mechanics, &action);
    switch (action.kind) {
    case DO_DAMAGE:
    case DO_HEAL: effect_deal(mechanics, &action); break;
    case DO_BLOCK:
    case DO_BOOST:
        if (damage)
            *damage =
                clamp_d(*damage + (action.kind == DO_BOOST ? 1 : -1) * action.amount, 0, 1e18);
        break;
    case DO_RECHARGE:
        recharge_triggers(mechanics, &action, effect);
        if (action.target.kind == KIND_PLAYER) apply(mechanics, &action);
        break;
    case DO_PUSH:
    case DO_DASH: throw_target(mechanics, &action); break;
    case DO_STATUS:
        if (action.target.kind == KIND_PLAYER ||
            body_describe(mechanics, action.target, action.place).alive)
            give_status(mechanics, &action);
        break;
    case DO_BUFF: give_buff(mechanics, situation, &action, effect); break;
    case DO_COUNTER: change_counter(mechanics, &action); break;
    case DO_FIELD:
    case DO_WALL: geometry_add_fixture(mechanics, situation, &action, effect); break;
    case DO_SURGE:
    case DO_BODY: swarms_add(mechanics, situation, &action, effect); break;
    case DO_FIRE:
    case DO_SCORE:
    case DO_CHANGE: apply(mechanics, &action); break;
    case DO_SPAWN:
    case DO_TELEPORT:
    case DO_DROP:
    case DO_GRANT:
    case DO_TRANSFORM:
    case DO_REMOVE: defer(mechanics, action); break;
    case DO_ANNOUNCE:
        mechanics->state.announcement = 1 + effect;
        mechanics->state.announced_at = mechanics_now(mechanics);
        break;
    case DO_WIN:
    case DO_LOSE:
        if (!mechanics->state.verdict)
            mechanics->state.verdict = action.kind == DO_WIN ? VERDICT_WIN : VERDICT_LOSE;
        break;
    }
}

void effect_run(Mechanics *mechanics, Situation *situation, int effect, double *damage) {
    const Effect *row = mechanics->book.effects[effect];
    const int first = mechanics->candidate_count;
    situation->target = (Body){0};
    situation->origin = origin_of(situation, row);
    const float radius = targets_push(mechanics, situation, row);
    const bool is_shown = row->colour && radius > 0,
               is_marked = (row->moment || (row->sound && *row->sound)) &&
                           (radius > 0 || mechanics->candidate_count > first);
    if (is_shown || is_marked)
        events_emit(mechanics->game.events, mechanics->game.clock,
                    (Event){.kind = mechanics->game.pulse_event,
                            .row = effect,
                            .player = cause_of(situation, row->side).owner.player,
                            .place = situation->origin,
                            .amount = is_shown ? radius : 0});
    for (int i = first; i < mechanics->candidate_count && !budget_is_overdrawn(mechanics); i++) {
        situation->target = mechanics->candidates[i].body;
        situation->index = 0;
        const int repeats = (int)situation_number(situation, row->repeat);
        for (; situation->index < repeats && !budget_is_overdrawn(mechanics); situation->index++) {
            budget_charge(mechanics, COST_OF_ACTION);
            act(mechanics, situation, effect, damage);
        }
    }
    mechanics->candidate_count = first;
    situation->index = 0;
}

/* An action may set off triggers that defer more, which this same loop then carries out. */
bool effects_settle(Mechanics *mechanics) {
    const bool any = mechanics->deferred_count > 0;
    for (int i = 0; i < mechanics->deferred_count; i++) apply(mechanics, &mechanics->deferred[i]);
    mechanics->deferred_count = 0;
    return any;
}
