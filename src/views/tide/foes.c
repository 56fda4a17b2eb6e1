#include "views/tide/foes.h"

#include "render/billboard.h"
#include "views/shared/stun.h"
#include "views/tide/gait.h"
#include "views/tide/geometry.h"

static const float FLASH_SECONDS = 0.09f, LANTERN_REACH = 330, WIND_UP_STRIDES_PER_SECOND = 14;
static const uint32_t SHADOW = 0x050812, ALLY = 0x8CFFC8, STONE = 0xA3B8C7;

/* The glow around foes' eyes fades out as the crowd grows to this size, since it would blur into a
 * haze. In a larger crowd, the lantern's warm tint also reaches less far. */
static const float DENSE_CROWD = 900;
enum { MIN_WIDTH_FOR_EYES = 13 }; /* pixels */

/* One stride in fixed point. The low 16 bits are the phase, and the next bit selects the pose. */
enum { STRIDE = 1 << 16 };

/* Each kind of foe has this many manners: variations in size and walk phase, which keep a crowd
 * from moving in lockstep. */
enum { MANNERS = 32 };

typedef struct Manner {
    Vec2 size;
    uint8_t pose;
} Manner;

/* Drawing data that all foes of one table row share, rebuilt in each frame that needs it. */
typedef struct Kit {
    unsigned frame;
    Billboard poses[2], silhouettes[2], eyes;
    float width, aspect; /* The width in pixels, and height over width. */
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
    /* `marked` foes are listed in FoesView.marked. `foremost` foes, the elites and bosses, are
     * drawn over the crowd and are not dimmed by the light map. */
    bool marked, foremost;
} Figure;

void foes_view_init(FoesView *foes, const TideTables *tables, Arena *arena) {
    foes->kits = ARENA_ARRAY(arena, Kit, tables->foes.count);
    foes->posed = ARENA_ARRAY(arena, Figure, tables->rules.max_alive);
    foes->marked = ARENA_ARRAY(arena, int, tables->rules.max_alive);
    depth_init(&foes->depth, arena, tables->rules.max_alive + MAX_PIECES);
}

static uint32_t strides_at(const Frame *frame, float per_second) {
    return (uint32_t)truncate_i64((double)frame->time * per_second * STRIDE);
}

static int manner_of(const FoeSnapshot *foe) {
    return foe->visual_seed / (0x10000 / MANNERS);
}

/* The walk phase is scrambled, so that manners of similar size are far apart in phase. */
static Manner make_manner(const Kit *kit, int nth, uint32_t strides, float squash) {
    strides += (uint32_t)nth * 13 * (2 * STRIDE / MANNERS);
    const Vec2 stretch = gait_stretch((float)(strides % STRIDE) / STRIDE, squash);
    const float width = kit->width * (0.95f + 0.1f * (float)nth / MANNERS);
    return (Manner){{width * stretch.x, width * kit->aspect * stretch.y}, strides / STRIDE % 2};
}

static Kit make_kit(const Frame *frame, int row, float enlarged) {
    const FigureArt *art = &frame->art->foes[row];
    const TideFoeRow *kind = &frame->tables->foes.rows[row];
    const float width = art->width * frame->canvas->transform.scale;
    Kit kit = {.eyes = billboard_of(frame->canvas, width < MIN_WIDTH_FOR_EYES ? NULL : art->glow,
                                    width * enlarged, ON_FEET),
               .width = width,
               .aspect = art->poses[0]->aspect,
               .strides = strides_at(frame, clamp_f(3.2f * kind->speed / art->width, 1.5f, 8)),
               .sweeps = kind->movement == MOVEMENT_FLOCK,
               .colour = rgb(kind->colour)};
    for (int pose = 0; pose < 2; pose++) {
        kit.poses[pose] = billboard_of(frame->canvas, art->poses[pose], width * enlarged, ON_FEET);
        kit.silhouettes[pose] =
            billboard_of(frame->canvas, art->silhouettes[pose], width * enlarged, ON_FEET);
    }
    return kit;
}

/* Returns the sprite's scale. An elite is enlarged by the same factor as its collision radius. */
static float enlargement(const Frame *frame, const FoeSnapshot *foe) {
    return foe->rank == RANK_COMMON ? 1 : foe->radius / frame->tables->foes.rows[foe->row].radius;
}

