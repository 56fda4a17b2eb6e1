#include "views/tide/scenery.h"

#include "base/sort.h"
#include "render/shade.h"
#include "views/shared/area.h"

/* A ground image covers LARGEST_TILE units, unless its pixels would be larger than LARGEST_PIXEL.
 */
static const float LARGEST_TILE = 560, SMALLEST_TILE = 32, LARGEST_PIXEL = 4;
/* Scenery is left out if its size is less than this share of the view's height. */
static const float SMALLEST_PIECE = 1.0f / 100;
/* In a view taller than this, the ground is magnified. It would otherwise repeat as a fine grid. */
static const float TALLEST_PLAIN_VIEW = 3000;
static const uint32_t BARE_GROUND = 0x31505A;
static const float CLEARING = 110; /* No upright scenery within this distance of the start. */

static int compare_grids(const void *left, const void *right) {
    const SceneryRow *a = ((const ScatterRule *)left)->row, *b = ((const ScatterRule *)right)->row;
    return a->layer != b->layer ? a->layer - b->layer
                                : (a->spacing > b->spacing) - (a->spacing < b->spacing);
}

static float mean_luma(const Sprite *ground) {
    const Image *image = &ground->levels[ground->level_count - 1].image;
    double total = 0;
    for (int i = 0; i < image->width * image->height; i++)
        total += shade_luma(shade_of(image->pixels[i]));
    return (float)(total / (image->width * image->height));
}

void scenery_init(Scenery *scenery, const Ui *ui, const TideTables *tables, int stage,
                  Arena *arena) {
    Sprites *sprites = &ui->canvas->sprites;
    const char *ground = tables->stages.rows[stage].ground;
    scenery->ground =
        *ground ? sprites_find(sprites, ground, "", SPRITE_TILE, (StandIn){STAND_IN_GROUND, 0})
                : NULL;
    scenery->ground_luma =
        scenery->ground ? mean_luma(scenery->ground) : shade_luma(shade_of(rgb(BARE_GROUND)));
    const char *beyond = tables->stages.rows[stage].beyond;
    scenery->beyond = sprites_variant(sprites, beyond, "")
                          ? sprites_find(sprites, beyond, "", SPRITE_TILE, (StandIn){0})
                          : NULL;
    scenery->flat = ARENA_NEW(arena, Pieces);
    for (int i = 0; i < STONE_KINDS; i++)
        scenery->stones[i] = ui_sprite(ui, short_string("wall-stone-%d", i + 1).text);
    ScatterRule *list = scenery->rules = ARENA_ARRAY(arena, ScatterRule, tables->scenery.count);
    int count = 0;
    for (int i = 0; i < tables->scenery.count; i++) {
        const SceneryRow *row = &tables->scenery.rows[i];
        if (row->stage == stage)
            list[count++] = (ScatterRule){row, sprites_variant(sprites, row->sprite, ""),
                                          sprites_variant(sprites, row->sprite, "glow"), 0};
    }
    sort_stable(list, count, sizeof(ScatterRule), compare_grids);
    for (int i = 1; i < count; i++)
        if (compare_grids(&list[i - 1], &list[i]) == 0)
            list[i].first_share = list[i - 1].first_share + list[i - 1].row->chance;
    scenery->rule_count = count;
}

