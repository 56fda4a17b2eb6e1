#include "views/tide/horde.h"

#include "render/miniature.h"
#include "views/tide/gait.h"

/* A foe narrower than this many pixels, or units of the page, is drawn as a triangle. */
static const float TRIANGLE_WIDTH = 7;
/* Shrinking mixes a sprite's dark outline into its body, and this brightens it again. */
static const float BRIGHTNESS = 1.3f;
static const float EYE_LIGHT = 0.07f;   /* The share of a foe's colour that its eyes add. */
static const float PALE_GROUND = 0.38f; /* The least luma of a ground that foes are darker than. */
static const uint32_t LANTERN = 0xE08448;

/* A figure with more poses than this shows an even sample of them while it is tiny. */
enum { MAX_MINIATURES = 16 };

/* Drawing data that all tiny foes of one table row share. */
typedef struct HordeKit {
    bool sweeps, is_triangle;
    float width; /* in pixels */
    Shade eyes;
    float gains[GRADES]; /* What its colour is multiplied by, at each grade of toughness. */
    const FigureArt *art;
    WalkVariant variants[WALK_VARIANTS]; /* Their poses are indices into `poses`. */
    Miniature poses[MAX_MINIATURES];
} HordeKit;

/* Each thread fills a few batches before they are drawn, a strip of foes at a time. */
enum { BATCHES_PER_THREAD = 4, MAX_BATCHES = 8, STRIP = 64 };

/* The tiny foes among MAX_TRIANGLES neighbours in the snapshot. */
typedef struct HordeBatch {
    Triangles triangles;
    MiniatureLook quads[MAX_TRIANGLES]; /* Those that are too large for a triangle. */
    int quad_count;
} HordeBatch;

static int miniature_count(const FigureArt *art) {
    return min_i(art->pose_count, MAX_MINIATURES);
}

static int miniature_index(const FigureArt *art, int pose) {
    return pose * miniature_count(art) / art->pose_count;
}

void horde_init(Horde *horde, const TideTables *tables, float ground_luma, Arena *arena) {
    horde->ground_luma = ground_luma;
    horde->batches = ARENA_ARRAY(arena, HordeBatch, MAX_BATCHES);
    horde->kits = ARENA_ARRAY(arena, HordeKit, tables->foes.count);
}

/* A tiny foe has no outline, so only its brightness parts it from the ground. This returns the gain
 * that makes it lighter than a dark ground, or darker than a pale one, unless it is plain already.
 * Foes keep their order of brightness. */
static float contrast_gain(float luma, float ground) {
    const float least_lighter = 1.25f * ground + 0.08f, most_darker = 0.55f * ground;
    if (luma >= least_lighter || luma <= 0.5f * most_darker) return 1;
    const float share = luma / least_lighter;
    if (ground < PALE_GROUND) return luma <= most_darker ? 1 : least_lighter / luma;
    return min_f(most_darker * (0.5f + 0.5f * share) / luma, 1);
}

/* A crest would be lost at this size, so a tough foe stands further out from the ground instead. */
static void set_gains(HordeKit *kit, float ground) {
    const float luma = shade_luma(
                    kit->poses[miniature_index(kit->art, figure_standing(kit->art))].colour +
                    kit->eyes),
                gain = contrast_gain(luma, ground), step = gain * luma > ground ? 0.1f : -0.06f;
    for (int grade = 0; grade < GRADES; grade++)
        kit->gains[grade] = gain * (1 + step * (float)grade);
}

static void rebuild_kit(const Horde *horde, const Frame *frame, int row) {
    HordeKit *kit = &horde->kits[row];
    Canvas *canvas = frame->canvas;
    const FigureArt *art = kit->art = art_foe(frame->art, row);
    const TideFoeRow *kind = &frame->tables->foes.rows[row];
    const bool is_prop = kind->rank == RANK_PROP;
    kit->sweeps = kind->movement == MOVEMENT_FLOCK;
    kit->width = foe_width(kind) * canvas->transform.scale;
    kit->is_triangle =
        kit->width < TRIANGLE_WIDTH || foe_width(kind) < TRIANGLE_WIDTH * frame_page_unit(frame);
    for (int i = 0, count = miniature_count(art); i < count; i++)
        kit->poses[i] = miniature_of(canvas, figure_pose(art, i * art->pose_count / count).body,
                                     kit->width, ON_FEET, kit->is_triangle);
    for (int i = 0; i < miniature_count(art); i++) kit->poses[i].colour *= BRIGHTNESS;
    kit->eyes = shade_of(rgb(kind->colour)) * (is_prop ? 0.3f : art->main.glow ? EYE_LIGHT : 0);
    set_gains(kit, horde->ground_luma);
    const uint32_t strides = is_prop ? 0 : strides_of_row(frame, row);
    const Vec2 size = {kit->width, kit->width * art->aspect};
    for (int nth = 0; nth < WALK_VARIANTS; nth++) {
        kit->variants[nth] = make_walk_variant(art, size, nth, strides, 2 * GAIT_SQUASH);
        kit->variants[nth].pose = miniature_index(art, kit->variants[nth].pose);
    }
}

