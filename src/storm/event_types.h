/* The names under which a trace lists this game's events. docs/tools.md has them for modders. */
#pragma once

#include "storm/snapshot.h"

extern const EventType STORM_EVENT_TYPES[STORM_EVENT_KINDS];