static void gather_square(Pieces *pieces, const ScatterRule *rule, int column, int line) {
    const SceneryRow *row = rule->row;
    Hash square = {(uint64_t)row->layer};
    hash_real(&square, row->spacing);
    hash_int(&square, column);
    hash_int(&square, line);
    Random random = {square.value};
    const float share = random_unit(&random) - rule->first_share;
    if (share < 0 || share >= row->chance || pieces->count == MAX_PIECES) return;
    const float width = row->size * random_between(&random, 0.85f, 1.1f);
    const Vec2 slack = {max_f(row->spacing - width, 0),
                        max_f(row->spacing - width * rule->sprite->aspect, 0)};
    Vec2 at = {((float)column + 0.5f) * row->spacing, ((float)line + 0.5f) * row->spacing};
    at.x += slack.x * (random_unit(&random) - 0.5f);
    at.y += slack.y * (random_unit(&random) - 0.5f);
    const bool upright = row->layer == SCENERY_UPRIGHT;
    if (upright && vec2_length(at) < CLEARING + width / 2) return;
    pieces->items[pieces->count++] = (Piece){rule->sprite,
                                             {.at = at,
                                              .width = width,
                                              .lift = upright ? ON_FEET : 0,
                                              .mirrored = random_chance(&random, 0.5f)},
                                             rgb(WHITE),
                                             rule->glow};
}

static void gather(const Scenery *scenery, Box area, int layer, Pieces *pieces) {
    pieces->count = 0;
    for (int i = 0; i < scenery->rule_count; i++) {
        const ScatterRule *rule = &scenery->rules[i];
        if (!rule->sprite || rule->row->layer != layer || rule->first_share >= 1 ||
            rule->row->size < SMALLEST_PIECE * area.height)
            continue;
        const Box reach = box_grown(area, rule->row->size);
        const float spacing = rule->row->spacing;
        for (int line = floor_i(reach.y / spacing);
             line <= floor_i((reach.y + reach.height) / spacing); line++)
            for (int column = floor_i(reach.x / spacing);
                 column <= floor_i((reach.x + reach.width) / spacing); column++)
                gather_square(pieces, rule, column, line);
    }
}

void scenery_gather_upright(const Scenery *scenery, Box area, Pieces *pieces) {
    gather(scenery, area, SCENERY_UPRIGHT, pieces);
}

static void add_blocks(const Frame *frame, const Wall *wall, Pieces *pieces) {
    for (int i = 0; i < wall->blocks && pieces->count < MAX_PIECES; i++) {
        const Vec2 at =
            vec2_mix(wall->from, wall->to, (float)i / (float)max_i(wall->blocks - 1, 1));
        /* No hero can reach a block beyond the bounds, where it might stand in the sea. */
        if (area_is_outside(&frame->seen->mechanics, at)) continue;
        pieces->items[pieces->count++] =
            (Piece){frame->art->obstacles[wall->row].sprite,
                    {.at = at, .width = 2.5f * wall->radius, .lift = 0.2f, .mirrored = i % 2},
                    rgb(WHITE),
                    frame->art->obstacles[wall->row].glow};
    }
}

void scenery_add_walls(const Frame *frame, Pieces *pieces) {
    const Terrain *terrain = &frame->seen->terrain;
    if (terrain_is_open(terrain)) return;
    int kept = 0;
    for (const Piece *piece = pieces->items; piece < pieces->items + pieces->count; piece++)
        if (vec2_is_zero(
                vec2_sub(terrain_push_out(terrain, piece->placing.at, piece->placing.width),
                         piece->placing.at)))
            pieces->items[kept++] = *piece;
    pieces->count = kept;
    const Box area = box_grown(frame->visible, terrain->stage->obstacle_spacing / 4);
    for (int line = terrain_square(terrain, area.y);
         line <= terrain_square(terrain, area.y + area.height); line++)
        for (int column = terrain_square(terrain, area.x);
             column <= terrain_square(terrain, area.x + area.width); column++) {
            const Wall wall = terrain_wall(terrain, column, line);
            add_blocks(frame, &wall, pieces);
        }
}

static float tile_side(const Sprite *ground, int pixels) {
    const float side = min_f((float)pixels * LARGEST_PIXEL, LARGEST_TILE) * ground->sheet.scale;
    return max_f(roundf(side), SMALLEST_TILE); /* Whole units add up exactly, so tiles meet. */
}

/* The software renderer rounds each quad separately, which could leave gaps. Smooth tiles therefore
 * overlap by a pixel. That would show in pixel art, so sharp ones meet on whole pixels. */
