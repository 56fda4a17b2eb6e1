/* The budget that keeps a step short whatever the tables ask for. It is counted in units of about
 * one formula instruction. Once it is spent, triggers wait for a later step. Work that has begun
 * may overdraw it by as much again, and is then cut short. Both are reported as limits. */
#pragma once

#include "mechanics/mechanics.h"
#include "sim/rules_version.h"

enum { BASE_BUDGET = 2000000, BUDGET_PER_FOE = 64, MAX_TRIGGER_DEPTH = 16 };
/* Moving among walls has a budget of its own, in tests of one body against one shape's reach. */
enum { BASE_WALL_BUDGET = 4000000, WALL_BUDGET_PER_FOE = 128, COST_OF_CLEARANCE = 6 };
enum { COST_OF_WORD = 4, COST_OF_TRIGGER = 10, COST_OF_ACTION = 20, COST_OF_HEAVY_ACTION = 400 };

static inline int64_t budget_size(const Mechanics *mechanics) {
    return BASE_BUDGET + (int64_t)BUDGET_PER_FOE * mechanics->game.foes->count;
}

/* Rules version 1 had no budget, and its triggers need none. */
static inline void budget_renew(Mechanics *mechanics) {
    const bool is_exempt =
        mechanics->book.is_classic && mechanics->game.rules_version == RULES_VERSION_FIRST;
    mechanics->work_left = is_exempt ? INT64_MAX : budget_size(mechanics);
    *mechanics->wall_work_left =
        BASE_WALL_BUDGET + (int64_t)WALL_BUDGET_PER_FOE * mechanics->game.foes->count;
}

static inline void budget_charge(Mechanics *mechanics, int64_t cost) {
    mechanics->work_left -= cost;
}

/* `work_left` is the step's budget, or another of the same size. */
static inline bool work_is_overdrawn(const Mechanics *mechanics, int64_t work_left) {
    return work_left < 0 && limit_note(mechanics->game.limits, LIMIT_TRIGGER_WORK,
                                       work_left < -budget_size(mechanics));
}

static inline bool budget_is_overdrawn(const Mechanics *mechanics) {
    return work_is_overdrawn(mechanics, mechanics->work_left);
}
