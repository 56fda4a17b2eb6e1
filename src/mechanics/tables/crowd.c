#include "mechanics/tables/crowd.h"

#include "mechanics/tables/triggers.h"

#define HAS_MOMENTUM WHEN("momentum is set")

/* The ranges are those within which a crowd that only chases comes to rest. */
static const Field CROWD_FIELDS[] = {
    {FIELD(CrowdRules, momentum, FLAG),
     .help = "Whether foes keep the speed that pushes give them. A blast then sends a swell "
             "through the crowd, and foes pour round walls."},
    {NUMBER(CrowdRules, spring, 100, 400, 360), .unit = "units a second, each second",
     .help = "The acceleration from each unit of overlap. More makes swells faster.", HAS_MOMENTUM},
    {NUMBER(CrowdRules, push, 0.05, 0.17, 0.15), .unit = "share",
     .help = "Takes the place of rules.crowd_push. With less, swells travel further.",
     HAS_MOMENTUM},
    {NUMBER(CrowdRules, drag, 0.1, 10, 0.6), .unit = "share a second",
     .help = "How fast foes lose that speed. Ice has little, and mud has much.", HAS_MOMENTUM},
    {NUMBER(CrowdRules, top_speed, 1, 5000, 720), .unit = "units a second",
     .help = "The most speed that foes keep.", HAS_MOMENTUM},
    {NUMBER(CrowdRules, squeeze, 0.1, 0.4, 0.35), .unit = "share",
     .help = "How far a foe walks into those ahead before it stops, as a share of its radius.",
     HAS_MOMENTUM},
    {NUMBER(CrowdRules, acceleration, 6, 24, 12), .unit = "radii a second, each second",
     .help = "How fast a foe that was stopped regains its walking speed.", HAS_MOMENTUM},
    {NUMBER(CrowdRules, pace_growth, 0, 10, 6), .unit = "share a second",
     .help = "How much faster it does so with nobody ahead of it.", HAS_MOMENTUM},
    {NUMBER(CrowdRules, grip, 0.1, 60, 9), .unit = "share a second",
     .help = "How fast a current or a surge brings foes to its own speed.", HAS_MOMENTUM},
    {NUMBER(CrowdRules, crush_pressure, 0.5, 8, 3),
     .help = "The pressure above which a foe can be crushed. It is about 1 in a crowd at rest, and "
             "at most 9."},
    {NUMBER(CrowdRules, crush_interval, 0.05, 10, 0.2), .unit = "seconds",
     .help = "How often crushing deals its damage."},
    {NUMBER(CrowdRules, pressure_seconds, 0.02, 10, 0.27), .unit = "seconds",
     .help = "How long pressure takes to build up and to fade."},
};

#define SPREADS WHEN("generations is above 0")

static const Field SPREAD_FIELDS[] = {
    {FORMULA(Spread, generations, 0, 1e6, 0),
     .help = "How many times it can be passed on, counted from the foe that was given it."},
    {STATUS_REFERENCE(Spread, through),
     .help = "It passes only to foes that have this status, which makes it conduction.", SPREADS},
    {NUMBER(Spread, reach, 0, 2000, 4), .unit = "units",
     .help = "The widest gap between two foes that it crosses.", SPREADS},
    {FORMULA(Spread, chance, 0, 1, 1), .unit = "chance",
     .help = "The chance that it passes to each foe in reach, at each try.", SPREADS},
    {NUMBER(Spread, every, 0.01, 60, 0.1), .unit = "seconds", .help = "The time between tries.",
     SPREADS},
    {INTEGER(Spread, tries, 0, 1e6, 0),
     .help = "How often each bearer tries; 0 for as long as it has the status.", SPREADS},
    {FORMULA(Spread, damage, 0, 1e9, 0), .unit = "health",
     .help = "Damage dealt at once to each foe that it passes to.", SPREADS},
    {NUMBER(Spread, lingers, 0, 60, 0.4), .unit = "seconds",
     .help = "How long it still spreads from where its bearer died. It always has one last try.",
     SPREADS},
    {NUMBER(Spread, immunity, 0, 86400, 1), .unit = "seconds",
     .help = "How long a foe cannot catch it again once it has ended.", SPREADS},
};

static const char *const ENDS[] = {"release", "remove", "die", NULL};

static const Field RIBBON_FIELDS[] = {
    {FORMULA(Ribbon, length, 0, 1e5, UNSET), .unit = "units",
     .help = "The length of its straight spine, which lies across the effect's direction. The "
             "default spans the view for a surge, and is 0 for a body."},
    {FORMULA(Ribbon, width, 0, 1e5, 100), .knows = KNOWS_ALONG, .unit = "units",
     .help = "Its thickness at each point of the spine."},
    {FORMULA(Ribbon, x, -1e5, 1e5, 0), .knows = KNOWS_ALONG, .unit = "units",
     .help = "Moves each point of the spine ahead."},
    {FORMULA(Ribbon, y, -1e5, 1e5, 0), .knows = KNOWS_ALONG, .unit = "units",
     .help = "Moves each point of the spine to the left."},
    {FORMULA(Ribbon, angle, -1e9, 1e9, 0), .unit = "degrees",
     .help = "Turns it anticlockwise from the effect's direction. It steers a surge."},
    {FIELD(Ribbon, trails, FLAG),
     .help = "Whether the spine is dragged behind the effect's target like a rope.",
     WHEN("effect is body", "length is above 0")},
    {FORMULA(Ribbon, speed, 0, 5000, UNSET), .unit = "units a second",
     .help = "The speed of a surge, by default 150; or the most at which a body's foes fly to "
             "their places, by default 360."},
    {NUMBER(Ribbon, stiffness, 0.1, 30, 6), .unit = "share a second",
     .help = "How fast each foe closes the gap to its place.", WHEN("effect is body")},
    {NUMBER(Ribbon, gather, 0, 1e5, 0), .unit = "units",
     .help = "With no \"foe\", it takes up the common foes within this distance of its place. "
             "With one, its new foes start scattered this far from their places."},
    {NUMBER(Ribbon, vital, 0, 100, 0), .unit = "share",
     .help = "How much of its target's full health it stands for. That foe loses health as the "
             "body loses foes, so at 1.25 it dies with four fifths of them.",
     WHEN("effect is body")},
    {FORMULA(Ribbon, crush, 0, 1000, 0), .unit = "share a second", .help = CRUSH_HELP,
     WHEN("effect is surge")},
    {NUMBER(Ribbon, warning, 0, 600, 0), .unit = "seconds",
     .help = "How long it waits before it sets out. Ember Tide shows its side and the shelter from "
             "it meanwhile.",
     WHEN("effect is surge")},
    {FIELD(Ribbon, then, CHOICE), .choices = ENDS,
     .help = "What becomes of its foes when it ends: they chase, vanish, or die."},
};

const StructDesc CROWD_DESC = STRUCT_DESC(CrowdRules, CROWD_FIELDS),
                 SPREAD_DESC = STRUCT_DESC(Spread, SPREAD_FIELDS),
                 RIBBON_DESC = STRUCT_DESC(Ribbon, RIBBON_FIELDS);
