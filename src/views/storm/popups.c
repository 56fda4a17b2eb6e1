#include "views/storm/popups.h"

#include "views/storm/neon.h"

enum { SCORE_SMALL, SCORE_LARGE };
enum { MAX_SCORES = 7, MAX_NAMES = 8 };
/* A score is drawn large if it was at least this many points before the multiplier. */
static const float LARGE_POINTS = 200;
static const float POPUP_SPACING = 90;

void popups_init(Popups *popups, Vec2 half_arena, Arena *arena) {
    popups->half_arena = half_arena;
    timed_effects_init(&popups->scores, arena, MAX_SCORES);
    timed_effects_init(&popups->names, arena, MAX_NAMES);
}

void popups_add_score(Popups *popups, const Event *event) {
    for (int i = 0; i < popups->scores.count; i++)
        if (vec2_distance(popups->scores.items[i].place, event->place) < POPUP_SPACING) return;
    timed_effects_add(
        &popups->scores,
        (TimedEffect){.kind = event->measure >= LARGE_POINTS ? SCORE_LARGE : SCORE_SMALL,
                      .place = event->place,
                      .amount = event->amount,
                      .seconds = 0.9f});
}

void popups_add_name(Popups *popups, const Event *event) {
    Vec2 place = event->place;
    for (int i = 0; i < popups->names.count; i++)
        if (vec2_distance(popups->names.items[i].place, place) < POPUP_SPACING)
            place.y = popups->names.items[i].place.y - 22;
    timed_effects_add(&popups->names,
                      (TimedEffect){.row = event->row, .place = place, .seconds = 1.4f});
}

void popups_advance(Popups *popups, float seconds) {
    timed_effects_advance(&popups->scores, seconds);
    timed_effects_advance(&popups->names, seconds);
}

static void draw_names(const Popups *popups, const StormTables *tables, Canvas *canvas) {
    for (const TimedEffect *name = popups->names.items;
         name < popups->names.items + popups->names.count; name++) {
        const StormPickupRow *pickup = &tables->pickups.rows[name->row];
        const TextStyle style = {.size = 17,
                                 .colour = faded(colour_mix(rgb(pickup->colour), rgb(WHITE), 0.35f),
                                                 (1 - name->progress) * 4),
                                 .face = FACE_BLACK,
                                 .align = ALIGN_CENTRE,
                                 .outline = 2.5f,
                                 .tracking = 2,
                                 .room = 320};
        const Vec2 half =
            vec2_sub(popups->half_arena, vec2(text_width(canvas, pickup->name, style) / 2 + 8, 14));
        draw_text(canvas,
                  vec2(clamp_f(name->place.x, -half.x, half.x),
                       min_f(name->place.y + 44 + 24 * ease_out(name->progress, 1), half.y)),
                  pickup->name, style);
    }
}

static void draw_scores(const Popups *popups, Canvas *canvas) {
    const Vec2 half = vec2_sub(popups->half_arena, vec2(50, 12));
    for (const TimedEffect *popup = popups->scores.items;
         popup < popups->scores.items + popups->scores.count; popup++) {
        const Vec2 at = {clamp_f(popup->place.x, -half.x, half.x),
                         min_f(popup->place.y + 14 + 24 * ease_out(popup->progress, 1), half.y)};
        const float opacity = saturate((1 - popup->progress) * 3);
        draw_mask(canvas, LAYER_PAINT, MASK_SOFT, at, 64, 0.36f, rgba(0x000004, 0.75f * opacity));
        neon_digits(canvas, at,
                    short_string("+%.40s", format_grouped(truncate_i64(popup->amount)).text).text,
                    popup->kind == SCORE_LARGE ? 16 : 11, ALIGN_CENTRE, rgba(0xFFF6C8, opacity));
    }
}

void popups_draw(const Popups *popups, const StormTables *tables, Canvas *canvas) {
    if (canvas->display.numbers) draw_scores(popups, canvas);
    draw_names(popups, tables, canvas);
}
