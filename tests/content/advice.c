/* Warnings about mods that load, but do not do what their authors meant. */
#include "support/loading.h"

#include "platform/locations.h"
#include "support/command.h"
#include "tide/tables/tables.h"

/* Loads the mods, which are JSON with single quotes, and returns their report. */
static const char *report_of_both(const char *first, const char *second) {
    const Mod mods[] = {{.path = "first.json", .text = json("%s", first)},
                        {.path = "second.json", .text = json("%s", second)}};
    const Content *content = load_mods(mods, COUNT_OF(mods));
    assert_true(content->usable);
    return content->report;
}

static const char *report_of(const char *mod) {
    return report_of_both(mod, "{}");
}

static void assert_one_warning(const char *report, const char *text) {
    assert_contains(report, ": warning: ");
    assert_contains(report, text);
    assert_string_equal(strchr(report, '\n'), "\n");
}

#define TIDE(table, rows) "{'tide': {'" table "': {" rows "}}}"
#define STORM(table, rows) "{'storm': {'" table "': {" rows "}}}"
#define NO_EFFECT ": this has no effect, since it applies only when "

static void a_value_that_has_no_effect_is_reported_with_its_condition(void **state) {
    const char *const cases[][2] = {
        {TIDE("weapons", "'ember_bolt': {'turn': 90}"),
         "first.json:1:38: warning: tide.weapons.ember_bolt.turn" NO_EFFECT "motion is homing"},
        {TIDE("weapons", "'lantern_ring': {'levels': {'3': {'pierce': 1}}}"),
         "levels.3.pierce" NO_EFFECT "shape is bolt or chain"},
        {TIDE("weapons", "'lantern_ring': {'triggers': {'1': {'on': 'expiry', 'heal': 1}}}"),
         "triggers.1.on: this has no effect, since this shape strikes at once"},
        {TIDE("weapons", "'tar_pool': {'triggers': {'1': {'on': 'hurt', 'heal': 1}}}"),
         "only a weapon that a player holds hears this event"},
        {TIDE("weapons", "'tar_pool': {'cooldown': 3}"), "cooldown" NO_EFFECT "a hero can hold it"},
        {TIDE("weapons", "'tar_pool': {'levels': {'9': {'damage': 1}}}"), "at that level"},
        {TIDE("weapons", "'foe_spit': {'damage': 50}"), "damage" NO_EFFECT "a hero can fire it"},
        {TIDE("weapons", "'sunlance': {'levels': {'2': {'damage': 1, 'size': 1}}}"),
         "sunlance.levels" NO_EFFECT "a hero can fire it above level 1"},
        {TIDE("weapons", "'beacon': {'spins': true}"), "spins" NO_EFFECT "shape is bolt"},
        {TIDE("heroes",
              "'warden': {'triggers': {'2': {'on': 'still', 'lend': {'might': 1, 'area': 1}}}}"),
         "triggers.2.lend" NO_EFFECT "seconds is above 0"},
        {TIDE("charms", "'waders': {'triggers': {'1': {'on': 'hit'}}}"),
         NO_EFFECT "do is set, or fire is set"},
        {TIDE("foes", "'sodden': {'charge': {'speed': 9, 'range': 9}}"),
         "sodden.charge" NO_EFFECT "movement is charge"},
        {TIDE("foes", "'cairn': {'attacks': {'1': {'count': 9}}}"),
         "count" NO_EFFECT "summon is set"},
        {TIDE("foes", "'pincer_2': {'health': 9}"), "more than another foe's phase"},
        {TIDE("formations", "'noose': {'size': 9}"), "layout is cluster, wall or around"},
        {TIDE("stages", "'marsh': {'obstacles': null, 'obstacle_chance': 1}"), "obstacles is set"},
        {TIDE("pickups", "'coin': {'stats': {'luck': 1}}"), "effect is blessing"},
        {TIDE("feats", "'new': {'measure': 'wins', 'foe': 'fry'}"), "measure is kills"},
        {TIDE("rules", "'rescue_reach': 0, 'rescue_time': 9"), "rescue_reach is above 0"},
        {STORM("foes", "'seeker': {'pull': 9}"), "behaviour is hole"},
        {STORM("guns", "'corona': {'lasts': 9}"), "next is set"},
        {STORM("guns", "'storm': {'turn': 9}"), "motion is homing"},
        {STORM("modes", "'evolved': {'stats': {'speed': 1, 'tag': 'fire'}}}, 'guns': {'storm': "
                        "{'tags': 'fire'}"),
         "stats.speed" NO_EFFECT "tag is not set"},
        {TIDE("weapons", "'new': {'shape': 'orbit', 'follows': true}"), "or a burst can fire it"},
        {STORM("formations", "'line': {'size': 9}"), "layout is cluster"},
        {STORM("director", "'evolved_1_calm': {'gate_rate': 1}"), "a mode with gates"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_warning(report_of(cases[i][0]), cases[i][1]);
}

static void a_value_that_applies_through_levels_stats_or_other_rows_is_not_reported(void **state) {
    const char *const mods[] = {
        TIDE("weapons", "'beacon': {'linger': 5, 'levels': {'8': {'burn': 1}}}"),
        TIDE("weapons", "'new': {'spread': 45}"),
        TIDE("weapons", "'foe_spit': {'damage': 50}, 'beacon': {'burst': 'foe_spit'}"),
        TIDE("weapons", "'unused': {'weight': 0, 'damage': 50, 'cooldown': 2}"),
        TIDE("weapons", "'base': {'turn': 90}, 'heir': {'like': 'base', 'motion': 'homing'}"),
        "{'tide': {'weapons': {'wisp_burst': {'levels': {'2': {'size': 9}}}},"
        " 'charms': {'waders': {'triggers': {'1': {'on': 'hurt', 'fire': 'wisp_burst'}}}}}}",
        "{'tide': {'weapons': {'marsh_spark': {'spread': 45}},"
        " 'foes': {'fry': {'explodes': 'marsh_spark'}}}}",
    };
    for (int i = 0; i < COUNT_OF(mods); i++) assert_string_equal(report_of(mods[i]), "");
    assert_string_equal(report_of_both(TIDE("weapons", "'ember_bolt': {'turn': 90}"),
                                       TIDE("weapons", "'ember_bolt': {'motion': 'homing'}")),
                        "");
}

static void default_inherited_and_left_over_values_are_not_reported(void **state) {
    const char *const mods[] = {
        TIDE("weapons", "'lantern_ring': {'turn': 0, 'interval': 0.5, 'speed': null}"),
        TIDE("foes", "'sodden': {'charge': {'windup': 0.7}}, 'knight': {'movement': 'chase'}"),
        TIDE("weapons", "'wisp_host': {'shape': 'aura'}"),
        TIDE("weapons", "'new': {'like': 'anchor', 'shape': 'aura'}"),
        TIDE("weapons", "'base': {'speed': 9}, 'heir': {'like': 'base', 'shape': 'aura'}"),
    };
    for (int i = 0; i < COUNT_OF(mods); i++) assert_string_equal(report_of(mods[i]), "");
}

static void a_value_is_reported_once_in_the_row_and_mod_that_wrote_it(void **state) {
    assert_one_warning(report_of_both(TIDE("weapons", "'base': {'turn': 9}, 'a': {'like': 'base'}"),
                                      TIDE("weapons", "'base': {'damage': 9}")),
                       "first.json:1:32: warning: tide.weapons.base.turn");
}

static void a_dump_is_reported_only_where_it_was_edited(void **state) {
    const Content *modded = shipped_content(json(
        TIDE("weapons", "'anchor': {'shape': 'aura'}, 'new': {'like': 'beacon', 'shape': 'arc'}")));
    const char *dump = dump_of(content_tables(modded, &TIDE_SCHEMA));
    assert_string_equal(load_mods(&(Mod){.path = "dump.json", .text = dump}, 1)->report, "");
    char *turn = strstr(strstr(strstr(dump, "\"ember_bolt\": {"), "\"triggers\""), "\"turn\": 0");
    *strchr(turn, '0') = '9';
    assert_one_warning(load_mods(&(Mod){.path = "dump.json", .text = dump}, 1)->report,
                       "tide.weapons.ember_bolt.turn");
}

static void a_copy_of_a_shipped_table_is_not_reported(void **state) {
    const Bytes *weapons =
        test_read(path_format("%s/tide/weapons.json", path_shipped("data").text).text);
    test_file("copy/tide/weapons.json", bytes_as_text(weapons));
    test_file("copy/mod.json", "{}");
    assert_string_equal(load_mods(&(Mod){.path = test_path("copy")}, 1)->report, "");
}

static void a_new_row_that_nothing_comes_of_is_reported(void **state) {
    const char *const cases[][2] = {
        {TIDE("stages", "'marsh2': {'like': 'marsh'}"),
         "tide.stages.marsh2: this stage has no waves"},
        {TIDE("waves", "'new': {'stage': 'marsh', 'foes': {'fry': 0}}"), "a weight above 0"},
        {TIDE("waves", "'new': {'stage': 'marsh', 'foes': {'fry': 1}, 'max_alive': 0}"),
         "max_alive"},
        {"{'tide': {'stages': {'marsh': {'boss': null}},"
         " 'waves': {'new': {'stage': 'marsh', 'foes': {'fry': 1}, 'from': 5000}}}}",
         "its stage ends at 1200 seconds"},
        {TIDE("sites", "'new': {'stage': 'marsh', 'pickups': {'coin': 0}}"), "a weight above 0"},
        {STORM("modes", "'new': {'name': 'New'}"), "storm.modes.new: this mode has no waves"},
        {STORM("director", "'new': {'mode': 'countdown', 'from': 500}"), "ends at 180 seconds"},
        {STORM("director", "'new': {'mode': 'evolved', 'from': 5, 'until': 5}"), "as it begins"},
        {STORM("director", "'new': {'mode': 'evolved'}"), "a weight above 0"},
        {"{'storm': {'modes': {'new': {'like': 'evolved'}}, 'director': {'new': {'mode': 'new'}}}}",
         "uses another's director rows"},
        {"{'storm': {'modes': {'new': {'like': 'waves'}},"
         " 'waves': {'new': {'mode': 'new', 'order': 1, 'groups': {'1': {'foe': 'ion'}}}}}}",
         "uses another's waves"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_warning(report_of(cases[i][0]), cases[i][1]);
    assert_string_equal(report_of(TIDE("stages", "'duel': {'boss': 'pincer', 'seconds': 0}")), "");
}

static void a_misspelt_id_is_reported_in_every_table_that_accepts_it(void **state) {
    const char *const cases[][2] = {
        {TIDE("weapons", "'ember_blot': {'damage': 500}"), "ember_bolt"},
        {TIDE("weapons", "'wisp_jarr': {'turn': 9, 'size': 9, 'speed': 9}"), "wisp_jar"},
        {TIDE("weapons", "'embr_blot': {'damage': 500}"), "ember_bolt"},
        {TIDE("heroes", "'wardn': {'health': 1}"), "warden"},
        {TIDE("charms", "'wadders': {'max_level': 1}"), "waders"},
        {TIDE("foes", "'soden': {'speed': 1}"), "sodden"},
        {TIDE("formations", "'nose': {'count': 1}"), "noose"},
        {TIDE("stages", "'marhs': {'seconds': 60}"), "marsh"},
        {TIDE("obstacles", "'colonade': {'count': 1}"), "colonnade"},
        {TIDE("pickups", "'gem-blue': {'value': 2}"), "gem_blue"},
        {TIDE("shop", "'armor': {'price': 1}"), "armour"},
        {STORM("modes", "'evolvd': {'lives': 1}"), "evolved"},
        {STORM("guns", "'twinn': {'barrels': {'1': {}}}"), "twin"},
        {STORM("foes", "'seker': {'speed': 1}"), "seeker"},
        {STORM("formations", "'spirall': {'size': 1}"), "spiral"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_warning(report_of(cases[i][0]), json("did you mean '%s'?", cases[i][1]));
    assert_one_warning(report_of_both(TIDE("charms", "'spur': {'name': 'Spur'}"),
                                      TIDE("charms", "'spurr': {'weight': 2}")),
                       "did you mean \"spur\"?");
}

static void a_row_that_is_meant_to_be_new_is_not_taken_for_a_misspelling(void **state) {
    const char *const mods[] = {
        TIDE("weapons", "'ember_volt': {'name': 'Ember Volt'}"),
        TIDE("weapons", "'ember_volt': {'like': 'ember_bolt'}"),
        TIDE("weapons", "'ember_volt': {'weight': 0}, 'beacon': {'burst': 'ember_volt'}"),
        TIDE("weapons", "'ember_bolt2': {'damage': 1}, 'ember_bolt_2': {'damage': 1}"),
        TIDE("weapons", "'ember_ball': {'damage': 1, 'size': 1, 'speed': 1}"),
        TIDE("weapons", "'zap_a': {'damage': 1}, 'zap_b': {'damage': 2}"),
        TIDE("dangers", "'9': {'health': 9}"),
        TIDE("scenery", "'marsh_mass': {'stage': 'marsh'}"),
    };
    for (int i = 0; i < COUNT_OF(mods); i++) assert_string_equal(report_of(mods[i]), "");
}

static void a_patch_on_a_row_that_another_mod_removed_is_reported(void **state) {
    const char *patch = TIDE("shop", "'might': {'price': 1}"),
               *removal = TIDE("shop", "'might': null");
    const char *warning = "second.json:1:20: warning: tide.shop.might: an earlier mod removed";
    assert_one_warning(report_of_both(removal, patch), warning);
    assert_one_warning(report_of_both("{'replaces': 'tide.shop'}", patch), warning);
    assert_string_equal(report_of_both(patch, removal), "");
    assert_string_equal(report_of_both(removal, TIDE("shop", "'might': {'name': 'Might'}")), "");
    assert_string_equal(
        report_of("{'replaces': 'tide.shop', 'tide': {'shop': {'might': {'price': 1}}}}"), "");
}

static void a_refused_mod_leaves_no_trace_in_the_advice_on_others(void **state) {
    const Mod mods[] = {{.path = "a",
                         .text = json(TIDE("shop", "'new': {'price': -1, 'order': 1}")),
                         .installed = true},
                        {.path = "b", .text = json(TIDE("shop", "'new': {'price': 1}"))}};
    const Content *content = load_mods(mods, COUNT_OF(mods));
    assert_true(mod_is_refused(&content->mods[0]));
    assert_string_equal(content->mods[1].report, "");
}

static void a_plus_sign_sets_the_value_and_is_reported_unless_the_field_adds(void **state) {
    const Content *content = load_mods(
        &(Mod){.path = "m", .text = json(TIDE("heroes", "'warden': {'health': ' +20'}"))}, 1);
    const TideTables *tables = content_tables(content, &TIDE_SCHEMA).rows;
    assert_near(
        tables->heroes.rows[table_find(TIDE_SCHEMA.desc, tables, "heroes", "warden")].health, 20,
        0);
    assert_one_warning(content->report, "\"+20\" sets the value to 20, and does not add to it");
    assert_one_warning(report_of(TIDE("foes", "'fry': {'drops': {'coin': '+0.5'}}")), "drops.coin");
    assert_one_warning(report_of(STORM("rules", "'lattice': {'rows': '+5'}")), "lattice.rows");
    assert_string_equal(
        report_of(TIDE("weapons", "'beacon': {'name': '+1', 'levels': {'2': {'damage': '+5'}}}")),
        "");
    assert_string_equal(report_of(TIDE("heroes", "'warden': {'stats': {'might': '+0.1'}}")), "");
}

static void the_schema_says_when_a_field_applies(void **state) {
    assert_contains(TIDESTORM("schema").out,
                    "\"shape is bolt or beam; and motion is homing or pet, or shape is beam\"");
}

RUN_TESTS(TEST(a_value_that_has_no_effect_is_reported_with_its_condition),
          TEST(a_value_that_applies_through_levels_stats_or_other_rows_is_not_reported),
          TEST(default_inherited_and_left_over_values_are_not_reported),
          TEST(a_value_is_reported_once_in_the_row_and_mod_that_wrote_it),
          TEST(a_dump_is_reported_only_where_it_was_edited),
          TEST(a_copy_of_a_shipped_table_is_not_reported),
          TEST(a_new_row_that_nothing_comes_of_is_reported),
          TEST(a_misspelt_id_is_reported_in_every_table_that_accepts_it),
          TEST(a_row_that_is_meant_to_be_new_is_not_taken_for_a_misspelling),
          TEST(a_patch_on_a_row_that_another_mod_removed_is_reported),
          TEST(a_refused_mod_leaves_no_trace_in_the_advice_on_others),
          TEST(a_plus_sign_sets_the_value_and_is_reported_unless_the_field_adds),
          TEST(the_schema_says_when_a_field_applies))
