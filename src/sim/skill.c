#include "sim/skill.h"

#include <limits.h>

const SkillLimits SKILLS[SKILL_COUNT] = {
    [SKILL_EXPERT] = {.name = "expert", .threats = INT_MAX, .ability_chance = 1},
    [SKILL_AVERAGE] = {.name = "average",
                       .delay = SECOND * 250 / 1000,
                       .turn_gap = SECOND / 5,
                       .aim_error = 10,
                       .threats = INT_MAX,
                       .ability_chance = 1,
                       .draft_mistakes = 0.2f},
    [SKILL_NOVICE] = {.name = "novice",
                      .delay = SECOND * 400 / 1000,
                      .turn_gap = SECOND / 3,
                      .aim_error = 20,
                      .threats = 12,
                      .ability_chance = 0.2f,
                      .draft_mistakes = 1},
};
