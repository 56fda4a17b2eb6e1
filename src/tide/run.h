/* The inside of an Ember Tide run, shared by its systems and by nothing else. */
#pragma once

#include "base/random.h"
#include "sim/crowd.h"
#include "tide/snapshot.h"
#include "tide/stage/flow.h"
#include "tide/weapons/hit_cooldowns.h"

enum { NO_WAVE = -1, NO_PICK = -1, MAX_BURSTS = 256, MAX_TELEGRAPHS = 512 };

/* The most drops in one step that may each search a full ground for room. */
enum { MAX_DROP_SEARCHES = 128 };

/* Who gets the credit for some damage. A foe's attack has NO_PLAYER. */
typedef struct Owner {
    int player, slot;
} Owner;

/* What dealt some damage: who gets the credit, and whose triggers hear of it. */
typedef struct Cause {
    Owner owner;
    int weapon, level; /* The weapon is NO_ROW when the hero did it without one. */
} Cause;

typedef enum TriggerSource { SOURCE_HERO, SOURCE_WEAPON, SOURCE_CHARM } TriggerSource;

/* The state of one trigger for one hero. */
typedef struct ActiveTrigger {
    TriggerSource source;
    int slot, row, nth;
    TriggerEvent on;
    GameTime ready_at, buff_until; /* The second is 0 while nothing is lent. */
} ActiveTrigger;

typedef struct Hero {
    Pose pose;
    Vec2 lean, facing;
    float speed_scale; /* The share of its speed that the crowd leaves it. */
    double health;
    GameTime mercy_until, moved_at;
    int revivals_used;
    float rescued; /* While fallen: how far a friend has got in raising it, from 0 to 1. */
    int drafts_owed, standing_pick;
    int chest; /* The row of one that waits to be opened, or NO_ROW. */
    DraftActions draft_actions_used;
    Hand hand;
    Stats stats; /* Follows from the hand. */
    GameTime ready_at[MAX_SLOTS];
    double damage_by_slot[MAX_SLOTS], other_damage;
    int held_trigger_count; /* Triggers of what it holds, which are in TideRun.triggers. */
} Hero;

/* What hits have left on a foe. */
typedef struct Statuses {
    Id foe;
    Vec2 thrown; /* The way still to fly. */
    GameTime thrown_until, slow_until, frozen_until, burn_until, burn_at;
    float slow, burn;
    Cause burner;
} Statuses;

/* The record of a body in TideRun.foes. With no health left it is reaped at the end of the step. */
/* It is kept small, since thousands of these are read in no order. */
typedef struct Foe {
    double health;
    GameTime struck_at;
    CooldownNumber newest_cooldown;
    int16_t row, wave;
    int16_t kind; /* The row that it came as, whatever its phase. */
    uint8_t rank;
    int status_index; /* Its place in TideRun.statuses, from 1; or 0. */
} Foe;

typedef enum AiState { AI_IDLE, AI_WINDING_UP, AI_CROUCHING, AI_CHARGING } AiState;

/* What a foe that does more than chase has to remember. Most foes have none. */
typedef struct FoeAi {
    Id foe;
    double full_health;
    int phase; /* Phases entered so far. */
    AiState state;
    int attack; /* that it is winding up */
    GameTime born, since, until;
    GameTime ready_at[MAX_FOE_ATTACKS], charge_at;
    Vec2 heading;
    Vec2 spot; /* What it aims at, or where a prop stands. */
} FoeAi;

/* What one firing of a weapon hits with. */
typedef struct Hit {
    int weapon, level;
    Owner owner;
    int foe;         /* The row of the foe that fired it, or NO_ROW. */
    uint32_t serial; /* Tells its marks from those of other blows. */
    Power power;
} Hit;

/* The record of a body in TideRun.attacks: a bolt, blade, zone or beam. */
typedef struct Attack {
    Hit hit;
    Vec2 heading;
    Vec2 anchor; /* What a blade circles, and where a beam begins. */
    bool follows_hero;
    Id target;
    GameTime born, ends;
    int hits_left;
} Attack;

/* The record of a body in TideRun.gems or TideRun.items. */
typedef struct Pickup {
    double value;
    int row;
    int drawn_to; /* a player, or NO_PLAYER */
} Pickup;

/* A weapon that a hit or a trigger has set off, to be fired once the attacks have next moved. */
typedef struct Burst {
    Hit hit;
    Vec2 place, heading;
} Burst;

