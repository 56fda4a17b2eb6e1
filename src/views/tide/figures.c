#include "views/tide/figures.h"

#include "render/panel.h"

static const float FLASH_SECONDS = 0.09f, LANTERN_REACH = 330, SQUASH = 0.06f;
static const uint32_t SHADOW = 0x050812;

void figures_init(Figures *figures, const TideTables *tables, Arena *arena) {
    figures->posed = ARENA_ARRAY(arena, Figure, tables->rules.max_alive);
    depth_init(&figures->depth, arena, tables->rules.max_alive + MOST_PIECES);
}

/* `strides` counts steps taken. Returns which of the two poses to show. */
static int walk(Placing *placing, const FigureArt *art, float strides, float squash) {
    const float part = strides - floorf(strides), swing = 1 - 8 * part * (1 - part);
    placing->height = placing->width * art->poses[0]->aspect * (1 - squash * swing);
    placing->width *= 1 + squash * swing;
    return floor_i(strides) & 1;
}

static Vec2 nearest_hero(const Frame *frame, Vec2 place) {
    Vec2 nearest = frame_hero(frame, 0);
    for (int player = 1; player < frame->seen->players; player++) {
        const Vec2 other = frame_hero(frame, player);
        if (vec2_distance_squared(other, place) < vec2_distance_squared(nearest, place))
            nearest = other;
    }
    return nearest;
}

/* An elite is drawn as much larger as it is. */
static float width_of(const Frame *frame, const FoeSight *foe) {
    const float width = frame->art->foes[foe->row].width;
    return foe->rank == RANK_COMMON
               ? width
               : width * foe->radius / frame->tables->foes.rows[foe->row].radius;
}

static Figure pose_foe(const Frame *frame, const FoeSight *foe, Vec2 place) {
    const TideFoeRow *row = &frame->tables->foes.rows[foe->row];
    const Vec2 hero = nearest_hero(frame, place);
    const float quirk = (float)foe->quirk / 0x10000, width = width_of(frame, foe),
                recoil = saturate(1 - foe->since_struck / (2 * FLASH_SECONDS));
    const bool boss = foe->rank == RANK_BOSS;
    Figure figure = {.foe = foe,
                     .warmth =
                         saturate(1 - vec2_distance(place, hero) / (LANTERN_REACH * frame->zoom))};
    figure.placing =
        (Placing){.at = figure_feet(place, width),
                  .width = width * (0.95f + 0.1f * quirk),
                  .lift = ON_FEET,
                  .mirrored = foe->rank == RANK_PROP            ? quirk > 0.5f
                              : row->movement == MOVEMENT_FLOCK ? foe->pose.now.x < foe->pose.was.x
                                                                : place.x > hero.x};
    const float strides_a_second =
        foe->winding_up ? 14 : clamp_f(3.2f * row->speed / width, 1.5f, 8);
    figure.pose = walk(&figure.placing, &frame->art->foes[foe->row],
                       frame->time * strides_a_second + 64 * quirk,
                       foe->rank == RANK_PROP ? 0
                       : boss                 ? SQUASH / 3
                                              : SQUASH);
    if (!boss) figure.placing.width *= 1 + 0.16f * recoil;
    return figure;
}

void figures_pose(Figures *figures, const Scenery *scenery, const Frame *frame) {
    const Box range = box_grown(frame->visible, frame->visible.height / 2);
    const float back = range.y + range.height, per_unit = 1 / range.height;
    figures->count = figures->depth.count = 0;
    for (int i = 0; i < frame->seen->foes.count; i++) {
        const FoeSight *foe = &frame->seen->foes.rows[i];
        const Vec2 place = pose_at(foe->pose, frame->blend);
        if (!box_holds(box_grown(frame->visible, width_of(frame, foe) * 0.7f), place)) continue;
        figures->posed[figures->count] = pose_foe(frame, foe, place);
        depth_add(&figures->depth, figures->count,
                  (back - figures->posed[figures->count].placing.at.y) * per_unit);
        figures->count++;
    }
    scenery_gather(scenery, frame->visible, SCENERY_UPRIGHT, &figures->props);
    scenery_add_walls(frame, &figures->props);
    for (int i = 0; i < figures->props.count; i++)
        depth_add(&figures->depth, figures->count + i,
                  (back - figures->props.items[i].placing.at.y) * per_unit);
    depth_sort(&figures->depth);
}

static void draw_shadow(Canvas *canvas, Vec2 feet, float width) {
    draw_mask(canvas, LAYER_PAINT, MASK_SHADOW, feet, width * 0.46f, 0.38f, rgba(SHADOW, 0.55f));
}