/* Returns a smooth wave from -1 to 1 with a period of 1. It is much cheaper than a sine. */
static float wave(float turns) {
    const float part = 2 * (turns - (float)floor_i(turns)) - 1;
    return 4 * part * (1 - fabsf(part));
}

/* From far away, a crowd under an even light is a flat stain. Broad bands of moonlight drift over
 * it, as they do over water. They are fixed in the world, and fade out as the view comes closer.
 * `calm` falls from 1 as real waves take their place. */
static void add_moonlight(LightGrid *lit, const LightGrid *night, const Frame *frame, float calm) {
    const Box view = frame->visible;
    const float depth = 0.14f * calm * frame_remoteness(frame), per_unit = 1 / (330 * frame->zoom),
                time = frame->time;
    lit->per_pixel = night->per_pixel;
    float xs[LIGHT_COLUMNS], bends[LIGHT_COLUMNS];
    for (int column = 0; column < LIGHT_COLUMNS; column++) {
        xs[column] = (view.x + view.width * (float)column / LIGHT_COLUMNS) * per_unit;
        bends[column] = 0.22f * wave(0.9f * xs[column] + 0.05f * time);
    }
    for (int row = 0; row < LIGHT_ROWS; row++) {
        const float y = (view.y + view.height * (1 - (float)row / LIGHT_ROWS)) * per_unit,
                    bend = 0.3f * wave(0.7f * y - 0.04f * time);
        for (int column = 0; column < LIGHT_COLUMNS; column++) {
            const float x = xs[column],
                        height = wave(2.1f * y + 0.8f * x + bends[column] + 0.13f * time) +
                                 0.6f * wave(1.7f * x - 1.1f * y + bend + 0.09f * time);
            lit->cells[row][column] = night->cells[row][column] * (1 + depth * height);
        }
    }
}

static bool has_marks(const FoeSnapshot *foe) {
    return (foe->since_struck < FLASH_SECONDS) | foe->slowed | foe->burning | (foe->tint != WHITE) |
           foe->is_ally | foe->is_solid | foe->is_dazed | foe->winding_up |
           (foe->action != FOE_WALKING);
}

/* Returns the variant of a foe that may be standing still or attacking. */
static WalkVariant marked_variant(const Frame *frame, const HordeKit *kit, const FoeSnapshot *foe) {
    const int pose =
        foe->is_solid ? figure_standing(kit->art) : foe_action_pose(frame, kit->art, foe);
    if (pose == NO_POSE) return kit->variants[walk_variant_of(foe)];
    return (WalkVariant){{kit->width, kit->width * kit->art->aspect},
                         miniature_index(kit->art, pose)};
}

static Shade mixed_with(Shade shade, uint32_t colour, float share) {
    return shade_mix(shade, shade_of(rgb(colour)), share);
}

/* Folds a foe's statuses and its last hit into its colour. */
static Shade marked(Shade shade, const FoeSnapshot *foe, float flash) {
    if (foe->slowed) shade = mixed_with(shade, FROST, 0.3f);
    if (foe->is_dazed) shade = mixed_with(shade, CREAM, 0.2f);
    if (foe->is_solid) shade = mixed_with(shade, STONE, 0.5f);
    if (foe->tint != WHITE) shade = mixed_with(shade, foe->tint, 0.5f);
    if (foe->is_ally) shade = mixed_with(shade, ALLY, 0.7f);
    if (foe->burning) shade = mixed_with(shade, EMBER, 0.65f);
    return foe_is_flashing(foe) ? mixed_with(shade, WHITE, flash) : shade;
}

/* What the loops over the foes read. Each takes a copy, so that the compiler knows that its stores
 * cannot alias it. */
typedef struct HordePass {
    const Horde *horde;
    const Frame *frame;
    const FoeSurvey *survey;
    PoseContext context;
    float flash;
    /* Each foe takes its light from a point up to half a cell away, which hides the cells' edges.
     */
    Vec2 dither;
    int end; /* The batches that are being filled take the foes below this index. */
} HordePass;

/* Returns the foe's look without the light that the crowd gives it. */
static inline MiniatureLook plain_look(const HordePass *pass, const HordeKit *kit,
                                       const FoeSnapshot *foe, Vec2 place) {
    const PoseContext *context = &pass->context;
    const Vec2 way = way_to_nearest_hero(context, place),
               feet = foe_feet(context, place, kit->width);
    const Shade light = light_grid_cell(
        &pass->horde->light,
        vec2(feet.x + ((float)(foe->visual_seed & 15) - 7.5f) * pass->dither.x,
             feet.y + ((float)(foe->visual_seed >> 4 & 15) - 7.5f) * pass->dither.y));
    const bool is_marked = has_marks(foe);
    const WalkVariant variant =
        is_marked ? marked_variant(pass->frame, kit, foe) : kit->variants[walk_variant_of(foe)];
    const int grade = toughness_grade(foe);
    const Vec2 size = vec2_scale(variant.size, grade_size(grade));
    Shade shade = (kit->poses[variant.pose].colour * light + kit->eyes) * kit->gains[grade];
    if (vec2_dot(way, way) * context->per_reach * context->per_reach < 1)
        shade = mixed_with(shade, LANTERN, (float)lantern_warmth(context, way) * (0.5f / 255));
    return (MiniatureLook){&kit->poses[variant.pose],
                           feet,
                           {copysignf(size.x, foe_facing(foe, kit->sweeps, way)), size.y},
                           is_marked ? marked(shade, foe, pass->flash) : shade};
}

