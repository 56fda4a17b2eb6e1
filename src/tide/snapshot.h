/* All that Ember Tide publishes: its snapshot and its events. */
#pragma once

#include "sim/game.h"
#include "sim/snapshot.h"
#include "tide/heroes/offer.h"
#include "tide/stage/terrain.h"

enum { NO_PLAYER = -1, MAX_BOSSES = 4, HISTORY_LENGTH = 128 };

/* Where a foe is the one who acts, `player` is NO_PLAYER. */
typedef enum TideEventKind {
    TIDE_FIRED,  /* row: weapon. For an aura or arc, `toward` is its reach and `amount` its degrees.
                  */
    TIDE_LEAPT,  /* row: weapon. A chain jumped from `place` to `toward`. */
    TIDE_LANDED, /* row: weapon. A lobbed bolt burst over a radius of `measure`. */
    TIDE_HIT,    /* row: weapon, or NO_ROW. `amount` is the damage; `strong` if critical. */
    TIDE_KILLED, /* row: foe. `measure` is its radius. */
    TIDE_HURT,   /* row: foe. `amount` is the damage. */
    TIDE_TOOK,   /* row: pickup. */
    TIDE_PICKED, /* An offer other than an evolution was taken. */
    TIDE_REROLLED,
    TIDE_SKIPPED,
    TIDE_BANISHED,
    TIDE_TRIGGERED, /* A trigger healed, or began a loan. */
    TIDE_WOUND_UP,  /* row: foe. An attack or a charge is coming. */
    TIDE_CHARGED,   /* row: foe. */
    TIDE_SUMMONED,  /* row: the foe that was called, at `place`. */
    /* The rest are notable, and enter the journal. */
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
    TIDE_FELL, /* row: the foe that did it. `strong` if by an attack, and not by touch. */
    TIDE_WON,
    TIDE_EVENT_KINDS,
} TideEventKind;

typedef struct HeroSnapshot {
    Pose pose;
    Vec2 facing;
    double health, max_health;
    float mercy_left; /* seconds */
    float rescued;    /* While fallen: 1 as a friend raises it. */
    bool standing, buffed;
    Hand hand;
    Stats stats;
    DraftActions draft_actions;
    double damage_by_slot[MAX_SLOTS], other_damage;
} HeroSnapshot;

typedef struct FoeSnapshot {
    Pose pose;
    float radius;
    float since_struck; /* seconds */
    uint16_t row;
    uint16_t visual_seed; /* Any number that stays with this foe, to set its walk apart. */
    uint8_t rank;
    bool slowed, burning, winding_up;
} FoeSnapshot;

typedef struct AttackSnapshot {
    Pose pose;
    Vec2 heading;
    int weapon, player;
    float size, range, speed;
    float age, lifetime; /* seconds */
} AttackSnapshot;

/* Ground that a foe is about to strike: all within `radius` of the way from `place` to `end`. */
typedef struct Telegraph {
    Vec2 place, end;
    float radius;
    Vec2 heading;
    float degrees; /* Under 360, only the part of that disc which lies this wide about `heading`. */
    float progress; /* 1 as it strikes */
    float damage;
} Telegraph;

typedef struct PickupSnapshot {
    Pose pose;
    int row; /* NO_ROW for a gem, when the tables have none. */
    int visual_seed;
} PickupSnapshot;

typedef struct BossSnapshot {
    int row, kind; /* Its present row, and the one that it came as. */
    Pose pose;
    float health_share;
    bool enraged;
} BossSnapshot;

/* How things stood, at even steps through the run. The steps double whenever it is full. */
typedef struct RunHistory {
    struct HistorySample {
        int level, foes; /* The most foes, and... */
        float health;    /* ...the least share of the first hero's health, since the last moment. */
    } samples[HISTORY_LENGTH];
    int count, seconds_apart;
} RunHistory;

/* What the party has done so far. */
typedef struct RunStats {
    int victories, evolutions, props;
    GameTime last_hurt, longest_unhurt;
} RunStats;

typedef struct FoeTally {
    int alive;
    int64_t slain;
} FoeTally;

typedef struct TideSnapshot {
    const TideTables *tables;
    RunStatus status;
    int stage, danger; /* The danger is NO_ROW if the tables have none. */
    Terrain terrain;
    Vec2 half_view;
    int players, level, lap;
    float level_share; /* of the way to the next */
    int64_t coins, hits;
    Pose centre;
    HeroSnapshot heroes[MAX_PLAYERS];
    BossSnapshot bosses[MAX_BOSSES]; /* the newest first */
    int boss_count;

    /* While status.waiting: whose draft it is, and how many this run has dealt. */
    int drafting, draft_number;
    Draft draft;

    ROWS(FoeSnapshot) foes;
    ROWS(AttackSnapshot) attacks;
    ROWS(Telegraph) telegraphs;
    ROWS(PickupSnapshot) pickups;

    RunStats run_stats;
    const RunHistory *history;
    const FoeTally *foe_tallies;  /* one per row */
    const int64_t *pickups_taken; /* one per row */
} TideSnapshot;
