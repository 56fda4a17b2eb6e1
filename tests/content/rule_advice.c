/* Warnings about triggers, effects, tags and rows that load but do nothing. Each must be given, and
 * must not be given for the nearest thing that works. */
#include "support/loading.h"

#include "storm/tables.h"
#include "support/toy_game.h"
#include "tide/tables/tables.h"

/* These small games keep the tests apart from the shipped rows. */
static const char BASE[] =
    "{'replaces': ['tide.heroes', 'tide.weapons', 'tide.charms', 'tide.relics', 'tide.evolutions',"
    "  'tide.foes', 'tide.waves', 'tide.stages', 'tide.pickups', 'tide.feats', 'tide.statuses', "
    "  'tide.counters', 'tide.dangers', 'storm.modes', 'storm.guns', 'storm.foes', 'storm.ships', "
    "'storm.arenas', "
    "  'storm.pickups', 'storm.statuses', 'storm.counters', 'storm.director', 'storm.waves'],"
    "'tide': {'rules': {'first_hero': 'hero', 'first_stage': 'field'},"
    "  'heroes': {'hero': {'weapon': 'bolt'}}, 'charms': {'boot': {}}, 'stages': {'field': {}},"
    "  'weapons': {'bolt': {'tags': 'fire'}, 'aura': {'shape': 'aura'}, 'spit': {'weight': 0}},"
    "  'foes': {'crab': {'attacks': {'1': {'weapon': 'spit'}}}}, 'pickups': {'gem': {'effect': "
    "'xp'}},"
    "  'waves': {'crabs': {'stage': 'field', 'foes': {'crab': 1}}}},"
    "'storm': {'rules': {'first_mode': 'mode'}, 'modes': {'mode': {'gun': 'pea'}},"
    "  'guns': {'pea': {'barrels': {'1': {}}}}, 'foes': {'mote': {}},"
    "  'director': {'motes': {'mode': 'mode', 'foes': {'mote': 1}}}}}";

static const Content *load_both(const char *first, const char *second) {
    const Mod mods[] = {{.path = "base.json", .text = json("%s", BASE)},
                        {.path = "first.json", .text = json("%s", first)},
                        {.path = "second.json", .text = json("%s", second)}};
    const Content *content = load_mods(mods, COUNT_OF(mods));
    assert_string_equal(content->usable ? "" : content->report, "");
    return content;
}

/* A mod, and text from its only warning, or NULL if it must have none. */
typedef struct Case {
    const char *mod, *warning;
} Case;

static void check_cases(const Case *cases, int count) {
    for (const Case *one = cases; one < cases + count; one++) {
        const char *report = load_both(one->mod, "{}")->report;
        if (!one->warning) {
            assert_string_equal(report, "");
            continue;
        }
        assert_contains(report, json("%s", one->warning));
        assert_contains(report, "first.json:1:");
        assert_string_equal(strchr(report, '\n'), "\n");
    }
}

#define CHECK(...) check_cases((const Case[]){__VA_ARGS__}, COUNT_OF(((const Case[]){__VA_ARGS__})))

#define TIDE(tables) "{'tide': {" tables "}}"
#define STORM(tables) "{'storm': {" tables "}}"
#define ROW(table, id, fields) "'" table "': {'" id "': {" fields "}}"
#define ON(event, effect)                                                                          \
    "'triggers': {'t': {'on': " event ", 'do': {'1': {'effect': " effect "}}}}"
#define HERO(fields) ROW("heroes", "hero", fields)
#define BOLT(fields) ROW("weapons", "bolt", fields)
#define CRAB(fields) ROW("foes", "crab", fields)
#define FIELD_WITH(fields) ROW("stages", "field", fields)
#define MODE(fields) ROW("modes", "mode", fields)
#define TIMER "'timer', 'every': 1"
/* json() turns each single quote into a double one, so a formula's are escaped. */
#define QUOTED(word) "(\\u0027" word "\\u0027)"
#define MIGHT(formula) "'stats': {'might': '" formula "'}"

