/* A mistake in a formula is an error at its own line and column, with a way to mend it. */
#include "support/mods.h"
#include "support/storm_world.h"
#include "support/tide_world.h"
#include "tables/formula_parser.h"

/* Like json, but a backquote becomes the single quote that a formula puts round an id. */
static const char *with_ids(const char *text) {
    char *copy = arena_copy_text(test_arena(), json("%s", text));
    for (char *at = copy; (at = strchr(at, '`'));) *at = '\'';
    return copy;
}

typedef struct Mistake {
    const char *marked; /* The formula, with @ before the place of the error. */
    const char *advice;
} Mistake;

static void check_mistakes(const Schema *schema, unsigned knows, const Mistake *mistakes) {
    const Tables tables =
        schema == &TIDE_SCHEMA
            ? load_tables(schema, tide_base(), json("{'tide': {'charms': {'purse': {}}}}"))
            : load_tables(schema, storm_base(), "{}");
    const FormulaSite site = {schema->vocabulary, schema->desc, tables.rows, knows};
    for (; mistakes->marked; mistakes++) {
        const char *marked = mistakes->marked;
        const int offset = (int)strcspn(marked, "@");
        const ShortString text = short_string("%.*s%s", offset, marked, marked + offset + 1);
        const Compiled compiled = formula_compile(text.text, &site, test_arena());
        const FormulaProblem *problem = compiled.formula ? &compiled.missing_row : &compiled.error;
        assert_contains(problem->error.message, mistakes->advice);
        assert_string_equal(
            short_string("%.*s@%s", problem->offset, text.text, text.text + problem->offset).text,
            marked);
    }
}
#define MISTAKES_IN(schema, knows, ...)                                                            \
    check_mistakes(&(schema), knows, (const Mistake[]){__VA_ARGS__, {0}})
#define MISTAKES(...) MISTAKES_IN(TIDE_SCHEMA, ITEM_KNOWS, __VA_ARGS__)

static void a_sign_from_another_language_is_translated(void **state) {
    MISTAKES({"1 @&& 2", "write \"and\""}, {"1 @|| 2", "write \"or\""},
             {"@!hero.moving", "write \"not\""}, {"level @= 2", "write =="},
             {"level @=== 2", "write =="}, {"level @!== 2", "write !="}, {"1 @<> 2", "write !="},
             {"1 @=> 2", "write >="}, {"level @^ 2", "write pow(a, b)"},
             {"level @** 2", "write pow(a, b)"}, {"level @// 2", "write floor(a / b)"},
             {"level @? 1 : 2", "write if(test, a, b)"}, {"1 @if level else 2", "if(test, a, b)"},
             {"if @level then 1", "if(test, a, b)"}, {"5 @mod 2", "write %"},
             {"@=1+2", "does not begin with ="}, {"2 * @[1]", "use round brackets"},
             {"min(1@; 2)", "put a comma"}, {"@$level", "no $; delete it"});
}

static void a_character_from_a_word_processor_is_named(void **state) {
    MISTAKES({"has(@‘purse’)", "use a straight quote"}, {"has(@“purse”)", "use a straight quote"},
             {"2 @× 3", "write *"}, {"2 @– 3", "plain minus sign"}, {"2 @≥ 3", "write >="},
             {"2@\xC2\xA0+ 3", "no-break space"}, {"90@°", "U+00B0; delete it"});
}

static void a_number_is_written_as_in_json(void **state) {
    MISTAKES({"1@,5", "use a decimal point"}, {"2 * (1@,5)", "use a decimal point"},
             {"2@x", "put one such as *"}, {"2@(3)", "put one such as *"},
             {"@1.2.3", "write one such as 2.5"}, {"1 + @1e19", "use at most 1e18"},
             {"1 + @1e999", "use at most 1e18"}, {"time @.x", "this dot joins nothing"});
}

static void a_percentage_is_not_taken_for_a_remainder(void **state) {
    const char *advice = "0.25 for 25%";
    MISTAKES({"50@%", advice}, {"50 @%", advice}, {"50@% * level", advice}, {"(50@%)", advice},
             {"100@% - level", advice}, {"10@% hero.health", advice}, {"10@% of time", advice},
             {"time %@", "remove the operator"});
}

