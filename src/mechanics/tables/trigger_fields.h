/* The descriptors of a trigger and of an effect. They are macros, since each game has its own stats
 * and its own name for a weapon, and may add fields. */
#pragma once

#include "mechanics/tables/triggers.h"

#define PLACED_EFFECTS "effect is fire, spawn, teleport, drop, field, wall, surge or body"
#define SEVERAL_TARGETS "to is party, foes or attacks"

/* `weapon_key` is the field that names a row of the table `weapons`. `resources` is the choices of
 * what can be granted besides rows, of which the first means nothing. */
#define EFFECT_FIELDS(weapon_key, weapons, resources, bonus_desc)                                  \
    {FIELD(Effect, effect, CHOICE), .choices = EFFECT_KINDS, .required = true,                     \
     .help = "What it does."},                                                                     \
        {FIELD(Effect, to, CHOICE), .choices = TARGETS, .default_of = effect_default_target,       \
         .help = "Whom it acts on. The default is \"other\" for damage, status and push, "         \
                 "\"attack\" for change, and otherwise \"self\"."},                                \
        {FIELD(Effect, from, CHOICE), .choices = ORIGINS,                                          \
         .help = "The place that it searches round, pushes from, or puts things at."},             \
        {FORMULA(Effect, radius, 0, 1e6, 200), .default_of = effect_default_radius,                \
         .unit = "units",                                                                          \
         .help =                                                                                   \
             "How far it looks for targets. The default is 200, or any distance for the party.",   \
         WHEN(SEVERAL_TARGETS)},                                                                   \
        {SHOWN(Effect, colour, COLOUR),                                                            \
         .help = "The colour of a ring that shows its radius. Black, the default, shows none.",    \
         WHEN(SEVERAL_TARGETS)},                                                                   \
        {ASSET(Effect, sound, "sounds"),                                                           \
         .help = "A sound that plays once as it goes off, however many targets it has."},          \
        {SHOWN(Effect, moment, CHOICE), .choices = EFFECT_MOMENTS,                                 \
         .help = "A great moment that is staged as it goes off, with slow motion and light."},     \
        {CONDITION(Effect), .help = "It acts only on the targets for which this is true."},        \
        {FORMULA(Effect, limit, 0, 1e6, UNSET), .help = "The most targets that it acts on.",       \
         WHEN(SEVERAL_TARGETS)},                                                                   \
        {FORMULA(Effect, by, -1e18, 1e18, UNSET),                                                  \
         .help =                                                                                   \
             "The targets for which this is lowest are chosen. The default is target.distance.",   \
         WHEN("limit is set")},                                                                    \
        {FORMULA(Effect, repeat, 0, MAX_REPEATS, 1),                                               \
         .help =                                                                                   \
             "How often it acts on each target. Its formulas tell the times apart by \"index\"."}, \
        {FORMULA(Effect, amount, -1e15, 1e15, 1), .default_of = effect_default_amount,             \
         .help = "Health, distance, stacks, seconds or a count, as fits the effect. The default "  \
                 "is 1; all of it for block and recharge; and as many foes as fit for a surge or " \
                 "a body.",                                                                        \
         WHEN("effect is not fire, teleport, buff, field, wall, transform, remove, announce, win " \
              "or lose")},                                                                         \
        {FORMULA(Effect, seconds, 0, 86400, 0), .unit = "seconds",                                 \
         .help = "How long it lasts. At 0 a status, push or dash takes its usual time, and "       \
                 "anything else has no end.",                                                      \
         WHEN("effect is status, buff, counter, field, wall, push, dash, surge or body")},         \
        {FORMULA(Effect, strength, 0, 1e6, 1),                                                     \
         .help = "What a weapon's damage, a new foe's health or a status's plain numbers are "     \
                 "multiplied by.",                                                                 \
         WHEN("effect is fire, spawn, status, surge or body")},                                    \
        {FORMULA(Effect, angle, -1e9, 1e9, UNSET), .unit = "degrees",                              \
         .help = "Its direction, anticlockwise from the right. The default is towards the "        \
                 "target, or ahead.",                                                              \
         WHEN(PLACED_EFFECTS ", or effect is push or dash")},                                      \
        {FORMULA(Effect, distance, -1e5, 1e5, 0), .unit = "units",                                 \
         .help = "Moves its place along its direction.", WHEN(PLACED_EFFECTS)},                    \
        {FORMULA(Effect, x, -1e6, 1e6, 0), .unit = "units",                                        \
         .help = "Moves its place to the right."},                                                 \
        {FORMULA(Effect, y, -1e6, 1e6, 0), .unit = "units", .help = "Moves its place up."},        \
        {.name = (weapon_key),                                                                     \
         .type = FIELD_REF,                                                                        \
         .offset = offsetof(Effect, weapon),                                                       \
         .table = (weapons),                                                                       \
         .essential = true,                                                                        \
         .help = "What is fired or granted.",                                                      \
         WHEN("effect is fire or grant", "copy is not set")},                                      \
        {FIELD(Effect, copy, FLAG),                                                                \
         .help = "Fires or grants the event's own weapon, or spawns the row of its foe.",          \
         WHEN("effect is fire, grant or spawn")},                                                  \
        {FORMULA(Effect, level, 0, 99, 0),                                                         \
         .help =                                                                                   \
             "The level at which it fires or gives a status; 0 for that of the trigger's row.",    \
         WHEN("effect is fire or status")},                                                        \
        {FIELD(Effect, side, CHOICE), .choices = SIDES,                                            \
         .help = "Whose side it is on. A stage's own side is the foes'.",                          \
         WHEN("effect is fire, field, wall, damage, status, surge or body")},                      \
        {REFERENCE(Effect, foe, "foes"), .essential = true,                                        \
         .help =                                                                                   \
             "What is spawned, what the target turns into, or what a surge or a body is made of.", \
         WHEN("effect is spawn, transform, surge or body", "copy is not set")},                    \
        {REFERENCE(Effect, pickup, "pickups"), .essential = true,                                  \
         .help = "What is dropped. In Prism Storm, geoms are dropped if there is none.",           \
         WHEN("effect is drop")},                                                                  \
        {STATUS_REFERENCE(Effect, status), .essential = true,                                      \
         .help = "The status. A negative amount takes stacks away.", WHEN("effect is status")},    \
        {FIELD(Effect, resource, CHOICE), .choices = (resources),                                  \
         .help = "What is granted. A negative amount takes it away.", WHEN("effect is grant")},    \
        {FIELD(Effect, counter, SYMBOL),                                                           \
         .help = "The name of the target's counter, to which the amount is added.",                \
         WHEN("effect is counter")},                                                               \
        {FIELD(Effect, of, SYMBOL),                                                                \
         .help = "The id or tag of the rows, or the key of the triggers, that it recharges. The "  \
                 "default is all of them.",                                                        \
         WHEN("effect is recharge")},                                                              \
        {FIELD(Effect, replace, FLAG), .help = "Whether the amount replaces the counter's value.", \
         WHEN("effect is counter")},                                                               \
        {FIELD(Effect, set, CHOICE), .choices = PROPERTIES,                                        \
         .help = "What the amount replaces in an attack. For \"side\", above 0 is the party's.",   \
         WHEN("effect is change")},                                                                \
        {SHOWN(Effect, text, TEXT), .help = "The line that is shown.",                             \
         WHEN("effect is announce")},                                                              \
        {FIELD(Effect, stats, GROUP), .desc = &(bonus_desc),                                       \
         .help = "The stats that are added. Going off again restarts their time.",                 \
         WHEN("effect is buff")},                                                                  \
        {FIELD(Effect, ribbon, GROUP), .desc = &RIBBON_DESC,                                       \
         .help = "The form of the surge or body, placed and turned as a shape is.",                \
         WHEN("effect is surge or body")},                                                         \
    {                                                                                              \
        FIELD(Effect, shape, GROUP),                                                               \
            .desc = &EFFECT_SHAPE_DESC,                                                            \
            .help = "The zone or wall, placed and turned from the effect's place and direction.",  \
            WHEN("effect is field or wall")                                                        \
    }

