#include "views/tide/effects.h"

#include "render/text.h"
#include "views/tide/corpses.h"
#include "views/tide/foe_look.h"
#include "views/tide/hit_effects.h"

/* A damage number is a TimedEffect of one of these kinds. Its `row` counts the hits added to it. */
enum { NUMBER_PLAIN, NUMBER_CRITICAL };

/* More damage numbers than this would hide the foes. */
enum { MAX_NUMBERS = 10, MAX_PLAIN_NUMBERS = 8 };
static const float NUMBER_SPACING = 60, EMBERS_PER_SECOND = 22;
/* A number that keeps growing stays up for this many hits. */
enum { MOST_REFRESHES = 20 };
static const uint32_t BLINK = 0xC3A8FF;

FoeSample effects_read_foe(const void *snapshot, int index) {
    const TideSnapshot *seen = snapshot;
    const FoeSnapshot *foe = &seen->foes.rows[index];
    return (FoeSample){foe->pose.now, foe->radius, seen->tables->foes.rows[foe->row].colour,
                       foe->visual_seed};
}

void effects_init(Effects *effects, Arena *arena) {
    crowd_effects_init(&effects->crowd,
                       (CrowdSource){TIDE_SPREAD, TIDE_KILLED, effects_read_foe, 1.7f}, arena);
    sparks_init(&effects->sparks, arena, 4000, 3.5f, 0.045f);
    timed_effects_init(&effects->corpses, arena, 400);
    timed_effects_init(&effects->hit_effects, arena, 400);
    timed_effects_init(&effects->numbers, arena, MAX_NUMBERS);
    timed_effects_init(&effects->pulses, arena, MAX_PULSES);
}

static void spray(Effects *effects, Vec2 place, int count, float speed, float seconds,
                  uint32_t colour) {
    sparks_spray(&effects->sparks,
                 (Spray){.place = place,
                         .count = count,
                         .speed = speed,
                         .seconds = seconds,
                         .width = 3,
                         .colours = {rgb(colour), colour_mix(rgb(colour), rgb(WHITE), 0.6f)}});
}

static void add_hit_effect(Effects *effects, int kind, Vec2 place, float size, float seconds,
                           uint32_t colour) {
    timed_effects_add(
        &effects->hit_effects,
        (TimedEffect){
            .kind = kind, .place = place, .amount = size, .colour = colour, .seconds = seconds});
}

void effects_burst(Effects *effects, Vec2 place, float size, uint32_t colour) {
    add_hit_effect(effects, HIT_EFFECT_RING, place, size, 0.3f + size / 1500, colour);
    spray(effects, place, (int)(size / 4), size * 3, 0.9f, colour);
}

static void show_hit(Effects *effects, const Event *event, uint32_t colour) {
    TimedEffects *numbers = &effects->numbers;
    if (event->row != NO_ROW) spray(effects, event->place, 3, 330, 0.22f, colour);
    if (event->amount < 0.5f) return;
    for (TimedEffect *number = numbers->items; number < numbers->items + numbers->count; number++) {
        if (vec2_distance(number->place, event->place) >= NUMBER_SPACING * effects->crowd.size)
            continue;
        /* A new number would overlap this one, so the damage is added to this one. */
        number->amount += event->amount;
        if (event->strong) number->kind = NUMBER_CRITICAL;
        if (++number->row <= MOST_REFRESHES) number->progress = min_f(number->progress, 0.5f);
        return;
    }
    if (!event->strong && numbers->count >= MAX_PLAIN_NUMBERS) return;
    timed_effects_add(numbers, (TimedEffect){.kind = event->strong ? NUMBER_CRITICAL : NUMBER_PLAIN,
                                             .place = event->place,
                                             .amount = event->amount,
                                             .seconds = 0.6f});
}

static void show_firing(Effects *effects, AttackShape shape, const Event *event,
                        TimedEffect effect) {
    switch (shape) {
    case SHAPE_ARC:
        effect.kind = event->amount >= 360  ? HIT_EFFECT_NOVA
                      : event->amount < 100 ? HIT_EFFECT_WAVES
                                            : HIT_EFFECT_SWEEP;
        if (effect.kind != HIT_EFFECT_SWEEP) effect.seconds = 0.45f;
        timed_effects_add(&effects->hit_effects, effect);
        break;
    case SHAPE_AURA:
        add_hit_effect(effects, event->strong ? HIT_EFFECT_PULSE : HIT_EFFECT_RING, event->place,
                       vec2_length(event->toward), 0.3f, effect.colour);
        break;
    case SHAPE_BOLT:
    case SHAPE_ORBIT:
    case SHAPE_CHAIN:
    case SHAPE_ZONE:
    case SHAPE_BEAM: break; /* These are drawn in flight, or for a chain at each jump. */
    }
}

