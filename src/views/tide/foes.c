#include "views/tide/foes.h"

#include "render/billboard.h"
#include "views/shared/stun.h"
#include "views/tide/gait.h"
#include "views/tide/geometry.h"

static const float WIND_UP_STRIDES_PER_SECOND = 14;
static const uint32_t SHADOW = 0x050812;
static const float MIN_PIXELS_FOR_SHADOW = 10; /* A narrower piece of scenery casts none. */
/* However far a stage zooms out, elites and bosses are drawn this wide, in units of the page. */
static const float MIN_ELITE_WIDTH = 20, MIN_BOSS_WIDTH = 56;

/* Drawing data that all foes of one table row share, rebuilt in each frame that needs it. */
typedef struct Kit {
    unsigned frame;
    Billboard poses[2], silhouettes[2], reliefs[2], eyes;
    Vec2 size; /* in pixels */
    bool is_tiny;
    uint32_t strides;
    bool sweeps; /* The foe faces its direction of travel instead of the nearest hero. */
    Colour colour;
    Manner manners[MANNERS];
} Kit;

/* A foe in view, posed for this frame. */
typedef struct Figure {
    Vec2 feet, size; /* in pixels; a negative width mirrors it */
    const FoeSnapshot *foe;
    uint16_t row;
    uint8_t pose;
    uint8_t warmth; /* Lantern light from the nearest hero, 0 to 255. */
    bool marked;    /* It is listed in FoesView.marked. */
    bool foremost;
    Colour glow; /* From the crowd. */
} Figure;

void foes_view_init(FoesView *foes, const TideTables *tables, int max_alive, Arena *arena) {
    foes->kits = ARENA_ARRAY(arena, Kit, tables->foes.count);
    foes->posed = ARENA_ARRAY(arena, Figure, max_alive);
    foes->marked = ARENA_ARRAY(arena, int, max_alive);
    depth_init(&foes->depth, arena, max_alive + MAX_PIECES);
}

static Kit make_kit(const Frame *frame, int row, float enlarged) {
    const FigureArt *art = &frame->art->foes[row];
    const TideFoeRow *kind = &frame->tables->foes.rows[row];
    const float width = art->width * frame->canvas->transform.scale;
    Kit kit = {.eyes = billboard_of(frame->canvas, art->glow, width * enlarged, ON_FEET),
               .size = {width, width * art->poses[0]->aspect},
               .is_tiny = foe_row_is_tiny(frame, row),
               .strides = strides_of_row(frame, row),
               .sweeps = kind->movement == MOVEMENT_FLOCK,
               .colour = rgb(kind->colour)};
    for (int pose = 0; pose < 2; pose++) {
        kit.poses[pose] = billboard_of(frame->canvas, art->poses[pose], width * enlarged, ON_FEET);
        kit.silhouettes[pose] =
            billboard_of(frame->canvas, art->silhouettes[pose], width * enlarged, ON_FEET);
        kit.reliefs[pose] =
            billboard_of(frame->canvas, art->reliefs[pose], width * enlarged, ON_FEET);
    }
    return kit;
}

/* Returns the sprite's scale. An elite is enlarged by the same factor as its collision radius, or
 * by more if it would be hard to find. */
static float enlargement(const Frame *frame, const FoeSnapshot *foe) {
    if (foe->rank == RANK_COMMON) return 1;
    const float by_radius = foe->radius / frame->tables->foes.rows[foe->row].radius;
    if (!foe_is_foremost(foe) || frame->zoom <= 1) return by_radius;
    const float least =
        (foe->rank == RANK_BOSS ? MIN_BOSS_WIDTH : MIN_ELITE_WIDTH) * frame_page_unit(frame);
    return clamp_f(least / frame->art->foes[foe->row].width, by_radius, by_radius * frame->zoom);
}

static void rebuild_kit(Kit *kit, const Frame *frame, int row, unsigned number) {
    *kit = make_kit(frame, row, 1);
    kit->frame = number;
    for (int nth = 0; nth < MANNERS; nth++)
        kit->manners[nth] = make_manner(kit->size, nth, kit->strides, GAIT_SQUASH);
}

static bool has_status_look(const FoeSnapshot *foe) {
    return foe->tint != WHITE || foe->is_ally || foe->is_solid || foe->is_dazed;
}

/* Adjusts the pose of a foe that does more than walk: it has a special rank or a status, was just
 * hit, or is winding up an attack. */
