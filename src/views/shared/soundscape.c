#include "views/shared/soundscape.h"

/* The roar begins at QUIET_CROWD foes, and grows by equal steps for each doubling. */
static const float QUIET_CROWD = 60, LOUDEST_CROWD = 20000;
/* Foes are heard within this many times the view's size, so a surge is heard before it is seen. */
static const float HEARD_VIEWS = 1.7f;

float earshot_pan(Earshot earshot, Vec2 place) {
    return vec2_is_zero(place)
               ? 0
               : clamp_f((place.x - earshot.centre.x) / max_f(earshot.half_view.x, 1), -1, 1);
}

/* Foes are sorted by place, so a few at even steps through them stand for them all. */
Roar roar_of_crowd(Earshot earshot, const void *snapshot, int foe_count, FoeReader *read) {
    enum { SAMPLES = 256 };
    const int step = 1 + foe_count / SAMPLES;
    float heard = 0, sides = 0;
    for (int i = 0; i < foe_count; i += step) {
        const Vec2 place = read(snapshot, i).place;
        if (fabsf(place.x - earshot.centre.x) > HEARD_VIEWS * earshot.half_view.x ||
            fabsf(place.y - earshot.centre.y) > HEARD_VIEWS * earshot.half_view.y)
            continue;
        heard++;
        sides += earshot_pan(earshot, place);
    }
    if (heard == 0) return (Roar){0};
    return (Roar){
        saturate(logf(heard * (float)step / QUIET_CROWD) / logf(LOUDEST_CROWD / QUIET_CROWD)),
        clamp_f(1.5f * sides / heard, -1, 1)};
}
