/* The internal state of an Ember Tide run. Only the simulation uses this header; views and the
 * pilot read snapshot.h.
 *
 * A "system" is an update function listed in SYSTEMS in tide.c, and its `state` argument is the
 * TideRun. A "step" is a motion step: each tick is split into steps of at most 1/60 s. A "row" is
 * an index into one of the TideTables. */
#pragma once

#include "base/random.h"
#include "mechanics/mechanics.h"
#include "sim/crowd.h"
#include "sim/dummies.h"
#include "sim/hit_cooldowns.h"
#include "tide/snapshot.h"
#include "tide/stage/flow.h"

enum { NO_WAVE = -1, NO_PICK = -1, MAX_BURSTS = 256, MAX_TELEGRAPHS = 512, MAX_BLOWS = 32 };

/* When a pickup store is full, each drop has to search it to make room. This caps the number of
 * such searches in one step. */
enum { MAX_DROP_SEARCHES = 128 };

typedef struct Hero {
    Pose pose;
    /* `lean` is this tick's movement input, at most 1 long. */
    Vec2 lean, facing;
    Vec2 velocity; /* Of its own walking or sliding. */
    uint8_t buttons;
    float speed_scale; /* Speed multiplier, below 1 while foes are in the hero's way. */
    double health;
    GameTime mercy_until, moved_at;
    int revivals_used;
    float rescued; /* Progress of a teammate's rescue of this fallen hero, from 0 to 1. */
    /* `auto_pick` is the offer to take automatically whenever a draft has only healing and
     * coins, or NO_PICK to ask the player. */
    int drafts_owed, relics_owed, auto_pick;
    int chest; /* Pickup row of a chest waiting to be opened, or NO_ROW. */
    DraftActions draft_actions_used;
    Hand hand;
    Stats stats; /* Derived from the hand; see hero_refresh_stats. */
    GameTime ready_at[MAX_SLOTS];
    double damage_by_slot[MAX_SLOTS], other_damage;
} Hero;

/* Per-foe data in TideRun.foes. A foe with no health left is removed at the end of the step. Keep
 * this struct small: thousands are read in random order. */
typedef struct Foe {
    int holder; /* See mechanics/mechanics.h. */
    float max_health;
    double health;
    GameTime struck_at;
    CooldownNumber newest_cooldown;
    int16_t row, wave;
    int16_t kind; /* The row it spawned as. `row` changes with each phase; this does not. */
    uint8_t rank;
    uint8_t flags; /* The StatusFlag bits of its statuses. */
} Foe;

typedef enum AiState { AI_IDLE, AI_WINDING_UP, AI_PREPARING_CHARGE, AI_CHARGING } AiState;

/* AI state for a foe that does more than chase. Most foes have none. */
typedef struct FoeAi {
    Id foe;
    double full_health;
    int phase; /* Phases entered so far. */
    AiState state;
    int attack; /* Index of the attack being wound up. */
    GameTime born, since, until;
    GameTime attacked_at; /* When its last wind-up ended in an attack, or 0. */
    GameTime ready_at[MAX_FOE_ATTACKS], charge_at;
    Vec2 heading;
    Vec2 spot; /* The point being aimed at, or a prop's fixed position. */
} FoeAi;

/* The owner and the final numbers (damage, size and so on) of one firing of a weapon. */
typedef struct Hit {
    int weapon, level;
    Owner owner;
    int foe;         /* The row of the foe that fired it, or NO_ROW. */
    uint32_t serial; /* Identifies this hit in a foe's hit cooldowns. */
    uint32_t began;  /* As in Cause. */
    Firing firing;
    Id attack;   /* The attack in flight that carries it, if any. */
    float scale; /* What the weapon's damage is multiplied by, or OWN_DAMAGE_OF_FOE. */
    Power power;
} Hit;

/* For Hit.scale: the hit deals the damage of the foe that fired it, in place of the weapon's. */
#define OWN_DAMAGE_OF_FOE (-1.0f)

/* Per-attack data in TideRun.attacks. An attack is a bolt, blade, zone or beam. */
typedef struct Attack {
    int holder; /* See mechanics/mechanics.h. */
    Hit hit;
    Vec2 heading;
    /* Where it was fired from: the centre of a blade's orbit, or the origin of a beam. */
    Vec2 anchor;
    bool follows; /* The anchor moves with whoever fired it. */
    Id target;
    GameTime born, ends;
    int hits_left, hits;
} Attack;

/* Per-pickup data in TideRun.gems and TideRun.items. */
typedef struct Pickup {
    double value;
    int row;
    int drawn_to; /* The player it is flying towards, or NO_PLAYER. */
    GameTime dropped_at;
    float held; /* The seconds for which a hero has stayed beside it. */
    int choice; /* The items of one choice share this number, which is 0 for any other. */
} Pickup;

/* A queued firing of a weapon, caused by a hit, a trigger or a foe's death. It is fired after the
 * attacks next move. */
typedef struct Burst {
    Hit hit;
    Vec2 place, heading;
    float reach;   /* The distance at which it lands if it has no target. */
    bool is_aimed; /* It goes along `heading`, whatever the weapon's aim. */
} Burst;

/* Which of a weapon's numbers have formulas, as bits by PowerKind. */
typedef struct WeaponFormulas {
    unsigned all, changing; /* Those in `changing` are worked out again in flight. */
} WeaponFormulas;

/* Drops made in this step while their pickup store was full. See stage/drops.c. */
typedef struct Overflow {
    /* Gems that pickups_finish_dropping will place. Each sums the experience of up to 2^doublings
     * drops. */
    struct PendingGem {
        Vec2 place;
        double xp;
    } gems[MAX_DROP_SEARCHES];
    int64_t gem_drops;
    int doublings;
    int64_t items, landmarks; /* Number of drops of each kind that found the item store full. */
} Overflow;

