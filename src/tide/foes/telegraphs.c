#include "tide/foes/telegraphs.h"

#include "mechanics/budget.h"
#include "tide/foes/ai.h"
#include "tide/foes/foes.h"
#include "tide/weapons/volley.h"

typedef struct Telegraphs {
    Telegraph *items;
    int count;
    LimitLog *limits;
    int64_t work_left; /* A budget for the weapons' formulas. */
} Telegraphs;

/* A bolt is visible once it is fired, so its telegraph shows only the start of its path. */
static const float BOLT_SECONDS_SHOWN = 0.6f;

static void add(Telegraphs *list, Telegraph telegraph) {
    if (!limit_note(list->limits, LIMIT_TELEGRAPHS, list->count == MAX_TELEGRAPHS))
        list->items[list->count++] = telegraph;
}

/* Takes a disc centred on the foe, and moves or stretches it to cover the area that one attack of
 * the weapon will strike. */
static Telegraph shape_telegraph(Telegraph telegraph, const WeaponRow *weapon, const float *power,
                                 float distance) {
    float near = 0, far = 0;
    switch (weapon->shape) {
    case SHAPE_AURA: break;
    case SHAPE_ARC: telegraph.degrees = power[POWER_SPREAD]; break;
    case SHAPE_ORBIT: near = far = power[POWER_RANGE]; break;
    case SHAPE_CHAIN:
    case SHAPE_ZONE: near = far = distance; break;
    case SHAPE_BEAM: far = power[POWER_RANGE]; break;
    case SHAPE_BOLT:
        if (weapon_is_lobbed(weapon))
            near = far = min_f(distance, power[POWER_SPEED] * power[POWER_DURATION]);
        else
            far = power[POWER_SPEED] * min_f(power[POWER_DURATION], BOLT_SECONDS_SHOWN);
        break;
    }
    telegraph.end = vec2_along(telegraph.place, telegraph.heading, far);
    telegraph.place = vec2_along(telegraph.place, telegraph.heading, near);
    return telegraph;
}

static void add_ai_telegraphs(const TideRun *run, Telegraphs *list, const FoeAi *ai, int foe) {
    const TideFoeRow *row = foe_row(run, foe);
    const Vec2 place = store_place(&run->foes, foe);
    Telegraph telegraph = {.place = place,
                           .end = place,
                           .radius = store_radius(&run->foes, foe),
                           .heading = ai->heading,
                           .degrees = 360,
                           .progress = saturate((float)(tide_now(run) - ai->since) /
                                                (float)(ai->until - ai->since + 1)),
                           .damage = foe_damage(run, foe)};
    if (ai->state == AI_PREPARING_CHARGE) {
        telegraph.end =
            vec2_along(place, ai->heading, ai_charge_speed(run, foe) * row->charge.seconds);
        add(list, telegraph);
    }
    if (ai->state != AI_WINDING_UP || row->attacks.rows[ai->attack].weapon == NO_ROW) return;
    if (work_is_overdrawn(&run->mechanics, list->work_left)) return;
    const Hit hit = ai_pending_hit(run, ai, foe, &list->work_left);
    const WeaponRow *weapon = &run->tables->weapons.rows[hit.weapon];
    const Vec2 heading = vec2_toward(place, ai->spot, ai->heading);
    telegraph.radius = hit.power.of[POWER_SIZE];
    telegraph.damage = hit.power.of[POWER_DAMAGE];
    for (int nth = 0; nth < (int)hit.power.of[POWER_AMOUNT]; nth++) {
        telegraph.heading = heading_turned(volley_heading(weapon->shape, &hit.power, heading, nth),
                                           hit.power.of[POWER_ANGLE]);
        add(list, shape_telegraph(telegraph, weapon, hit.power.of, vec2_distance(place, ai->spot)));
    }
}

static void add_landing_telegraph(const TideRun *run, Telegraphs *list, int index) {
    const Attack *attack = attack_at(run, index);
    const float *power = attack->hit.power.of;
    if (!hit_is_hostile(&attack->hit) ||
        !weapon_is_lobbed(&run->tables->weapons.rows[attack->hit.weapon]))
        return;
    const float left = -clock_since(&run->state.clock, attack->ends),
                flown = clock_since(&run->state.clock, attack->born);
    const Vec2 spot =
        vec2_along(store_place(&run->attacks, index), attack->heading, power[POWER_SPEED] * left);
    add(list, (Telegraph){spot, spot, power[POWER_SIZE], attack->heading, 360,
                          flown / max_f(flown + left, 0.001f), power[POWER_DAMAGE]});
}

int telegraphs_publish(TideRun *run) {
    Telegraphs list = {run->telegraphs, 0, run->limits, budget_size(&run->mechanics)};
    for (const FoeAi *ai = run->foe_ais; ai < run->foe_ais + run->state.ai_count; ai++) {
        const int foe = ai->state == AI_IDLE ? NOBODY : store_find(&run->foes, ai->foe);
        if (foe != NOBODY) add_ai_telegraphs(run, &list, ai, foe);
    }
    for (int i = 0; i < run->attacks.count; i++) add_landing_telegraph(run, &list, i);
    return list.count;
}