/* What has been dropped in this step while the ground was full. */
typedef struct Overflow {
    /* Gems that wait for the end of the step. Each holds the experience of 2^doublings drops. */
    struct PendingGem {
        Vec2 place;
        double xp;
    } gems[MAX_DROP_SEARCHES];
    int64_t gem_drops;
    int doublings;
    int64_t items, landmarks; /* Drops of each kind that needed another item's room. */
} Overflow;

typedef struct WaveProgress {
    double owed; /* Foes that are due, in fractions too. */
    int alive;
    bool begun;
} WaveProgress;

/* The part of the state that has a fixed size. */
typedef struct TideState {
    Clock clock;
    Outcome outcome;
    bool harmless; /* The sandbox has turned damage off. */
    Random spawns, drafts, drops, combat;
    Hero heroes[MAX_PLAYERS];
    Pose centre; /* of the party */

    int level;
    double xp, coins;
    int drafting, draft_number;
    Draft draft;

    bool boss_came, boss_enraged;
    Id boss;
    GameTime boss_came_at;

    /* An endless run's laps, and what they have multiplied foes' health and damage by. */
    int lap;
    double lap_toughness;
    float lap_damage;

    int64_t kills, hits;
    int peak_foes, status_count, ai_count, burst_count;
    uint32_t last_hit_serial;
    RunStats run_stats;
    RunHistory history;
} TideState;

typedef struct TideRun {
    const TideTables *tables;
    const TideRules *rules;
    Events *events;
    LimitLog *limits;
    Meter *meter;
    int rules_version, players, stage, danger;
    bool endless;
    const DangerRow *danger_row; /* That danger, or one that changes nothing. */
    Terrain terrain;
    Vec2 half_view;
    int *first_attack_trigger; /* For each weapon, and one past the last. triggers.c explains it. */

    /* The state, which tide_serialize copies. */
    TideState state;
    Store foes, attacks, gems, items;
    WaveProgress *waves;
    Statuses *statuses;
    FoeAi *foe_ais;
    HitCooldowns cooldowns;
    ActiveTrigger *triggers;
    Burst bursts[MAX_BURSTS];
    Flow *flow; /* NULL on a stage without obstacles. */
    int *sites_placed;
    uint8_t *bans; /* A Ban for each item, for each player. */
    FoeTally *foe_tallies;
    int64_t *pickups_taken;
    WeaponUse *uses;

    /* What does not outlast a step. */
    Grid grid;
    Crowd crowd;
    Id *slain;
    int slain_count;
    Overflow overflow;

    TideSnapshot snapshot;
    FoeSnapshot *foe_snapshots;
    AttackSnapshot *attack_snapshots;
    PickupSnapshot *pickup_snapshots;
    Telegraph telegraphs[MAX_TELEGRAPHS];
} TideRun;

static inline Foe *foe_at(const TideRun *run, int index) {
    return store_record(&run->foes, index);
}

static inline const TideFoeRow *foe_row(const TideRun *run, int index) {
    return &run->tables->foes.rows[foe_at(run, index)->row];
}

static inline const Statuses *statuses_of(const TideRun *run, const Foe *foe) {
    static const Statuses NONE;
    return foe->status_index ? &run->statuses[foe->status_index - 1] : &NONE;
}

static inline bool foe_lives(const TideRun *run, int index) {
    return foe_at(run, index)->health > 0;
}

static inline const HeroRow *hero_row(const TideRun *run, const Hero *hero) {
    return &run->tables->heroes.rows[hero->hand.hero];
}

static inline bool hero_stands(const Hero *hero) {
    return hero->health > 0;
}

static inline Cause hit_cause(const Hit *hit) {
    return (Cause){hit->owner, hit->weapon, hit->level};
}

static inline Cause hero_cause(int player) {
    return (Cause){{player, NO_SLOT}, NO_ROW, 0};
}

static inline bool hit_is_hostile(const Hit *hit) {
    return hit->owner.player == NO_PLAYER;
}

/* A factor that grows by that share with each player past the first. */
static inline float party_growth(const TideRun *run, float share) {
    return 1 + share * (float)(run->players - 1);
}

/* Whether any part of a body can be on screen. */
static inline bool party_sees(const TideRun *run, Vec2 place, float radius) {
    const Vec2 offset = vec2_sub(place, run->state.centre.now);
    return fabsf(offset.x) < run->half_view.x + radius &&
           fabsf(offset.y) < run->half_view.y + radius;
}

static inline GameTime tide_now(const TideRun *run) {
    return run->state.clock.now;
}

static inline void tide_emit(TideRun *run, Event event) {
    (event.kind >= TIDE_LEVELLED ? events_announce : events_emit)(run->events, &run->state.clock,
                                                                  event);
}
