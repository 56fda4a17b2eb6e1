/* Advice on when a trigger goes off. It follows who hears what in mechanics/triggers.c. */
#pragma once

#include "mechanics/tables/advice.h"
#include "tables/parts.h"

/* Whether the tables hold anything that causes the wall, enter and dash events. */
typedef struct EventSources {
    bool walls, zones, dashes;
} EventSources;

EventSources event_sources_find(const RuleGame *game);

/* The bodies that can take part when a trigger goes off. */
typedef struct Participants {
    unsigned self; /* The Kind bits of what can hold it. */
    bool has_foe, has_attack, has_owner;
    unsigned other; /* The Kind bits of the other side. */
} Participants;

/* In these functions, `part` is a trigger. */
Participants participants_of_trigger(const RuleGame *game, const TablePart *part);
/* Returns the weapon if the trigger is about one of its own attacks, and those have bodies.
 * Otherwise returns NULL. */
const WeaponUse *attack_of_trigger(const RuleGame *game, const TablePart *part);
void advise_on_trigger(const RuleGame *game, EventSources sources, const TablePart *part);
