#include "mechanics/systems.h"

#include "mechanics/allies.h"
#include "mechanics/budget.h"
#include "mechanics/crush.h"
#include "mechanics/foe_flow.h"
#include "mechanics/geometry.h"
#include "mechanics/hazards.h"
#include "mechanics/loadouts.h"
#include "mechanics/spread.h"
#include "mechanics/status_update.h"
#include "mechanics/swarms.h"
#include "mechanics/travel.h"
#include "mechanics/triggers.h"

/* A holder outlives its body by up to a step, so there is room for two of each. */
enum { HOLDERS_PER_BODY = 2, VARIABLES_PER_BODY = 4, STATUSES_PER_FOE = 4, SPARE_ROOM = 4096 };

void mechanics_init(Mechanics *mechanics, MechanicsSetup setup, Item *world, int world_count,
                    Arena *arena) {
    const int bodies = setup.foes->capacity + setup.attacks->capacity,
              holders = FIXED_HOLDERS + HOLDERS_PER_BODY * bodies;
    mechanics->game = setup;
    mechanics->world.rows = world;
    mechanics->world.count = world_count;
    for (int i = 0; i < world_count; i++) {
        world[i].rule_count = mechanics->book.entries[world[i].entry].rule_count;
        mechanics->world_hears |= mechanics->book.entries[world[i].entry].hears;
    }
    store_add_physics(setup.foes, arena, foes_physics(mechanics));
    /* Only extreme tables use more than the start of these, so their pages are left untouched. */
    const bool prefault = arena->prefault;
    arena->prefault = false;
    mechanics->holders = free_list_new(arena, holders, sizeof(Holder));
    mechanics->variables =
        free_list_new(arena, SPARE_ROOM + VARIABLES_PER_BODY * bodies, sizeof(Variable));
    mechanics->statuses =
        free_list_new(arena, SPARE_ROOM + STATUSES_PER_FOE * setup.foes->capacity, sizeof(Status));
    mechanics->status_alarms = ARENA_ARRAY(arena, GameTime, holders + 1);
    mechanics->timer_alarms = ARENA_ARRAY(arena, GameTime, holders + 1);
    /* In one update every holder may leave a gap and be watched again, beside the older gaps. */
    mechanics->watched = ARENA_ARRAY(arena, int, 3 * holders);
    mechanics->batch_alarms = ARENA_ARRAY(arena, GameTime, 3 * holders / WATCH_BATCH + 1);
    mechanics->found = ARENA_ARRAY(arena, int, SPARE_ROOM + bodies);
    mechanics->near_walls = ARENA_ARRAY(arena, int, setup.foes->capacity);
    mechanics->wall_work_left = ARENA_NEW(arena, int64_t);
    mechanics->capacity = SPARE_ROOM + bodies;
    mechanics->candidates = ARENA_ARRAY(arena, Candidate, mechanics->capacity);
    mechanics->contagions = ARENA_ARRAY(arena, Contagion, mechanics->capacity);
    mechanics->swarms = ARENA_ARRAY(arena, Swarm, MAX_SWARMS);
    mechanics->members = ARENA_ARRAY(arena, Member, setup.foes->capacity);
    mechanics->waiting = ARENA_ARRAY(arena, Waiting, mechanics->capacity);
    mechanics->deferred = ARENA_ARRAY(arena, EffectAction, mechanics->capacity);
    arena->prefault = prefault;
    mechanics->shape_snapshots = ARENA_ARRAY(arena, ShapeSnapshot, MAX_PLACED);
    mechanics->surge_snapshots = ARENA_ARRAY(arena, SurgeSnapshot, MAX_SWARMS);
}

void mechanics_restart(Mechanics *mechanics) {
    mechanics->state = (MechanicsState){.last_step = mechanics_now(mechanics),
                                        .this_step = mechanics_now(mechanics)};
    for (int player = 0; player < MAX_PLAYERS; player++)
        mechanics->loadouts[player].item_count = mechanics->loadouts[player].buff_count = 0;
    holders_reset(mechanics);
    budget_renew(mechanics);
    for (int i = 0; i < mechanics->world.count; i++) {
        const Caller caller = caller_of_item(mechanics, world_body(), &mechanics->world.rows[i]);
        caller_begin(mechanics, &caller, ALL_EVENTS);
    }
    geometry_place(mechanics);
}

void mechanics_begin_tick(Mechanics *mechanics) {
    const MechanicsSetup *game = &mechanics->game;
    budget_renew(mechanics);
    for (int player = 0; player < game->players && mechanics->book.has_changing_stats; player++) {
        mechanics->loadouts[player].last_stats = *game->host->stats(game->run, player);
        game->host->refresh(game->run, KIND_PLAYER, player);
    }
}

