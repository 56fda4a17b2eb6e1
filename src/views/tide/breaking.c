#include "views/tide/breaking.h"

#include "base/hash.h"
#include "base/random.h"
#include "render/draw.h"

/* A spot is a point of the figure's picture, from (0, 0) at its top left to (1, 1). */
static const Vec2 MIDDLE = {0.5f, 0.52f};

static Vec2 spot_in(Region region, Vec2 spot) {
    return vec2(mix_f(region.left, region.right, spot.x), mix_f(region.top, region.bottom, spot.y));
}

static Vec2 pixel_of(const Breaking *figure, Vec2 spot) {
    const Vec2 offset = spot_in(figure->body.edges, spot);
    return vec2(figure->feet.x + offset.x * figure->size.x,
                figure->feet.y + offset.y * figure->size.y);
}

static bool is_solid(const Breaking *figure, Vec2 spot) {
    const Image *image = &figure->body.picture->image;
    return box_holds((Box){0, 0, 1, 1}, spot) &&
           image_pixel(image, floor_i(spot.x * (float)image->width),
                       floor_i(spot.y * (float)image->height))
                   .a > 200;
}

typedef struct Crack {
    Vec2 spot;
    float angle;
    int step; /* How many joints lie between its start and the figure's middle. */
    Random random;
} Crack;

static void draw_crack(Canvas *canvas, const Breaking *figure, Crack crack, float growth,
                       Colour colour) {
    enum { STEPS = 9, FORKS_EVERY = 3 };
    const float widest = 0.02f * fabsf(figure->size.x) / canvas->transform.scale;
    for (; (float)crack.step < growth * STEPS; crack.step++) {
        const float kink = random_between(&crack.random, 0.2f, 0.8f) * (crack.step % 2 ? 1 : -1),
                    left = growth * STEPS - (float)crack.step;
        const Vec2 end =
            vec2_along(crack.spot, vec2_from_angle(crack.angle + kink), 0.065f * min_f(left, 1));
        if (is_solid(figure, crack.spot) && is_solid(figure, end)) {
            const Vec2 from =
                           transform_from_pixels(&canvas->transform, pixel_of(figure, crack.spot)),
                       to = transform_from_pixels(&canvas->transform, pixel_of(figure, end));
            const float width = widest * (0.2f + left / STEPS);
            draw_line(canvas, LAYER_PAINT, from, to, width,
                      colour_mix(colour, faded(rgb(WHITE), (float)colour.a / 255), 0.7f));
            draw_glow(canvas, LAYER_LIGHT, vec2_mix(from, to, 0.5f), 5 * width,
                      faded(colour, 0.45f));
        }
        crack.spot = end;
        if (crack.step % FORKS_EVERY == FORKS_EVERY - 1)
            draw_crack(
                canvas, figure,
                (Crack){
                    end, crack.angle - 1.4f * kink, crack.step + 2, {scramble(crack.random.state)}},
                growth, colour);
    }
}

void breaking_draw_cracks(Canvas *canvas, const Breaking *figure, float growth, Colour colour) {
    enum { CRACKS = 6 };
    for (int i = 0; i < CRACKS; i++) {
        Random random = {scramble(figure->seed * CRACKS + (uint64_t)i)};
        const float angle = ((float)i + 0.6f * random_unit(&random)) * TAU / CRACKS;
        draw_crack(canvas, figure, (Crack){MIDDLE, angle, 0, random}, growth, colour);
    }
}

Vec2 breaking_heart(const Canvas *canvas, const Breaking *figure) {
    return transform_from_pixels(&canvas->transform, pixel_of(figure, MIDDLE));
}

/* A small figure breaks into fewer shards, since a whole crowd may shatter at once. */
enum { MAX_CELLS_ACROSS = 5, CELL_PIXELS = 10 };

/* Shards are the cells of a grid whose inner points are shaken, so neighbours share their edges. */
static Vec2 grid_spot(const Breaking *figure, int across, int column, int line) {
    const bool shakes_x = column % across, shakes_y = line % across;
    Hash point = {figure->seed};
    hash_ints(&point, (const int64_t[]){column, line}, 2);
    const Vec2 shake =
        shakes_x || shakes_y ? random_in_disc(&(Random){point.value}, 0.45f) : vec2(0, 0);
    return vec2(((float)column + (shakes_x ? shake.x : 0)) / (float)across,
                ((float)line + (shakes_y ? shake.y : 0)) / (float)across);
}

/* `spots` are a triangle's three corners. */
static void draw_shard(Canvas *canvas, const Breaking *figure, const Vec2 spots[3], float progress,
                       Random *random, Colour tint) {
    const Vec2 centre = pixel_of(
                   figure, vec2_scale(vec2_add(vec2_add(spots[0], spots[1]), spots[2]), 1.0f / 3)),
               away = vec2_sub(centre, pixel_of(figure, MIDDLE));
    const float flown = 1 - (1 - progress) * (1 - progress) * (1 - progress),
                speed = random_between(random, 0.9f, 2.8f);
    const Vec2 turn = vec2_scale(vec2_from_angle(random_between(random, -7, 7) * progress),
                                 1 - progress * progress * progress);
    Vec2 at = vec2_along(centre, away, speed * flown);
    at.y += 0.45f * figure->size.y * progress * progress;
    const Region region = canvas_region(canvas, figure->body.picture);
    const Quad quad = pool_quad(&canvas->pool, LAYER_PAINT);
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 spot = spots[min_i(corner, 2)];
        quad.places->at[corner] =
            vec2_add(at, vec2_turn_by(vec2_sub(pixel_of(figure, spot), centre), turn));
        quad.texels->at[corner] = spot_in(region, spot);
    }
    tints_fill(quad.tints, tint, tint);
}

void breaking_draw_shards(Canvas *canvas, const Breaking *figure, float progress, Colour tint) {
    const int across = clamp_i(floor_i(fabsf(figure->size.x) / CELL_PIXELS), 1, MAX_CELLS_ACROSS);
    Vec2 grid[MAX_CELLS_ACROSS + 1][MAX_CELLS_ACROSS + 1];
    for (int line = 0; line <= across; line++)
        for (int column = 0; column <= across; column++)
            grid[line][column] = grid_spot(figure, across, column, line);
    Random random = {scramble(figure->seed)};
    for (int line = 0; line < across; line++)
        for (int column = 0; column < across; column++) {
            const Vec2 cell[] = {grid[line][column], grid[line][column + 1],
                                 grid[line + 1][column + 1], grid[line + 1][column],
                                 grid[line][column]};
            draw_shard(canvas, figure, &cell[0], progress, &random, tint);
            draw_shard(canvas, figure, &cell[2], progress, &random, tint);
        }
}
