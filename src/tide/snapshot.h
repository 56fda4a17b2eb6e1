/* The simulation's output: a read-only snapshot of the run, and its events. Views, screens and the
 * pilot use these instead of the run's internal state. */
#pragma once

#include "mechanics/snapshot.h"
#include "sight/lee.h"
#include "sim/game.h"
#include "sim/snapshot.h"
#include "tide/heroes/offer.h"
#include "tide/stage/terrain.h"
#include "tide/weapons/weapon_power.h"

enum { MAX_BOSSES = 4, HISTORY_LENGTH = 128 };

/* Each comment says what the Event's fields hold for that kind; "row: weapon" means that `row`
 * indexes the weapons table. `player` is NO_PLAYER when the weapon is a foe's. */
typedef enum TideEventKind {
    /* row: weapon. For an aura or arc, `toward` is its direction times its radius, and `amount` is
     * its width in degrees. */
    TIDE_FIRED,
    TIDE_LEAPT,      /* row: weapon. A chain jumped from `place` to `toward`. */
    TIDE_LANDED,     /* row: weapon. A lobbed bolt landed; `measure` is the blast radius. */
    TIDE_HIT,        /* row: weapon, or NO_ROW. `amount` is the damage; `strong` if critical. */
    TIDE_KILLED,     /* row: foe. `measure` is its radius, and `amount` a DeathKind. */
    TIDE_HURT,       /* row: foe, or NO_ROW. `amount` is the damage. */
    TIDE_TOOK,       /* row: pickup. */
    TIDE_PICKED,     /* row: the weapon taken, or if `strong` the charm. NO_ROW for spoils. */
    TIDE_TOOK_RELIC, /* row: relic. */
    TIDE_TOOK_PERK,  /* row: perk. */
    TIDE_REROLLED,
    TIDE_SKIPPED,
    TIDE_BANISHED,
    TIDE_TRIGGERED, /* A trigger healed the hero by `amount`, or started a buff. */
    TIDE_MENDED,    /* A foe at `place` was healed by `amount`. */
    TIDE_BLINKED,   /* A hero or foe of radius `measure` teleported from `place` to `toward`. */
    TIDE_PULSE,     /* row: an effect in the rulebook, which acted within `amount` of `place`. */
    TIDE_SPREAD,    /* row: a status that passed from `place` to `toward`; `strong` if conducted. */
    TIDE_WOUND_UP,  /* row: foe. It began to wind up an attack or a charge. */
    TIDE_CHARGED,   /* row: foe. */
    TIDE_SUMMONED,  /* row: the foe that was summoned at `place`. */
    /* The kinds from here on are important: tide_emit sends them with events_emit_notable, so they
     * are also recorded in the journal. */
    TIDE_LEVELLED,       /* `amount` is the new level. */
    TIDE_EVOLVED,        /* row: the new weapon. */
    TIDE_OPENED,         /* row: the chest. */
    TIDE_BLESSED,        /* row: the shrine. */
    TIDE_WAVE_ANNOUNCED, /* row: a wave that has begun. */
    TIDE_BOSS_CAME,      /* row: foe. */
    TIDE_PHASED,         /* row: the foe that a boss has turned into. */
    TIDE_ENRAGED,        /* row: foe. */
    TIDE_BOSS_FELL,      /* row: foe. */
    TIDE_REVIVED,
    TIDE_FELL, /* row: the foe that killed the hero, or NO_ROW. `strong` unless by contact. */
    TIDE_WON,
    TIDE_EVENT_KINDS,
} TideEventKind;

typedef struct HeroSnapshot {
    Pose pose;
    Vec2 facing;
    Vec2 velocity; /* Of its own walking or sliding. */
    double health, max_health;
    float mercy_left; /* seconds */
    float rescued;    /* Progress of a teammate's rescue of this fallen hero, from 0 to 1. */
    float speed;      /* Its walking speed, with its stats and statuses. */
    bool standing;
    Hand hand;
    Stats stats;
    DraftActions draft_actions;
    const uint8_t *bans; /* A Ban for each item; see item_of. */
    double damage_by_slot[MAX_SLOTS], other_damage;
} HeroSnapshot;

/* What a foe is doing. A boss enters for ENTER_SECONDS, and an attack shows for STRIKE_SECONDS. */
typedef enum FoeAction {
    FOE_WALKING,
    FOE_WINDING_UP,
    FOE_STRIKING,
    FOE_CHARGING,
    FOE_ENTERING
} FoeAction;
#define ENTER_SECONDS 1.5f
#define STRIKE_SECONDS 0.45f

enum { STEPS_PER_DOUBLING = 4 };