static void a_trigger_that_its_row_never_hears_is_reported(void **state) {
    CHECK(
        {TIDE(CRAB(ON("'kill'", "'heal'"))),
         "t.on: this has no effect, since a row of foes never hears kill; use hit, hurt,"},
        {TIDE(ROW("pickups", "gem", ON("'hit'", "'heal'"))), "never hears hit; use pickup\n"},
        {TIDE(HERO(ON("'bomb'", "'heal'"))), "this game has no bomb event"},
        {STORM(MODE(ON("'critical'", "'heal'"))), "this game has no critical event"},
        {TIDE(ROW("weapons", "aura", ON(TIMER, "'heal'"))), "this shape strikes at once"},
        {TIDE(ROW("weapons", "spit", ON("'level_up'", "'heal'"))), "none can hold this one"},
        {TIDE(ROW("weapons", "spit", ON("'kill'", "'heal'"))), "only foes fire this weapon"},
        {TIDE(ROW("weapons", "spit", "'triggers': {'t': {'on': 'hit', 'heal': 1}}")), "under 'do'"},
        {TIDE(ROW("weapons", "spit", ON("'hit'", "'heal'"))), NULL},
        {TIDE(FIELD_WITH(ON("'death'", "'heal'"))), NULL},
        {TIDE(HERO(ON("'spawn'", "'damage'"))), NULL});
}

static void an_event_that_nothing_causes_is_reported(void **state) {
    CHECK({TIDE(HERO(ON("'wall'", "'heal'"))), "there are no walls"},
          {TIDE(HERO(ON("'wall'", "'heal'")) "," FIELD_WITH("'geometry': {'a': {'radius': 9}}")),
           NULL},
          {STORM(MODE(ON("'wall'", "'heal'"))), NULL},
          {TIDE(BOLT(ON("'wall'", "'heal'"))), "its attacks meet no wall"},
          {TIDE(BOLT("'edge': 'bounce'," ON("'wall'", "'heal'"))), NULL},
          {TIDE(BOLT("'walls': 'bounce'")), "walls: this has no effect"},
          {TIDE(BOLT("'walls': 'bounce', 'edge': 'bounce'")), NULL},
          {STORM(ROW("guns", "pea", "'motion': 'orbit'," ON("'wall'", "'heal'"))), "an orbit"},
          {TIDE(CRAB(ON("'enter'", "'heal'"))), "there is no zone"},
          {TIDE(CRAB(ON("'enter'", "'heal'")) "," HERO(
               ON("'hurt'", "'field', 'shape': {'radius': 9}"))),
           NULL},
          {TIDE(HERO(ON("'dash'", "'heal'"))), "nothing dashes"},
          {TIDE(HERO(ON("'dash'", "'heal'")) "," BOLT(ON("'ability'", "'dash', 'amount': 99"))),
           NULL});
}

static void a_trigger_with_no_action_or_no_time_is_reported(void **state) {
    CHECK(
        {TIDE(HERO("'triggers': {'t': {'on': 'hit', 'do': {}}}")), "do is set"},
        {TIDE(HERO(ON("'timer'", "'heal'"))), "add 'every'"},
        {TIDE(HERO(ON("'timer', 'at': 0", "'heal'"))), NULL},
        {TIDE(HERO(ON("'hit', 'per': 'foe'", "'heal'"))), "cooldown is above 0"},
        {TIDE(HERO(ON("'still', 'per': 'foe', 'times': 1", "'heal'"))), "there is no foe on still"},
        {TIDE(HERO(ON("'hit', 'per': 'foe', 'times': 1", "'heal'"))), NULL});
}

