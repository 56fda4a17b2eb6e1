/* The pilots' three skills. The two lower ones have a person's limits, so that tables which are
 * tuned against them suit people. The limits are the yardstick: change the tables, never these. */
#pragma once

#include "sim/clock.h"

/* The expert comes first, so that it is the skill of a zeroed Pilot. */
typedef enum Skill { SKILL_EXPERT, SKILL_AVERAGE, SKILL_NOVICE, SKILL_COUNT } Skill;

typedef struct SkillLimits {
    const char *name;
    GameTime delay;       /* From seeing something to acting on it. */
    GameTime turn_gap;    /* The least time between two changes of course. */
    float aim_error;      /* The most that its aim is off, in degrees to either side. */
    int threats;          /* How many of the nearest threats it notices. */
    float ability_chance; /* The chance that it takes a good moment to use the ability. */
    float draft_mistakes; /* The share of drafts in which it picks at random. */
} SkillLimits;

extern const SkillLimits SKILLS[SKILL_COUNT];