static void pose_marked(Figure *figure, const Frame *frame, const Kit *kit, float enlarged) {
    const FoeSnapshot *foe = figure->foe;
    const bool boss = foe->rank == RANK_BOSS, prop = foe->rank == RANK_PROP;
    const Manner manner =
        make_manner(kit->size, manner_of(foe),
                    foe->is_solid     ? 0
                    : foe->winding_up ? strides_at(frame, WIND_UP_STRIDES_PER_SECOND)
                                      : kit->strides,
                    prop || foe->is_solid ? 0
                    : boss                ? GAIT_SQUASH / 3
                                          : GAIT_SQUASH);
    const float recoil = boss || crowd_shows_harm(&foe->crowd)
                             ? 0
                             : saturate(1 - foe->since_struck / (2 * FLASH_SECONDS));
    figure->marked = true;
    figure->pose = manner.pose;
    figure->foremost = foe_is_foremost(foe);
    figure->size = vec2(copysignf(manner.size.x * enlarged * (1 + 0.16f * recoil),
                                  prop ? (float)foe->visual_seed - 0x8000 : figure->size.x),
                        manner.size.y * enlarged);
}

static float nearness(const PoseContext *context, float feet_y) {
    return feet_y * (0.25f / context->half.y) + 0.25f;
}

/* It also counts the foes for their lights, to save a pass over them all. */
static CrowdCensus pose_foes(FoesView *foes, const Frame *frame, const PoseContext context) {
    const FoeSnapshot *foe = frame->seen->foes.rows, *const end = foe + frame->seen->foes.count;
    Figure *figure = foes->posed;
    DepthList depth = foes->depth;
    bool has_tiny = false;
    CrowdCensus census = {0};
    for (; foe < end; foe++) {
        if (crowd_touches(&foe->crowd) && !foe_is_foremost(foe))
            crowd_census_add(&census, &foe->crowd, foe->radius);
        Kit *kit = &foes->kits[foe->row];
        if (kit->frame != foes->frame) rebuild_kit(kit, frame, foe->row, foes->frame);
        if (kit->is_tiny && !foe_is_foremost(foe)) {
            has_tiny = true;
            continue;
        }
        const Vec2 place = foe_place(&context, foe);
        const float enlarged = enlargement(frame, foe), width = kit->size.x * enlarged;
        if (!is_in_view(&context, place, width)) continue;
        const Vec2 way = way_to_nearest_hero(&context, place);
        const Manner *manner = &kit->manners[manner_of(foe)];
        *figure = (Figure){
            .feet = foe_feet(&context, place, width),
            .size = {copysignf(manner->size.x, foe_facing(foe, kit->sweeps, way)), manner->size.y},
            .foe = foe,
            .row = foe->row,
            .pose = manner->pose,
            .warmth = (uint8_t)lantern_warmth(&context, way)};
        if (foe->rank != RANK_COMMON || foe->since_struck < 2 * FLASH_SECONDS || foe->slowed ||
            foe->burning || foe->winding_up || has_status_look(foe)) {
            pose_marked(figure, frame, kit, enlarged);
            foes->marked[foes->marked_count++] = depth.count;
        }
        depth_add(&depth, depth.count, nearness(&context, figure++->feet.y));
    }
    foes->depth = depth;
    foes->count = depth.count;
    foes->has_tiny = has_tiny;
    return census;
}

/* An elite or a boss keeps its own look in a surge or a body, so that it stays easy to find. */
static void light_figures(FoesView *foes, const Frame *frame) {
    foes->has_glows = false;
    for (Figure *figure = foes->posed, *end = figure + foes->count; figure < end; figure++) {
        const FoeSnapshot *foe = figure->foe;
        if (crowd_touches(&foe->crowd))
            figure->glow = colour_of_glow(
                figure->foremost ? crowd_glow(&foes->lights.glows, &foe->crowd, foe->pose,
                                              foe->tint, foe->visual_seed, (Shade){0})
                                 : foe_glow(&foes->lights, frame, foe));
        foes->has_glows |= figure->glow.a || foe->winding_up;
    }
}