static void show_weapon(Effects *effects, const WeaponRow *weapon, const Event *event) {
    const uint32_t colour = event->player == NO_PLAYER ? DANGER : weapon->colour;
    TimedEffect effect = {.place = event->place,
                          .toward = event->toward,
                          .amount = event->amount,
                          .colour = colour,
                          .seconds = 0.26f};
    if (event->kind == TIDE_LEAPT) {
        effect.kind = HIT_EFFECT_LIGHTNING;
        timed_effects_add(&effects->hit_effects, effect);
        add_hit_effect(effects, HIT_EFFECT_FLASH, event->toward, 40, 0.26f, colour);
    } else if (event->kind == TIDE_LANDED) {
        effects_burst(effects, event->place, event->measure, colour);
        add_hit_effect(effects, HIT_EFFECT_FLASH, event->place, event->measure * 1.7f, 0.3f,
                       colour);
    } else {
        show_firing(effects, weapon->shape, event, effect);
    }
}

/* Corpses that pile up where a crowd is crushed would make one white blot. */
static bool is_on_a_pile(const TimedEffects *corpses, const Event *event) {
    enum { FEW_CORPSES = 48 };
    for (int i = 0; corpses->count > FEW_CORPSES && i < corpses->count; i++)
        if (vec2_distance_squared(corpses->items[i].place, event->place) <
            2 * event->measure * event->measure)
            return true;
    return false;
}

static void show_kill(Effects *effects, const TideArt *art, const Event *event) {
    const TideFoeRow *foe = &art->tables->foes.rows[event->row];
    if (foe->rank == RANK_COMMON && is_on_a_pile(&effects->corpses, event)) return;
    if (foe->rank == RANK_BOSS) return; /* boss_moments.c shows its death. */
    const TimedEffect corpse = corpse_of(art, event);
    timed_effects_add(&effects->corpses, corpse);
    sparks_spray(&effects->sparks, corpse_sparks(&corpse, foe));
    if (event->measure > 24 || foe->rank == RANK_PROP)
        effects_burst(effects, event->place, 3 * event->measure, foe->colour);
}

static void show_pickup(Effects *effects, const PickupRow *pickup, Vec2 place) {
    if (pickup->effect == EFFECT_FLARE) camera_flash(&effects->camera, rgba(CREAM, 0.7f), 1);
    if (pickup->effect > EFFECT_COINS)
        effects_burst(effects, place,
                      pickup->effect == EFFECT_VACUUM || pickup->effect == EFFECT_FLARE ? 800
                      : pickup->landmark                                                ? 220
                                                                                        : 80,
                      pickup->colour);
    else
        spray(effects, place, 2, 170, 0.3f, pickup->colour);
}

void effects_feed(Effects *effects, const TideArt *art, const Event *event) {
    const TideTables *tables = art->tables;
    switch ((TideEventKind)event->kind) {
    case TIDE_FIRED:
    case TIDE_LEAPT:
    case TIDE_LANDED: show_weapon(effects, &tables->weapons.rows[event->row], event); break;
    case TIDE_HIT:
        show_hit(effects, event,
                 event->row == NO_ROW ? EMBER : tables->weapons.rows[event->row].colour);
        break;
    case TIDE_KILLED: show_kill(effects, art, event); break;
    case TIDE_HURT:
        spray(effects, event->place, 14, 420, 0.4f, DANGER);
        camera_flash(&effects->camera, rgba(DANGER, 0.13f), 0.6f);
        break;
    case TIDE_TOOK:
        if (event->row != NO_ROW)
            show_pickup(effects, &tables->pickups.rows[event->row], event->place);
        break;
    case TIDE_TOOK_RELIC: effects_burst(effects, event->place, 200, 0xC3A8FF); break;
    case TIDE_TOOK_PERK:
    case TIDE_PICKED: effects_burst(effects, event->place, 130, GOLD); break;
    case TIDE_TRIGGERED:
        spray(effects, event->place, 5, 160, 0.5f, event->amount > 0 ? LIME : GOLD);
        break;
    case TIDE_MENDED:
        add_hit_effect(effects, HIT_EFFECT_MENDING, event->place, 0, 0.7f, LIME);
        break;
    case TIDE_BLINKED:
        spray(effects, event->place, 10, 200, 0.45f, BLINK);
        timed_effects_add(&effects->hit_effects, (TimedEffect){.kind = HIT_EFFECT_BLINK,
                                                               .place = event->place,
                                                               .toward = event->toward,
                                                               .amount = event->measure,
                                                               .colour = BLINK,
                                                               .seconds = 0.45f});
        break;
    case TIDE_PULSE:
        pulses_feed(&effects->pulses, event->row, event->player, event->place, event->amount);
        break;
    case TIDE_SUMMONED:
        add_hit_effect(effects, HIT_EFFECT_FLASH, event->place, 60, 0.4f,
                       tables->foes.rows[event->row].colour);
        break;
    case TIDE_CHARGED: spray(effects, event->place, 8, 260, 0.3f, DANGER); break;
    case TIDE_BOSS_CAME:
    case TIDE_ENRAGED:
    case TIDE_FELL: camera_flash(&effects->camera, rgba(DANGER, 0.3f), 1); break;
    case TIDE_EVOLVED:
    case TIDE_REVIVED:
    case TIDE_PHASED:
    case TIDE_BOSS_FELL:
    case TIDE_WON: /* moments.c, boss_moments.c and sunrise.c show these five. */
    case TIDE_SPREAD:
    case TIDE_REROLLED:
    case TIDE_SKIPPED:
    case TIDE_BANISHED:
    case TIDE_WOUND_UP:
    case TIDE_LEVELLED:
    case TIDE_OPENED:
    case TIDE_BLESSED:
    case TIDE_WAVE_ANNOUNCED:
    case TIDE_EVENT_KINDS: break;
    }
}