typedef struct FoeSnapshot {
    Pose pose;
    float radius;
    float since_struck; /* seconds */
    uint16_t row;
    uint16_t visual_seed; /* Constant for each foe; varies its walk animation. */
    uint8_t rank;
    uint8_t action;   /* A FoeAction. */
    uint8_t progress; /* How far through that action it is, out of 255. Walking has none. */
    /* How many times its full health is its row's, on a log scale with STEPS_PER_DOUBLING steps to
     * each doubling. It is 0 if the foe is no tougher than its row. */
    uint8_t toughness;
    uint32_t tint : 24; /* The colour of its statuses, or white. */
    bool slowed : 1, burning : 1, winding_up : 1;
    bool is_ally : 1, is_solid : 1;
    bool is_dazed : 1; /* It is stunned, and is neither solid nor frozen. */
    CrowdLook crowd;
} FoeSnapshot;

typedef struct AttackSnapshot {
    Pose pose;
    Vec2 heading;
    int weapon, player;
    float size, range, speed;
    float age, lifetime; /* seconds */
} AttackSnapshot;

/* A warning of where a foe is about to strike. The area is a capsule: every point within `radius`
 * of the segment from `place` to `end`. */
typedef struct Telegraph {
    Vec2 place, end;
    float radius;
    Vec2 heading;
    float degrees;  /* If under 360, the area is only a sector this wide, centred on `heading`. */
    float progress; /* Rises from 0, and reaches 1 as the attack strikes. */
    float damage;
} Telegraph;

typedef struct PickupSnapshot {
    Pose pose;
    int row; /* NO_ROW for a gem if the tables define no gem pickup. */
    int visual_seed;
    float seconds_left; /* INFINITY unless it will vanish. */
    float held;         /* How much of its `hold` has been done, from 0 to 1. */
    bool is_choice;     /* Taking it removes its neighbours. */
} PickupSnapshot;

/* The largest of the blows that are still killing; see ledger.h. */
typedef struct BlowSnapshot {
    int kills;
    uint32_t serial; /* It tells one blow from the next. */
} BlowSnapshot;

typedef struct BossSnapshot {
    int row, kind; /* The row of its current phase, and the row it spawned as. */
    Pose pose;
    float health_share;
    bool enraged, is_shielded; /* A shielded boss has a status that stops all damage. */
} BossSnapshot;

/* Samples of the run, taken `seconds_apart` seconds apart. When the array fills, neighbouring
 * samples are merged and the interval doubles. */
typedef struct RunHistory {
    struct HistorySample {
        int level, foes; /* The latest level, and the peak foe count in the interval. */
        float health;    /* The first hero's lowest fraction of full health in the interval. */
    } samples[HISTORY_LENGTH];
    int count, seconds_apart;
} RunHistory;

/* What the party has done so far. */
typedef struct RunStats {
    int victories, evolutions, props, biggest_blow, empty_drafts;
    int felled_by; /* The foe that last felled a hero, or NO_ROW for a hazard. */
    GameTime last_hurt, longest_unhurt;
} RunStats;

typedef struct FoeTally {
    int alive;
    int64_t slain;
    GameTime came_at, fell_at; /* When the first boss of the row came, and the first was slain. */
} FoeTally;

typedef struct TideSnapshot {
    const TideTables *tables;
    RunStatus status;
    int stage, danger; /* `danger` is NO_ROW if the tables have no danger levels. */
    int challenge;     /* NO_ROW in an ordinary run. */
    Terrain terrain;
    Vec2 half_view;
    int players, level, lap;
    float level_share; /* Progress towards the next level, from 0 to 1. */
    int64_t coins, hits;
    /* `coins` plus those in chests that have been picked up but not yet emptied. The player gets
     * this much if the run ends now. */
    int64_t final_coins;
    Pose centre;
    HeroSnapshot heroes[MAX_PLAYERS];
    BossSnapshot bosses[MAX_BOSSES]; /* the newest first */
    int boss_count;

    /* Valid while status.waiting: the player who is drafting, the number of drafts dealt so far in
     * this run, and the open draft. */
    int drafting, draft_number;
    Draft draft;

    ROWS(FoeSnapshot) foes;
    ROWS(AttackSnapshot) attacks;
    ROWS(Telegraph) telegraphs;
    ROWS(PickupSnapshot) pickups;
    MechanicsSnapshot mechanics;
    /* The next surge that has yet to pass the party, or NULL, and the lees that shelter from it.
     */
    const SurgeSnapshot *surge;
    ROWS(Lee) lees;
    BlowSnapshot blow;

    RunStats run_stats;
    const RunHistory *history;
    const FoeTally *foe_tallies;  /* one per row */
    const int64_t *pickups_taken; /* one per row */
} TideSnapshot;

/* Returns the numbers with which a hero would fire a weapon now, if it had that level and those
 * stats. */
static inline Power snapshot_weapon_power(const TideSnapshot *seen, int player, Held held,
                                          Stats stats) {
    const Preview preview = preview_of(&seen->mechanics, player, held.level);
    preview_add_tagged_stats(&seen->mechanics, player, seen->tables->weapons.rows[held.row].tags,
                             &stats);
    hand_limit_stats(seen->tables, &stats);
    return weapon_power(seen->tables, held.row, &preview.scope, &stats);
}
