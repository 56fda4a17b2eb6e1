/* Where a party gathers before a run: on one couch, or online. lobby.c is what it does, and
 * lobby_draw.c how it looks. */
#pragma once

#include "screens/screens.h"

/* Its context is the App. */
typedef struct Lobby {
    Scene scene;
    Launch launch;  /* It owns the match. A guest's has no front until the offer has come. */
    Setup resolved; /* The launch's, for what it leaves unsaid. */
    int taken;      /* Seats on the couch... */
    int choices[MAX_PLAYERS]; /* ...and what each has chosen. */
    ShortString own_hosts;
    const GameUi *backdrop_of;
    void *backdrop;
    Arena arena; /* It holds the text of the setups. */
} Lobby;

/* How things stand, whoever knows it best. */
typedef struct PartyState {
    Tables tables;      /* Its rows are NULL until the offer has come. */
    const Setup *setup; /* settled */
    int taken, seats;
    int choices[MAX_PLAYERS];
    bool may_choose;
} PartyState;

PartyState lobby_party(const Lobby *lobby);
bool lobby_is_guest(const Lobby *lobby);
/* The next row in that direction, in menu order, that the player has unlocked. With `unlike`, a row
 * that an earlier seat has is skipped too, if there is any other. */
int lobby_next_choice(const Lobby *lobby, int seat, int way, bool unlike);
void lobby_render(Scene *scene);
