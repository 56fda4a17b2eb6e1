/* Starts and drives the Ember Tide recipes of docs/cookbook.md. */
#pragma once

#include "support/tide_world.h"

/* Starts the recipe on an empty marsh. The scene adds a plain hero, the harmless "post" with 1,000
 * health, the "biter" whose touch deals 10, and the "poke", an aura that deals 10 each second. */
World *cook_with(const char *title, const char *hero, const char *replaces);
World *cook_as(const char *title, const char *hero);
World *cook(const char *title);
void give_weapon(World *world, const char *id, int levels);
World *with_weapon(const char *title, const char *id);
World *with_charm(const char *title, const char *id, int level);

Id post_at(World *world, float x, float y);
Foe *foe_record(const World *world, Id foe);
bool is_gone(const World *world, Id foe);
void walk(World *world, Vec2 lean, double seconds);
void press_ability(World *world);
Vec2 attack_place(const World *world, int index);