void foes_view_pose(FoesView *foes, const Scenery *scenery, const Frame *frame) {
    const ViewTransform transform = frame->canvas->transform;
    const PoseContext context = pose_context(frame);
    foes->frame++;
    foes->marked_count = foes->depth.count = 0;
    foe_lights_build(&foes->lights, frame, pose_foes(foes, frame, context));
    light_figures(foes, frame);
    scenery_gather_upright(scenery, frame->visible, &foes->props);
    tide_geometry_clear_scenery(frame, &foes->props);
    scenery_add_walls(frame, &foes->props);
    tide_geometry_add_stones(frame, scenery, &foes->props);
    for (int i = 0; i < foes->props.count; i++)
        depth_add(
            &foes->depth, foes->count + i,
            nearness(&context, transform_to_pixels(&transform, foes->props.items[i].placing.at).y));
    depth_sort(&foes->depth);
}

static Billboard mask_billboard(const Frame *frame, Mask mask) {
    return billboard_of(frame->canvas, &frame->canvas->sprites.masks[mask],
                        48 * frame->canvas->transform.scale, 0);
}

void foes_view_draw_shadows(const FoesView *foes, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const Billboard shadow = mask_billboard(frame, MASK_SHADOW),
                    frost = mask_billboard(frame, MASK_RIM);
    const Colour dark = rgba(SHADOW, 0.55f);
    const bool for_all = canvas->display.quality > QUALITY_LOW;
    for (const Figure *figure = foes->posed, *end = figure + foes->count; figure < end; figure++)
        if (for_all || figure->foremost)
            draw_billboard(canvas, LAYER_PAINT, &shadow, figure->feet,
                           vec2(fabsf(figure->size.x) * 0.92f, fabsf(figure->size.x) * 0.35f),
                           dark);
    for (int i = 0; i < foes->marked_count; i++) {
        const Figure *figure = &foes->posed[foes->marked[i]];
        if (figure->foe->slowed)
            draw_billboard(canvas, LAYER_PAINT, &frost, figure->feet,
                           vec2_scale(vec2(1.1f, 0.5f), fabsf(figure->size.x)),
                           rgba(0xC8E4FF, 0.8f));
        if (figure->foe->is_ally)
            draw_billboard(canvas, LAYER_LIGHT, &frost, figure->feet,
                           vec2_scale(vec2(1.25f, 0.6f), fabsf(figure->size.x)), rgb(ALLY));
    }
    for (const Piece *prop = foes->props.items; prop < foes->props.items + foes->props.count;
         prop++)
        if (prop->placing.width * canvas->transform.scale >= MIN_PIXELS_FOR_SHADOW)
            draw_mask(canvas, LAYER_PAINT, MASK_SHADOW, prop->placing.at,
                      prop->placing.width * 0.46f, 0.38f, dark);
}

static void draw_as(Canvas *canvas, Layer layer, const Billboard *billboard, const Figure *figure,
                    Colour colour) {
    draw_billboard(canvas, layer, billboard, figure->feet, figure->size, colour);
}

static void draw_flash(Canvas *canvas, const Kit *kit, const Figure *figure, float strength) {
    if (figure->foremost ? figure->foe->since_struck < FLASH_SECONDS : foe_is_flashing(figure->foe))
        draw_as(canvas, LAYER_PAINT, &kit->silhouettes[figure->pose], figure,
                rgba(WHITE, strength * (canvas->display.reduced_flashing ? 0.25f : 1)));
}

static void draw_rim(Canvas *canvas, const Kit *kit, const Figure *figure, float pixels,
                     Colour colour) {
    for (int i = 0; i < 8; i++)
        draw_billboard(canvas, LAYER_PAINT, &kit->silhouettes[figure->pose],
                       vec2_along(figure->feet, vec2_from_angle((float)i * TAU / 8), pixels),
                       figure->size, colour);
}

/* Draws the body of a foe that may have statuses. A tint is both multiplied in and painted over,
 * since multiplying alone cannot turn a green foe red. An ally has a bright rim, and a solid foe is
 * a statue on a stone. */
