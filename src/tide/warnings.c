#include "tide/warnings.h"

#include "tide/foes.h"
#include "tide/minds.h"
#include "tide/volley.h"

typedef struct Warnings {
    Warning *items;
    int count;
    LimitLog *limits;
} Warnings;

/* A bolt is there to be seen once it flies, so only the first part of its way is shown. */
static const float BOLT_SECONDS_SHOWN = 0.6f;

static void add(Warnings *list, Warning warning) {
    if (!limit_note(list->limits, LIMIT_TELEGRAPHS, list->count == MAX_WARNINGS))
        list->items[list->count++] = warning;
}

/* `warning` comes as a disc at the foe, and is moved or stretched to where one attack will strike.
 */
static Warning foretold(Warning warning, const WeaponRow *weapon, const float *power,
                        float distance) {
    float near = 0, far = 0;
    switch (weapon->shape) {
    case SHAPE_AURA: break;
    case SHAPE_ARC: warning.degrees = power[POWER_SPREAD]; break;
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
    warning.end = vec2_along(warning.place, warning.heading, far);
    warning.place = vec2_along(warning.place, warning.heading, near);
    return warning;
}

static void warn_of_mind(const TideRun *run, Warnings *list, const Mind *mind, int foe) {
    const TideFoeRow *row = foe_row(run, foe);
    const Vec2 place = store_place(&run->foes, foe);
    Warning warning = {
        place,
        place,
        store_radius(&run->foes, foe),
        mind->heading,
        360,
        saturate((float)(tide_now(run) - mind->since) / (float)(mind->until - mind->since + 1)),
        foe_damage(run, foe)};
    if (mind->doing == DOING_CROUCH) {
        warning.end =
            vec2_along(place, mind->heading, mind_charge_speed(run, foe) * row->charge.seconds);
        add(list, warning);
    }
    if (mind->doing != DOING_WIND_UP || row->attacks.rows[mind->attack].weapon == NO_ROW) return;
    const Blow blow = mind_blow(run, mind, foe);
    const WeaponRow *weapon = &run->tables->weapons.rows[blow.weapon];
    const Vec2 heading = vec2_toward(place, mind->spot, mind->heading);
    warning.radius = blow.power.of[POWER_SIZE];
    warning.damage = blow.power.of[POWER_DAMAGE];
    for (int nth = 0; nth < (int)blow.power.of[POWER_AMOUNT]; nth++) {
        warning.heading = volley_heading(weapon->shape, &blow.power, heading, nth);
        add(list, foretold(warning, weapon, blow.power.of, vec2_distance(place, mind->spot)));
    }
}

static void warn_of_landing(const TideRun *run, Warnings *list, int index) {
    const Attack *attack = store_record(&run->attacks, index);
    const float *power = attack->blow.power.of;
    if (!blow_is_hostile(&attack->blow) ||
        !weapon_is_lobbed(&run->tables->weapons.rows[attack->blow.weapon]))
        return;
    const float left = -clock_since(&run->state.clock, attack->ends),
                flown = clock_since(&run->state.clock, attack->born);
    const Vec2 spot =
        vec2_along(store_place(&run->attacks, index), attack->heading, power[POWER_SPEED] * left);
    add(list, (Warning){spot, spot, power[POWER_SIZE], attack->heading, 360,
                        flown / max_f(flown + left, 0.001f), power[POWER_DAMAGE]});
}

int warnings_publish(TideRun *run) {
    Warnings list = {run->warnings, 0, run->limits};
    for (const Mind *mind = run->minds; mind < run->minds + run->state.mind_count; mind++) {
        const int foe = mind->doing == DOING_NOTHING ? NOBODY : store_find(&run->foes, mind->foe);
        if (foe != NOBODY) warn_of_mind(run, &list, mind, foe);
    }
    for (int i = 0; i < run->attacks.count; i++) warn_of_landing(run, &list, i);
    return list.count;
}