void figures_draw_shadows(const Figures *figures, const Frame *frame) {
    for (const Figure *figure = figures->posed; figure < figures->posed + figures->count;
         figure++) {
        if (frame->canvas->look.quality > QUALITY_LOW || figure->foe->rank != RANK_COMMON)
            draw_shadow(frame->canvas, figure->placing.at, figure->placing.width);
        if (figure->foe->slowed)
            draw_mask(frame->canvas, LAYER_PAINT, MASK_RIM, figure->placing.at,
                      figure->placing.width * 0.55f, 0.45f, rgba(0xC8E4FF, 0.8f));
    }
    for (int i = 0; i < figures->props.count; i++)
        draw_shadow(frame->canvas, figures->props.items[i].placing.at,
                    figures->props.items[i].placing.width);
    for (int player = 0; player < frame->seen->players; player++) {
        const float width = frame->art->heroes[frame->seen->heroes[player].hand.hero].width;
        draw_shadow(frame->canvas, figure_feet(frame_hero(frame, player), width), width * 0.9f);
    }
}

/* Elites and bosses are drawn over the crowd, and over the dark. */
static bool is_foremost(const FoeSight *foe) {
    return foe->rank == RANK_ELITE || foe->rank == RANK_BOSS;
}

static void draw_flash(const Frame *frame, const Figure *figure, float strength) {
    if (figure->foe->since_struck < FLASH_SECONDS)
        draw_sprite(frame->canvas, LAYER_PAINT,
                    frame->art->foes[figure->foe->row].silhouettes[figure->pose], figure->placing,
                    rgba(WHITE, strength * (frame->canvas->look.calm ? 0.25f : 1)));
}

void figures_draw_bodies(const Figures *figures, const Frame *frame) {
    for (int i = 0; i < figures->depth.count; i++) {
        const int item = figures->depth.entries[i].item;
        if (item >= figures->count) {
            const Piece *piece = &figures->props.items[item - figures->count];
            draw_sprite(frame->canvas, LAYER_PAINT, piece->sprite, piece->placing, rgb(WHITE));
            continue;
        }
        const Figure *figure = &figures->posed[item];
        if (is_foremost(figure->foe)) continue;
        const Sprite *body = frame->art->foes[figure->foe->row].poses[figure->pose];
        draw_sprite(frame->canvas, LAYER_PAINT, body, figure->placing,
                    rgb(figure->foe->slowed ? 0xB4D2FF : WHITE));
        /* Here in the order of depth, the flashes of a struck crowd do not add up to one blot. */
        draw_flash(frame, figure, 0.5f);
        const float heat = figure->foe->burning                        ? 1
                           : frame->canvas->look.quality > QUALITY_LOW ? figure->warmth * 1.2f
                                                                       : 0;
        if (heat > 0)
            draw_sprite(frame->canvas, LAYER_LIGHT, body, figure->placing, rgba(0xFF5018, heat));
    }
}

static void draw_rim(Canvas *canvas, const Sprite *silhouette, Placing placing, float width,
                     Colour colour) {
    const Vec2 feet = placing.at;
    for (int i = 0; i < 8; i++) {
        placing.at = vec2_along(feet, vec2_from_angle((float)i * TAU / 8), width);
        draw_sprite(canvas, LAYER_PAINT, silhouette, placing, colour);
    }
}

static bool is_enraged(const Frame *frame, const FoeSight *foe) {
    for (int i = 0; foe->rank == RANK_BOSS && i < frame->seen->boss_count; i++)
        if (frame->seen->bosses[i].row == foe->row && frame->seen->bosses[i].enraged) return true;
    return false;
}

