/* A request to start a run in the window. A retry starts the same launch again. */
#pragma once

#include "app/app.h"
#include "app/game_ui.h"

/* Whose ghost a run is raced against. */
typedef enum Rival { RIVAL_NONE, RIVAL_REPLAY, RIVAL_PILOT } Rival;

typedef struct Launch {
    const GameUi *game_ui;
    Setup setup;
    bool fresh_seed;      /* Each start uses a new random seed in place of the setup's. */
    bool ignore_progress; /* The player's upgrades and unlocks are not added to the setup. */
    SeatKind first_seat;  /* Who controls the first seat or, online, this machine's seat. */
    /* Each seat's input device in local co-op. The pilot plays any seat that has none. */
    Device devices[MAX_PLAYERS];
    bool demo;                /* The run is silent, and is never recorded. */
    Replay *replay;           /* If set, this replay is played back. The session takes ownership. */
    Match *match;             /* If set, its run is played online. The session takes ownership. */
    const SceneType *back_to; /* The screen to open over the title on leaving, or NULL. */
    Briefing briefing;        /* For the pilots, in whichever seats they play. */
    /* If set, the run has this replay's tables and setup. The session takes ownership. */
    Replay *basis;
    Rival rival; /* RIVAL_REPLAY is the basis's own player. */
    Skill rival_skill;
} Launch;

/* Returns the launch's setup, with a new seed and the player's progress added if the launch asks
 * for them. Any new text is allocated in `arena`. */
Setup launch_setup(App *app, const Launch *launch, Arena *arena);
