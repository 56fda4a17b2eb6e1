/* A run on Ember Tide's shipped heroes and weapons, in an empty field whose crowd has momentum. The
 * hero is unarmed. Its foes have 1,000 health: the harmless "post", which stands still, the
 * harmless "walker", which chases, and the "biter", a walker whose touch deals 10. */
#pragma once

#include "support/tide_cookbook.h"

/* The hero "plain" has no traits. */
World *shipped_world(const char *hero);
/* The stage has these triggers, which are the members of a JSON object with single quotes. */
World *shipped_world_with(const char *hero, const char *triggers);

/* Packs foes of a row into a rectangle, so that they touch. Returns the one in the middle. */
Id place_block(World *world, const char *foe, Vec2 centre, int columns, int rows);
/* Packs foes of a row into the ring between two distances from the origin. */
void place_ring(World *world, const char *foe, float inner, float outer);

int foes_within(const World *world, Vec2 centre, float radius);
bool has_status(const World *world, Id foe, const char *status);
int foes_with_status(const World *world, const char *status);
/* Gives every foe the status, as if a stage had. */
void give_all_foes(World *world, const char *status);
/* Returns the health that the living foes have lost, and that of the slain. */
double damage_in_all(const World *world);
/* Returns the first wall or zone on the field, or fails if there is none. */
const Placed *first_shape(const World *world, ShapeKind kind);