static void rebuild_kit(Kit *kit, const Frame *frame, int row, unsigned number) {
    *kit = make_kit(frame, row, 1);
    kit->frame = number;
    for (int nth = 0; nth < MANNERS; nth++)
        kit->manners[nth] = make_manner(kit, nth, kit->strides, GAIT_SQUASH);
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
        make_manner(kit, manner_of(foe),
                    foe->is_solid     ? 0
                    : foe->winding_up ? strides_at(frame, WIND_UP_STRIDES_PER_SECOND)
                                      : kit->strides,
                    prop || foe->is_solid ? 0
                    : boss                ? GAIT_SQUASH / 3
                                          : GAIT_SQUASH);
    const float recoil = boss ? 0 : saturate(1 - foe->since_struck / (2 * FLASH_SECONDS));
    figure->marked = true;
    figure->pose = manner.pose;
    figure->foremost = boss || foe->rank == RANK_ELITE;
    figure->size = vec2(copysignf(manner.size.x * enlarged * (1 + 0.16f * recoil),
                                  prop ? (float)foe->visual_seed - 0x8000 : figure->size.x),
                        manner.size.y * enlarged);
}

/* The inputs of the loop in pose_foes. They are passed by value, so that the compiler knows that
 * the loop's stores cannot alias them. Positions are in pixels from the centre of the window. */
typedef struct PoseContext {
    Vec2 half, origin, by_was,
        by_now; /* A foe's position is origin + pose.was * by_was + pose.now * by_now. */
    Vec2 heroes[MAX_PLAYERS];
    int hero_count;
    float per_reach; /* 1 / the lantern's reach. */
    float per_height;
} PoseContext;

static Vec2 way_to_nearest_hero(const PoseContext *context, Vec2 place) {
    Vec2 nearest = vec2_sub(context->heroes[0], place);
    for (int player = 1; player < context->hero_count; player++) {
        const Vec2 way = vec2_sub(context->heroes[player], place);
        if (vec2_dot(way, way) < vec2_dot(nearest, nearest)) nearest = way;
    }
    return nearest;
}

static float nearness(const PoseContext *context, float feet_y) {
    return feet_y * context->per_height * 0.5f + 0.25f;
}

static void pose_foes(FoesView *foes, const Frame *frame, const PoseContext context) {
    const FoeSnapshot *foe = frame->seen->foes.rows, *const end = foe + frame->seen->foes.count;
    Figure *figure = foes->posed;
    DepthList depth = foes->depth;
    for (; foe < end; foe++) {
        Kit *kit = &foes->kits[foe->row];
        if (kit->frame != foes->frame) rebuild_kit(kit, frame, foe->row, foes->frame);
        const Vec2 place = {context.origin.x + foe->pose.was.x * context.by_was.x +
                                foe->pose.now.x * context.by_now.x,
                            context.origin.y + foe->pose.was.y * context.by_was.y +
                                foe->pose.now.y * context.by_now.y};
        const float enlarged = enlargement(frame, foe), width = kit->width * enlarged;
        if (max_f(fabsf(place.x) - context.half.x, fabsf(place.y) - context.half.y) > width * 0.7f)
            continue;
        const Vec2 way = way_to_nearest_hero(&context, place);
        const Manner *manner = &kit->manners[manner_of(foe)];
        const float cold = min_f(vec2_length(way) * context.per_reach, 1);
        *figure =
            (Figure){.feet = {context.half.x + place.x, context.half.y + place.y + width * 0.3f},
                     .size = {copysignf(manner->size.x,
                                        kit->sweeps ? foe->pose.now.x - foe->pose.was.x : way.x),
                              manner->size.y},
                     .foe = foe,
                     .row = foe->row,
                     .pose = manner->pose,
                     .warmth = (uint8_t)min_i((int)(306 - 306 * cold), 255)};
        if (foe->rank != RANK_COMMON || foe->since_struck < 2 * FLASH_SECONDS || foe->slowed ||
            foe->burning || foe->winding_up || has_status_look(foe)) {
            pose_marked(figure, frame, kit, enlarged);
            foes->marked[foes->marked_count++] = depth.count;
        }
        depth_add(&depth, depth.count, nearness(&context, figure++->feet.y));
    }
    foes->depth = depth;
    foes->count = depth.count;
}

