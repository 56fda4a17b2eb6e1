#include "mechanics/tables/trigger_advice.h"

#include "mechanics/tables/survey.h"
#include "sim/clock.h"

/* A weapon hears these only from an attack that has a body. */
enum {
    BODY_EVENTS =
        EVENT_BIT(ON_EXPIRY) | EVENT_BIT(ON_LAUNCH) | EVENT_BIT(ON_TIMER) | EVENT_BIT(ON_WALL)
};
/* These are raised only for what a player deals. */
enum { PLAYERS_BLOW_EVENTS = EVENT_BIT(ON_KILL) | EVENT_BIT(ON_CRITICAL) | EVENT_BIT(ON_STATUS) };

EventSources event_sources_find(const RuleGame *game) {
    return (EventSources){game->has_outer_walls || survey_has_walls(game->book),
                          survey_has_zones(game->book), rulebook_has_effect(game->book, DO_DASH)};
}

/* Returns NULL unless it is a weapon's trigger. A wildcard's is meant for whichever weapons it
 * suits. */
static const WeaponUse *weapon_of(const RuleGame *game, const TablePart *part) {
    static const WeaponUse ANY = {
        .held = true, .by_player = true, .by_foe = true, .has_body = true, .meets_walls = true};
    if (strcmp(part->table->name, game->weapons) != 0) return NULL;
    return part_has_from_wildcard(part, "on") ? &ANY : &game->uses[part->row];
}

const WeaponUse *attack_of_trigger(const RuleGame *game, const TablePart *part) {
    const TriggerEvent on = ((const Trigger *)part->values)->on;
    const bool is_weapon = strcmp(part->table->name, game->weapons) == 0;
    return is_weapon && EVENT_BIT(on) & ATTACK_EVENTS && game->uses[part->row].has_body
               ? &game->uses[part->row]
               : NULL;
}

/* An attack with no body is held by whatever fired it. On fire there is none yet. */
static Participants participants_of_attack(TriggerEvent on, const WeaponUse *weapon) {
    const bool is_about_body = EVENT_BIT(on) & BODY_EVENTS;
    const bool has_foe = !is_about_body && (on != ON_FIRE || weapon->by_foe);
    return (Participants){.self = is_about_body ? KIND_ATTACK : KIND_BODY | KIND_WORLD,
                          .has_foe = has_foe,
                          .has_attack = weapon->has_body && on != ON_FIRE && on != ON_STATUS,
                          .has_owner = true,
                          .other = (has_foe ? KIND_FOE : 0) | (weapon->by_foe ? KIND_PLAYER : 0)};
}

Participants participants_of_trigger(const RuleGame *game, const TablePart *part) {
    const TriggerEvent on = ((const Trigger *)part->values)->on;
    const WeaponUse *weapon = weapon_of(game, part);
    if (weapon && EVENT_BIT(on) & ATTACK_EVENTS) return participants_of_attack(on, weapon);
    Participants who = {.self =
                            weapon ? KIND_PLAYER : part->field->knows & (KIND_BODY | KIND_WORLD)};
    const bool is_status = who.self == (KIND_PLAYER | KIND_FOE),
               is_own_end = is_status && on == ON_EXPIRY;
    if (is_status && !is_own_end && !(EVENT_BIT(on) & FOE_EVENTS)) who.self = KIND_PLAYER;
    /* A player's death is raised with the blow that caused it. */
    const bool has_blow = (EVENT_KNOWLEDGE[on] & KNOWS_ATTACK && !is_own_end) ||
                          (on == ON_DEATH && who.self & KIND_PLAYER);
    who.has_foe = EVENT_KNOWLEDGE[on] & KNOWS_FOE || who.self & KIND_FOE;
    who.has_attack = has_blow && on != ON_FIRE;
    who.has_owner = has_blow || who.self & KIND_FOE;
    who.other = (who.has_foe ? KIND_FOE : 0) | (who.self == KIND_PLAYER ? 0 : KIND_PLAYER);
    return who;
}