static void draw_marked_body(const Frame *frame, const Kit *kit, const Figure *figure,
                             Colour plain) {
    Canvas *canvas = frame->canvas;
    const FoeSnapshot *foe = figure->foe;
    const Colour tint = rgb(foe->tint == WHITE && foe->is_solid ? STONE : foe->tint);
    const bool is_tinted = foe->tint != WHITE || foe->is_solid;
    if (foe->is_solid)
        draw_sprite(canvas, LAYER_PAINT, frame->art->plinth,
                    (SpritePlacement){.at = transform_from_pixels(&canvas->transform, figure->feet),
                                      .width = 2.7f * foe->radius,
                                      .height = 1.5f * foe->radius},
                    colour_mix(rgb(WHITE), tint, 0.4f));
    if (foe->is_ally || foe->is_solid)
        draw_rim(canvas, kit, figure, 2.2f * frame->zoom * canvas->transform.scale,
                 rgb(foe->is_ally ? ALLY : INK));
    draw_as(canvas, LAYER_PAINT, &kit->poses[figure->pose], figure,
            is_tinted ? colour_mix(plain, tint, 0.6f) : plain);
    if (is_tinted)
        draw_as(canvas, LAYER_PAINT, &kit->silhouettes[figure->pose], figure,
                faded(tint, foe->is_solid ? 0.6f : 0.36f));
}

/* Hit flashes are depth-sorted with the bodies, so that those of a crowd do not merge into one
 * white blot. */
void foes_view_draw_bodies(const FoesView *foes, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const Figure *const posed = foes->posed;
    const Kit *const kits = foes->kits;
    const int count = foes->count;
    const bool warmed = canvas->display.quality > QUALITY_LOW;
    for (const DepthEntry *entry = foes->depth.entries, *end = entry + foes->depth.count;
         entry < end; entry++) {
        if (entry->item >= count) {
            const Piece *piece = &foes->props.items[entry->item - count];
            draw_sprite(canvas, LAYER_PAINT, piece->sprite, piece->placing, piece->tint);
            continue;
        }
        const Figure *figure = &posed[entry->item];
        if (figure->foremost) continue;
        if (!figure->marked) {
            draw_billboard(canvas, LAYER_PAINT, &kits[figure->row].poses[figure->pose],
                           figure->feet, figure->size, rgb(WHITE));
            continue;
        }
        draw_marked_body(frame, &kits[figure->row], figure,
                         rgb(figure->foe->slowed ? FROST : WHITE));
        draw_flash(canvas, &kits[figure->row], figure, 0.5f);
    }
    for (const Figure *figure = posed; figure < posed + count; figure++) {
        const Uint8 heat = figure->marked && figure->foe->burning ? 255
                           : warmed                               ? figure->warmth
                                                                  : 0;
        if (heat > 0 && !figure->foremost)
            draw_billboard(canvas, LAYER_LIGHT, &kits[figure->row].poses[figure->pose],
                           figure->feet, figure->size, (Colour){0xFF, 0x50, 0x18, heat});
    }
}

static bool is_enraged(const Frame *frame, const FoeSnapshot *foe) {
    for (int i = 0; foe->rank == RANK_BOSS && i < frame->seen->boss_count; i++)
        if (frame->seen->bosses[i].row == foe->row && frame->seen->bosses[i].enraged) return true;
    return false;
}

/* `radius` is a fraction of the figure's width. */
static void draw_halo(const Frame *frame, const Figure *figure, float radius, Colour colour) {
    const ViewTransform *transform = &frame->canvas->transform;
    draw_glow(frame->canvas, LAYER_LIGHT,
              transform_from_pixels(transform,
                                    vec2(figure->feet.x, figure->feet.y - figure->size.y * 0.47f)),
              radius * fabsf(figure->size.x) / transform->scale, colour);
}

/* `haze` is the strength of a tint's halo, from 0 to 1. */
static void draw_marks(const Frame *frame, const Kit *kit, const Figure *figure, float haze) {
    Canvas *canvas = frame->canvas;
    const FoeSnapshot *foe = figure->foe;
    if (foe->rank == RANK_PROP) draw_halo(frame, figure, 0.7f, faded(kit->colour, 0.25f));
    if (foe->burning)
        draw_halo(
            frame, figure, figure->foremost ? 0.2f : 0.55f,
            rgba(EMBER, 0.45f + 0.2f * canvas_blink(canvas, frame->time * 19 + foe->visual_seed)));
    if (foe->tint != WHITE && !foe->is_solid && !crowd_is_in_front(&foe->crowd))
        draw_halo(frame, figure, figure->foremost ? 0.3f : 0.55f, rgba(foe->tint, 0.3f * haze));
    if (foe->is_ally)
        draw_sprite(canvas, LAYER_PAINT, frame->art->ally_mark,
                    (SpritePlacement){.at = transform_from_pixels(
                                          &canvas->transform,
                                          vec2(figure->feet.x, figure->feet.y - figure->size.y)),
                                      .width = 17 * frame->zoom},
                    rgb(ALLY));
    if (foe->is_dazed && (figure->foremost || !crowd_is_in_front(&foe->crowd)))
        stun_draw(
            canvas,
            transform_from_pixels(&canvas->transform,
                                  vec2(figure->feet.x, figure->feet.y - 0.9f * figure->size.y)),
            0.6f * foe->radius + 6, frame->time);
}