void foes_view_pose(FoesView *foes, const Scenery *scenery, const Frame *frame) {
    const ViewTransform transform = frame->canvas->transform;
    const Vec2 half = vec2_scale(frame->canvas->size, 0.5f),
               scale = {transform.scale, transform.scale * transform.up};
    const float lantern_reach =
        LANTERN_REACH * frame->zoom * transform.scale *
        sqrtf(min_f(DENSE_CROWD / (float)max_i(frame->seen->foes.count, 1), 1));
    PoseContext context = {half,
                           vec2_sub(transform.origin, half),
                           vec2_scale(scale, 1 - frame->blend),
                           vec2_scale(scale, frame->blend),
                           .hero_count = frame->seen->players,
                           .per_reach = 1 / lantern_reach,
                           .per_height = 0.5f / half.y};
    for (int player = 0; player < context.hero_count; player++)
        context.heroes[player] =
            vec2_sub(transform_to_pixels(&transform, frame_hero(frame, player)), half);
    foes->frame++;
    foes->marked_count = foes->depth.count = 0;
    pose_foes(foes, frame, context);
    scenery_gather(scenery, frame->visible, SCENERY_UPRIGHT, &foes->props);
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
        draw_mask(canvas, LAYER_PAINT, MASK_SHADOW, prop->placing.at, prop->placing.width * 0.46f,
                  0.38f, dark);
}

static void draw_as(Canvas *canvas, Layer layer, const Billboard *billboard, const Figure *figure,
                    Colour colour) {
    draw_billboard(canvas, layer, billboard, figure->feet, figure->size, colour);
}

static void draw_flash(Canvas *canvas, const Kit *kit, const Figure *figure, float strength) {
    if (figure->foe->since_struck < FLASH_SECONDS)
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
                         rgb(figure->foe->slowed ? 0xB4D2FF : WHITE));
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

static void draw_marks(const Frame *frame, const Kit *kit, const Figure *figure) {
    Canvas *canvas = frame->canvas;
    const FoeSnapshot *foe = figure->foe;
    if (foe->rank == RANK_PROP) draw_halo(frame, figure, 0.7f, faded(kit->colour, 0.25f));
    if (foe->burning)
        draw_halo(
            frame, figure, figure->foremost ? 0.2f : 0.55f,
            rgba(EMBER, 0.45f + 0.2f * canvas_blink(canvas, frame->time * 19 + foe->visual_seed)));
    if (foe->tint != WHITE && !foe->is_solid)
        draw_halo(frame, figure, figure->foremost ? 0.3f : 0.55f, rgba(foe->tint, 0.3f));
    if (foe->is_ally)
        draw_sprite(canvas, LAYER_PAINT, frame->art->ally_mark,
                    (SpritePlacement){.at = transform_from_pixels(
                                          &canvas->transform,
                                          vec2(figure->feet.x, figure->feet.y - figure->size.y)),
                                      .width = 17 * frame->zoom},
                    rgb(ALLY));
    if (foe->is_dazed)
        stun_draw(
            canvas,
            transform_from_pixels(&canvas->transform,
                                  vec2(figure->feet.x, figure->feet.y - 0.9f * figure->size.y)),
            0.6f * foe->radius + 6, frame->time);
    if (foe->winding_up)
        draw_as(canvas, LAYER_PAINT, &kit->silhouettes[figure->pose], figure,
                rgba(DANGER, figure->foremost ? 0.2f : 0.45f));
}

static void draw_foremost(const Frame *frame, const Figure *figure) {
    Canvas *canvas = frame->canvas;
    const Kit kit = make_kit(frame, figure->row, enlargement(frame, figure->foe));
    const bool enraged = is_enraged(frame, figure->foe);
    if (figure->foe->rank == RANK_ELITE)
        draw_rim(canvas, &kit, figure, 3 * frame->zoom * canvas->transform.scale, rgb(GOLD));
    draw_marked_body(frame, &kit, figure, rgb(enraged ? 0xFFA8C0 : 0xF0ECFF));
    if (kit.eyes.picture) draw_as(canvas, LAYER_PAINT, &kit.eyes, figure, rgb(WHITE));
    draw_halo(frame, figure, enraged ? 0.7f : 0.3f, faded(kit.colour, 0.6f));
    draw_marks(frame, &kit, figure);
    /* A boss is hit constantly, so a full-strength flash would hide it. */
    draw_flash(canvas, &kit, figure, 0.14f);
}

void foes_view_draw_unlit(const FoesView *foes, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const Kit *const kits = foes->kits;
    const Figure *const end = foes->posed + foes->count;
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
    for (int foremost = 0; foremost <= 1; foremost++) {
        if (foremost) canvas_flush(canvas);
        for (int i = 0; i < foes->marked_count; i++) {
            const Figure *figure = &foes->posed[foes->marked[i]];
            if (figure->foremost && foremost) draw_foremost(frame, figure);
            if (!figure->foremost && !foremost) draw_marks(frame, &kits[figure->row], figure);
        }
    }
}