static void an_effect_that_lacks_a_part_is_reported(void **state) {
    CHECK({TIDE(HERO(ON("'hit'", "'fire'"))),
           "do.1.effect: this has no effect, since it names no weapon"},
          {STORM(MODE(ON("'hit'", "'fire'"))), "names no gun"},
          {TIDE(HERO(ON("'hit'", "'spawn'"))), "names no foe"},
          {TIDE(CRAB(ON("'hurt'", "'transform'"))), "names no foe"},
          {TIDE(HERO(ON("'hit'", "'drop'"))), "names no pickup"},
          {STORM(MODE(ON("'hit'", "'drop'"))), NULL},
          {TIDE(HERO(ON("'hit'", "'status'"))), "names no status"},
          {TIDE(HERO(ON("'hit'", "'status', 'status': 'burn'"))), NULL},
          {TIDE(HERO(ON("'hit'", "'counter'"))), "names no counter"},
          {TIDE(HERO(ON("'hit'", "'announce'"))), "names no text"},
          {TIDE(HERO(ON("'hit'", "'buff', 'seconds': 1"))), "changes no stat"},
          {TIDE(HERO(ON("'hit'", "'push'"))), "only 1 unit"},
          {TIDE(HERO(ON("'hit'", "'grant'"))), "add 'charm', 'relic', 'weapon' or 'resource'"},
          {STORM(MODE(ON("'hit'", "'grant'"))), "add 'gun' or 'resource'"},
          {TIDE(HERO(ON("'hit'", "'grant', 'charm': 'boot'"))), NULL});
}

static void a_shape_with_no_size_is_reported(void **state) {
    CHECK({TIDE(HERO(ON("'hit'", "'wall'"))), "its shape has no size"},
          {TIDE(HERO(ON("'hit'", "'field', 'shape': {'width': 9}"))), "its shape has no size"},
          {TIDE(HERO(ON("'hit'", "'wall', 'shape': {'width': 9}"))), NULL},
          {TIDE(FIELD_WITH("'geometry': {'a': {'x': 9}}")), "geometry.a: this shape has no size"},
          {TIDE(FIELD_WITH("'geometry': {'a': {'kind': 'bounds', 'width': 9}}")), "no size"},
          {TIDE(FIELD_WITH("'geometry': {'a': {'kind': 'bounds', 'radius': 'time'}}")), NULL});
}

static void an_effect_with_no_possible_target_is_reported(void **state) {
    CHECK({TIDE(HERO(ON("'hurt'", "'block'"))), "use 'on': 'before_hurt'"},
          {TIDE(HERO(ON("'before_hurt', 'delay': 1", "'block'"))), "before the delay ends"},
          {TIDE(HERO(ON("'before_hurt'", "'block'"))), NULL},
          {TIDE(HERO(ON(TIMER, "'damage'"))),
           "its target is 'other', and this row has none on timer"},
          {TIDE(BOLT(ON(TIMER, "'damage'"))), "its target is 'other'"},
          {TIDE(ROW("weapons", "spit", ON(TIMER, "'damage'"))), NULL},
          {TIDE(CRAB(ON(TIMER, "'damage'"))), NULL},
          {TIDE(HERO(ON("'hit'", "'boost'"))), "no damage to boost on hit"},
          {TIDE(HERO(ON("'before_hit'", "'boost'"))), NULL},
          {TIDE(HERO(ON("'hit'", "'recharge', 'of': 'fier'"))), "no row has the id or tag 'fier'"},
          {TIDE(HERO(ON("'hit'", "'recharge', 'of': 'fire'"))), NULL},
          {TIDE(BOLT(ON("'launch'", "'heal', 'to': 'foe'"))), "do.1.to: this has no effect"},
          {TIDE(HERO(ON("'level_up'", "'heal', 'to': 'owner'"))), "its target is 'owner'"},
          {TIDE(BOLT(ON("'expiry'", "'heal', 'to': 'owner'"))), NULL},
          {TIDE(HERO(ON("'still'", "'change'"))), "its target is 'attack'"},
          {TIDE(BOLT(ON("'fire'", "'change'"))), "use 'on': 'launch'"},
          {TIDE(ROW("weapons", "aura", ON("'hit'", "'change'"))), "its target is 'attack'"},
          {TIDE(HERO(ON("'hit'", "'change', 'to': 'foe'"))), "change acts only on an attack"},
          {TIDE(HERO(ON("'hit'", "'change'"))), NULL},
          {TIDE(HERO(ON("'hit'", "'transform', 'foe': 'crab'"))), "transform acts only on a foe"},
          {TIDE(HERO(ON("'hit'", "'transform', 'foe': 'crab', 'to': 'other'"))), NULL},
          {STORM(MODE(ON("'start'", "'teleport'"))), "and 'self' is never that here"},
          {TIDE(HERO(ON("'still'", "'drop', 'pickup': 'gem', 'from': 'foe'"))), "do.1.from"});
}