static void draw_foremost(const Frame *frame, const Figure *figure) {
    Canvas *canvas = frame->canvas;
    const Kit kit = make_kit(frame, figure->row, enlargement(frame, figure->foe));
    const bool enraged = is_enraged(frame, figure->foe);
    /* A dark backing lifts it out of a horde that is all one texture. */
    draw_mask(canvas, LAYER_PAINT, MASK_SOFT, pose_at(figure->foe->pose, frame->blend),
              fabsf(figure->size.x) / canvas->transform.scale, 1,
              rgba(INK, 0.8f * frame_remoteness(frame)));
    if (figure->foe->rank == RANK_ELITE)
        draw_rim(canvas, &kit, figure, 3 * frame->zoom * canvas->transform.scale, rgb(GOLD));
    draw_marked_body(frame, &kit, figure, rgb(enraged ? 0xFFA8C0 : 0xF0ECFF));
    if (kit.eyes.picture) draw_as(canvas, LAYER_PAINT, &kit.eyes, figure, rgb(WHITE));
    draw_halo(frame, figure, enraged ? 0.7f : 0.3f, faded(kit.colour, 0.6f));
    draw_marks(frame, &kit, figure, 1);
    if (figure->glow.a)
        draw_as(canvas, LAYER_PAINT, &kit.reliefs[figure->pose], figure, faded(figure->glow, 0.4f));
    if (figure->foe->winding_up)
        draw_as(canvas, LAYER_PAINT, &kit.silhouettes[figure->pose], figure,
                faded(WIND_UP_GLOW, 0.45f));
    /* A boss is hit constantly, so a full-strength flash would hide it. */
    draw_flash(canvas, &kit, figure, 0.14f);
}

/* Glows are painted over the night. The crowd's keeps the foe's detail, since thousands of
 * silhouettes would merge into one blot. */
void foes_view_draw_glows(const FoesView *foes, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    if (!foes->has_glows) return;
    for (const DepthEntry *entry = foes->depth.entries, *end = entry + foes->depth.count;
         entry < end; entry++) {
        if (entry->item >= foes->count) continue;
        const Figure *figure = &foes->posed[entry->item];
        const Kit *kit = &foes->kits[figure->row];
        if (figure->foremost) continue;
        if (figure->glow.a)
            draw_as(canvas, LAYER_PAINT, &kit->reliefs[figure->pose], figure, figure->glow);
        if (figure->foe->winding_up)
            draw_as(canvas, LAYER_PAINT, &kit->silhouettes[figure->pose], figure, WIND_UP_GLOW);
    }
}

void foes_view_draw_unlit(const FoesView *foes, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const Kit *const kits = foes->kits;
    const Figure *const end = foes->posed + foes->count;
    /* The halo around the eyes fades out as the crowd grows dense, since it would become a haze. */
    const float halo = canvas->display.quality < QUALITY_HIGH
                           ? 0
                           : 0.25f * saturate(3 - 3 * (float)foes->count / DENSE_CROWD);
    for (const Figure *figure = foes->posed; canvas->display.quality > QUALITY_LOW && figure < end;
         figure++)
        if (kits[figure->row].eyes.picture && !figure->foremost)
            draw_billboard(canvas, LAYER_PAINT, &kits[figure->row].eyes, figure->feet, figure->size,
                           (Colour){255, 255, 255, (Uint8)min_i(140 + figure->warmth, 255)});
    for (const Figure *figure = foes->posed; halo > 0 && figure < end; figure++)
        draw_halo(frame, figure, 0.3f, faded(kits[figure->row].colour, halo));
    const float haze = saturate(2 - 3 * (float)foes->marked_count / DENSE_CROWD);
    for (int foremost = 0; foremost <= 1; foremost++) {
        if (foremost) canvas_flush(canvas);
        for (int i = 0; i < foes->marked_count; i++) {
            const Figure *figure = &foes->posed[foes->marked[i]];
            if (figure->foremost && foremost) draw_foremost(frame, figure);
            if (!figure->foremost && !foremost) draw_marks(frame, &kits[figure->row], figure, haze);
        }
    }
}
