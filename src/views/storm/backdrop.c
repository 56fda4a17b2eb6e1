#include "views/storm/backdrop.h"

#include "base/random.h"
#include "render/draw.h"

/* Each spring is drawn as a curve of this many segments, so that a bent line looks smooth. */
enum { SEGMENTS = 3 };
/* One segment is enough for a spring that bends by less than this many units, and whose glow
 * differs by less than this from end to end. */
static const float UNSEEN_BEND = 0.8f, UNSEEN_GLOW = 0.03f;

typedef struct Node {
    Vec2 place;
    float stir, dent; /* Glow from the node's motion, and from nearby dents. About 0 to 1. */
} Node;

static Node node_at(const Lattice *lattice, int column, int row) {
    column = clamp_i(column, 0, lattice->across - 1);
    row = clamp_i(row, 0, lattice->up - 1);
    const int index = row * lattice->across + column;
    const Vec2 home = lattice_home(lattice, column, row),
               offset = lattice_shown_offset(lattice, column, row);
    Node node = {.place = vec2_add(home, offset)};
    for (const Dent *dent = lattice->dents; dent < lattice->dents + lattice->dent_count; dent++)
        node.dent +=
            1.25f * dent->depth * saturate(1 - vec2_distance(home, dent->place) / dent->radius);
    const float speed = vec2_length(vec2(lattice->speed[0][index], lattice->speed[1][index]));
    node.stir =
        saturate(vec2_length(offset) / 40 + speed / 520 - 0.04f) * saturate(1 - 1.6f * node.dent);
    return node;
}

static Colour glow_of(float stir, float dent, bool major) {
    const Colour stirred = colour_mix(rgb(major ? 0x16246E : 0x101A54), rgb(0x28C8FF), stir);
    return faded(colour_mix(stirred, rgb(0xF040D0), dent), major ? 1 : 0.75f + stir);
}

/* A Catmull-Rom curve from the second node to the third. */
static void draw_spring(Canvas *canvas, const Node nodes[4], bool major) {
    const Vec2 start = nodes[1].place, run = vec2_sub(nodes[2].place, start);
    const Vec2 leaving = vec2_sub(vec2_scale(vec2_sub(nodes[2].place, nodes[0].place), 0.5f), run);
    const Vec2 arriving = vec2_sub(run, vec2_scale(vec2_sub(nodes[3].place, start), 0.5f));
    const bool is_plain =
        fabsf(vec2_cross(leaving, run)) + fabsf(vec2_cross(arriving, run)) <
            UNSEEN_BEND * vec2_length(run) &&
        fabsf(nodes[1].stir - nodes[2].stir) + fabsf(nodes[1].dent - nodes[2].dent) < UNSEEN_GLOW;
    const int segments = is_plain ? 1 : SEGMENTS;
    const float step = 1 / (float)segments;
    Vec2 from = start;
    for (int segment = 1; segment <= segments; segment++) {
        const float t = (float)segment * step, middle = t - 0.5f * step;
        const Vec2 to =
            vec2_along(vec2_along(start, run, t), vec2_mix(leaving, arriving, t), t * (1 - t));
        draw_line(canvas, LAYER_PAINT, from, to, 1.4f,
                  glow_of(mix_f(nodes[1].stir, nodes[2].stir, middle),
                          mix_f(nodes[1].dent, nodes[2].dent, middle), major));
        from = to;
    }
}

/* Draws one whole grid line: the given column if `vertical`, or else the given row. */
static void draw_grid_line(Canvas *canvas, const Lattice *lattice, int column, int row,
                           bool vertical) {
    const bool major = (vertical ? column % 4 : row % 3) == 0;
    const int springs = (vertical ? lattice->up : lattice->across) - 1;
    Node nodes[4] = {0};
    for (int i = -1; i <= springs + 1; i++) {
        nodes[0] = nodes[1], nodes[1] = nodes[2], nodes[2] = nodes[3];
        nodes[3] = node_at(lattice, vertical ? column : i, vertical ? i : row);
        if (i >= 2) draw_spring(canvas, nodes, major);
    }
}

void backdrop_draw_stars(Canvas *canvas, Vec2 half, float time) {
    Random stars = random_stream(0, "stars");
    for (int i = 0; i < 260; i++) {
        const float x = random_between(&stars, -1.5f, 1.5f),
                    y = random_between(&stars, -1.6f, 1.6f);
        const float size = random_between(&stars, 2, 4.5f);
        draw_glow(canvas, LAYER_PAINT, vec2(x * half.x, y * half.y), size,
                  rgba(0x8090FF, 0.45f + 0.25f * sine(time * size / 3 + (float)i)));
    }
}

void backdrop_draw(Canvas *canvas, const Lattice *lattice, bool has_rim) {
    const Vec2 half = lattice->half;
    for (int column = 1; column < lattice->across - 1; column++)
        draw_grid_line(canvas, lattice, column, 0, true);
    for (int row = 1; row < lattice->up - 1; row++) draw_grid_line(canvas, lattice, 0, row, false);
    const Vec2 corners[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    for (int i = 0; has_rim && i < 4; i++)
        draw_line(canvas, LAYER_PAINT, corners[i], corners[(i + 1) % 4], 2.8f, rgb(0x5C88F8));
}