static void draw_figure_shine(const Frame *frame, const Figure *figure) {
    Canvas *canvas = frame->canvas;
    const FoeSight *foe = figure->foe;
    const FigureArt *art = &frame->art->foes[foe->row];
    const Sprite *silhouette = art->silhouettes[figure->pose];
    const Placing *placing = &figure->placing;
    const Vec2 head = {placing->at.x, placing->at.y + placing->height * 0.47f};
    const bool foremost = is_foremost(foe), enraged = is_enraged(frame, foe);
    if (foe->rank == RANK_ELITE) draw_rim(canvas, silhouette, *placing, 3 * frame->zoom, rgb(GOLD));
    if (foremost)
        draw_sprite(canvas, LAYER_PAINT, art->poses[figure->pose], *placing,
                    rgb(enraged ? 0xFFA8C0 : 0xF0ECFF));
    if (art->glow)
        draw_sprite(canvas, LAYER_PAINT, art->glow, *placing,
                    rgba(WHITE, foremost ? 1 : 0.55f + figure->warmth));
    if (foe->rank != RANK_COMMON || canvas->look.quality == QUALITY_HIGH)
        draw_glow(canvas, LAYER_LIGHT, head,
                  placing->width * (enraged || foe->rank == RANK_PROP ? 0.7f : 0.3f),
                  rgba(frame->tables->foes.rows[foe->row].colour, foremost ? 0.6f : 0.25f));
    if (foe->burning)
        draw_glow(canvas, LAYER_LIGHT, head, min_f(placing->width, 60) * 0.55f,
                  rgba(EMBER, 0.45f + 0.2f * canvas_blink(canvas, frame->time * 19 + foe->quirk)));
    if (foe->winding_up)
        draw_sprite(canvas, LAYER_PAINT, silhouette, *placing,
                    rgba(DANGER, foremost ? 0.2f : 0.45f));
    /* A boss is struck without pause, and would never be seen under a full flash. */
    if (foremost) draw_flash(frame, figure, 0.14f);
}

void figures_draw_shine(const Figures *figures, const Frame *frame) {
    for (int foremost = 0; foremost <= 1; foremost++) {
        for (const Figure *figure = figures->posed; figure < figures->posed + figures->count;
             figure++)
            if (is_foremost(figure->foe) == foremost) draw_figure_shine(frame, figure);
        if (!foremost) canvas_flush(frame->canvas);
    }
}

static void draw_health(Canvas *canvas, const HeroSight *hero, Vec2 feet, float scale) {
    const Box frame = box_around(vec2(feet.x, feet.y - 15 * scale), 64 * scale, 12 * scale);
    Box bar = box_grown(frame, -2.4f * scale);
    bar.width *= (float)(hero->health / hero->max_health);
    draw_pill(canvas, frame, 5, rgb(INK));
    draw_panel(canvas, bar, (Panel){.corner = 2, .top = rgb(0xFF6A50), .bottom = rgb(0xDD3F2E)});
}

void figures_draw_hero(const Frame *frame, int player) {
    Canvas *canvas = frame->canvas;
    const HeroSight *hero = &frame->seen->heroes[player];
    const FigureArt *art = &frame->art->heroes[hero->hand.hero];
    const float scale = sqrtf(frame->zoom), width = art->width * scale;
    const Vec2 centre = frame_hero(frame, player), feet = figure_feet(centre, width);
    if (!hero->standing) {
        draw_sprite(canvas, LAYER_PAINT, art->poses[0],
                    (Placing){.at = centre, .width = width, .facing = {0, 1}}, rgb(0x8088A8));
        return;
    }
    const bool walking = !vec2_is_zero(vec2_sub(hero->pose.now, hero->pose.was));
    Placing placing = {.at = feet, .width = width, .lift = ON_FEET, .mirrored = hero->facing.x < 0};
    const int stride = walk(&placing, art, frame->time * (walking ? 6.5f : 0.8f),
                            walking ? SQUASH * 0.7f : SQUASH / 4);
    const int pose = walking ? stride : 0;
    /* A dark ground parts the hero from the brightest attacks. */
    draw_mask(canvas, LAYER_PAINT, MASK_SOFT, centre, width * 1.05f, 1, rgba(0x200C08, 0.6f));
    if (hero->on_loan)
        draw_mask(canvas, LAYER_HALO, MASK_RIM, feet, width * 0.55f, 0.45f, rgba(GOLD, 0.9f));
    draw_rim(canvas, art->silhouettes[pose], placing, 2.4f * frame->zoom,
             rgb(player_colour(player)));
    draw_sprite(canvas, LAYER_PAINT, art->poses[pose], placing, rgb(WHITE));
    if (hero->mercy_left > 0)
        draw_sprite(canvas, LAYER_PAINT, art->silhouettes[pose], placing,
                    rgba(DANGER, min_f(hero->mercy_left * 1.5f, 0.6f)));
    if (art->glow) draw_sprite(canvas, LAYER_LIGHT, art->glow, placing, rgba(CREAM, 0.7f));
    const Vec2 lamp = {feet.x + width * (placing.mirrored ? -0.35f : 0.35f),
                       feet.y + placing.height * 0.58f};
    draw_glow(canvas, LAYER_LIGHT, lamp, width * (0.66f + 0.04f * sine(frame->time * 9)),
              rgba(0xFF9020, 0.55f));
    draw_health(canvas, hero, feet, scale);
}
