/* The lobby, where players gather before a local co-op or online run. lobby.c handles input and the
 * network, lobby_party.c works out who has chosen what, and lobby_draw.c draws the screen. */
#pragma once

#include "screens/screens.h"

/* The lobby's scene. Its context is the App. */
typedef struct Lobby {
    Scene scene;
    /* The lobby owns launch.match. For a guest, launch.game_ui is NULL until the host's match
     * config arrives. */
    Launch launch;
    Setup resolved;            /* The launch's setup with its defaults filled in. */
    int taken;                 /* The number of local players who have joined. */
    int choices[MAX_PLAYERS];  /* The row that each local player has chosen, or NO_CHOICE. */
    bool announced;            /* The command line has been told of the hosted match. */
    const GameUi *backdrop_of; /* The game that `backdrop` belongs to. */
    void *backdrop;
    Arena arena; /* Holds the strings of the setups. */
} Lobby;

/* The party's current state, taken from the match when online and from the Lobby otherwise. */
typedef struct PartyState {
    Tables tables;           /* For a guest, tables.rows is NULL until the match config arrives. */
    const Setup *setup;      /* The resolved setup. */
    int taken, saved, seats; /* The pilot plays a saved seat until a friend joins. */
    int choices[MAX_PLAYERS];
    bool may_choose;
} PartyState;

PartyState lobby_party(const Lobby *lobby);
bool lobby_is_guest(const Lobby *lobby);
/* Returns how many heroes or ships there are to choose from. */
int lobby_choice_count(const GameUi *game_ui, Tables tables);
/* Returns the next row that the player has unlocked, in menu order. `way` is 1 for forwards or -1
 * for backwards. With `avoid_taken`, rows that earlier seats have chosen are skipped if possible.
 */
int lobby_next_choice(const Lobby *lobby, int seat, int way, bool avoid_taken);
/* Whether this machine hosts a match whose players it may still change. */
bool lobby_is_open_host(const Lobby *lobby);
void lobby_render(Scene *scene);