static void a_missing_or_extra_part_is_pointed_at(void **state) {
    MISTAKES({"@", "the formula is empty"}, {"@  ", "the formula is empty"},
             {"1 +@", "add one, or remove the operator"}, {"1 + @* 2", "remove the operator"},
             {"1 and @or 2", "remove the operator"}, {"(1 + 2@", "close each bracket"},
             {"1 + 2@)", "no bracket is open"}, {"(@)", "remove the brackets"},
             {"1 < 2 @< 3", "write a < b and b < c"}, {"1 + @not 0", "in brackets"},
             {"hero.health@()", "takes no arguments"});
}

static void a_wrong_call_is_shown_the_right_one(void **state) {
    MISTAKES({"1 + @min(1)", "min has 1 argument here; write min(a, b)"},
             {"@floor(1,5)", "write floor(a)"}, {"@clamp(1, 2)", "write clamp(a, low, high)"},
             {"@if(1, 2)", "write if(test, a, b)"}, {"@if(1, 2, 3, 4)", "write if(test, a, b)"},
             {"@abs()", "write abs(a)"}, {"min(1,@)", "remove the comma"},
             {"min(1 @2)", "expected a comma"}, {"max(1, 2@", "write max(a, b)"},
             {"sin @30", "write sin(degrees)"}, {"foes_within@", "foes_within(200)"});
    MISTAKES_IN(TIDE_SCHEMA, KNOWS_EVENT, {"@random(1, 2, 3)", "random(low, high)"});
}

static void an_id_needs_quotes_and_a_call(void **state) {
    MISTAKES({"has(@charms.purse)", "has('charms.purse')"}, {"has @'purse'", "has('purse')"},
             {"has(@)", "has('name')"}, {"has('purse'@, 'x')", "expected \")\""},
             {"has(@'purse)", "not closed; add '"}, {"@'purse'", "an id goes in a call"},
             {"count(@'')", "is not a name"}, {"counter(@'a b')", "is not a name"},
             {"count(@'tags.fire')", "write 'fire'"});
}

static void a_misspelt_row_is_offered_the_nearest(void **state) {
    MISTAKES({"1 + has(@'purs')", "did you mean \"purse\"?"},
             {"has(@'charm.purse')", "did you mean \"charms.purse\"?"},
             {"has(@'weapons.purse')", "did you mean \"charms.purse\"?"},
             {"stacks(@'brun')", "no status \"brun\"; did you mean \"burn\"?"},
             {"stacks(@'purse')", "there is no status"},
             {"has(@'zzzzzz') + has('yyyyyy')", "add it to the tables"});
}

#define MEANT(name) "did you mean \"" name "\"?"

static void a_wrong_name_is_offered_the_right_one(void **state) {
    MISTAKES({"1 + @hero.helth", MEANT("hero.health")}, {"@heor.health", MEANT("hero.health")},
             {"@hero.hp", MEANT("hero.health")}, {"@Player.HP", MEANT("hero.health")},
             {"@player.health", MEANT("hero.health")}, {"@health", MEANT("hero.health")},
             {"@hero_health", MEANT("hero.health")}, {"@hero.maxHealth", MEANT("hero.max_health")},
             {"@enemy.health", MEANT("foe.health")}, {"@stats.might", MEANT("stat.might")},
             {"@might", MEANT("stat.might")}, {"@hero.stats.might", MEANT("stat.might")},
             {"@math.floor(1)", MEANT("floor")}, {"@flor(1)", MEANT("floor")},
             {"@hero.kills", MEANT("kills")}, {"@ture", MEANT("true")},
             {"@ship.x", MEANT("hero.x")});
    MISTAKES_IN(STORM_SCHEMA, ITEM_KNOWS, {"@player.x", MEANT("ship.x")});
}

static void a_suggestion_prefers_a_name_that_is_known_there(void **state) {
    MISTAKES_IN(TIDE_SCHEMA, WEAPON_KNOWS, {"@damage", MEANT("attack.damage")});
    MISTAKES_IN(TIDE_SCHEMA, FOE_KNOWS, {"@damage", MEANT("foe.damage")});
}