/* The kills of one firing or one trigger, with all that it set going. See ledger.h. */
typedef struct Blow {
    Cause cause;
    int kills;
    GameTime last_kill;
} Blow;

typedef struct WaveProgress {
    double owed; /* Foes due to spawn; the fraction carries over between ticks. */
    int alive;
    bool begun;
} WaveProgress;

/* The part of the state that has a fixed size. */
typedef struct TideState {
    Clock clock;
    Outcome outcome;
    bool invulnerable; /* The sandbox has turned damage off. */
    bool no_spawns;    /* The sandbox has stopped the director and the waves. */
    Dummies dummies;
    Random spawns, drafts, drops, combat;
    Hero heroes[MAX_PLAYERS];
    Pose centre; /* Centre of the party, and so of the view. */

    int level;
    double xp, coins;
    double bonus_score; /* From score effects. */
    int drafting, draft_number;
    int relic_drafts_past; /* How many of the stage's relic drafts have come due. */
    Draft draft;

    bool boss_came, boss_enraged;
    Id boss;
    GameTime boss_came_at;

    /* The current lap of an endless run, and its multipliers for foes' health and damage. */
    int lap;
    double lap_toughness;
    float lap_damage;

    int64_t kills, hits;
    int peak_foes, ai_count, burst_count;
    uint32_t last_hit_serial;
    int last_choice;
    Blow blows[MAX_BLOWS];
    int latest_blow;
    RunStats run_stats;
    RunHistory history;
} TideState;

typedef struct TideRun {
    const TideTables *tables;
    const TideRules *rules;
    Events *events;
    LimitLog *limits;
    Meter *meter;
    int rules_version, players, stage, danger, challenge;
    int relic_drafts; /* The stage's, or none in the sandbox and with --no-relics. */
    bool endless;
    const DangerRow *danger_row; /* The row of `danger`, or a neutral row if there is none. */
    Terrain terrain;
    Vec2 half_view;
    Stats setup_bonuses; /* The part of each Hand.bonuses that the run began with. */
    WeaponFormulas *weapon_formulas;

    /* Persistent state, which tide_serialize saves and restores. */
    TideState state;
    Store foes, attacks, gems, items;
    WaveProgress *waves;
    Mechanics mechanics;
    FoeAi *foe_ais;
    HitCooldowns cooldowns;
    Burst bursts[MAX_BURSTS];
    Flow *flow; /* NULL on a stage with no obstacles and no `pathfinding`. */
    int *sites_placed;
    uint8_t *bans; /* A Ban for each item, for each player. */
    FoeTally *foe_tallies;
    int64_t *pickups_taken;
    WeaponUse *uses;
    double *damage_by_source; /* See ledger.h. */

    /* Scratch data, valid only within one step. */
    Grid grid;
    Crowd crowd;
    uint8_t *weapon_deaths; /* The DeathKind that each weapon deals. */
    uint8_t *slain_deaths;  /* The DeathKind of each of `slain`. Only events use it. */
    Id *slain;
    int slain_count;
    int deaths_raised; /* How many of `slain` have had their death event. */
    Overflow overflow;

    TideSnapshot snapshot;
    FoeSnapshot *foe_snapshots;
    AttackSnapshot *attack_snapshots;
    PickupSnapshot *pickup_snapshots;
    Telegraph telegraphs[MAX_TELEGRAPHS];
    Lee lees[MAX_PLACED + FLOW_MAX_WALLS];
} TideRun;

/* For `Store *const stores[] = EVERY_TIDE_STORE(run)`. */
#define EVERY_TIDE_STORE(run)                                                                      \
    { &(run)->foes, &(run)->attacks, &(run)->gems, &(run)->items }

static inline Foe *foe_at(const TideRun *run, int index) {
    return store_record(&run->foes, index);
}

static inline const TideFoeRow *foe_row(const TideRun *run, int index) {
    return &run->tables->foes.rows[foe_at(run, index)->row];
}

static inline Attack *attack_at(const TideRun *run, int index) {
    return store_record(&run->attacks, index);
}

static inline Pickup *pickup_at(const Store *store, int index) {
    return store_record(store, index);
}

static inline bool pickup_is_landmark(const TideRun *run, const Pickup *pickup) {
    return pickup->row != NO_ROW && run->tables->pickups.rows[pickup->row].landmark;
}

static inline bool foe_lives(const TideRun *run, int index) {
    return foe_at(run, index)->health > 0;
}

/* Whether the party's attacks can strike the foe. */
static inline bool foe_is_enemy(const TideRun *run, int index) {
    return foe_lives(run, index) && !(foe_at(run, index)->flags & IS_ALLY);
}

static inline int player_of_hero(const TideRun *run, const Hero *hero) {
    return (int)(hero - run->state.heroes);
}

static inline uint8_t *hero_bans(const TideRun *run, int player) {
    return run->bans + (ptrdiff_t)player * item_count(run->tables);
}

static inline const HeroRow *hero_row(const TideRun *run, const Hero *hero) {
    return &run->tables->heroes.rows[hero->hand.hero];
}

static inline bool hero_is_alive(const Hero *hero) {
    return hero->health > 0;
}

static inline Cause hit_cause(const Hit *hit) {
    return (Cause){hit->owner, hit->weapon, hit->level, hit->began};
}

static inline bool hit_is_hostile(const Hit *hit) {
    return hit->owner.player == NO_PLAYER;
}

/* Returns a multiplier that is 1 for one player, plus `share` for each extra player. */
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
    (event.kind >= TIDE_LEVELLED ? events_emit_notable : events_emit)(run->events,
                                                                      &run->state.clock, event);
}
