/* What a game's tables hold of the rule language as a whole. Both games' facts and the advice on
 * triggers depend on it. */
#pragma once

#include "mechanics/rulebook.h"

/* Whether a stage's geometry or an effect makes a wall or bounds. */
bool survey_has_walls(const Rulebook *book);
/* Whether a stage's geometry or an effect makes a zone. */
bool survey_has_zones(const Rulebook *book);
/* Whether any row's stats, or any buff, can raise the stat. */
bool survey_gives_stat(Tables tables, int stat);
/* Returns a flag for each of the `count` weapons: whether an effect can change that property of its
 * attacks. */
const bool *survey_changed_weapons(const Rulebook *book, int count, Property property,
                                   Arena *arena);