static ShortString list_events(unsigned events) {
    ShortString list = {{0}};
    for (int on = 0; TRIGGER_EVENTS[on]; on++) {
        if (!(events & EVENT_BIT(on))) continue;
        events &= ~EVENT_BIT(on);
        list = short_string("%.200s%s%.20s", list.text,
                            !*list.text ? ""
                            : events    ? ", "
                                        : " or ",
                            TRIGGER_EVENTS[on]);
    }
    return list;
}

/* Returns why the weapon's trigger never goes off, with the mend, or NULL. */
static const char *explain_for_weapon(const RuleGame *game, const WeaponUse *weapon,
                                      const Trigger *trigger) {
    const unsigned event = EVENT_BIT(trigger->on);
    if (!(event & ATTACK_EVENTS))
        return weapon->held ? NULL
                            : "only a weapon that a player holds hears this event, and none can "
                              "hold this one; move the trigger to a row that a player holds";
    if (event & BODY_EVENTS && !weapon->has_body)
        return "this shape strikes at once, and leaves no attack to hear this event; use fire or "
               "hit, or make it a bolt, orbit, zone or beam";
    if (trigger->on == ON_WALL && !weapon->meets_walls) return game->how_to_meet_walls;
    if (weapon->by_player) return NULL;
    if (event & PLAYERS_BLOW_EVENTS)
        return "only foes fire this weapon, and their attacks never raise this event; use hit";
    return trigger->effects.count || !trigger_has_shorthand(trigger)
               ? NULL
               : "only foes fire this weapon, and \"fire\", \"heal\" and \"lend\" act for a "
                 "player; write the effects under \"do\"";
}

static const char *explain_missing_source(EventSources sources, TriggerEvent on) {
    if (on == ON_WALL && !sources.walls)
        return "there are no walls, and obstacles do not count; add a wall or bounds under "
               "\"geometry\", or a wall effect";
    if (on == ON_ENTER && !sources.zones)
        return "there is no zone to enter; add one under \"geometry\", or a field effect";
    return on == ON_DASH && !sources.dashes ? "nothing dashes; add a dash effect" : NULL;
}

/* A time that is a step rounded down, such as 0.016, plainly means every step. */
static void advise_on_period(const RuleGame *game, const TablePart *part) {
    const Number every = ((const Trigger *)part->values)->every;
    const int steps_a_second = game->tick_hz * ((MOTION_HZ + game->tick_hz - 1) / game->tick_hz);
    if (!every.formula && every.value > 0 && every.value * (float)steps_a_second < 0.9f)
        part_warn(part, "every",
                  "a timer goes off at most once a step, which is %d times a second; write \"1 / "
                  "%d\", and give its effects a \"repeat\" to act more often",
                  steps_a_second, steps_a_second);
}

/* part_warn gives a value only its first warning. */
void advise_on_trigger(const RuleGame *game, EventSources sources, const TablePart *part) {
    const Trigger *trigger = part->values;
    const TriggerEvent on = trigger->on;
    if (!(game->events & EVENT_BIT(on)))
        part_warn(part, "on", NO_EFFECT "this game has no %s event; use %s", TRIGGER_EVENTS[on],
                  list_events(part->field->events & game->events).text);
    if (!(part->field->events & EVENT_BIT(on)))
        part_warn(part, "on", NO_EFFECT "a row of %s never hears %s; use %s", part->table->name,
                  TRIGGER_EVENTS[on], list_events(part->field->events & game->events).text);

    const WeaponUse *weapon = weapon_of(game, part);
    const char *reason = weapon ? explain_for_weapon(game, weapon, trigger) : NULL;
    /* A weapon's attack may meet the edge of the view, where there is no wall. */
    if (!reason && !(weapon && on == ON_WALL)) reason = explain_missing_source(sources, on);
    if (reason) part_warn(part, "on", NO_EFFECT "%s", reason);

    if (on == ON_TIMER && !number_is_set(trigger->every) && !number_is_given(trigger->at))
        part_warn(part, "on",
                  "this timer goes off only once, at the start; add \"every\" to repeat it, or "
                  "\"at\" to say when");
    if (on == ON_TIMER) advise_on_period(game, part);
    if (trigger->per == PER_FOE && !participants_of_trigger(game, part).has_foe)
        part_warn(part, "per", NO_EFFECT "there is no foe on %s; remove it", TRIGGER_EVENTS[on]);
}
