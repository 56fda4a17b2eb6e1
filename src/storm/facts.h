/* The facts that the conditions in Prism Storm's descriptors name (see tables/condition.h). Each
 * depends on other rows, so a clause on siblings cannot state it. */
#pragma once

#include "tables/condition.h"

/* Facts about a mode. */
#define GATES_ARE_SENT "one of its director rows has a gate_rate"
#define EITHER_HAS_DIRECTOR "either mode has director rows"
#define EITHER_HAS_WAVES "either mode has waves"

/* Facts about a gun. */
#define SHIP_HOLDS "a ship can hold it"
#define SHOTS_PIERCE "pierce can be above 0"

/* A fact about a formation. */
#define NOT_ONLY_FOR_WAVES "waves are not all that use it"

/* Facts about a director row. */
#define SENDS_FOES "one of its foes has a weight above 0"
#define MODE_HAS_GATES "a mode with gates uses the row"

/* Facts about the tables as a whole. */
#define ANY_AWARDS "a mode has awards or an effect grants something"
#define ANY_BOMBS "a ship can have bombs"
#define ANY_CHAINS "a mode pays for chains"
#define ANY_GATES "a mode has gates"
#define ANY_ZONES "a mode has zones"
#define ANY_GUN "something can fire a gun"
#define ANY_WAVES "a mode has waves"
#define ANY_DODGER "a foe can dodge"
#define ANY_SNAKE "a foe is a snake"
#define ANY_HOLE "a foe is a hole"
#define ANY_SPLIT "a foe splits or bursts into others"
#define ANY_PICKUP "there is a pickup"
#define ANY_GRANT "an effect grants something"

void storm_survey(const void *rows, Facts *facts);
