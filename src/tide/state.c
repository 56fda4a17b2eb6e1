#include "tide/state.h"

#include "mechanics/systems.h"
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
    if (hero->hand.perks.count) hash_slots(hash, &hero->hand.perks);
    if (hero->relics_owed) hash_int(hash, hero->relics_owed);
    for (int slot = 0; slot < hero->hand.weapons.count; slot++)
        hash_int(hash, hero->ready_at[slot]);
}

static void hash_pickups(Hash *hash, const Store *store) {
    store_hash(store, hash);
    for (int i = 0; i < store->count; i++) hash_real(hash, pickup_at(store, i)->value);
}

static void hash_foe_record(Hash *hash, const TideRun *run, int foe) {
    store_prefetch(&run->foes, min_i(foe + LOOK_AHEAD, run->foes.count - 1));
    hash_int(hash, foe_at(run, foe)->row);
    hash_real(hash, foe_at(run, foe)->health);
}

static void hash_foes_in_turn(const TideRun *run, StateHash *state_hash) {
    store_hash(&run->foes, &state_hash->hash);
    state_hash_end_part(state_hash, "foes");
    for (int foe = 0; foe < run->foes.count; foe++) hash_foe_record(&state_hash->hash, run, foe);
    state_hash_end_part(state_hash, "foe_health");
}

typedef struct FoeHashes {
    const TideRun *run;
    uint64_t places[MAX_LOOP_PARTS], records[MAX_LOOP_PARTS]; /* The sums of each part. */
} FoeHashes;

/* Each foe's hashes start from its index, so the sums depend on the order of the foes. */
static void sum_foe_hashes(void *context, Part part) {
    FoeHashes *hashes = context;
    uint64_t places = 0, records = 0;
    for (int foe = part.first; foe < part.end; foe++) {
        Hash place = {scramble((uint64_t)foe)}, record = place;
        hash_vec2(&place, store_place(&hashes->run->foes, foe));
        hash_foe_record(&record, hashes->run, foe);
        places += place.value;
        records += record.value;
    }
    hashes->places[part.number] = places;
    hashes->records[part.number] = records;
}

static void hash_sum(Hash *hash, const uint64_t parts[MAX_LOOP_PARTS]) {
    uint64_t sum = 0;
    for (int i = 0; i < MAX_LOOP_PARTS; i++) sum += parts[i];
    hash_bits(hash, sum);
}

static void hash_foes_as_sums(const TideRun *run, StateHash *state_hash) {
    FoeHashes hashes = {.run = run};
    parallel_for(run->foes.parallel, run->foes.count, sum_foe_hashes, &hashes);
    hash_sum(&state_hash->hash, hashes.places);
    state_hash_end_part(state_hash, "foes");
    hash_sum(&state_hash->hash, hashes.records);
    state_hash_end_part(state_hash, "foe_health");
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
    if (run->rules_version >= RULES_FOE_HASHES_ARE_ADDED)
        hash_foes_as_sums(run, state_hash);
    else
        hash_foes_in_turn(run, state_hash);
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
    Store *const stores[] = EVERY_TIDE_STORE(run);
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
