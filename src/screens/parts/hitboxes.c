#include "screens/parts/hitboxes.h"

#include "render/draw.h"

typedef struct Painter {
    DebugDraw callbacks; /* It comes first, so a pointer to it is a pointer to the painter. */
    Canvas *canvas;
    float blend;
    float line_width; /* in world units */
    bool with_grid;
} Painter;

static void draw_hitbox(const DebugDraw *draw, Hitbox hitbox) {
    static const uint32_t COLOURS[] = {[HITBOX_PLAYER] = 0x2EC8FF,
                                       [HITBOX_FOE] = DANGER,
                                       [HITBOX_ATTACK] = GOLD,
                                       [HITBOX_PICKUP] = LIME};
    const Painter *painter = (const Painter *)draw;
    const Colour colour = rgb(COLOURS[hitbox.kind]);
    const Vec2 start = pose_at(hitbox.pose, painter->blend), end = vec2_add(start, hitbox.reach);
    hitbox.radius = max_f(hitbox.radius, painter->line_width); /* A point is drawn as a dot. */
    /* A dark edge keeps the ring visible on a bright sprite. */
    draw_ring(painter->canvas, LAYER_PAINT, start, hitbox.radius, painter->line_width * 2.5f,
              rgb(INK));
    draw_ring(painter->canvas, LAYER_PAINT, start, hitbox.radius, painter->line_width, colour);
    if (hitbox.reach.x == 0 && hitbox.reach.y == 0) return;
    draw_ring(painter->canvas, LAYER_PAINT, end, hitbox.radius, painter->line_width, colour);
    const Vec2 across = vec2_unit_or(vec2(-hitbox.reach.y, hitbox.reach.x), vec2(1, 0));
    for (int side = -1; side <= 1; side += 2) {
        const float offset = (float)side * hitbox.radius;
        draw_line(painter->canvas, LAYER_PAINT, vec2_along(start, across, offset),
                  vec2_along(end, across, offset), painter->line_width, colour);
    }
}

/* Outlines the cells in view, and shades each by the number of bodies in it. */
static void draw_grid(const DebugDraw *draw, const Grid *grid) {
    const Painter *painter = (const Painter *)draw;
    const GridBounds *bounds = &grid->bounds;
    if (!painter->with_grid || bounds->columns == 0)
        return; /* It has none before the first tick. */
    Canvas *canvas = painter->canvas;
    const Box view = canvas_visible(canvas);
    const float size = 1 / bounds->cells_per_unit;
    const int last_row = bounds_row(bounds, view.y + view.height),
              last_column = bounds_column(bounds, view.x + view.width);
    for (int row = bounds_row(bounds, view.y); row <= last_row; row++)
        for (int column = bounds_column(bounds, view.x); column <= last_column; column++) {
            const int cell = row * bounds->columns + column,
                      bodies = grid->starts[cell + 1] - grid->starts[cell];
            const Box box = {bounds->origin.x + size * (float)column,
                             bounds->origin.y + size * (float)row, size, size};
            const Colour shade = rgba(WHITE, min_f(0.1f * (float)bodies, 0.5f)),
                         edge = rgba(WHITE, 0.2f);
            const float thin = painter->line_width / 2;
            if (bodies > 0) draw_fill(canvas, LAYER_PAINT, box, shade, shade);
            draw_fill(canvas, LAYER_PAINT, (Box){box.x, box.y, size, thin}, edge, edge);
            draw_fill(canvas, LAYER_PAINT, (Box){box.x, box.y, thin, size}, edge, edge);
        }
}

void hitboxes_draw(Canvas *canvas, const Run *run, float blend, bool with_grid) {
    const Painter painter = {
        {draw_hitbox, draw_grid}, canvas, blend, 2 / canvas->transform.scale, with_grid};
    run->game->debug_draw(run->state, &painter.callbacks);
    canvas_flush(canvas);
}
