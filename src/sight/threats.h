/* The things that could hurt a player, in the form in which both games' pilots predict them. */
#pragma once

#include "base/vec2.h"

enum { MAX_THREATS = 2048 };

typedef enum ThreatKind {
    THREAT_FOE,
    THREAT_MISSILE, /* A shot or a fast foe, which keeps to a straight line. */
    THREAT_SURGE,   /* A foe that a surge is carrying, which cannot reach into a lee. */
} ThreatKind;

typedef struct Threat {
    Vec2 place, velocity;
    float reach;  /* The distance at which it touches the player. */
    float chase;  /* The speed at which it homes in on the player, or 0 if it does not. */
    float weight; /* How much the pilot minds being near it. */
    float count;  /* How many foes it stands for, if it sums up a patch of a crowd. */
    ThreatKind kind;
} Threat;

/* It is large, so set `count` to 0 and leave the rest uninitialised. */
typedef struct Threats {
    Threat rows[MAX_THREATS];
    int count;
} Threats;

static inline float threat_gap(const Threat *threat, Vec2 place) {
    return vec2_distance(threat->place, place) - threat->reach;
}

/* Drops all but the `count` threats that are nearest to touching a player at `place`. */
void threats_keep_nearest(Threats *threats, Vec2 place, int count);
