/* Ember Tide's title backdrop: the first hero at the edge of the marsh, with the horde behind. */
#include "screens/tide/game_ui.h"

#include <stdlib.h>

#include "app/app.h"
#include "base/memory.h"
#include "views/tide/scenery.h"

static const float HORIZON = 380;
enum { MAX_KINDS = 64 };

typedef struct TitleBackdrop {
    const Ui *ui;
    const TideTables *tables;
    FigurePose hero_art, *foe_art; /* `foe_art` is by row. Only the rows shown are loaded. */
    Scenery scenery;
    int hero, boss;
    /* The first foe of each of the stage's waves, if it is a common chaser. */
    int horde[MAX_KINDS], kinds;
    Arena arena;
} TitleBackdrop;

/* Only the figures that are shown are loaded, so that the title does not wait for the rest. */
static void load_figures(TitleBackdrop *backdrop) {
    const TideTables *tables = backdrop->tables;
    backdrop->hero_art = art_at_rest(backdrop->ui, tables->heroes.rows[backdrop->hero].sprite);
    backdrop->foe_art = ARENA_ARRAY(&backdrop->arena, FigurePose, tables->foes.count);
    for (int i = 0; i <= backdrop->kinds; i++) {
        const int row = i < backdrop->kinds ? backdrop->horde[i] : backdrop->boss;
        if (row != NO_ROW)
            backdrop->foe_art[row] = art_at_rest(backdrop->ui, tables->foes.rows[row].sprite);
    }
}

static void *create(App *app) {
    TitleBackdrop *backdrop = NEW(TitleBackdrop);
    const Ui *ui = backdrop->ui = &app->ui;
    const Tables tables = content_tables(app->content, &TIDE_SCHEMA);
    Arena *arena = &backdrop->arena;
    backdrop->tables = tables.rows;
    art_assign_stand_ins(ui, backdrop->tables);
    const int stage = row_or_first(tables, "stages", backdrop->tables->rules.first_stage);
    backdrop->hero = row_or_first(tables, "heroes", backdrop->tables->rules.first_hero);
    backdrop->boss = backdrop->tables->stages.rows[stage].boss;
    for (int i = 0; i < backdrop->tables->waves.count && backdrop->kinds < MAX_KINDS; i++) {
        const TideWaveRow *wave = &backdrop->tables->waves.rows[i];
        const TideFoeRow *foe = &backdrop->tables->foes.rows[wave->foes.rows[0].row];
        if (wave->stage == stage && foe->rank == RANK_COMMON && foe->movement == MOVEMENT_CHASE)
            backdrop->horde[backdrop->kinds++] = wave->foes.rows[0].row;
    }
    load_figures(backdrop);
    scenery_init(&backdrop->scenery, ui, backdrop->tables, stage, arena);
    return backdrop;
}

static void destroy(void *state) {
    TitleBackdrop *backdrop = state;
    arena_release(&backdrop->arena);
    free(backdrop);
}

static void draw_character(const Ui *ui, const FigurePose *art, SpritePlacement placing,
                           float phase, uint32_t tint) {
    const float breath = 0.02f * sine(phase);
    placing.lift = ON_FEET;
    placing.height = placing.width * art->body->aspect * (1 - breath);
    placing.width *= 1 + breath;
    draw_sprite(ui->canvas, LAYER_PAINT, art->body, placing, rgb(tint));
    if (art->glow) draw_sprite(ui->canvas, LAYER_PAINT, art->glow, placing, rgb(WHITE));
}

static void draw_sky(const TitleBackdrop *backdrop, const Ui *ui, Box window, float x) {
    Canvas *canvas = ui->canvas;
    const Vec2 moon = {x - 200, 246};
    draw_fill(canvas, LAYER_PAINT, (Box){window.x, window.y, window.width, HORIZON - window.y},
              rgb(0x060818), rgb(0x1C3558));
    draw_mask(canvas, LAYER_PAINT, MASK_GLOW, vec2(x, HORIZON), 640, 0.36f, rgba(0x3A88A8, 0.6f));
    Random stars = random_stream(0, "stars");
    for (int i = 0; i < 220; i++) {
        const float across = random_unit(&stars), down = random_unit(&stars),
                    size = random_between(&stars, 2, 5);
        draw_glow(canvas, LAYER_PAINT,
                  vec2(window.x + across * window.width, mix_f(window.y, HORIZON - 50, down)), size,
                  rgba(0xC0D8FF, 0.55f + 0.35f * sine(ui->time * size / 3 + (float)i)));
    }
    draw_glow(canvas, LAYER_PAINT, moon, 330, rgba(0x6CA0E0, 0.7f));
    draw_icon(canvas, ui_sprite(ui, "title-moon"), moon, 244);
    for (int i = 0; i < 4; i++) {
        const Vec2 mist = {x - 330 + 230 * (float)i + 30 * sine(ui->time * 0.2f + (float)i),
                           290 - 24 * (float)(i % 2)};
        draw_mask(canvas, LAYER_PAINT, MASK_SOFT, mist, 200, 0.085f, rgba(0x4A6C98, 0.45f));
    }
    if (backdrop->boss != NO_ROW) {
        draw_character(ui, &backdrop->foe_art[backdrop->boss],
                       (SpritePlacement){.at = {moon.x + 10, HORIZON + 22}, .width = 270},
                       ui->time * 1.1f, 0x4A6090);
        draw_glow(canvas, LAYER_LIGHT, vec2(moon.x + 10, 288), 90,
                  rgba(backdrop->tables->foes.rows[backdrop->boss].colour, 0.6f));
    }
    draw_sprite(canvas, LAYER_PAINT, ui_sprite(ui, "prop-wreck"),
                (SpritePlacement){.at = {x + 170, HORIZON + 4}, .width = 130, .lift = ON_FEET},
                rgb(0x506088));
}

