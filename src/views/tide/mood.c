#include "views/tide/mood.h"

/* The shipped music drives from an intensity of 0.3, and adds its danger layer from 0.7. */
static const float SURGE_WARNING = 0.5f, SURGE = 0.8f, BOSS = 0.5f, ENRAGED_BOSS = 1;
/* A foe is near within this share of half the view's height. */
static const float NEAR_SHARE = 0.8f;
/* The share of that ground that foes must cover for an intensity of 1. */
static const float FULL_COVER = 0.6f;

/* Foes are sorted by place, so a few at even steps through them stand for them all. */
static float crowd_intensity(const TideSnapshot *seen, Vec2 hero) {
    enum { SAMPLES = 2048 };
    const int step = 1 + seen->foes.count / SAMPLES;
    const float reach = NEAR_SHARE * seen->half_view.y;
    float area = 0;
    for (int i = 0; i < seen->foes.count; i += step) {
        const FoeSnapshot *foe = &seen->foes.rows[i];
        if (foe->rank != RANK_PROP && !foe->is_ally && vec2_distance(foe->pose.now, hero) < reach)
            area += (float)step * foe->radius * foe->radius;
    }
    return sqrtf(area / (FULL_COVER * reach * reach));
}

/* It is 0.3 at two thirds of full health, and 0.7 at a quarter. */
static float health_intensity(const HeroSnapshot *hero) {
    return hero->standing ? 0.95f * (1 - (float)(hero->health / hero->max_health)) : 1;
}

Mood tide_mood(const TideSnapshot *seen) {
    if (seen->status.outcome != OUTCOME_ALIVE) return (Mood){0};
    float intensity = !seen->surge ? 0 : seen->surge->seconds_until > 0 ? SURGE_WARNING : SURGE;
    for (const HeroSnapshot *hero = seen->heroes; hero < seen->heroes + seen->players; hero++)
        intensity =
            max_f(intensity, max_f(crowd_intensity(seen, hero->pose.now), health_intensity(hero)));
    for (int i = 0; i < seen->boss_count; i++)
        intensity = max_f(intensity, seen->bosses[i].enraged ? ENRAGED_BOSS : BOSS);
    return (Mood){saturate(intensity), seen->boss_count > 0};
}