static void shed_embers(Effects *effects, const TideSnapshot *seen, float seconds) {
    for (effects->embers_owed += seconds * EMBERS_PER_SECOND; effects->embers_owed >= 1;
         effects->embers_owed--)
        for (int player = 0; player < seen->players; player++) {
            if (!seen->heroes[player].standing) continue;
            const Vec2 place = vec2_add(seen->heroes[player].pose.now,
                                        random_in_disc(&effects->sparks.random, 150));
            sparks_spray(&effects->sparks, (Spray){.place = place,
                                                   .drift = {0, 70},
                                                   .count = 1,
                                                   .speed = 40,
                                                   .seconds = 1.8f,
                                                   .width = 4.5f,
                                                   .colours = {rgb(0xFF9030), rgb(GOLD)}});
        }
}

void effects_advance(Effects *effects, const TideSnapshot *seen, float seconds) {
    shed_embers(effects, seen, seconds);
    crowd_effects_advance(&effects->crowd, seen, seen->foes.count, tide_zoom(seen), seconds);
    sparks_advance(&effects->sparks, seconds);
    timed_effects_advance(&effects->corpses, seconds);
    timed_effects_advance(&effects->hit_effects, seconds);
    timed_effects_advance(&effects->numbers, seconds);
    timed_effects_advance(&effects->pulses, seconds);
    camera_advance(&effects->camera, seconds);
    /* The camera lags by at most half the spawn margin, so that foes still spawn off screen. */
    const bool moving = !seen->status.waiting && seen->status.outcome == OUTCOME_ALIVE;
    camera_trail(&effects->camera,
                 vec2_scale(vec2_sub(seen->centre.now, seen->centre.was),
                            moving ? (float)seen->status.clock.hz : 0),
                 seen->tables->rules.spawn_margin / 2, seconds);
}

void effects_draw_corpses(const Effects *effects, const Frame *frame) {
    for (int i = 0; i < effects->corpses.count; i++) corpse_draw(&effects->corpses.items[i], frame);
}

void effects_draw_hits(const Effects *effects, const Frame *frame) {
    for (int i = 0; i < effects->hit_effects.count; i++)
        hit_effect_draw(frame->canvas, &effects->hit_effects.items[i]);
    sparks_draw(&effects->sparks, frame->canvas, LAYER_LIGHT);
}

/* Moves a place that is on a boss to one side of it, which `seed` chooses. */
static Vec2 clear_of_bosses(const Frame *frame, Vec2 place, unsigned seed) {
    for (int i = 0; i < frame->seen->boss_count; i++) {
        const BossSnapshot *boss = &frame->seen->bosses[i];
        const TideFoeRow *row = &frame->tables->foes.rows[boss->row];
        const float reach =
            0.5f * foe_width(row) * foremost_scale(frame, row, RANK_BOSS, row->radius);
        const Vec2 centre = pose_at(boss->pose, frame->blend);
        if (vec2_distance(place, centre) < reach) place.x = centre.x + (seed % 2 ? reach : -reach);
    }
    return place;
}

void effects_draw_numbers(const Effects *effects, const Frame *frame) {
    for (int i = 0; i < effects->numbers.count; i++) {
        const TimedEffect *number = &effects->numbers.items[i];
        const bool critical = number->kind == NUMBER_CRITICAL;
        Vec2 at = clear_of_bosses(frame, number->place, (unsigned)floor_i(number->place.x));
        at.y += 26 + 26 * ease_out(number->progress, 1);
        draw_text(frame->canvas, at,
                  short_string("%s%s", format_grouped(truncate_i64(number->amount + 0.5)).text,
                               critical ? "!" : "")
                      .text,
                  (TextStyle){.size = (critical ? 24.0f : 19.0f) * frame->zoom,
                              .colour = rgba(critical ? GOLD : WHITE, (1 - number->progress) * 4),
                              .face = FACE_BLACK,
                              .align = ALIGN_CENTRE,
                              .outline = 3 * frame->zoom});
    }
}