void mechanics_begin_step(Mechanics *mechanics) {
    mechanics->state.last_step = mechanics->state.this_step;
    mechanics->state.this_step = mechanics_now(mechanics);
    budget_renew(mechanics);
    geometry_place(mechanics);
    swarms_update(mechanics);
}

void mechanics_update_player(Mechanics *mechanics, int player, uint8_t buttons, GameTime moved_at) {
    MechanicsState *state = &mechanics->state;
    const bool has_changed = (buttons ^ state->buttons[player]) & BUTTON_ABILITY,
               is_down = buttons & BUTTON_ABILITY;
    state->buttons[player] = buttons;
    if (moved_at < mechanics_now(mechanics))
        triggers_raise_for(mechanics, ON_STILL, player_body(player),
                           clock_since(mechanics->game.clock, moved_at));
    if (has_changed && is_down) state->pressed_at[player] = mechanics_now(mechanics);
    if (has_changed)
        triggers_raise_for(mechanics, is_down ? ON_ABILITY : ON_RELEASE, player_body(player),
                           clock_since(mechanics->game.clock, state->pressed_at[player]));
    loadout_end_buffs(mechanics, player);
}

void mechanics_run_due(Mechanics *mechanics) {
    triggers_run_due(mechanics);
    hazards_apply(mechanics);
    crush_apply(mechanics);
    spread_update(mechanics);
    allies_fight(mechanics);
}

void mechanics_forget_foe(Mechanics *mechanics, int index) {
    holder_release(mechanics, holder_find(mechanics, foe_body(mechanics, index)));
    swarms_forget_foe(mechanics, index);
}

bool mechanics_fit(const Mechanics *mechanics, const Mechanics *old) {
    return rulebooks_match(&mechanics->book, &old->book) &&
           mechanics->game.foes->physics == old->game.foes->physics &&
           mechanics->game.geometry.count == old->game.geometry.count;
}

void mechanics_serialize(Mechanics *mechanics, Serializer *serializer) {
    const MechanicsState *state = &mechanics->state;
    SERIALIZE(serializer, &mechanics->state, 1);
    for (Loadout *loadout = mechanics->loadouts;
         loadout < mechanics->loadouts + mechanics->game.players; loadout++) {
        serialize_items(serializer, loadout, 1, offsetof(Loadout, items));
        SERIALIZE(serializer, loadout->items, loadout->item_count);
        SERIALIZE(serializer, loadout->buffs, loadout->buff_count);
    }
    free_list_serialize(&mechanics->holders, serializer);
    free_list_serialize(&mechanics->variables, serializer);
    free_list_serialize(&mechanics->statuses, serializer);
    SERIALIZE(serializer, mechanics->status_alarms, mechanics->holders.used + 1);
    SERIALIZE(serializer, mechanics->timer_alarms, mechanics->holders.used + 1);
    SERIALIZE(serializer, mechanics->watched, state->watched_count);
    SERIALIZE(serializer, mechanics->waiting, state->waiting_count);
    SERIALIZE(serializer, mechanics->fixtures, state->fixture_count);
    SERIALIZE(serializer, mechanics->placed, state->placed_count);
    SERIALIZE(serializer, mechanics->contagions, state->contagion_count);
    SERIALIZE(serializer, mechanics->swarms, state->swarm_count);
    SERIALIZE(serializer, mechanics->members, state->member_count);
    if (!serializer->restore_from) return;
    walls_index(mechanics);
    statuses_wake_all(mechanics);
}

static void hash_holder(const Mechanics *mechanics, const Holder *holder, Hash *hash) {
    for (const Variable *variable = variable_at(mechanics, holder->first_variable); variable;
         variable = variable_at(mechanics, variable->next)) {
        if (variable->kind == VARIABLE_COUNTER) hash_real(hash, variable->value);
        if (variable->kind == VARIABLE_TIMER) hash_int(hash, variable->time);
    }
    for (const Status *status = status_at(mechanics, holder->first_status); status;
         status = status_at(mechanics, status->next))
        if (status->row >= 0)
            hash_ints(hash, (const int64_t[]){status->row, status->stacks, status->until}, 3);
}

void mechanics_hash(const Mechanics *mechanics, StateHash *state_hash) {
    Hash *hash = &state_hash->hash;
    for (int number = 1; number <= mechanics->holders.used; number++)
        hash_holder(mechanics, holder_at(mechanics, number), hash);
    for (int i = 0; i < mechanics->state.waiting_count; i++)
        hash_int(hash, mechanics->waiting[i].rule);
    for (int i = 0; i < mechanics->state.placed_count; i++)
        hash_vec2(hash, mechanics->placed[i].box.centre);
    for (int i = 0; i < mechanics->state.contagion_count; i++)
        hash_int(hash, mechanics->contagions[i].generations);
    for (int i = 0; i < mechanics->state.swarm_count; i++)
        hash_int(hash, mechanics->swarms[i].alive);
    state_hash_end_part(state_hash, "mechanics");
}
