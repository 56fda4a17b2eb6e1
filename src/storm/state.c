#include "storm/state.h"

#include "mechanics/systems.h"
#include "storm/run.h"

static void hash_ship(Hash *hash, const Ship *ship, const Blast *blast) {
    hash_vec2(hash, ship->pose.now);
    hash_vec2(hash, ship->aim);
    hash_real(hash, blast->radius);
    const int64_t values[] = {ship->state, ship->gun, ship->ready_at, ship->shield_until};
    hash_ints(hash, values, COUNT_OF(values));
    if (ship->state == SHIP_FLYING && ship->health != 1) hash_real(hash, ship->health);
}

/* Replays hold this hash, so a value added later may count only when it is in use. */
void storm_hash(const void *state, StateHash *state_hash) {
    const StormRun *run = state;
    const StormState *now = &run->state;
    Hash *hash = &state_hash->hash;
    clock_hash(&now->clock, hash);
    state_hash_end_part(state_hash, "clock");
    const Random streams[] = {now->spawns, now->drops, now->motion};
    for (int i = 0; i < COUNT_OF(streams); i++) hash_bits(hash, streams[i].state);
    if (run->mechanics.book.rule_count) hash_bits(hash, now->combat.state);
    state_hash_end_part(state_hash, "random");
    const int64_t counts[] = {now->outcome,     now->score, now->kills, now->multiplier,
                              now->spare_lives, now->bombs, now->wave};
    hash_ints(hash, counts, COUNT_OF(counts));
    state_hash_end_part(state_hash, "counters");
    for (int player = 0; player < run->players; player++)
        hash_ship(hash, &now->ships[player], &now->blasts[player]);
    state_hash_end_part(state_hash, "ships");
    for (int i = 0; i < run->mode->zones; i++) hash_real(hash, now->zones[i].radius);
    state_hash_end_part(state_hash, "zones");
    const Store *const stores[] = EVERY_STORM_STORE(run);
    static const char *const STORE_NAMES[] = {"foes",  "segments", "shots",
                                              "geoms", "gates",    "pickups"};
    static_assert(COUNT_OF(stores) == COUNT_OF(STORE_NAMES), "Each store needs a name.");
    for (int i = 0; i < COUNT_OF(stores); i++) {
        if (stores[i] != &run->pickups || run->pickups.count) store_hash(stores[i], hash);
        state_hash_end_part(state_hash, STORE_NAMES[i]);
    }
    for (int i = 0; i < run->foes.count; i++) {
        const StormFoe *foe = storm_foe(run, i);
        const int64_t values[] = {foe->row, truncate_i64(foe->health), foe->swallowed};
        hash_ints(hash, values, COUNT_OF(values));
        if (foe->health != floor(foe->health)) hash_real(hash, foe->health);
    }
    state_hash_end_part(state_hash, "foe_health");
    mechanics_hash(&run->mechanics, state_hash);
}

void storm_serialize(void *state, Serializer *serializer) {
    StormRun *run = state;
    SERIALIZE(serializer, &run->state, 1);
    Store *const stores[] = EVERY_STORM_STORE(run);
    for (int i = 0; i < COUNT_OF(stores); i++) store_serialize(stores[i], serializer);
    mechanics_serialize(&run->mechanics, serializer);
    hit_cooldowns_serialize(&run->cooldowns, serializer);
    SERIALIZE(serializer, run->spawn_timers, run->tables->director.count);
    SERIALIZE(serializer, run->uses, run->tables->guns.count);
    SERIALIZE(serializer, run->slain, run->tables->foes.count);
    SERIALIZE(serializer, run->gun_kills, run->tables->guns.count);
}
