/* Remembers which blow has hit which foe, so that it cannot hit that foe again too soon.
 *
 * Marks are numbered as they are made and kept in a ring, each linked to the same foe's previous
 * one. Nothing is ever freed: marks fall off the old end as they lapse. If the ring fills, the
 * oldest lapses early. The memory belongs to the arena given to hit_cooldowns_init. */
#pragma once

#include "base/arena.h"
#include "sim/limit.h"
#include "sim/serializer.h"

/* Numbers count from 1, so a foe whose newest mark is 0 has none. */
typedef int64_t CooldownNumber;

/* A foe remembers this many of its newest marks, which bounds the cost of asking. */
enum { MAX_COOLDOWNS_PER_FOE = 512 };

typedef struct HitCooldown {
    CooldownNumber previous;
    GameTime until;
    uint32_t hit;
} HitCooldown;

typedef struct HitCooldowns {
    HitCooldown *ring;
    int capacity;
    CooldownNumber oldest, next;
    LimitLog *limits;
} HitCooldowns;

void hit_cooldowns_init(HitCooldowns *cooldowns, Arena *arena, int at_least, LimitLog *limits);
/* Returns the foe's new newest mark. */
CooldownNumber hit_cooldowns_add(HitCooldowns *cooldowns, CooldownNumber newest, uint32_t hit,
                                 GameTime now, GameTime until);
bool hit_cooldowns_block(const HitCooldowns *cooldowns, CooldownNumber newest, uint32_t hit,
                         GameTime now);
void hit_cooldowns_expire(HitCooldowns *cooldowns, GameTime now);
void hit_cooldowns_serialize(HitCooldowns *cooldowns, Serializer *serializer);
