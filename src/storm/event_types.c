#include "storm/event_types.h"

enum { WHERE = EVENT_HAS_PLACE, WHO = EVENT_HAS_PLAYER, WHERE_TO = EVENT_HAS_DESTINATION };

const EventType STORM_EVENT_TYPES[STORM_EVENT_KINDS] = {
    [STORM_FIRED] = {"fire", "guns", .has = WHO | WHERE},
    [STORM_SPENT] = {"wall", "guns", .has = WHERE},
    [STORM_HIT] = {"hit", "foes", .has = WHERE},
    [STORM_SPAWNED] = {"summon", "foes", .has = WHERE, .name_in_batch = "spawn"},
    [STORM_KILLED] = {"kill", "foes", .has = WHERE},
    [STORM_SHED] = {"shed", "foes", .has = WHERE},
    [STORM_GEOM] = {"geom", NULL, .has = WHO | WHERE},
    [STORM_POPUP] = {"popup", NULL, .has = WHERE, .amount = "amount"},
    [STORM_WOKE] = {"wake", "foes", .has = WHERE},
    [STORM_ABSORBED] = {"absorb", "foes", .has = WHERE},
    [STORM_BURST] = {"burst", "foes", .has = WHERE},
    [STORM_GATE] = {"gate", NULL, .has = WHERE, .measure = "radius"},
    [STORM_ZONE] = {"zone", NULL, .has = WHERE, .measure = "radius"},
    [STORM_TOOK] = {"pickup", "pickups", .has = WHO | WHERE},
    [STORM_HURT] = {"hurt", NULL, .has = WHO | WHERE, .amount = "amount"},
    [STORM_MENDED] = {"heal", NULL, .has = WHO | WHERE},
    [STORM_BLINKED] = {"teleport", NULL, .has = WHERE | WHERE_TO},
    [STORM_CHANGED] = {"transform", "foes", .has = WHERE},
    [STORM_STARTED] = {"start", NULL, .has = 0},
    [STORM_DIED] = {"death", "foes", .has = WHO | WHERE, .strong = "by_gate"},
    [STORM_RESPAWNED] = {"respawn", NULL, .has = WHO | WHERE},
    [STORM_BOMBED] = {"bomb", NULL, .has = WHO | WHERE},
    [STORM_LIFE_UP] = {"extra_life", NULL, .has = 0},
    [STORM_BOMB_UP] = {"extra_bomb", NULL, .has = 0},
    [STORM_GUN_GREW] = {"gun", "guns", .has = WHO},
    [STORM_WAVE] = {"wave", "waves", .has = 0, .amount = "number"},
    [STORM_OVER] = {"over", NULL, .has = 0},
    [STORM_WON] = {"win", NULL, .has = 0},
};