static void a_name_with_no_near_one_is_shown_what_there_is(void **state) {
    MISTAKES({"@hero.boss", "\"hero.\" may be followed by x, y, facing"},
             {"@hero", "coins, still, weapons, charms"}, {"@stat.zzz", "followed by might, area"},
             {"@foe.xp", "\"foe.\" may be followed by"}, {"@pi", "docs/rules.md lists the names"});
}

/* Returns what is said of a mod's "tide" object. */
static const char *said_of(const char *tide) {
    const char *mod = with_ids(json("{'tide': {%s}}", tide));
    return try_tables(&TIDE_SCHEMA, tide_base(), mod, strlen(mod)).problems;
}

static const char *said_of_stat(const char *formula) {
    return said_of(json("'charms': {'a': {'stats': {'might': '%s'}}}", formula));
}

static const char *said_of_trigger(const char *fields) {
    return said_of(json("'charms': {'a': {'triggers': {'t': {%s}}}}", fields));
}

static void a_name_is_refused_where_it_means_nothing(void **state) {
    assert_contains(said_of_stat("foe.health"), "means nothing here: there is no foe here; use");
    assert_contains(said_of_stat("attack.age"), "there is no attack here; use");
    assert_contains(said_of_stat("event.amount"), "there is no event here; use");
    assert_contains(said_of_stat("age"), "nothing here has an age; use");
    assert_string_equal(said_of_trigger("'on': 'hit', 'if': 'foe.boss', 'heal': 1"), "");
    assert_contains(said_of_trigger("'on': 'timer', 'if': 'foe.boss'"), "there is no foe here");
    assert_contains(said_of_trigger("'on': 'hit', 'if': 'target.x'"), "there is no target here");
    assert_contains(
        said_of_trigger("'on': 'timer', 'do': {'1': {'effect': 'damage', 'amount': 'foe.x'}}"),
        "write \"target\"");
    MISTAKES_IN(TIDE_SCHEMA, WORLD_KNOWS, {"@level", "this row has no level; use"},
                {"@self.health", "here \"self.\" may be followed by x, y, is"},
                {"@stacks('burn')", MEANT("hero.stacks")});
}

static void random_is_allowed_only_in_triggers_and_effects(void **state) {
    const char *refusal = "cannot be random; use it in a trigger or its effects";
    assert_contains(said_of_stat("if(0, random(), 1)"), refusal);
    assert_contains(said_of("'weapons': {'a': {'damage': 'random(1, 9)'}}"), refusal);
    assert_contains(said_of("'statuses': {'a': {'damage': 'random'}}"), refusal);
    assert_contains(
        said_of("'waves': {'a': {'stage': 'field', 'foes': {'post': 1}, 'rate': 'random(9)'}}"),
        refusal);
    assert_string_equal(said_of_trigger("'on': 'hit', 'if': 'random() < 0.5', 'chance': 'random',"
                                        "'do': {'1': {'effect': 'heal', 'amount': 'random(9)'}}"),
                        "");
}

static void a_field_that_takes_no_formula_says_so(void **state) {
    assert_contains(said_of("'foes': {'post': {'radius': '2 * time'}}"),
                    "this field cannot be a formula");
}

/* Returns a mod whose second line is the formula's string, with its opening quote in column 1. */
static const char *mod_with_formula(const char *string) {
    return with_ids(json("{'tide': {'charms': {'purse': {'stats': {'might':\n%s}}}}}", string));
}

static const char *report_of(const char *mod) {
    return load_mods(&(Mod){.path = "mod.json", .text = mod}, 1)->report;
}

