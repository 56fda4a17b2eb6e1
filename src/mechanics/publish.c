#include "mechanics/publish.h"

#include "mechanics/placed.h"
#include "mechanics/spine.h"
#include "mechanics/triggers.h"

enum { ABILITY_EVENTS = EVENT_BIT(ON_ABILITY) | EVENT_BIT(ON_RELEASE) };

static float seconds_until(const Mechanics *mechanics, GameTime time) {
    return time == NEVER ? INFINITY : max_f(-clock_since(mechanics->game.clock, time), 0);
}

static ShapeSnapshot shape_snapshot(const Mechanics *mechanics, const Placed *placed) {
    const Shape *row = shape_of(mechanics, placed->source);
    return (ShapeSnapshot){
        .row = row,
        .kind = placed->kind,
        .box = placed->box,
        .affects_players = placed->affects & KIND_PLAYER,
        .affects_foes = placed->affects & KIND_FOE,
        .outside = placed->kind == SHAPE_KIND_ZONE && row->outside,
        .damage = placed->damage,
        .flow = placed->flow,
        .pull = placed->pull,
        .swirl = placed->swirl,
        .crush = placed->crush,
        .age = placed->since == 0 ? INFINITY : clock_since(mechanics->game.clock, placed->since),
        .seconds_left = seconds_until(mechanics, placed->until),
        .visual_seed = (uint32_t)placed->serial,
    };
}

/* Returns the shortest wait among the ability triggers of these items. */
static float ability_wait(const Mechanics *mechanics, int holder, const Item *items, int count) {
    float shortest = INFINITY;
    for (const Item *item = items; item < items + count; item++)
        for (int i = 0; i < item->rule_count; i++) {
            const int rule = mechanics->book.entries[item->entry].first_rule + i;
            const Trigger *trigger = mechanics->book.rules[rule].trigger;
            if (!(EVENT_BIT(trigger->on) & ABILITY_EVENTS)) continue;
            const Variable *record =
                variable_find(mechanics, trigger->per == PER_PARTY ? WORLD_HOLDER : holder,
                              VARIABLE_COOLDOWN, (uint64_t)rule);
            if (record && trigger->times && record->value >= trigger->times) continue;
            shortest = min_f(shortest, record ? seconds_until(mechanics, record->time) : 0);
        }
    return shortest;
}

static void publish_player(const Mechanics *mechanics, int player, PlayerMechanics *seen) {
    const Loadout *loadout = &mechanics->loadouts[player];
    const int holder = FIRST_PLAYER_HOLDER + player;
    seen->status_count = 0;
    for (const Status *status = status_at(mechanics, holder_at(mechanics, holder)->first_status);
         status; status = status_at(mechanics, status->next))
        if (status->until > mechanics_now(mechanics))
            seen->statuses[seen->status_count++] =
                (StatusSnapshot){rulebook_status(&mechanics->book, status->row),
                                 status->stacks,
                                 clock_since(mechanics->game.clock, status->since),
                                 seconds_until(mechanics, status->until),
                                 max_i(status->cause.level, 1),
                                 status->strength};
    seen->has_buff = loadout->buff_count > 0;
    seen->is_thrown = !vec2_is_zero(holder_at(mechanics, holder)->thrown);
    seen->has_ability = events_heard(mechanics, player, NO_ROW) & ABILITY_EVENTS;
    seen->ability_wait = 0;
    if (!seen->has_ability || player_summary(mechanics, player)->hears & ABILITY_EVENTS) return;
    seen->ability_wait =
        min_f(ability_wait(mechanics, holder, loadout->items, loadout->item_count),
              ability_wait(mechanics, WORLD_HOLDER, mechanics->world.rows, mechanics->world.count));
}

static void publish_surges(const Mechanics *mechanics, MechanicsSnapshot *seen) {
    seen->surges.rows = mechanics->surge_snapshots;
    seen->surges.count = 0;
    for (const Swarm *swarm = mechanics->swarms;
         swarm < mechanics->swarms + mechanics->state.swarm_count; swarm++) {
        if (!swarm->in_use || !swarm->sets_out || vec2_is_zero(swarm->heading)) continue;
        mechanics->surge_snapshots[seen->surges.count++] =
            (SurgeSnapshot){.heading = swarm->heading,
                            .front = vec2_along(swarm->tail, swarm->heading, swarm->depth),
                            .rear = swarm->tail,
                            .half_width = swarm->half_width,
                            .speed = swarm->speed,
                            .warning = swarm_ribbon(mechanics, swarm)->warning,
                            .seconds_until = seconds_until(mechanics, swarm->sets_out),
                            .serial = swarm->fixture.serial};
    }
}

void mechanics_publish(const Mechanics *mechanics, MechanicsSnapshot *seen) {
    const MechanicsState *state = &mechanics->state;
    for (int i = 0; i < state->placed_count; i++)
        mechanics->shape_snapshots[i] = shape_snapshot(mechanics, &mechanics->placed[i]);
    seen->shapes.rows = mechanics->shape_snapshots;
    seen->shapes.count = state->placed_count;
    publish_surges(mechanics, seen);
    for (int player = 0; player < mechanics->game.players; player++)
        publish_player(mechanics, player, &seen->players[player]);
    seen->announcement =
        state->announcement ? mechanics->book.effects[state->announcement - 1]->text : NULL;
    seen->announced_at = state->announced_at;
    seen->waiting_triggers = 0;
    for (int i = 0; i < state->waiting_count; i++)
        seen->waiting_triggers += !mechanics->waiting[i].has_gone_off;
    seen->source = mechanics;
}