static void a_word_that_nothing_has_or_sets_is_reported_with_a_suggestion(void **state) {
    CHECK({TIDE(HERO(MIGHT("1 + count" QUOTED("fier")))),
           ":1:61: warning: tide.heroes.hero.stats.might: this counts as 0, since no item has the "
           "tag 'fier'; did you mean 'fire'?"},
          {TIDE(HERO(MIGHT("count" QUOTED("fire")))), NULL},
          {TIDE(HERO("'tags': 'old'," MIGHT("count" QUOTED("old")))), "add it to an item"},
          {TIDE(HERO("'stats': {'might': 1, 'tag': 'fier'}")), "did you mean 'fire'?"},
          {STORM(MODE("'stats': {'might': 1, 'tag': 'fire'}")), "no gun has the tag"},
          {TIDE(HERO("'stats': {'might': 1, 'tag': 'fire'}")), NULL},
          {TIDE(HERO(ON("'hit', 'if': 'foe.is" QUOTED("carb") "'", "'heal'"))),
           "did you mean 'crab'?"},
          {TIDE(HERO(ON("'hurt', 'if': 'event.is" QUOTED("touch") "'", "'heal'"))), NULL},
          {TIDE(HERO(ON("'hurt', 'if': 'foe.is" QUOTED("touch") "'", "'heal'"))),
           "nothing has the id or tag"},
          {TIDE(HERO(MIGHT("inside" QUOTED("lake")))), "no shape has the name or tag"},
          {TIDE(HERO(MIGHT("inside" QUOTED("lake")) "," ON(
               "'hurt'", "'field', 'shape': {'radius': 9, 'tags': 'lake'}"))),
           NULL},
          {TIDE(HERO(
               MIGHT("counter" QUOTED("combi")) "," ON("'hit'", "'counter', 'counter': 'combo'"))),
           "did you mean 'combo'?"},
          {TIDE(HERO(MIGHT("counter" QUOTED("luck"))) "," ROW("counters", "luck", "'start': 1")),
           NULL});
}

static void a_status_or_a_pickup_that_cannot_act_as_written_is_reported(void **state) {
#define GIVES(status) HERO(ON("'hit'", "'status', 'status': '" status "'")) ","
#define DROPS(pickup) ROW("foes", "mote", "'drops': {'" pickup "': 1}") ","
    CHECK({TIDE(GIVES("burn") ROW("statuses", "burn", "'damage': 9")), "give this row another id"},
          {TIDE(GIVES("hex") ROW("statuses", "hex", "'side': 'foes'")),
           "hex.side: this has no effect"},
          {TIDE(GIVES("hex") ROW("statuses", "hex", "'side': 'party'")), NULL},
          {TIDE(ROW("pickups", "pill", ON("'pickup'", "'heal'"))), "write 'effect': 'none'"},
          {TIDE(ROW("pickups", "pill", "'effect': 'xp'," ON("'pickup'", "'heal'"))), NULL},
          {TIDE(ROW("pickups", "pill", "'effect': 'none'")), "taking it does nothing"},
          {STORM(DROPS("pill") ROW("pickups", "pill", "")), "taking it does nothing"},
          {STORM(DROPS("pill") ROW("pickups", "pill", "") "," MODE(
               ON("'pickup', 'if': 'event.is" QUOTED("pill") "'", "'heal'"))),
           NULL});
}

static void a_constant_that_cannot_be_met_is_reported(void **state) {
    CHECK({TIDE(HERO(MIGHT("5000 + 1"))),
           "this comes to 5001, which is out of range and counts as 1000; use -1000 to 1000"},
          {TIDE(ROW("weapons", "*", "'damage': '1 - 2'")), "comes to -1"},
          {TIDE(HERO(MIGHT("999 + 1"))), NULL}, {TIDE(HERO(MIGHT("5000 - time"))), NULL},
          {TIDE(HERO(ON("'timer', 'every': 0.001", "'heal'"))), "which is 60 times a second"},
          {TIDE(HERO(ON("'timer', 'every': 0.016", "'heal'"))), NULL},
          {TIDE(HERO(ON("'timer', 'every': '1 / 60'", "'heal'"))), NULL},
          {STORM("'rules': {'tick_hz': 120}," MODE(ON("'timer', 'every': 0.01", "'heal'"))), NULL});
}