static void the_column_counts_the_characters_in_the_file(void **state) {
    const char *const cases[][2] = {
        {"'1 + tiem'", "mod.json:2:6: error: tide.charms.purse.stats.might: unknown name"},
        {"\t '1 +'", "mod.json:2:7: error"},
        {"'1\\t+\\n tiem'", "mod.json:2:9: error"},
        {"'\\u0031 \\/ \\u0074iem'", "mod.json:2:12: error"},
        {"'count(\\'fire\\') + tiem'", "mod.json:2:20: error"},
        {"/* é€😀 */ '1 + tiem'", "mod.json:2:16: error"},
        {"'has(`é😀`) + tiem'", "mod.json:2:14: error"},
        {"'has(`\\ud83d\\ude00`) + tiem'", "mod.json:2:24: error"},
        {"\r\n\r\n '1 + tiem'", "mod.json:4:7: error"},
        {"{'add': '1 + tiem'}", "mod.json:2:14: error"},
        {"{'add': '1\\t+ tiem', 'times': 'time'}", "mod.json:2:15: error"},
        {"{'add': 'time', 'times': '1 + tiem'}", "mod.json:2:31: error"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(report_of(mod_with_formula(cases[i][0])), cases[i][1]);
}

static void an_error_in_a_zip_names_the_file_inside_it(void **state) {
    const char *table = json("{'purse': {'stats': {'might':\r\n'1 + tiem'}}}");
    assert_refused(load_path(ZIP("mod.json", "{}", "tide/charms.json", table)),
                   "tide/charms.json:2:6: error");
}

static void an_inherited_mistake_is_shown_where_it_was_written(void **state) {
    const char *copied = report_of(json("{'tide': {'charms': {'a': {'like': 'b'}, 'b': {'stats': {"
                                        "'might':\n'1\\t+ tiem'}}}}}"));
    assert_contains(copied, "mod.json:2:7: error: tide.charms.a.stats.might");
    assert_contains(copied, "mod.json:2:7: error: tide.charms.b.stats.might");
    assert_contains(report_of(json("{'tide': {'charms': {'*': {'stats': {'might':\n"
                                   "'1\\t+ tiem'}}}}}")),
                    "mod.json:2:7: error: tide.charms.");
}

static void a_row_that_a_mod_names_must_exist(void **state) {
    const Mod mod = {.path = "mod.json", .text = mod_with_formula("'2 * has(`charms.prse`)'")};
    assert_refused(load_mods(&mod, 1),
                   "mod.json:2:10: error: tide.charms.purse.stats.might: there is no row "
                   "\"charms.prse\"; did you mean \"charms.purse\"?");
}

static void a_misspelt_row_of_a_large_table_is_offered_a_neighbour(void **state) {
    const char *rows = "";
    for (int i = 0; i < 300; i++) rows = json("%s'c%03d_lamp': {},", rows, i);
    for (int i = 0; i < 300; i += 299)
        assert_contains(
            said_of(
                json("'charms': {%s 'c150': {'stats': {'might': 'has(`c%03d_lmap`)'}}}", rows, i)),
            json(MEANT("c%03d_lamp"), i));
}

static void a_row_that_a_later_mod_deletes_counts_as_absent(void **state) {
    const Mod mods[] = {
        {.path = "first.json",
         .text = with_ids("{'tide': {'charms': {'lamp2': {'name': 'Lamp'}, 'purse': {'stats': {"
                          "'might':\n'has(`charms.lamp2`)'}}}}}")},
        {.path = "second.json", .text = json("{'tide': {'charms': {'lamp2': null}}}")}};
    const Content *content = load_mods(mods, 2);
    assert_warned(content, "first.json:2:6: warning: tide.charms.purse.stats.might: this counts "
                           "as 0, since there is no row \"charms.lamp2\"");
}

RUN_TESTS(TEST(a_sign_from_another_language_is_translated),
          TEST(a_character_from_a_word_processor_is_named), TEST(a_number_is_written_as_in_json),
          TEST(a_percentage_is_not_taken_for_a_remainder),
          TEST(a_missing_or_extra_part_is_pointed_at), TEST(a_wrong_call_is_shown_the_right_one),
          TEST(an_id_needs_quotes_and_a_call), TEST(a_misspelt_row_is_offered_the_nearest),
          TEST(a_wrong_name_is_offered_the_right_one),
          TEST(a_suggestion_prefers_a_name_that_is_known_there),
          TEST(a_name_with_no_near_one_is_shown_what_there_is),
          TEST(a_name_is_refused_where_it_means_nothing),
          TEST(random_is_allowed_only_in_triggers_and_effects),
          TEST(a_field_that_takes_no_formula_says_so),
          TEST(the_column_counts_the_characters_in_the_file),
          TEST(an_error_in_a_zip_names_the_file_inside_it),
          TEST(an_inherited_mistake_is_shown_where_it_was_written),
          TEST(a_row_that_a_mod_names_must_exist),
          TEST(a_misspelt_row_of_a_large_table_is_offered_a_neighbour),
          TEST(a_row_that_a_later_mod_deletes_counts_as_absent))
