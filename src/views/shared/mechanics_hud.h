/* The part of the HUD that shows the rule language, in both games: a player's ability, statuses and
 * counters as a row of chips. */
#pragma once

#include "mechanics/snapshot.h"
#include "ui/view.h"

/* A zeroed MechanicsHud is ready once `counters` and the style are set. */
typedef struct MechanicsHud {
    const CounterRow *counters;
    int counter_count;
    uint32_t accent;
    bool is_neon; /* Chips have cut corners, and tint their icons, which are white. */
    /* The snapshot has only the time left, so the longest wait seen stands for the cooldown. */
    float cooldowns[MAX_PLAYERS];
    float seconds_ready[MAX_PLAYERS];
} MechanicsHud;

enum { CHIP_HEIGHT = 32, CHIP_GAP = 5 };

/* Where a player's chips go. They fill a line of width `room`, and then begin another. */
typedef struct ChipLayout {
    Vec2 start; /* On the middle of the first line, at its left or right end. */
    float room;
    bool runs_left, stacks_up;
    int max_lines;
    bool omits_ability; /* The game shows it elsewhere. */
    /* If it is set, it returns how opaque the chip at `box` is to be. */
    float (*opacity)(const void *context, const Canvas *canvas, Box box);
    const void *context;
} ChipLayout;

void mechanics_hud_advance(MechanicsHud *hud, const MechanicsSnapshot *seen, int players,
                           float seconds);
/* Returns how far the player's ability has recharged, from 0 to 1, with `wait` seconds to go. */
float ability_charge(const MechanicsHud *hud, int player, float wait);
/* `key` names the player's ability button, or is "". Counters that the party shares are shown only
 * with the first player. If the chips do not all fit, the least important give way to a count. */
void mechanics_hud_draw(const MechanicsHud *hud, const Ui *ui, const MechanicsSnapshot *seen,
                        int player, const char *key, ChipLayout layout);

typedef struct StatusLook {
    const char *name, *icon;
    uint32_t tint;
} StatusLook;

/* Gives a built-in status, which has no row in the tables, a name and a colour too. */
StatusLook status_look(const StatusRow *row);
/* Returns the colour that a player's statuses give them, or white. */
uint32_t player_tint(const PlayerMechanics *player);
