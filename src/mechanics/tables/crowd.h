/* The fields that make a crowd behave like water: how it moves, how a status spreads through it,
 * and the surges and bodies that are made of it. The help text in crowd.c documents each field, and
 * docs/crowd.md explains how they work together. */
#pragma once

#include "tables/field.h"

typedef struct CrowdRules {
    bool momentum;
    float spring, push, drag, top_speed, squeeze, acceleration, pace_growth, grip;
    float crush_pressure, crush_interval, pressure_seconds;
} CrowdRules;

typedef struct Spread {
    Number generations, chance, damage;
    float reach, every, lingers, immunity;
    int through, tries;
} Spread;

/* The defaults of a ribbon's speed. */
enum { USUAL_SURGE_SPEED = 150, USUAL_BODY_SPEED = 360 };

typedef enum SwarmEnd { SWARM_RELEASE, SWARM_REMOVE, SWARM_DIE } SwarmEnd;

/* The form of a surge or a body: a ribbon of some width along a spine. */
typedef struct Ribbon {
    Number length, width, x, y, angle, speed, crush;
    bool trails;
    float stiffness, gather, vital, warning;
    SwarmEnd then;
} Ribbon;

extern const StructDesc CROWD_DESC, SPREAD_DESC, RIBBON_DESC;

#define CROWD(Row)                                                                                 \
    FIELD(Row, crowd, GROUP), .desc = &CROWD_DESC,                                                 \
                              .help = "How its crowd flows, and what crushes it."
