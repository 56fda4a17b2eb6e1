#include "views/tide/foes.h"

#include "views/tide/gait.h"
#include "views/tide/geometry.h"
#include "views/tide/posed_foe.h"
#include "views/tide/toughness.h"

static const float HURRIED_STRIDES_PER_SECOND = 14;
static const float CREST_SCALE = 1.6f; /* A crest's image is this many times the size of a body. */
static const uint32_t SHADOW = 0x050812;
static const float MIN_PIXELS_FOR_SHADOW = 10; /* A narrower piece of scenery casts none. */

/* Drawing data that all foes of one table row share, rebuilt in each frame that needs it. */
typedef struct Kit {
    unsigned frame;
    const FigureArt *art;
    PoseBillboards *looks; /* One for each pose. It points to `few_looks`, if they fit there. */
    PoseBillboards few_looks[16];
    Billboard crests[GRADES];
    Colour crest_colour;
    Vec2 size; /* in pixels */
    uint32_t strides;
    bool sweeps; /* The foe faces its direction of travel instead of the nearest hero. */
    WalkVariant variants[WALK_VARIANTS];
} Kit;

void foes_view_init(FoesView *foes, const TideTables *tables, int max_alive, Arena *arena) {
    foes->arena = arena;
    foes->kits = ARENA_ARRAY(arena, Kit, tables->foes.count);
    foes->posed = ARENA_ARRAY(arena, PosedFoe, max_alive);
    foes->marked = ARENA_ARRAY(arena, int, max_alive);
    foe_survey_init(&foes->survey, tables, max_alive, arena);
    depth_init(&foes->depth, arena, max_alive + MAX_PIECES);
}

/* Returns the sprite's scale. */
static float enlargement(const Frame *frame, const FoeSnapshot *foe) {
    if (foe->rank == RANK_COMMON) return grade_size(toughness_grade(foe));
    const TideFoeRow *row = &frame->tables->foes.rows[foe->row];
    return foe_is_foremost(foe) ? foremost_scale(frame, row, foe->rank, foe->radius)
                                : foe->radius / row->radius;
}

static void rebuild_kit(const FoesView *foes, const Frame *frame, int row) {
    Kit *kit = &foes->kits[row];
    const FigureArt *art = kit->art = art_foe(frame->art, row);
    const TideFoeRow *kind = &frame->tables->foes.rows[row];
    const float width = foe_width(kind) * frame->canvas->transform.scale;
    kit->frame = foes->frame;
    kit->size = vec2(width, width * art->aspect);
    kit->strides = strides_of_row(frame, row);
    kit->sweeps = kind->movement == MOVEMENT_FLOCK;
    if (!kit->looks)
        kit->looks = art->pose_count <= COUNT_OF(kit->few_looks)
                         ? kit->few_looks
                         : ARENA_ARRAY(foes->arena, PoseBillboards, art->pose_count);
    for (int pose = 0; pose < art->pose_count; pose++)
        kit->looks[pose] = pose_billboards(frame->canvas, figure_pose(art, pose), width);
    for (int grade = 1; grade < GRADES; grade++)
        kit->crests[grade] =
            billboard_of(frame->canvas, frame->art->crests[grade], CREST_SCALE * width, 0);
    kit->crest_colour = colour_mix(rgb(kind->colour), rgb(WHITE), 0.3f);
    for (int nth = 0; nth < WALK_VARIANTS; nth++)
        kit->variants[nth] = make_walk_variant(art, kit->size, nth, kit->strides, GAIT_SQUASH);
}

static bool has_status_look(const FoeSnapshot *foe) {
    return foe->tint != WHITE || foe->is_ally || foe->is_solid || foe->is_dazed;
}

/* A foe that has no poses for a wind-up or a charge hurries its walk instead. */
static uint32_t strides_of(const Frame *frame, const Kit *kit, const FoeSnapshot *foe) {
    return foe->is_solid ? 0
           : foe->winding_up || foe->action == FOE_CHARGING
               ? strides_at(frame, HURRIED_STRIDES_PER_SECOND)
               : kit->strides;
}

/* Adjusts the pose of a foe that does more than walk: it has a special rank or a status, was just
 * hit, or is attacking. */
static void pose_marked(PosedFoe *figure, const Frame *frame, const Kit *kit, float enlarged) {
    const FoeSnapshot *foe = figure->foe;
    const bool boss = foe->rank == RANK_BOSS, prop = foe->rank == RANK_PROP;
    const int acting = foe_action_pose(frame, kit->art, foe);
    const WalkVariant variant =
        make_walk_variant(kit->art, kit->size, walk_variant_of(foe), strides_of(frame, kit, foe),
                          prop || foe->is_solid || acting != NO_POSE ? 0
                          : boss                                     ? GAIT_SQUASH / 3
                                                                     : GAIT_SQUASH);
    const float recoil = boss || crowd_shows_harm(&foe->crowd)
                             ? 0
                             : saturate(1 - foe->since_struck / (2 * FLASH_SECONDS));
    figure->marked = true;
    figure->pose = (uint16_t)(acting == NO_POSE ? variant.pose : acting);
    figure->look = &kit->looks[figure->pose];
    figure->foremost = foe_is_foremost(foe);
    figure->size = vec2(copysignf(variant.size.x * enlarged * (1 + 0.16f * recoil),
                                  prop ? (float)foe->visual_seed - 0x8000 : figure->size.x),
                        variant.size.y * enlarged);
}

