#include "mechanics/tables/shapes.h"

#include "mechanics/tables/triggers.h"

const char *const REBOUNDS[] = {"pass", "stop", "bounce", NULL};
static const char *const KINDS[] = {"wall", "bounds", "zone", NULL};
static const char *const AFFECTED[] = {"enemies", "party", "foes", "all", NULL};
static const char *const LOOKS[] = {"auto", "hazard", "friendly", "neutral", NULL};

#define SHAPE_FIELDS(is_zone, is_wall)                                                             \
    {FORMULA(Shape, x, -1e6, 1e6, 0), .unit = "units",                                             \
     .help = "How far its centre is to the right."},                                               \
        {FORMULA(Shape, y, -1e6, 1e6, 0), .unit = "units", .help = "How far its centre is up."},   \
        {FORMULA(Shape, angle, -1e9, 1e9, 0), .unit = "degrees",                                   \
         .help = "How far it is turned, anticlockwise."},                                          \
        {FORMULA(Shape, width, 0, 1e6, 0), .unit = "units", .help = "The width of a box."},        \
        {FORMULA(Shape, height, 0, 1e6, 0), .unit = "units", .help = "The height of a box."},      \
        {FORMULA(Shape, radius, 0, 1e6, 0), .unit = "units",                                       \
         .help = "The radius of a circle. With a width or a height, it pads the box and rounds "   \
                 "its corners."},                                                                  \
        {FIELD(Shape, affects, CHOICE), .choices = AFFECTED,                                       \
         .help = "Whom it holds or affects. The enemies of a stage are everyone."},                \
        {FIELD(Shape, outside, FLAG), .help = "Whether the zone is everything outside the shape.", \
         WHEN(is_zone)},                                                                           \
        {FORMULA(Shape, damage, -1e9, 1e9, 0), .unit = "health a second",                          \
         .help = "Damage to those inside. A negative number heals.", WHEN(is_zone)},               \
        {STATUS_REFERENCE(Shape, status), .help = "A status given to those inside.",               \
         WHEN(is_zone)},                                                                           \
        {NUMBER(Shape, interval, 0.05, 60, 0.5), .unit = "seconds",                                \
         .help = "How often the damage and the status are given.",                                 \
         WHEN(is_zone, "damage is set, or status is set")},                                        \
        {FORMULA(Shape, flow, -5000, 5000, 0), .unit = "units a second",                           \
         .help = "A current that runs along its angle.", WHEN(is_zone)},                           \
        {FORMULA(Shape, pull, -5000, 5000, 0), .unit = "units a second",                           \
         .help = "A current towards its centre.", WHEN(is_zone)},                                  \
        {FORMULA(Shape, swirl, -5000, 5000, 0), .unit = "units a second",                          \
         .help = "A current round its centre, anticlockwise.", WHEN(is_zone)},                     \
        {FORMULA(Shape, crush, 0, 1000, 0), .unit = "share a second", .help = CRUSH_HELP,          \
         WHEN(is_wall ", or flow is set, or pull is set, or swirl is set")},                       \
        {FIELD(Shape, tags, TAGS), .help = "Words by which inside() and event.is() know it."},     \
        {SHOWN(Shape, look, CHOICE), .choices = LOOKS,                                             \
         .help = "How it is drawn. The autopilot avoids a hazard. With auto, its damage and "      \
                 "status decide, so set it if a trigger does the harm.",                           \
         WHEN(is_zone)},                                                                           \
        {SHOWN(Shape, colour, COLOUR), .default_value = 0x5FC8E8, .help = "Its colour."}, {        \
        ASSET(Shape, sprite, "sprites"), .help = "A sprite that is drawn over it."                 \
    }

static const Field STAGE_FIELDS[] = {
    {FIELD(Shape, kind, CHOICE), .choices = KINDS,
     .help = "A wall keeps bodies out. Bounds keep them in, and several make one area. A zone "
             "affects those inside it."},
    SHAPE_FIELDS("kind is zone", "kind is not zone"),
    {CONDITION(Shape), .help = "It exists only while this is true."},
    {INTEGER(Shape, count, 1, 100, 1),
     .help = "How many copies there are. Its formulas tell them apart by \"index\"."},
    {NUMBER(Shape, spacing, 0, 100000, 0), .unit = "units",
     .help = "Scatters it without end: the side of the squares that each may hold one. The square "
             "at the start stays empty.",
     WHEN("kind is not bounds")},
    {NUMBER(Shape, chance, 0, 1, 0.7), .unit = "chance",
     .help = "The chance that a square holds one.", WHEN("spacing is above 0")},
};

static const Field EFFECT_SHAPE_FIELDS[] = {
    SHAPE_FIELDS("effect is field", "effect is wall"),
    {FIELD(Shape, follows, FLAG),
     .help = "Whether it moves with the effect's target, and ends with it."},
};

const StructDesc STAGE_SHAPE_DESC = STRUCT_DESC(Shape, STAGE_FIELDS),
                 EFFECT_SHAPE_DESC = STRUCT_DESC(Shape, EFFECT_SHAPE_FIELDS);
