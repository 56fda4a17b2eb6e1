/* Finds and describes the game's bodies. */
#pragma once

#include "mechanics/mechanics.h"

static inline Body foe_body(const Mechanics *mechanics, int index) {
    return index == NOBODY ? (Body){0} : (Body){KIND_FOE, store_id(mechanics->game.foes, index)};
}

static inline Body attack_body(const Mechanics *mechanics, int index) {
    return (Body){KIND_ATTACK, store_id(mechanics->game.attacks, index)};
}

/* Returns a player's number or an index into a store, or NOBODY if the body has gone. */
static inline int body_index(const Mechanics *mechanics, Body body) {
    if (body.kind == KIND_FOE) return store_find(mechanics->game.foes, body.id);
    if (body.kind == KIND_ATTACK) return store_find(mechanics->game.attacks, body.id);
    return body.kind ? body.id.slot : NOBODY;
}

/* A body that has gone is described as being at `last_seen`, and on the foes' side. */
static inline BodyInfo body_describe(const Mechanics *mechanics, Body body, Vec2 last_seen) {
    const int index = body_index(mechanics, body);
    if (index == NOBODY) return (BodyInfo){.place = last_seen, .cause = player_cause(NO_PLAYER)};
    return mechanics->game.host->describe(mechanics->game.run, body.kind, index);
}

static inline BodyDetails body_details(const Mechanics *mechanics, Body body) {
    const int index = body_index(mechanics, body);
    if (index == NOBODY) return (BodyDetails){.facing = {1, 0}};
    return mechanics->game.host->detail(mechanics->game.run, body.kind, index);
}

/* Returns the nearest living player, or the first if there is none. */
int bodies_nearest_player(const Mechanics *mechanics, Vec2 place);

/* Finds the foes or attacks that touch a circle, dead or alive. The result lasts until the next
 * search. Its cost is added to `work`. */
Found bodies_touching(const Mechanics *mechanics, Kind kind, Vec2 centre, float radius,
                      int64_t *work);
/* Whether a search should find the foe. It passes over props and the dead, and over allies if it is
 * made for the party. */
bool foe_is_findable(const Mechanics *mechanics, int index, bool for_party);