static inline Shade with_glow(const HordePass *pass, const FoeSnapshot *foe, Shade shade) {
    if (crowd_touches(&foe->crowd))
        shade = glow_over(foe_glow(&pass->survey->lights, pass->frame, foe), shade);
    return foe->winding_up ? shade_mix(shade, shade_of(WIND_UP_GLOW), (float)WIND_UP_GLOW.a / 255)
                           : shade;
}

/* Adds the foes from `end - 1` down to `first`. One long loop would leave the processor waiting on
 * each foe's chain of sums, and three short ones let it work on several foes at once. */
static void add_strip(const HordePass pass, HordeBatch *batch, int first, int end) {
    const FoeSnapshot *const foes = pass.frame->seen->foes.rows, *shown[STRIP];
    MiniatureLook looks[STRIP];
    int count = 0, triangles = batch->triangles.count;
    for (int i = end - 1; i >= first; i--) {
        const FoeSnapshot *foe = &foes[i];
        if (!pass.survey->is_tiny[foe->row] || foe_is_foremost(foe)) continue;
        const HordeKit *kit = &pass.horde->kits[foe->row];
        const Vec2 place = foe_place(&pass.context, foe);
        if (!is_in_view(&pass.context, place, kit->width)) continue;
        shown[count] = foe;
        looks[count++] = plain_look(&pass, kit, foe, place);
    }
    for (int i = 0; i < count; i++) looks[i].colour = with_glow(&pass, shown[i], looks[i].colour);
    for (int i = 0; i < count; i++)
        if (pass.horde->kits[shown[i]->row].is_triangle)
            miniature_put_triangle(&batch->triangles, triangles++, looks[i]);
        else
            batch->quads[batch->quad_count++] = looks[i];
    batch->triangles.count = triangles;
}

/* The snapshot lists foes by the rows of the collision grid, from south to north. Going backwards
 * through it therefore draws them from back to front, to within a cell, with no sort. */
static void fill_batch(void *context, int number) {
    const HordePass *pass = context;
    HordeBatch *batch = &pass->horde->batches[number];
    const int end = pass->end - number * MAX_TRIANGLES, first = max_i(end - MAX_TRIANGLES, 0);
    batch->triangles.count = batch->quad_count = 0;
    for (int strip_end = end; strip_end > first; strip_end -= STRIP)
        add_strip(*pass, batch, max_i(strip_end - STRIP, first), strip_end);
}

static void draw_batch(Canvas *canvas, HordeBatch *batch) {
    pool_draw_triangles(&canvas->pool, canvas->renderer, &canvas->atlas, &batch->triangles);
    for (int i = 0; i < batch->quad_count; i++) draw_miniature(canvas, batch->quads[i]);
}

static void draw_foes(const Horde *horde, const Frame *frame, const FoeSurvey *survey) {
    const ParallelFor *parallel = &frame->canvas->parallel;
    HordePass pass = {
        horde,
        frame,
        survey,
        pose_context(frame),
        .flash = frame->canvas->display.reduced_flashing ? 0.12f : 0.5f,
        .dither = {1 / (16 * horde->light.per_pixel.x), 1 / (16 * horde->light.per_pixel.y)},
        .end = frame->seen->foes.count};
    const int threads = parallel_threads(parallel, pass.end),
              batches = threads > 1 ? min_i(BATCHES_PER_THREAD * threads, MAX_BATCHES) : 1;
    for (; pass.end > 0; pass.end -= batches * MAX_TRIANGLES) {
        parallel_jobs(parallel, batches, fill_batch, &pass);
        for (int i = 0; i < batches; i++) draw_batch(frame->canvas, &horde->batches[i]);
    }
}

/* Making a miniature may empty the atlas, and those made before it must then be made again. */
static void rebuild_kits(const Horde *horde, const Frame *frame, const FoeSurvey *survey) {
    for (int attempt = 0; attempt < 2; attempt++) {
        const unsigned generation = frame->canvas->atlas.generation;
        for (int row = 0; row < frame->tables->foes.count; row++)
            if (survey->is_tiny[row]) rebuild_kit(horde, frame, row);
        if (generation == frame->canvas->atlas.generation) return;
    }
}

void horde_draw(Horde *horde, const Frame *frame, const LightGrid *night, const FoeSurvey *survey) {
    const float stirred =
        (float)survey->lights.census.waves.count / (float)max_i(frame->seen->foes.count, 1);
    add_moonlight(&horde->light, night, frame, 1 - 0.7f * saturate(4 * stirred));
    rebuild_kits(horde, frame, survey);
    draw_foes(horde, frame, survey);
    canvas_flush(frame->canvas);
}
