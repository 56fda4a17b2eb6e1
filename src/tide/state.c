#include "tide/state.h"

#include "mechanics/systems.h"
#include "tide/heroes/draft.h"
#include "tide/ledger.h"
#include "tide/run.h"

static void hash_slots(Hash *hash, const Slots *slots) {
    hash_int(hash, slots->count);
    for (int slot = 0; slot < slots->count; slot++) {
        hash_int(hash, slots->held[slot].row);
        hash_int(hash, slots->held[slot].level);
    }
}

static void hash_hero(Hash *hash, const Hero *hero) {
    hash_vec2(hash, hero->pose.now);
    hash_vec2(hash, hero->facing);
    hash_real(hash, hero->health);
    hash_int(hash, hero->mercy_until);
    if (hero->rescued > 0) hash_real(hash, hero->rescued);
    const int64_t counts[] = {hero->drafts_owed, hero->chest, hero->draft_actions_used.rerolls,
                              hero->draft_actions_used.skips, hero->draft_actions_used.banishes};
    hash_ints(hash, counts, COUNT_OF(counts));
    hash_slots(hash, &hero->hand.weapons);
    hash_slots(hash, &hero->hand.charms);
    if (hero->hand.relics.count) hash_slots(hash, &hero->hand.relics);
    for (int slot = 0; slot < hero->hand.weapons.count; slot++)
        hash_int(hash, hero->ready_at[slot]);
}

static void hash_pickups(Hash *hash, const Store *store) {
    store_hash(store, hash);
    for (int i = 0; i < store->count; i++)
        hash_real(hash, ((const Pickup *)store_record(store, i))->value);
}

/* Replays hold this hash, so a value added later may count only when it is in use. */
void tide_hash(const void *state, StateHash *state_hash) {
    const TideRun *run = state;
    const TideState *now = &run->state;
    Hash *hash = &state_hash->hash;
    clock_hash(&now->clock, hash);
    state_hash_end_part(state_hash, "clock");
    const Random streams[] = {now->spawns, now->drafts, now->drops, now->combat};
    for (int i = 0; i < COUNT_OF(streams); i++) hash_bits(hash, streams[i].state);
    state_hash_end_part(state_hash, "random");
    const int64_t counts[] = {now->outcome,  now->level, now->kills,    now->hits,
                              now->drafting, now->lap,   now->ai_count, now->burst_count};
    hash_ints(hash, counts, COUNT_OF(counts));
    hash_real(hash, now->xp);
    hash_real(hash, now->coins);
    if (now->bonus_score != 0) hash_real(hash, now->bonus_score);
    state_hash_end_part(state_hash, "counters");
    for (int player = 0; player < run->players; player++) hash_hero(hash, &now->heroes[player]);
    state_hash_end_part(state_hash, "heroes");
    store_hash(&run->foes, hash);
    state_hash_end_part(state_hash, "foes");
    for (int foe = 0; foe < run->foes.count; foe++) {
        store_prefetch(&run->foes, min_i(foe + LOOK_AHEAD, run->foes.count - 1));
        hash_int(hash, foe_at(run, foe)->row);
        hash_real(hash, foe_at(run, foe)->health);
    }
    state_hash_end_part(state_hash, "foe_health");
    store_hash(&run->attacks, hash);
    state_hash_end_part(state_hash, "attacks");
    hash_pickups(hash, &run->gems);
    state_hash_end_part(state_hash, "gems");
    hash_pickups(hash, &run->items);
    state_hash_end_part(state_hash, "items");
    mechanics_hash(&run->mechanics, state_hash);
}

void tide_serialize(void *state, Serializer *serializer) {
    TideRun *run = state;
    SERIALIZE(serializer, &run->state, 1);
    Store *const stores[] = {&run->foes, &run->attacks, &run->gems, &run->items};
    for (int i = 0; i < COUNT_OF(stores); i++) store_serialize(stores[i], serializer);
    SERIALIZE(serializer, run->waves, run->tables->waves.count);
    mechanics_serialize(&run->mechanics, serializer);
    SERIALIZE(serializer, run->foe_ais, run->state.ai_count);
    SERIALIZE(serializer, run->bursts, run->state.burst_count);
    hit_cooldowns_serialize(&run->cooldowns, serializer);
    if (run->flow) SERIALIZE(serializer, run->flow, 1);
    SERIALIZE(serializer, run->sites_placed, run->tables->sites.count);
    SERIALIZE(serializer, run->bans, run->players * item_count(run->tables));
    SERIALIZE(serializer, run->foe_tallies, run->tables->foes.count);
    SERIALIZE(serializer, run->pickups_taken, run->tables->pickups.count);
    SERIALIZE(serializer, run->uses, run->tables->weapons.count);
    SERIALIZE(serializer, run->damage_by_source, ledger_source_count(run));
}
