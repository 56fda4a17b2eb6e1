/* The names under which a trace lists this game's events. docs/tools.md has them for modders. */
#pragma once

#include "tide/snapshot.h"

extern const EventType TIDE_EVENT_TYPES[TIDE_EVENT_KINDS];
