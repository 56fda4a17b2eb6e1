/* A Power holds a weapon's numbers: damage, cooldown, size and so on. The weapon's row gives the
 * values for level 1, and each further level adds to them. */
#pragma once

/* X(NAME, field, caption, style, min, max, default, unit, help, conditions...)
 *
 * `min` and `max` limit both the value in the table and the total after levels and stats apply.
 * The conditions are those of WHEN, and may name the facts in facts.h. */
#define EACH_POWER(X)                                                                              \
    X(DAMAGE, damage, "Damage", PLAIN, 0, 1e9, 10, "health", "Damage of one hit.", HERO_FIRES)     \
    X(COOLDOWN, cooldown, "Cooldown", SECONDS, 0.01, 3600, 1, "seconds",                           \
      "Time from one firing to the next.", HERO_HOLDS)                                             \
    X(AMOUNT, amount, "Amount", PLAIN, 1, 100, 1, NULL,                                            \
      "Attacks in one firing, rounded down. An aura has one.", "shape is not aura")                \
    X(SIZE, size, "Size", PLAIN, 1, 2000, 10, "units",                                             \
      "An attack's radius, half a beam's width, or a chain's longest jump.",                       \
      "shape is not chain, or " CAN_PIERCE ", or aim is facing, or " FOE_FIRES)                    \
    X(RANGE, range, "Range", PLAIN, 0, 4000, 500, "units",                                         \
      "How far it looks for a target; an orbit's radius; a beam's length.", "shape is not aura",   \
      "shape is orbit or beam, or " HERO_AIMS ", or " SEEKS_TARGETS ", or " LANDS_UNAIMED)         \
    X(SPEED, speed, "Speed", PLAIN, 0, 10000, 400, "units a second",                               \
      "Speed of a bolt or a blade.", "shape is bolt or orbit")                                     \
    X(DURATION, duration, "Duration", SECONDS, 0.01, 600, 1.5, "seconds",                          \
      "How long a bolt, orbit, zone or beam lasts.", "shape is bolt, orbit, zone or beam")         \
    X(SPREAD, spread, "Spread", DEGREES, 0, 360, 10, "degrees",                                    \
      "The angle between bolts or beams; the width of an arc.", "shape is not aura or orbit",      \
      "shape is not chain, or " FOE_FIRES, "shape is not beam, or " CAN_HOLD_COURSE,               \
      CAN_BE_SEVERAL ", or shape is arc")                                                          \
    X(PIERCE, pierce, "Pierce", PLAIN, 0, 1e6, 0, NULL,                                            \
      "Further foes that a bolt hits, or that a chain jumps to.", "shape is bolt or chain",        \
      "motion is not lobbed, or shape is chain", HERO_FIRES)                                       \
    X(INTERVAL, interval, "Hits every", SECONDS, 0.01, 10, 0.5, "seconds",                         \
      "Time before one attack can hit the same foe again.", "shape is bolt, orbit, zone or beam",  \
      HERO_FIRES, "motion is not lobbed, or shape is not bolt",                                    \
      CAN_PIERCE ", or shape is not bolt")                                                         \
    X(KNOCKBACK, knockback, "Knockback", PLAIN, 0, 1000, 0, "units",                               \
      "How far a hit throws a foe.", HERO_FIRES)                                                   \
    X(CRITICAL, critical, "Critical", PERCENT, 0, 1, 0, "chance", "Chance of a critical hit.",     \
      HERO_FIRES)                                                                                  \
    X(SLOW, slow, "Slow", PERCENT, 0, 1, 0, "share",                                               \
      "The share of its speed that a struck foe loses.", HERO_FIRES, CAN_LINGER)                   \
    X(BURN, burn, "Burn", A_SECOND, 0, 1e9, 0, "health a second",                                  \
      "Damage that a struck foe goes on taking.", HERO_FIRES, CAN_LINGER)                          \
    X(LINGER, linger, "Lingers", SECONDS, 0, 600, 2, "seconds",                                    \
      "How long slowing and burning last.", HERO_FIRES, CAN_SLOW ", or " CAN_BURN)                 \
    X(FREEZE, freeze, "Stun", SECONDS, 0, 600, 0, "seconds", "How long a struck foe cannot move.", \
      HERO_FIRES)                                                                                  \
    X(TURN, turn, "Turning", DEGREES, 0, 3600, 0, "degrees a second",                              \
      "How fast a beam sweeps round, or if not 0 a homing bolt or a pet turns.",                   \
      "shape is bolt or beam", "motion is homing or pet, or shape is beam")                        \
    X(ANGLE, angle, "Angle", DEGREES, -1e9, 1e9, 0, "degrees",                                     \
      "How far each attack is turned from its aim, anticlockwise.", "shape is not aura",           \
      "shape is not chain, or aim is facing, or " FOE_FIRES)

typedef enum PowerKind {
#define X(NAME, ...) POWER_##NAME,
    EACH_POWER(X)
#undef X
        POWER_COUNT
} PowerKind;

typedef struct Power {
    float of[POWER_COUNT];
} Power;
