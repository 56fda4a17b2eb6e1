#include "sim/hit_cooldowns.h"

/* A lookup spends one unit of the search budget for each this many cooldowns that it passes. */
enum { LINKS_PER_UNIT_OF_WORK = 16 };

static HitCooldown *cooldown_at(const HitCooldowns *cooldowns, CooldownNumber number) {
    return &cooldowns->ring[number & (cooldowns->capacity - 1)];
}

void hit_cooldowns_init(HitCooldowns *cooldowns, Arena *arena, int at_least, LimitLog *limits) {
    *cooldowns = (HitCooldowns){.capacity = 16384, .oldest = 1, .next = 1, .limits = limits};
    while (cooldowns->capacity < at_least) cooldowns->capacity *= 2;
    cooldowns->ring = ARENA_ARRAY(arena, HitCooldown, cooldowns->capacity);
}

CooldownNumber hit_cooldowns_add(HitCooldowns *cooldowns, CooldownNumber newest, uint32_t hit,
                                 GameTime now, GameTime until) {
    if (cooldowns->next - cooldowns->oldest == cooldowns->capacity)
        limit_note(cooldowns->limits, LIMIT_HIT_COOLDOWNS,
                   cooldown_at(cooldowns, cooldowns->oldest++)->until > now);
    *cooldown_at(cooldowns, cooldowns->next) = (HitCooldown){newest, until, hit};
    return cooldowns->next++;
}

/* Cooldowns beyond MAX_COOLDOWNS_PER_FOE never block a hit. The search goes on to twice that depth
 * only to report when the limit may have changed the result. */
bool hit_cooldowns_block(const HitCooldowns *cooldowns, CooldownNumber newest, uint32_t hit,
                         GameTime now) {
    CooldownNumber number = newest;
    for (int looked = 0; number >= cooldowns->oldest; looked++) {
        if (limit_note(cooldowns->limits, LIMIT_HIT_COOLDOWNS, looked == 2 * MAX_COOLDOWNS_PER_FOE))
            break;
        if (cooldowns->work_left && (looked + 1) % LINKS_PER_UNIT_OF_WORK == 0)
            --*cooldowns->work_left;
        const HitCooldown *cooldown = cooldown_at(cooldowns, number);
        if (cooldown->hit == hit)
            return cooldown->until > now && !limit_note(cooldowns->limits, LIMIT_HIT_COOLDOWNS,
                                                        looked >= MAX_COOLDOWNS_PER_FOE);
        number = cooldown->previous;
    }
    return false;
}

void hit_cooldowns_expire(HitCooldowns *cooldowns, GameTime now) {
    while (cooldowns->oldest < cooldowns->next &&
           cooldown_at(cooldowns, cooldowns->oldest)->until <= now)
        cooldowns->oldest++;
}

void hit_cooldowns_serialize(HitCooldowns *cooldowns, Serializer *serializer) {
    SERIALIZE(serializer, &cooldowns->oldest, 1);
    SERIALIZE(serializer, &cooldowns->next, 1);
    HitCooldown *first = cooldown_at(cooldowns, cooldowns->oldest);
    const int count = (int)(cooldowns->next - cooldowns->oldest);
    const int before_wrap = min_i(count, cooldowns->capacity - (int)(first - cooldowns->ring));
    SERIALIZE(serializer, first, before_wrap);
    SERIALIZE(serializer, cooldowns->ring, count - before_wrap);
}