static void a_buff_that_seems_meant_for_a_foe_is_reported(void **state) {
#define BUFF "'buff', 'stats': {'speed': 1}"
    CHECK({TIDE(CRAB(ON("'hurt'", BUFF))), "give the foe a status with 'speed'"},
          {TIDE(CRAB(ON("'hurt'", BUFF ", 'to': 'hero'"))), NULL},
          {TIDE(HERO(ON("'hit'", BUFF ", 'to': 'foe'"))), "do.1.to: this buff goes to a player"},
          {STORM(MODE(ON("'spawn'", BUFF))), "write 'to': 'ship' if you mean it"},
          {TIDE(FIELD_WITH(ON(TIMER, BUFF))), "the nearest player alone"},
          {TIDE(FIELD_WITH(ON("'kill'", BUFF))), NULL}, {TIDE(BOLT(ON("'hit'", BUFF))), NULL});
}

static void a_counter_that_is_read_on_another_holder_is_reported(void **state) {
#define COUNTS(more) ON("'hit'", "'counter', 'counter': 'k'" more)
#define K "counter" QUOTED("k")
#define HEALS_BY(formula) ROW("charms", "boot", ON("'hit'", "'heal', 'amount': '" formula "'"))
    CHECK(
        {TIDE(BOLT("'damage': '" K "'," COUNTS(""))), "changed only on each attack as it ends"},
        {STORM(ROW("guns", "pea", "'damage': '" K "'," COUNTS(""))), "'to': 'ship'"},
        {TIDE(BOLT("'damage': '" K "'") "," HERO(COUNTS(""))), "changed only on a player"},
        {TIDE(BOLT("'amount': '1 + " K "'") "," HERO(COUNTS(""))), NULL},
        {TIDE(ROW("weapons", "aura", "'damage': '" K "'") "," HERO(COUNTS(""))), NULL},
        {TIDE(BOLT("'pierce': 3, 'damage': '" K "'," COUNTS(""))), NULL},
        {TIDE(BOLT("'damage': 'hero." K "'," COUNTS(", 'to': 'hero'"))), NULL},
        {TIDE(BOLT(COUNTS("")) "," HERO(MIGHT(K))), "hero.stats.might: this never sees a change"},
        {TIDE(BOLT(COUNTS("")) "," HERO(MIGHT(K)) "," ROW("counters", "k", "'party': true")), NULL},
        {TIDE(ROW("weapons", "aura", COUNTS("")) "," HERO(MIGHT(K))), NULL},
        {TIDE(BOLT(COUNTS("")) "," HEALS_BY("attack." K)), NULL},
        {TIDE(HERO(COUNTS(", 'to': 'foe'")) "," HEALS_BY(K)), "changed only on a foe"},
        {TIDE(HERO(COUNTS(", 'to': 'foe'")) "," HEALS_BY("foe." K)), NULL},
        {TIDE(HERO(COUNTS("")) "," FIELD_WITH(MIGHT(K))), "changed only on a player"},
        {TIDE(HERO(COUNTS(", 'to': 'world'")) "," FIELD_WITH(MIGHT(K))), NULL});
}

static void a_filter_that_is_the_same_for_every_target_is_reported(void **state) {
#define HITS_ALL(to, fields) TIDE(HERO(ON("'hit'", "'push', 'amount': 9, 'to': '" to "'," fields)))
    CHECK({HITS_ALL("foes", "'if': 'not foe.boss'"), "do.1.if: this is the same for every target"},
          {HITS_ALL("foes", "'limit': 1, 'by': 'foe.health'"), "do.1.by: this is the same"},
          {HITS_ALL("attacks", "'if': 'attack.hostile'"), "only one attack"},
          {HITS_ALL("party", "'if': 'hero.health < 9'"), "only one hero"},
          {HITS_ALL("foes", "'if': 'target.health < foe.health'"), NULL},
          {HITS_ALL("foes", "'if': 'random() < foe.elite'"), NULL},
          {HITS_ALL("party", "'if': 'foe.boss and hero.coins > 9'"), NULL},
          {HITS_ALL("foe", "'if': 'not foe.boss'"), NULL});
}

