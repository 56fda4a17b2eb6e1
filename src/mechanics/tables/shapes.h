/* The rows of geometry: bounds, walls and zones. Each is a box with rounded corners, which covers
 * circles, rectangles and capsules. The help text in shapes.c documents each field. */
#pragma once

#include "tables/field.h"

enum { MAX_SHAPES = 128 };

typedef enum ShapeKind { SHAPE_KIND_WALL, SHAPE_KIND_BOUNDS, SHAPE_KIND_ZONE } ShapeKind;
typedef enum Affects { AFFECTS_ENEMIES, AFFECTS_PLAYERS, AFFECTS_FOES, AFFECTS_ALL } Affects;
typedef enum ZoneLook { LOOK_AUTO, LOOK_HAZARD, LOOK_FRIENDLY, LOOK_NEUTRAL } ZoneLook;
/* What an attack does when it meets a wall. */
typedef enum Rebound { REBOUND_PASS, REBOUND_STOP, REBOUND_BOUNCE } Rebound;

typedef struct Shape {
    const char *id; /* NULL for the shape of an effect. */
    ShapeKind kind;
    Number x, y, angle, width, height, radius;
    Affects affects;
    bool outside;
    Number damage, flow, pull, swirl, crush;
    float interval;
    int status;
    Tags tags;
    ZoneLook look;
    uint32_t colour;
    const char *sprite;
    /* Only a stage's shapes have these. */
    Number condition;
    int count;
    float spacing, chance;
    /* Only an effect's shape has this. */
    bool follows;
} Shape;
typedef ROWS(Shape) Shapes;

extern const StructDesc STAGE_SHAPE_DESC, EFFECT_SHAPE_DESC;
extern const char *const REBOUNDS[];

/* Whether the shape has that name or tag. */
static inline bool shape_is(const Shape *shape, SymbolKey key) {
    return tags_have(shape->tags, key) || (shape->id && symbol_key(shape->id) == key);
}

#define CRUSH_HELP                                                                                 \
    "The full health that a foe which it squeezes loses, for each unit of pressure above "         \
    "crowd.crush_pressure."

#define GEOMETRY(Row)                                                                              \
    FIELD(Row, geometry, LEVELS), .named = true, .desc = &STAGE_SHAPE_DESC, RANGE(1, MAX_SHAPES),  \
                                  .knows = KIND_WORLD | KNOWS_AGE,                                 \
                                  .help = "Its bounds, walls and zones, keyed by name."
