/* One player's input for one tick. Nothing else ever changes a run. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

enum { MAX_PLAYERS = 4, NO_PLAYER = -1 };

/* The bit of Input.buttons that raises the ability event in every game. */
enum { BUTTON_ABILITY = 4 };

/* Replays store these numbers, so only append to the list. A game ignores commands that it does not
 * use. */
typedef enum CommandKind {
    COMMAND_NONE,
    COMMAND_TICK_RATE, /* The argument is the new rate. */
    COMMAND_PICK, /* Takes the draft offer whose index is the argument, or everything in a chest. */
    /* Like PICK, and repeats the pick whenever a draft has only healing and coins. */
    COMMAND_PICK_ALWAYS,
    COMMAND_REROLL,
    COMMAND_SKIP,
    COMMAND_BANISH, /* The argument is the index of the offer. */
} CommandKind;

/* Command kind COMMAND_TOOL + n uses sandbox tool n. Only practice runs accept these. */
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
    /* Rounds away from zero, so that full tilt in any direction reads back with length 1. */
    return (Stick){(int8_t)copysignf(min_f(ceilf(fabsf(limited.x) * 127 - 0.01f), 127), limited.x),
                   (int8_t)copysignf(min_f(ceilf(fabsf(limited.y) * 127 - 0.01f), 127), limited.y)};
}

/* Converts a stick to a vector of length at most 1, so that diagonal movement is no faster. */
static inline Vec2 stick_to_vec2(Stick stick) {
    return vec2_limit(vec2((float)stick.x / 127, (float)stick.y / 127), 1);
}