static Box tile_in_pixels(const Sprite *ground, const ViewTransform *transform, Box tile) {
    if (ground->sharp) return transform_snap(transform, tile);
    const Vec2 a = transform_to_pixels(transform, vec2(tile.x, tile.y)),
               b = transform_to_pixels(transform, vec2(tile.x + tile.width, tile.y + tile.height));
    return (Box){a.x, min_f(a.y, b.y), b.x - a.x + 1, fabsf(b.y - a.y) + 1};
}

static Vec2 tile_size(const Sprite *tile, Box view) {
    return vec2_scale(vec2(tile_side(tile, tile->size.width), tile_side(tile, tile->size.height)),
                      ceilf(max_f(view.height / TALLEST_PLAIN_VIEW, 1)));
}

static void draw_tiles(const Sprite *ground, Canvas *canvas, Box area, Colour tint) {
    const float width = tile_size(ground, area).x, height = tile_size(ground, area).y;
    Picture *picture = sprite_level(ground, width * canvas->transform.scale, canvas->time);
    const Region region = canvas_region(canvas, picture), part = picture->part;
    for (int line = floor_i(area.y / height); line <= floor_i((area.y + area.height) / height);
         line++)
        for (int column = floor_i(area.x / width); column <= floor_i((area.x + area.width) / width);
             column++) {
            const Box tile =
                tile_in_pixels(ground, &canvas->transform,
                               (Box){(float)column * width, (float)line * height, width, height});
            const Box pixels = {tile.x + tile.width * part.left, tile.y + tile.height * part.top,
                                tile.width * (part.right - part.left),
                                tile.height * (part.bottom - part.top)};
            draw_pixels(canvas, LAYER_PAINT, pixels, region, tint, tint);
        }
}

void scenery_draw_ground(const Scenery *scenery, Canvas *canvas, Box area, Colour tint) {
    if (scenery->ground)
        draw_tiles(scenery->ground, canvas, area, tint);
    else
        draw_fill(canvas, LAYER_PAINT, area, rgb(BARE_GROUND), rgb(BARE_GROUND));
    for (int layer = 1; layer < SCENERY_UPRIGHT; layer++) {
        Pieces *flat = scenery->flat;
        gather(scenery, area, layer, flat);
        for (int i = 0; i < flat->count; i++)
            draw_sprite(canvas, LAYER_PAINT, flat->items[i].sprite, flat->items[i].placing, tint);
    }
}

/* A strip is so thin that it takes one line of texels from each tile that it crosses. */
static void tile_strip(Canvas *canvas, Box strip, const void *context) {
    const Sprite *tile = context;
    const Vec2 size = vec2_scale(tile_size(tile, canvas_visible(canvas)), canvas->transform.scale),
               origin = canvas->transform.origin;
    const Region region = canvas_region(canvas, sprite_level(tile, size.x, canvas->time));
    const float down = (strip.y - origin.y) / size.y, top = down - floorf(down),
                bottom = min_f(top + strip.height / size.y, 1), end = strip.x + strip.width;
    for (int column = floor_i((strip.x - origin.x) / size.x);
         origin.x + (float)column * size.x < end; column++) {
        const float start = origin.x + (float)column * size.x, left = max_f(roundf(start), strip.x),
                    right = min_f(roundf(start + size.x), end);
        const Region part = {mix_f(region.left, region.right, saturate((left - start) / size.x)),
                             mix_f(region.top, region.bottom, top),
                             mix_f(region.left, region.right, saturate((right - start) / size.x)),
                             mix_f(region.top, region.bottom, bottom)};
        draw_pixels(canvas, LAYER_PAINT, (Box){left, strip.y, right - left, strip.height}, part,
                    rgb(WHITE), rgb(WHITE));
    }
}

void scenery_draw_beyond(const Scenery *scenery, const Frame *frame) {
    area_visit_outside(frame->canvas, &frame->seen->mechanics, tile_strip, scenery->beyond);
}
