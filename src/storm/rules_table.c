#include "storm/rules_table.h"

#include "sim/clock.h"
#include "storm/tables.h"

static const Field LATTICE_FIELDS[] = {
    {INTEGER(LatticeRules, columns, 2, 400, 40), .help = "Cells across the arena."},
    {INTEGER(LatticeRules, rows, 2, 200, 21), .help = "Cells up the arena."},
    {NUMBER(LatticeRules, stiffness, 0, 6000, 190),
     .help = "How hard a node's four neighbours pull it."},
    {NUMBER(LatticeRules, homing, 0.1, 1000, 9), .help = "How hard its home does."},
    {NUMBER(LatticeRules, damping, 0.1, 100, 3.2), .help = "How fast ripples die away."},
    {NUMBER(LatticeRules, max_offset, 0, 500, 80), .unit = "units",
     .help = "The farthest that a node strays."},
};
static const StructDesc LATTICE_DESC = STRUCT_DESC(LatticeRules, LATTICE_FIELDS);

#define R StormRules
static const Field FIELDS[] = {
    {TICK_HZ_FIELD(R)},
    {INTEGER(R, max_alive, 1, 100000, 600),
     .help = "The ceiling on foes alive, splits and bursts included."},
    {INTEGER(R, max_segments, 1, 100000, 1500),
     .help = "Tail segments in all. Past it, tails are shorter."},
    {INTEGER(R, max_shots, 1, 20000, 800), .help = "Shots in flight. Further ones are not fired."},
    {INTEGER(R, max_geoms, 1, 20000, 600), .help = "Geoms afloat. Further ones are not dropped."},
    {FIELD(R, first_mode, NAME), .table = "modes",
     .help = "The mode that is played unless another is chosen."},

    {NUMBER(R, half_width, 100, 5000, 610), .unit = "units", .help = "Half the arena's width."},
    {NUMBER(R, half_height, 100, 5000, 320), .unit = "units", .help = "Half its height."},
    {NUMBER(R, cell_size, 4, 400, 32), .unit = "units",
     .help = "The grid's cell. Foes no wider than this are the cheapest."},
    {NUMBER(R, crowd_push, 0, 0.5, 0.2), .unit = "share",
     .help = "The share of an overlap by which each foe is pushed in 1/60 s."},

    {NUMBER(R, ship_speed, 0, 5000, 340), .unit = "units a second", .help = "The ship's speed."},
    {NUMBER(R, ship_size, 1, 90, 8), .unit = "units",
     .help = "The radius within which a touch kills it."},
    {NUMBER(R, respawn_time, 0.01, 60, 1.6), .unit = "seconds",
     .help = "From a death to the next ship."},
    {NUMBER(R, shield_time, 0, 600, 2.5), .unit = "seconds",
     .help = "How long a new ship cannot be killed."},

    {NUMBER(R, warp_time, 0, 60, 0.8), .unit = "seconds",
     .help = "How long an arriving foe or gate is harmless and unhittable."},
    {NUMBER(R, warp_distance, 0, 5000, 190), .unit = "units",
     .help = "How far from any ship a foe arrives."},
    {NUMBER(R, split_time, 0, 60, 0.2), .unit = "seconds",
     .help = "The same as warp_time, for what a foe splits or bursts into."},
    {NUMBER(R, split_speed, 0, 5000, 220), .unit = "units a second",
     .help = "How fast those fly apart meanwhile."},
    {NUMBER(R, wave_pause, 0.01, 60, 1.5), .unit = "seconds", .help = "The rest before each wave."},
    {NUMBER(R, dodge_range, 0, 2000, 280), .unit = "units",
     .help = "From how far a dodger sees a shot coming."},
    {NUMBER(R, dodge_margin, 0, 200, 10), .unit = "units",
     .help = "A shot that would pass within this counts as lined up."},
    {NUMBER(R, bomb_speed, 10, 100000, 1300), .unit = "units a second",
     .help = "The speed of a bomb's front."},

    {NUMBER(R, shot_bending, 0, 1000, 14),
     .help = "How many times harder a hole pulls a shot than a body, since it passes so quickly."},
    {NUMBER(R, geom_life, 0.01, 600, 5), .unit = "seconds", .help = "How long a geom lasts."},
    {NUMBER(R, geom_magnet, 0, 10000, 95), .unit = "units",
     .help = "The distance from which a geom drifts to a ship."},
    {NUMBER(R, geom_speed, 1, 10000, 520), .unit = "units a second", .help = "How fast it does."},
    {NUMBER(R, geom_scatter, 0, 5000, 90), .unit = "units a second",
     .help = "How fast a new geom may be thrown."},
    {NUMBER(R, geom_drag, 0, 60, 2), .unit = "share a second", .help = "How fast it then slows."},
    {INTEGER(R, max_multiplier, 1, 1000000, 9999), .help = "The highest multiplier."},
    {INTEGER(R, max_lives, 1, 99, 9), .help = "No life is awarded past this many."},
    {INTEGER(R, max_bombs, 0, 99, 9), .help = "No bomb is awarded past this many."},
    {FIELD(R, life_score, DOUBLE), RANGE(1, 1e15), .default_value = 100000,
     .help = "The score of the first extra life."},
    {FIELD(R, bomb_score, DOUBLE), RANGE(1, 1e15), .default_value = 100000,
     .help = "The score of the first extra bomb."},
    {NUMBER(R, award_growth, 1.1, 100, 3),
     .help = "What the gap to the next award is multiplied by."},

    {INTEGER(R, max_gates, 1, MAX_GATES, 9), .help = "Gates afloat."},
    {INTEGER(R, gate_score, 0, 1e9, 100), .help = "The base score for flying through one."},
    {NUMBER(R, gate_length, 10, 190, 130), .unit = "units", .help = "From end to end."},
    {NUMBER(R, gate_end_size, 0, 50, 7), .unit = "units", .help = "The radius of a deadly end."},
    {NUMBER(R, gate_blast, 0, 10000, 175), .unit = "units", .help = "The reach of its blast."},
    {NUMBER(R, gate_speed, 0, 1000, 14), .unit = "units a second", .help = "How fast it drifts."},
    {NUMBER(R, gate_spin, 0, 720, 14), .unit = "degrees a second", .help = "How fast it may turn."},

    {NUMBER(R, zone_size, 10, 1000, 95), .unit = "units", .help = "A new zone's radius."},
    {NUMBER(R, zone_least, 0, 1000, 34), .unit = "units",
     .help = "At this radius a zone closes, and another opens."},
    {NUMBER(R, zone_shrink, 0, 1000, 2), .unit = "units a second",
     .help = "How fast an untouched zone shrinks."},
    {NUMBER(R, zone_shrink_held, 0, 1000, 13), .unit = "units a second",
     .help = "How fast one shrinks once a ship has entered."},

    {NUMBER(R, zone_from_walls, 0, 10, 1.6), .unit = "radii",
     .help = "How far from the walls a zone's centre is, so that foes can pass around it."},
    {NUMBER(R, zones_apart, 0, 20, 2.8), .unit = "radii", .help = "How far from any other's."},
    {ASSET(R, ship_art, "sprites"), .help = "The ship's sprite."},
    {ASSET(R, geom_art, "sprites"), .help = "A geom's sprite."},
    {ASSET(R, gate_art, "sprites"), .help = "The sprite of a gate's end."},
    {SHOWN(R, lattice, GROUP), .desc = &LATTICE_DESC,
     .help = "The grid that bends. It is only scenery."},
};

const StructDesc STORM_RULES_DESC = STRUCT_DESC(StormRules, FIELDS);