static void a_status_that_is_given_in_vain_is_reported(void **state) {
#define DOSE(fields) HERO(ON("'hit'", "'status'," fields))
#define HEX(fields) "," ROW("statuses", "hex", fields)
#define STRONG_HEX DOSE("'status': 'hex', 'strength': 3")
    CHECK({TIDE(DOSE("'status': 'hex'") HEX(MIGHT("-0.5"))), "only foes are given this status"},
          {TIDE(DOSE("'status': 'hex', 'to': 'self'") HEX(MIGHT("-0.5"))), NULL},
          {TIDE(CRAB(ON("'hit'", "'status', 'status': 'hex'")) HEX(MIGHT("-0.5"))), NULL},
          {TIDE(HERO(ON("'hit'", "'field', 'shape': {'radius': 9, 'status': 'hex'}"))
                    HEX(MIGHT("1"))),
           "only foes are given"},
          {TIDE(FIELD_WITH("'geometry': {'a': {'kind': 'zone', 'radius': 9, 'status': 'hex'}}")
                    HEX(MIGHT("1"))),
           NULL},
          {TIDE(DOSE("'status': 'slow', 'amount': 0.3")), "amount: this counts as 0"},
          {TIDE(DOSE("'status': 'burn', 'amount': -1.5")), "this counts as -1,"},
          {TIDE(DOSE("'status': 'burn', 'amount': -0.5")), "this counts as 0,"},
          {TIDE(DOSE("'status': 'slow'")), "stops its target dead"},
          {TIDE(DOSE("'status': 'slow', 'strength': 1")), NULL},
          {TIDE(DOSE("'status': 'slow', 'amount': -1")), NULL},
          {TIDE(STRONG_HEX HEX("'damage': 'time'")), "multiply that formula by strength"},
          {TIDE(STRONG_HEX HEX("'damage': 'time * strength'")), NULL},
          {TIDE(STRONG_HEX HEX("'damage': 'time', 'speed': -0.1")), NULL},
          {TIDE(STRONG_HEX HEX("'damage': 2")), NULL});
}

static void a_change_that_the_weapons_formula_undoes_is_reported(void **state) {
#define SETS(property) ON(TIMER, "'change', 'set': '" property "', 'amount': 9")
    CHECK({TIDE(BOLT("'damage': 'attack.age'," SETS("damage"))), "this is undone within a step"},
          {STORM(ROW("guns", "pea", "'size': '1 + attack.age'," SETS("radius"))),
           "'size' is worked out"},
          {TIDE(BOLT("'damage': 'attack.age'," SETS("speed"))), NULL},
          {TIDE(BOLT("'damage': 'attack.number'," SETS("damage"))), NULL});
}

static void a_stat_that_reads_itself_is_reported(void **state) {
    CHECK({TIDE(HERO(MIGHT("stat.might"))), "might: this stat reads itself"},
          {TIDE(HERO("'stats': {'health': '-0.5 * hero.max_health'}")), "write hero.base_health"},
          {TIDE(HERO("'stats': {'speed': 'self.speed / 999'}")), "speed: this stat reads itself"},
          {TIDE(HERO("'stats': {'health': '-0.5 * hero.base_health'}")), NULL},
          {TIDE(HERO(MIGHT("stat.area + hero.max_health / 999"))), NULL},
          {TIDE(HERO("'stats': {'tag': 'fire', 'might': 'stat.might'}")), NULL},
          {TIDE(HERO(ON("'hit'", "'buff', 'seconds': 1," MIGHT("stat.might")))), NULL});
}