static float nearness(const PoseContext *context, float feet_y) {
    return feet_y * (0.25f / context->half.y) + 0.25f;
}

static void pose_foes(FoesView *foes, const Frame *frame, const SurveyPart *part,
                      const PoseContext context) {
    DepthList depth = foes->depth;
    PosedFoe *figure = foes->posed + depth.count;
    for (int i = 0; i < part->detailed_count; i++) {
        const FoeSnapshot *foe = &frame->seen->foes.rows[part->detailed[i]];
        Kit *kit = &foes->kits[foe->row];
        if (kit->frame != foes->frame) rebuild_kit(foes, frame, foe->row);
        const Vec2 place = foe_place(&context, foe);
        const float enlarged = enlargement(frame, foe), width = kit->size.x * enlarged;
        if (!is_in_view(&context, place, width)) continue;
        const Vec2 way = way_to_nearest_hero(&context, place);
        const WalkVariant *variant = &kit->variants[walk_variant_of(foe)];
        *figure = (PosedFoe){
            .feet = foe_feet(&context, place, width),
            .size = {copysignf(variant->size.x * enlarged, foe_facing(foe, kit->sweeps, way)),
                     variant->size.y * enlarged},
            .foe = foe,
            .look = &kit->looks[variant->pose],
            .grade = (uint8_t)(foe->rank == RANK_COMMON ? toughness_grade(foe) : 0),
            .warmth = (uint8_t)lantern_warmth(&context, way)};
        if (foe->rank != RANK_COMMON || foe->since_struck < 2 * FLASH_SECONDS || foe->slowed ||
            foe->burning || foe->action != FOE_WALKING || has_status_look(foe)) {
            pose_marked(figure, frame, kit, enlarged);
            foes->marked[foes->marked_count++] = depth.count;
        }
        depth_add(&depth, depth.count, nearness(&context, figure++->feet.y));
    }
    foes->depth = depth;
    foes->count = depth.count;
}

/* An elite or a boss keeps its own look in a surge or a body, so that it stays easy to find. */
static void light_figures(FoesView *foes, const Frame *frame) {
    foes->has_glows = false;
    for (PosedFoe *figure = foes->posed, *end = figure + foes->count; figure < end; figure++) {
        const FoeSnapshot *foe = figure->foe;
        if (crowd_touches(&foe->crowd))
            figure->glow = colour_of_glow(
                figure->foremost ? crowd_glow(&foes->survey.lights.glows, &foe->crowd, foe->pose,
                                              foe->tint, foe->visual_seed, (Shade){0})
                                 : foe_glow(&foes->survey.lights, frame, foe));
        foes->has_glows |= figure->glow.a || foe->winding_up;
    }
}

void foes_view_pose(FoesView *foes, const Scenery *scenery, const Frame *frame) {
    const ViewTransform transform = frame->canvas->transform;
    const PoseContext context = pose_context(frame);
    foes->frame++;
    foes->marked_count = foes->depth.count = 0;
    foe_survey_take(&foes->survey, frame);
    for (int i = 0; i < foes->survey.part_count; i++)
        pose_foes(foes, frame, &foes->survey.parts[i], context);
    light_figures(foes, frame);
    scenery_gather_upright(scenery, frame->visible, &foes->scenery);
    tide_geometry_clear_scenery(frame, &foes->scenery);
    scenery_add_walls(frame, &foes->scenery);
    tide_geometry_add_stones(frame, scenery, &foes->scenery);
    for (int i = 0; i < foes->scenery.count; i++)
        depth_add(&foes->depth, foes->count + i,
                  nearness(&context,
                           transform_to_pixels(&transform, foes->scenery.items[i].placing.at).y));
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
    for (const PosedFoe *figure = foes->posed, *end = figure + foes->count; figure < end; figure++)
        if (for_all || figure->foremost)
            draw_billboard(canvas, LAYER_PAINT, &shadow, figure->feet,
                           vec2(fabsf(figure->size.x) * 0.92f, fabsf(figure->size.x) * 0.35f),
                           dark);
    for (int i = 0; i < foes->marked_count; i++) {
        const PosedFoe *figure = &foes->posed[foes->marked[i]];
        if (figure->foe->slowed)
            draw_billboard(canvas, LAYER_PAINT, &frost, figure->feet,
                           vec2_scale(vec2(1.1f, 0.5f), fabsf(figure->size.x)),
                           rgba(0xC8E4FF, 0.8f));
        if (figure->foe->is_ally)
            draw_billboard(canvas, LAYER_LIGHT, &frost, figure->feet,
                           vec2_scale(vec2(1.25f, 0.6f), fabsf(figure->size.x)), rgb(ALLY));
    }
    for (const Piece *piece = foes->scenery.items;
         piece < foes->scenery.items + foes->scenery.count; piece++)
        if (piece->placing.width * canvas->transform.scale >= MIN_PIXELS_FOR_SHADOW)
            draw_mask(canvas, LAYER_PAINT, MASK_SHADOW, piece->placing.at,
                      piece->placing.width * 0.46f, 0.38f, dark);
}