#define TRIGGER_FIELDS(weapons, bonus_desc, effect_desc)                                           \
    {FIELD(Trigger, on, CHOICE),                                                                   \
     .choices = TRIGGER_EVENTS,                                                                    \
     .choice_knows = EVENT_KNOWLEDGE,                                                              \
     .required = true,                                                                             \
     .help = "What sets it off. A weapon hears the events of its own attacks, whatever fired "     \
             "them. Only Ember Tide has critical, and only Prism Storm has bomb.",                 \
     WHEN("do is set, or fire is set, or heal is above 0, or lend is set", "chance is above 0")},  \
        {.name = "do",                                                                             \
         .type = FIELD_LEVELS,                                                                     \
         .offset = offsetof(Trigger, effects),                                                     \
         .named = true,                                                                            \
         .desc = &(effect_desc),                                                                   \
         RANGE(1, MAX_EFFECTS),                                                                    \
         .knows = KNOWS_TARGET,                                                                    \
         .help = "Its effects, keyed by number or name, which happen in that order."},             \
        {REFERENCE(Trigger, fire, weapons),                                                        \
         .help = "Short for a fire effect, from where it happened."},                              \
        {FORMULA(Trigger, heal, 0, 1e9, 0), .unit = "health", .help = "Short for a heal effect."}, \
        {FIELD(Trigger, lend, GROUP), .desc = &(bonus_desc),                                       \
         .help = "Short for a buff effect with these stats.", WHEN("seconds is above 0")},         \
        {FORMULA(Trigger, seconds, 0, 3600, 0), .unit = "seconds",                                 \
         .help = "How long the stats in \"lend\" last.", WHEN("lend is set")},                     \
        {CONDITION(Trigger), .help = "It goes off only if this is true."},                         \
        {FORMULA(Trigger, chance, 0, 1, 1), .unit = "chance",                                      \
         .help = "The chance that it goes off."},                                                  \
        {FORMULA(Trigger, cooldown, 0, 3600, 0.1), .default_of = trigger_default_cooldown,         \
         .unit = "seconds",                                                                        \
         .help = "Time before it can go off again. The default is 0 with only \"do\", and "        \
                 "otherwise 0.1."},                                                                \
        {INTEGER(Trigger, times, 0, 1e9, 0),                                                       \
         .help = "How often it can go off in all; 0 for no limit."},                               \
        {FIELD(Trigger, per, CHOICE), .choices = PERS,                                             \
         .help = "Who has a cooldown and a count of times of their own.",                          \
         WHEN("cooldown is above 0, or times is above 0")},                                        \
        {FORMULA(Trigger, delay, 0, 3600, 0), .unit = "seconds",                                   \
         .help = "Time from going off to its effects."},                                           \
        {FORMULA(Trigger, every, 0, 86400, 0), .unit = "seconds",                                  \
         .help = "How often a timer goes off; 0 for once.", WHEN("on is timer")},                  \
        {FORMULA(Trigger, at, 0, 86400, UNSET), .unit = "seconds",                                 \
         .help = "When a timer first goes off, from its row's start. The default is the time in "  \
                 "\"every\".",                                                                     \
         WHEN("on is timer")},                                                                     \
    {                                                                                              \
        NUMBER(Trigger, after, 0, 3600, 0.5),                                                      \
            .unit = "seconds", .help = "How long the player must have stood.", WHEN("on is still") \
    }