static void a_new_row_that_nothing_uses_is_reported(void **state) {
    CHECK(
        {TIDE(ROW("relics", "idol", "'weight': 0")),
         "relics.idol: this has no effect, since nothing uses"},
        {TIDE(ROW("relics", "idol", "'weight': 0") "," HERO("'relics': {'idol': 1}")), NULL},
        {TIDE(ROW("statuses", "hex", "")), "name it in a status effect"},
        {TIDE(ROW("foes", "ghost", ON("'death'", "'spawn', 'foe': 'ghost'"))), "of a wave"},
        {TIDE(
             "'foes': {'model': {}, 'ghost': {'like': 'Model'}, 'crab': {'splits_into': 'ghost'}}"),
         NULL},
        {TIDE(ROW("counters", "combos",
                  "'party': true") "," HERO(ON("'hit'", "'counter', 'counter': 'combo'"))),
         "did you mean 'combo'?"},
        {STORM(ROW("dashes", "hop", "")), "as a ship"},
        {STORM(ROW("arenas", "oval", "")), "as a mode"},
        {STORM(ROW("foes", "ghost", "")), "in a director row"},
        {STORM(ROW("arenas", "oval", "") "," MODE("'arena': 'oval'")), NULL});
    assert_string_equal(
        load_both(TIDE(ROW("relics", "idol", "'weight': 0")), TIDE(HERO("'relics': {'idol': 1}")))
            ->report,
        "");
}

#define EVOLUTION(id, fields) "'" id "': {'weapon': 'bolt', 'into': 'sun'" fields "}"
#define EVOLUTIONS(rows) "'weapons': {'sun': {}, 'rare': {'weight': 0}}, 'evolutions': {" rows "}"

static void an_evolution_that_cannot_be_earned_or_offered_is_reported(void **state) {
#define THREE EVOLUTION("a", "") "," EVOLUTION("b", "") "," EVOLUTION("c", "") ","
#define NEEDS_RARE EVOLUTIONS(EVOLUTION("a", ", 'extra_weapons': {'rare': 1}"))
    CHECK({TIDE(EVOLUTIONS(THREE EVOLUTION("d", ""))), "more than 3 evolutions"},
          {TIDE(EVOLUTIONS(THREE EVOLUTION("d", ", 'if': 'time > 9'"))), NULL},
          {TIDE(EVOLUTIONS(EVOLUTION("a", ", 'extra_weapons': {'bolt': 1}"))),
           "the weapon that evolves"},
          {TIDE(EVOLUTIONS(EVOLUTION("a", ", 'extra_weapons': {'sun': 1}"))), "nobody can reach"},
          {TIDE(NEEDS_RARE), "a.extra_weapons: nobody can reach this evolution"},
          {TIDE(NEEDS_RARE "," HERO(ON("'level_up'", "'grant', 'weapon': 'rare'"))), NULL},
          {TIDE(EVOLUTIONS(EVOLUTION("a", ", 'charms': {'boot': 1}")) "," ROW("charms", "boot",
                                                                              "'weight': 0")),
           "a.charms: nobody can reach"});
}

static void a_copied_or_wildcard_value_is_reported_once_and_only_if_it_suits_no_row(void **state) {
    CHECK({TIDE("'charms': {'a': {" ON("'hit'", "'fire'") "}, 'b': {'like': 'a'}}"), "charms.a."},
          {TIDE(ROW("weapons", "*", ON("'hit'", "'fire'"))), "names no weapon"},
          {TIDE(ROW("weapons", "*", ON("'expiry'", "'change'"))), NULL});
}

static void deleting_a_row_drops_only_the_effects_that_need_it(void **state) {
    const Content *content =
        load_both(TIDE(HERO("'triggers': {'t': {'on': 'hit', 'do': {'1': {'effect': 'fire', "
                            "'weapon': 'aura'}, '2': {'effect': 'heal'}}}}")),
                  TIDE("'weapons': {'aura': null}"));
    assert_contains(content->report,
                    "triggers.t.do.1: dropped, since \"aura\" is no longer in weapons");
    assert_string_equal(strchr(content->report, '\n'), "\n");
    const Tables tables = content_tables(content, &TIDE_SCHEMA);
    assert_string_equal(dumped_value(tables, "heroes.hero.triggers.t.do.1"), "absent");
    assert_string_equal(dumped_value(tables, "heroes.hero.triggers.t.do.2.amount"), "1");
}