/* A crest is fitted to the bounds of the body's picture. It goes beneath all the bodies, or a
 * packed crowd would be a thicket of spines. */
static void draw_crest(Canvas *canvas, const Kit *kit, const PosedFoe *figure) {
    const Region body = figure->look->body.edges;
    const Vec2 size = {figure->size.x * (body.right - body.left),
                       figure->size.y * (body.bottom - body.top)},
               centre = {figure->feet.x + figure->size.x * body.left + size.x / 2,
                         figure->feet.y + figure->size.y * body.top + size.y / 2};
    draw_billboard(canvas, LAYER_PAINT, &kit->crests[figure->grade], centre,
                   vec2_scale(size, CREST_SCALE), kit->crest_colour);
}

/* Hit flashes are depth-sorted with the bodies, so that those of a crowd do not merge into one
 * white blot. */
void foes_view_draw_bodies(const FoesView *foes, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const PosedFoe *const posed = foes->posed;
    const int count = foes->count;
    const bool warmed = canvas->display.quality > QUALITY_LOW;
    for (const PosedFoe *figure = posed; figure < posed + count; figure++)
        if (figure->grade) draw_crest(canvas, &foes->kits[figure->foe->row], figure);
    for (const DepthEntry *entry = foes->depth.entries, *end = entry + foes->depth.count;
         entry < end; entry++) {
        if (entry->item >= count) {
            const Piece *piece = &foes->scenery.items[entry->item - count];
            draw_sprite(canvas, LAYER_PAINT, piece->sprite, piece->placing, piece->tint);
            continue;
        }
        const PosedFoe *figure = &posed[entry->item];
        if (figure->foremost) continue;
        if (!figure->marked) {
            posed_draw(canvas, LAYER_PAINT, &figure->look->body, figure, rgb(WHITE));
            continue;
        }
        posed_draw_body(frame, figure, rgb(figure->foe->slowed ? FROST : WHITE));
        posed_draw_flash(canvas, figure, 0.5f);
    }
    for (const PosedFoe *figure = posed; figure < posed + count; figure++) {
        const Uint8 heat = figure->marked && figure->foe->burning ? 255
                           : warmed                               ? figure->warmth
                                                                  : 0;
        if (heat > 0 && !figure->foremost)
            posed_draw(canvas, LAYER_LIGHT, &figure->look->body, figure,
                       (Colour){0xFF, 0x50, 0x18, heat});
    }
}

/* Glows are painted over the night. The crowd's keeps the foe's detail, since thousands of
 * silhouettes would merge into one blot. */
void foes_view_draw_glows(const FoesView *foes, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    if (!foes->has_glows) return;
    for (const DepthEntry *entry = foes->depth.entries, *end = entry + foes->depth.count;
         entry < end; entry++) {
        if (entry->item >= foes->count) continue;
        const PosedFoe *figure = &foes->posed[entry->item];
        if (figure->foremost) continue;
        if (figure->glow.a)
            posed_draw(canvas, LAYER_PAINT, &figure->look->relief, figure, figure->glow);
        if (figure->foe->winding_up)
            posed_draw(canvas, LAYER_PAINT, &figure->look->silhouette, figure, WIND_UP_GLOW);
    }
}

void foes_view_draw_unlit(const FoesView *foes, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const PosedFoe *const end = foes->posed + foes->count;
    /* The halo around the eyes fades out as the crowd grows dense, since it would become a haze. */
    const float halo = canvas->display.quality < QUALITY_HIGH
                           ? 0
                           : 0.25f * saturate(3 - 3 * (float)foes->count / DENSE_CROWD);
    for (const PosedFoe *figure = foes->posed;
         canvas->display.quality > QUALITY_LOW && figure < end; figure++)
        if (figure->look->eyes.picture && !figure->foremost)
            posed_draw(canvas, LAYER_PAINT, &figure->look->eyes, figure,
                       (Colour){255, 255, 255,
                                (Uint8)min_i(140 + 40 * figure->grade + figure->warmth, 255)});
    for (const PosedFoe *figure = foes->posed; halo > 0 && figure < end; figure++)
        posed_draw_halo(frame, figure, 0.3f,
                        rgba(frame->tables->foes.rows[figure->foe->row].colour, halo));
    for (const Piece *piece = foes->scenery.items;
         piece < foes->scenery.items + foes->scenery.count; piece++)
        if (piece->glow) draw_sprite(canvas, LAYER_PAINT, piece->glow, piece->placing, rgb(WHITE));
    const float haze = saturate(2 - 3 * (float)foes->marked_count / DENSE_CROWD);
    for (int i = 0; i < foes->marked_count; i++)
        if (!foes->posed[foes->marked[i]].foremost)
            posed_draw_marks(frame, &foes->posed[foes->marked[i]], haze);
}