static void draw_horde(const TitleBackdrop *backdrop, const Ui *ui, Box window, float x) {
    static const struct {
        float y, width;
        uint32_t tint;
    } RANKS[] = {{398, 40, 0x3C5078}, {422, 50, 0x546A94}, {452, 62, 0x7484AC}};
    const int kinds = backdrop->kinds;
    for (int rank = 0; rank < COUNT_OF(RANKS) && kinds > 0; rank++) {
        const float pitch = RANKS[rank].width * 0.8f;
        for (int file = floor_i(window.x / pitch) - 1;
             (float)(file - 1) * pitch < window.x + window.width; file++) {
            Random random = {scramble((uint64_t)file * 4 + (uint64_t)rank)};
            const int row = backdrop->horde[random_below(&random, kinds)];
            const Vec2 feet =
                vec2_add(vec2((float)file * pitch, RANKS[rank].y), random_in_disc(&random, 8));
            draw_mask(ui->canvas, LAYER_PAINT, MASK_SHADOW, feet, RANKS[rank].width / 2, 0.3f,
                      rgba(INK, 0.5f));
            draw_character(
                ui, &backdrop->foe_art[row],
                (SpritePlacement){.at = feet, .width = RANKS[rank].width, .mirrored = feet.x > x},
                ui->time * 3 + random_unit(&random) * TAU, RANKS[rank].tint);
        }
    }
}

static void draw_hero(const TitleBackdrop *backdrop, const Ui *ui, float x) {
    Canvas *canvas = ui->canvas;
    const Vec2 lamp = {x + 70, 374};
    draw_mask(canvas, LAYER_HALO, MASK_GLOW, vec2(x + 10, 478), 300, 0.36f, rgba(0xFF6A1B, 0.9f));
    draw_glow(canvas, LAYER_HALO, vec2(x + 20, 400), 200, rgba(EMBER, 0.5f));
    draw_mask(canvas, LAYER_PAINT, MASK_SHADOW, vec2(x - 15, 486), 85, 0.21f, rgba(INK, 0.6f));
    draw_character(ui, &backdrop->hero_art, (SpritePlacement){.at = {x, 486}, .width = 200},
                   ui->time * 1.8f, WHITE);
    draw_glow(canvas, LAYER_LIGHT, lamp, 150 + 6 * sine(ui->time * 7), rgba(0xFF8A20, 0.6f));
    Random embers = random_stream(0, "embers");
    for (int i = 0; i < 44; i++) {
        const Vec2 start = vec2_add(lamp, random_in_disc(&embers, 110));
        const float life = fmodf(ui->time * 0.22f + random_unit(&embers), 1),
                    size = random_between(&embers, 3, 8);
        draw_glow(canvas, LAYER_LIGHT,
                  vec2(start.x + 12 * sine(life * 7 + (float)i), start.y + 30 - 110 * life), size,
                  rgba(0xFFB040, 1.5f * sine(life * PI)));
    }
    const SpritePlacement reeds[] = {{.at = {x - 326, 600}, .width = 150},
                                     {.at = {x - 264, 640}, .width = 120},
                                     {.at = {x + 262, 540}, .width = 80}};
    for (int i = 0; i < COUNT_OF(reeds); i++)
        draw_sprite(canvas, LAYER_PAINT, ui_sprite(ui, "prop-reeds"),
                    (SpritePlacement){.at = reeds[i].at, .width = reeds[i].width, .lift = ON_FEET},
                    rgb(0x607098));
}

static void draw(void *state, float left, float centre_x) {
    const TitleBackdrop *backdrop = state;
    const Ui *ui = backdrop->ui;
    Box window = canvas_visible(ui->canvas);
    window.width -= left - window.x;
    window.x = left;
    scenery_draw_ground(&backdrop->scenery, ui->canvas, window, rgb(0x6070A0));
    draw_sky(backdrop, ui, window, centre_x);
    draw_mask(ui->canvas, LAYER_PAINT, MASK_GLOW, vec2(centre_x, HORIZON), 900, 0.05f,
              rgba(0x6CB0D0, 0.45f));
    draw_horde(backdrop, ui, window, centre_x);
    canvas_flush(ui->canvas);
    draw_hero(backdrop, ui, centre_x);
}

const TitleBackdropType TIDE_BACKDROP = {create, destroy, NULL, draw};
