/* What the shared screens know about a game. */
#pragma once

#include "sim/game.h"
#include "ui/scenes.h"
#include "ui/view.h"

struct App;
struct RunInfo;
struct Session;

/* A game's picture on the title screen. Each lies over those of the games before it. */
typedef struct TitleBackdropType {
    void *(*create)(struct App *app);
    void (*destroy)(void *backdrop);
    void (*advance)(void *backdrop, int64_t nanoseconds); /* may be NULL */
    /* Draws from `left` on the page to the window's right edge, with its subject at `centre`. */
    void (*draw)(void *backdrop, float left, float centre);
} TitleBackdropType;

/* What a game keeps of the player's runs, besides their records. */
typedef struct CareerType {
    /* Fills in what the setup leaves to the player's progress. */
    void (*add_to_setup)(struct App *app, Setup *setup, Arena *arena);
    void *(*create)(struct Session *session);
    void (*destroy)(void *career);
    /* Saves whatever the run has earned since the last call. */
    void (*follow)(void *career);
    void (*draw_news)(const void *career);
} CareerType;

/* The words beneath a player's picture. */
typedef struct Portrait {
    const char *name, *line;
} Portrait;

/* A game's part of the lobby. */
typedef struct PartyType {
    /* The option that lists a row of that table for each player; or both NULL. */
    const char *option, *table;
    bool (*is_open)(struct App *app, Tables tables, int row);
    Portrait (*draw_seat)(const Ui *ui, Tables tables, int row, int player, Vec2 centre);
    /* The name of a settled setup's stage or mode. */
    const char *(*place)(Tables tables, const Setup *setup);
} PartyType;

/* How a notable event shows on a timeline: as a notch, and with a sprite over it if it has one. */
typedef struct Milestone {
    bool shown;
    const char *sprite;
    uint32_t tint;
} Milestone;

typedef struct GameUi {
    const Game *game;
    const char *tagline;
    uint32_t accent;
    const ViewType *view;
    const TitleBackdropType *backdrop;
    const PartyType *party;
    /* Its screens between runs, whose context is the App, ended by NULL. The first chooses a run.
     */
    const SceneType *const *menus;
    /* Its screens for when a run waits for a choice, whose context is the Session, ended by NULL;
     * and which of them is wanted now. Both are NULL for a game that never waits. */
    const SceneType *const *choices;
    const SceneType *(*choice_for)(const void *snapshot);
    /* Shows the choice that a replay is waiting at, and its answer. NULL as well. */
    void (*draw_choice)(const Ui *ui, const void *snapshot, Command answer);
    const CareerType *career;              /* or NULL */
    const char *endings[OUTCOME_OVER + 1]; /* The results screen's title for each outcome. */

    /* The options that set one kind of run apart from another in the high scores, ended by NULL.
     * The player's records go by the first alone. */
    const char *const *kind_options;
    /* Fills in what a recorded run's label has for showing. */
    void (*describe)(const Setup *setup, const void *snapshot, struct RunInfo *info);
    bool tints_sprites; /* Those that a label names are white line art. */

    bool aims; /* The pointer is a gun sight, so nothing in a run may be clicked by mishap. */
    /* Buttons whose press spends something. One that is still down from a menu does not count. */
    uint8_t one_shot_buttons;

    const char *(*music)(const void *snapshot);
    /* What that device now asks of that seat. */
    Input (*read_controls)(const struct App *app, const void *snapshot, int seat, Device device);
    /* The nth line that teaches the game; empty past the last, or while it would make no sense. */
    ShortString (*hint)(const Ui *ui, const void *snapshot, int nth);
    Milestone (*milestone)(Tables tables, const Event *event);
    /* Draws the panels at the sides of the pause screen. */
    void (*draw_summary)(const Ui *ui, const void *snapshot, int seat);
    /* Draws the body of the results screen. */
    void (*draw_results)(const struct Session *session, Box box);
} GameUi;
