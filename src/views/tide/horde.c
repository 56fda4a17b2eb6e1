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
    unsigned frame,
        generation; /* It is stale in another frame, or if the atlas has been emptied. */
    bool is_tiny, sweeps;
    float width; /* in pixels */
    Shade eyes;
    float gains[GRADES]; /* What its colour is multiplied by, at each grade of toughness. */
    const FigureArt *art;
    Manner manners[MANNERS]; /* Their poses are indices into `poses`. */
    Miniature poses[MAX_MINIATURES];
} HordeKit;

static int miniature_count(const FigureArt *art) {
    return min_i(art->pose_count, MAX_MINIATURES);
}

static int miniature_index(const FigureArt *art, int pose) {
    return pose * miniature_count(art) / art->pose_count;
}

void horde_init(Horde *horde, const TideTables *tables, float ground_luma, Arena *arena) {
    horde->ground_luma = ground_luma;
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
    kit->frame = horde->frame;
    kit->generation = canvas->atlas.generation;
    kit->is_tiny = foe_row_is_tiny(frame, row);
    if (!kit->is_tiny) return;
    kit->sweeps = kind->movement == MOVEMENT_FLOCK;
    kit->width = foe_width(kind) * canvas->transform.scale;
    const bool as_triangle =
        kit->width < TRIANGLE_WIDTH || foe_width(kind) < TRIANGLE_WIDTH * frame_page_unit(frame);
    do {
        kit->generation = canvas->atlas.generation;
        for (int i = 0, count = miniature_count(art); i < count; i++)
            kit->poses[i] = miniature_of(canvas, figure_pose(art, i * art->pose_count / count).body,
                                         kit->width, ON_FEET, as_triangle);
    } while (kit->generation != canvas->atlas.generation);
    for (int i = 0; i < miniature_count(art); i++) kit->poses[i].colour *= BRIGHTNESS;
    kit->eyes = shade_of(rgb(kind->colour)) * (is_prop ? 0.3f : art->main.glow ? EYE_LIGHT : 0);
    set_gains(kit, horde->ground_luma);
    const uint32_t strides = is_prop ? 0 : strides_of_row(frame, row);
    const Vec2 size = {kit->width, kit->width * art->aspect};
    for (int nth = 0; nth < MANNERS; nth++) {
        kit->manners[nth] = make_manner(art, size, nth, strides, 2 * GAIT_SQUASH);
        kit->manners[nth].pose = miniature_index(art, kit->manners[nth].pose);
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

/* Returns the manner of a foe that may be standing still or attacking. */
static Manner marked_manner(const Frame *frame, const HordeKit *kit, const FoeSnapshot *foe) {
    const int pose =
        foe->is_solid ? figure_standing(kit->art) : foe_action_pose(frame, kit->art, foe);
    if (pose == NO_POSE) return kit->manners[manner_of(foe)];
    return (Manner){{kit->width, kit->width * kit->art->aspect}, miniature_index(kit->art, pose)};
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

/* The snapshot lists foes by the rows of the collision grid, from south to north. Going backwards
 * through it therefore draws them from back to front, to within a cell, with no sort. */
static void draw_foes(Horde *horde, const Frame *frame, const CrowdLights *lights,
                      const PoseContext context) {
    Canvas *canvas = frame->canvas;
    const FoeSnapshot *const foes = frame->seen->foes.rows;
    const float flash = canvas->display.reduced_flashing ? 0.12f : 0.5f;
    /* Each foe takes its light from a point up to half a cell away, which hides the cells' edges.
     */
    const Vec2 dither = {1 / (16 * horde->light.per_pixel.x), 1 / (16 * horde->light.per_pixel.y)};
    for (int i = frame->seen->foes.count - 1; i >= 0; i--) {
        const FoeSnapshot *foe = &foes[i];
        HordeKit *kit = &horde->kits[foe->row];
        if (kit->frame != horde->frame || kit->generation != canvas->atlas.generation)
            rebuild_kit(horde, frame, foe->row);
        const Vec2 place = foe_place(&context, foe);
        if (!kit->is_tiny || foe_is_foremost(foe) || !is_in_view(&context, place, kit->width))
            continue;
        const Vec2 way = way_to_nearest_hero(&context, place),
                   feet = foe_feet(&context, place, kit->width);
        const Shade light = light_grid_cell(
            &horde->light, vec2(feet.x + ((float)(foe->visual_seed & 15) - 7.5f) * dither.x,
                                feet.y + ((float)(foe->visual_seed >> 4 & 15) - 7.5f) * dither.y));
        const bool is_marked = has_marks(foe);
        Manner manner = is_marked ? marked_manner(frame, kit, foe) : kit->manners[manner_of(foe)];
        const int grade = toughness_grade(foe);
        Shade shade = (kit->poses[manner.pose].colour * light + kit->eyes) * kit->gains[grade];
        manner.size = vec2_scale(manner.size, grade_size(grade));
        if (vec2_dot(way, way) * context.per_reach * context.per_reach < 1)
            shade = mixed_with(shade, LANTERN, (float)lantern_warmth(&context, way) * (0.5f / 255));
        if (is_marked) shade = marked(shade, foe, flash);
        if (crowd_touches(&foe->crowd)) shade = glow_over(foe_glow(lights, frame, foe), shade);
        if (is_marked && foe->winding_up)
            shade = shade_mix(shade, shade_of(WIND_UP_GLOW), (float)WIND_UP_GLOW.a / 255);
        const float facing = foe_facing(foe, kit->sweeps, way);
        draw_miniature(canvas, &kit->poses[manner.pose], feet,
                       vec2(copysignf(manner.size.x, facing), manner.size.y), shade);
    }
}

void horde_draw(Horde *horde, const Frame *frame, const LightGrid *night,
                const CrowdLights *lights) {
    horde->frame++;
    const float stirred =
        (float)lights->census.waves.count / (float)max_i(frame->seen->foes.count, 1);
    add_moonlight(&horde->light, night, frame, 1 - 0.7f * saturate(4 * stirred));
    draw_foes(horde, frame, lights, pose_context(frame));
    canvas_flush(frame->canvas);
}
