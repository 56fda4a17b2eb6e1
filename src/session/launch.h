/* A request to start a run in the window. A retry starts the same launch again. */
#pragma once

#include "app/app.h"
#include "app/game_ui.h"

typedef struct Launch {
    const GameUi *game_ui;
    Setup setup;
    bool fresh_seed;     /* Each start takes a new seed in place of the setup's. */
    bool as_given;       /* The player's progress adds nothing to the setup. */
    SeatKind first_seat; /* Who plays the first seat; or online, this machine's seat. */
    /* The device of each player on this couch. Pilots take the seats that have none. */
    Device devices[MAX_PLAYERS];
    bool demo;                /* The run is silent, and is never recorded. */
    Replay *replay;           /* If set, it is watched instead. The session takes ownership. */
    Match *match;             /* If set, its run is played online. The session takes ownership. */
    const SceneType *back_to; /* The screen that opens over the title on leaving, or NULL. */
} Launch;

/* The launch's setup, with a new seed and the player's progress if it asks for those. */
Setup launch_setup(App *app, const Launch *launch, Arena *arena);
