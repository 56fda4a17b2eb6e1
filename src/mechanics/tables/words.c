#include "mechanics/tables/words.h"

#include <stddef.h>

enum { ANYWHERE = KIND_BODY | KIND_WORLD, MORTAL = KIND_PLAYER | KIND_FOE };

#define CALL(key, word, bodies, usual, takes)                                                      \
    OF(key, word, bodies), .role = ROLE_##usual, .argument = ARGUMENT_##takes

const Word SHARED_WORDS[] = {
    {ALONE("time", TIME, 0), .help = "Seconds since the run began."},
    {ALONE("age", AGE, KNOWS_AGE),
     .help = "Seconds since this item, status, foe, attack or shape began."},
    {ALONE("index", INDEX, KNOWS_AGE),
     .help = "Which repeat of an effect or copy of a shape this is, from 0."},
    {ALONE("along", ALONG, KNOWS_ALONG),
     .help = "How far along a ribbon's spine this point is, from 0 to 1."},
    {ALONE("strength", STRENGTH, KNOWS_LEVEL | KNOWS_AGE),
     .help = "The strength with which this status was given, or 1 in any other row."},
    {ALONE("players", PLAYERS, 0), .help = "How many players there are."},
    {ALONE("foes_alive", FOES_ALIVE, 0), .help = "How many foes there are."},
    {ALONE("view_radius", VIEW_RADIUS, 0),
     .help = "The distance from the centre of the view, or of the arena, to its corner."},
    {OF("x", X, ANYWHERE | KIND_EVENT), .help = "How far it is to the right of the start."},
    {OF("y", Y, ANYWHERE | KIND_EVENT), .help = "How far it is up from the start."},
    {OF("facing", FACING, KIND_BODY), .help = "The direction that it faces, aims or flies in."},
    {OF("angle", ANGLE, KIND_BODY | KIND_EVENT),
     .help = "The direction in which it lies from the player. The player's is measured from self, "
             "a target's from the effect's place, and an event's is the direction of the blow."},
    {OF("distance", DISTANCE, KIND_BODY), .help = "How far away it is, measured as its angle is."},
    {OF("radius", RADIUS, KIND_BODY), .help = "Its radius."},
    {OF("speed", SPEED, KIND_BODY), .help = "Its speed when it moves, in units a second."},
    {OF("health", HEALTH, MORTAL), .help = "Its health."},
    {OF("max_health", MAX_HEALTH, MORTAL), .help = "Its full health."},
    {OF("base_health", BASE_HEALTH, MORTAL), .help = "Its full health before stats and toughness."},
    {OF("damage", DAMAGE, KIND_FOE | KIND_ATTACK), .help = "The damage of its touch."},
    {OF("level", LEVEL, KIND_PLAYER | KIND_ATTACK),
     .help = "The level of the party, of the ship's gun, or of an attack's weapon."},
    {OF("moving", MOVING, KIND_PLAYER), .help = "Whether the player is steering."},
    {OF("boss", BOSS, KIND_FOE), .help = "Whether it is a boss."},
    {OF("elite", ELITE, KIND_FOE), .help = "Whether it is an elite."},
    {OF("hostile", HOSTILE, KIND_BODY), .help = "Whether it is on the foes' side."},
    {OF("age", ATTACK_AGE, KIND_ATTACK), .help = "Seconds since it was fired."},
    {OF("hits", HITS, KIND_ATTACK), .help = "How many hits it has made."},
    {OF("number", NUMBER, KIND_ATTACK),
     .help = "Which of its owner's firings of this weapon it came from, from 1."},
    {OF("index", ATTACK_INDEX, KIND_ATTACK), .help = "Which attack of that firing it is, from 0."},
    {OF("pierce", PIERCE, KIND_ATTACK), .help = "How many further foes it can pass through."},
    {OF("seconds", SECONDS, KIND_ATTACK), .help = "Seconds until it ends."},
    {CALL("is", IS, ANYWHERE | KIND_EVENT, SELF, LABEL),
     .help = "Whether its row has that id or tag. For an event, that row is the weapon, status, "
             "pickup or shape behind it."},
    {CALL("inside", INSIDE, KIND_BODY | KIND_EVENT, SELF, LABEL),
     .help = "Whether it is in a shape with that name or tag."},
    {CALL("foes_within", FOES_WITHIN, ANYWHERE | KIND_EVENT, SELF, NUMBER),
     .help = "How many other foes are within that distance of it."},
    {CALL("has", HAS, MORTAL, PLAYER, ROW),
     .help = "Whether it holds or is that row, or the run is played on it."},
    {CALL("level_of", LEVEL_OF, KIND_PLAYER, PLAYER, ROW),
     .help = "The level at which the player holds that row, or 0."},
    {CALL("count", COUNT, KIND_PLAYER, PLAYER, TAG),
     .help = "How many of the player's items have that tag."},
    {CALL("stacks", STACKS, MORTAL, FOE_OR_SELF, STATUS),
     .help = "Its stacks of that status. Alone, it asks about the foe if there is one, and "
             "otherwise about self."},
    {CALL("counter", COUNTER, ANYWHERE, SELF, COUNTER),
     .help = "The value of its counter with that name."},
    {OF("pressure", PRESSURE, KIND_FOE),
     .help = "How hard the crowd squeezes it: about 1 at rest, and at most 9."},
    {OF("serial", SERIAL, ANYWHERE),
     .help = "A number that no other body has, by which two can be compared. It is 0 for nobody."},
    {OF("owner", OWNER, KIND_FOE | KIND_ATTACK),
     .help = "The serial of whatever fired, spawned or summoned it, or 0."},
    {OF("amount", AMOUNT, KIND_EVENT),
     .help = "The damage, the healing, a pickup's value, the new level, or the seconds waited."},
    {OF("excess", EXCESS, KIND_EVENT),
     .help = "The part of the damage beyond what killed, or of the healing beyond full health."},
    {OF("critical", CRITICAL, KIND_EVENT), .help = "Whether the hit was critical."},
    {0},
};

const char *const DAMAGE_LABELS[] = {"touch", "attack", "effect", "bomb",       "gate",
                                     "geom",  "crush",  "spread", "conduction", NULL};

bool formula_changes_in_flight(const Formula *formula) {
    for (int i = 0; formula && i < formula->length; i++) {
        const Instruction *name = &formula->code[i];
        if (!name->word || (name->role != ROLE_ATTACK && name->role != ROLE_SELF)) continue;
        const int word = name->word->id;
        if (word != WORD_NUMBER && word != WORD_ATTACK_INDEX && word != WORD_LEVEL) return true;
    }
    return false;
}
