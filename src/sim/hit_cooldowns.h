/* Hit cooldowns stop one attack from hitting the same foe again too soon.
 *
 * Cooldowns are numbered in order of creation and stored in a ring buffer. Each links to the same
 * foe's previous cooldown, so a foe stores only the number of its newest. Nothing is freed
 * individually: expired cooldowns drop off the old end of the ring. If the ring fills, the oldest
 * expires early. The memory belongs to the arena given to hit_cooldowns_init. */
#pragma once

#include "base/arena.h"
#include "sim/limit.h"
#include "sim/serializer.h"

/* Numbers start at 1, so a foe whose newest cooldown is 0 has none. */
typedef int64_t CooldownNumber;

/* Only this many of a foe's newest cooldowns apply, which bounds the cost of a lookup. */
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
    int *work_left; /* The grid's search budget, which long lookups spend, or NULL. */
} HitCooldowns;

void hit_cooldowns_init(HitCooldowns *cooldowns, Arena *arena, int at_least, LimitLog *limits);
/* Adds a cooldown for the hit whose serial is `hit`. `newest` is the foe's newest cooldown; the
 * caller must replace it with the returned number. */
CooldownNumber hit_cooldowns_add(HitCooldowns *cooldowns, CooldownNumber newest, uint32_t hit,
                                 GameTime now, GameTime until);
/* Returns whether the foe whose newest cooldown is `newest` is still immune to that hit. */
bool hit_cooldowns_block(const HitCooldowns *cooldowns, CooldownNumber newest, uint32_t hit,
                         GameTime now);
void hit_cooldowns_expire(HitCooldowns *cooldowns, GameTime now);
void hit_cooldowns_serialize(HitCooldowns *cooldowns, Serializer *serializer);