static void deleting_a_status_leaves_the_zone_that_gave_it(void **state) {
    const Content *content =
        load_both(STORM(ROW("statuses", "hex", "") "," MODE(
                      ON("'start'", "'field', 'shape': {'radius': 9, 'status': 'hex'}"))),
                  STORM("'statuses': {'hex': null}"));
    assert_contains(content->report, "do.1.shape.status: dropped");
    assert_string_equal(dumped_value(content_tables(content, &STORM_SCHEMA),
                                     "modes.mode.triggers.t.do.1.shape.radius"),
                        "9");
}

static void deleting_an_ingredient_drops_the_evolution_and_does_not_cheapen_it(void **state) {
    const Content *content =
        load_both(TIDE(EVOLUTIONS(EVOLUTION("a", ", 'extra_weapons': {'aura': 1}"))),
                  TIDE("'weapons': {'aura': null}"));
    assert_contains(content->report, "tide.evolutions.a: dropped");
    assert_string_equal(dumped_value(content_tables(content, &TIDE_SCHEMA), "evolutions.a"),
                        "absent");
}

static void the_shipped_tables_deserve_no_warning(void **state) {
    assert_string_equal(shipped_content("{}")->report, "");
}

static void a_swarm_or_a_spread_that_can_do_nothing_is_reported(void **state) {
    CHECK(
        {TIDE(FIELD_WITH(ON(TIMER, "'surge'"))), "it has no foes; name a 'foe'"},
        {TIDE(FIELD_WITH(ON(TIMER, "'surge', 'foe': 'crab'"))), NULL},
        {TIDE(FIELD_WITH(ON(TIMER, "'surge', 'ribbon': {'gather': 200}"))), NULL},
        {TIDE(CRAB(ON("'start'", "'body', 'foe': 'crab'"))), "its ribbon is a single point"},
        {TIDE(CRAB(ON("'start'", "'body', 'foe': 'crab', 'ribbon': {'length': 90, 'vital': 1}"))),
         NULL},
        {TIDE(FIELD_WITH(ON(TIMER, "'body', 'foe': 'crab', 'ribbon': {'length': 90, 'vital': 1}"))),
         "its 'vital' has no effect"},
        {TIDE(FIELD_WITH("'geometry': {'z': {'kind': 'zone', 'radius': 90, 'crush': 1}}")),
         "flow is set"},
        {TIDE(FIELD_WITH("'crowd': {'drag': 2}")), "momentum is set"},
        {TIDE(BOLT(ON("'hit'", "'status', 'status': 's'")) "," ROW(
             "statuses", "s", "'spread': {'generations': 2, 'through': 's'}")),
         "passes only to foes that have it already"});
}

RUN_TESTS(TEST(a_trigger_that_its_row_never_hears_is_reported),
          TEST(an_event_that_nothing_causes_is_reported),
          TEST(a_trigger_with_no_action_or_no_time_is_reported),
          TEST(an_effect_that_lacks_a_part_is_reported), TEST(a_shape_with_no_size_is_reported),
          TEST(an_effect_with_no_possible_target_is_reported),
          TEST(a_word_that_nothing_has_or_sets_is_reported_with_a_suggestion),
          TEST(a_status_or_a_pickup_that_cannot_act_as_written_is_reported),
          TEST(a_constant_that_cannot_be_met_is_reported),
          TEST(a_buff_that_seems_meant_for_a_foe_is_reported),
          TEST(a_counter_that_is_read_on_another_holder_is_reported),
          TEST(a_filter_that_is_the_same_for_every_target_is_reported),
          TEST(a_status_that_is_given_in_vain_is_reported),
          TEST(a_change_that_the_weapons_formula_undoes_is_reported),
          TEST(a_stat_that_reads_itself_is_reported), TEST(a_new_row_that_nothing_uses_is_reported),
          TEST(an_evolution_that_cannot_be_earned_or_offered_is_reported),
          TEST(a_copied_or_wildcard_value_is_reported_once_and_only_if_it_suits_no_row),
          TEST(deleting_a_row_drops_only_the_effects_that_need_it),
          TEST(deleting_a_status_leaves_the_zone_that_gave_it),
          TEST(deleting_an_ingredient_drops_the_evolution_and_does_not_cheapen_it),
          TEST(the_shipped_tables_deserve_no_warning),
          TEST(a_swarm_or_a_spread_that_can_do_nothing_is_reported))
