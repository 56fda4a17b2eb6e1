/* One player's input for one tick. Nothing else ever changes a run. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

enum { MAX_PLAYERS = 4 };

/* Replays store these numbers, so the list only grows. A game ignores what it has no use for. */
typedef enum CommandKind {
    COMMAND_NONE,
    COMMAND_TICK_RATE,   /* The argument is the new rate. */
    COMMAND_PICK,        /* Takes that offer of the open draft, or all that a chest holds. */
    COMMAND_PICK_ALWAYS, /* The same, and again whenever a draft has only healing and coins. */
    COMMAND_REROLL,
    COMMAND_SKIP,
    COMMAND_BANISH, /* The argument is the offer. */
} CommandKind;

/* From here up, the nth of the sandbox's tools. Only a practice run obeys them. */
enum { COMMAND_TOOL = 128 };

typedef struct Command {
    uint8_t kind;
    uint16_t argument;
} Command;

/* Each axis runs from -127 to 127, with y up. */
typedef struct Stick {
    int8_t x, y;
} Stick;

typedef struct Input {
    Stick move, aim;
    uint8_t buttons;
    Command command;
} Input;

static inline Stick stick_from(Vec2 lean) {
    const Vec2 limited = vec2_limit(lean, 1);
    /* Rounds away from zero, so that a full lean in any direction reads back at full length. */
    return (Stick){(int8_t)copysignf(min_f(ceilf(fabsf(limited.x) * 127 - 0.01f), 127), limited.x),
                   (int8_t)copysignf(min_f(ceilf(fabsf(limited.y) * 127 - 0.01f), 127), limited.y)};
}

/* At most 1 long, so that a diagonal is no faster. */
static inline Vec2 stick_lean(Stick stick) {
    return vec2_limit(vec2((float)stick.x / 127, (float)stick.y / 127), 1);
}
