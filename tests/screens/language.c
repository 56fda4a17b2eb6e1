#include "support/window.h"

#include "app/preferences.h"
#include "screens/gallery.h"
#include "screens/registry.h"
#include "support/command.h"
#include "tables/dump.h"
#include "tables/json.h"

static const Content *load_language(const char *text) {
    test_file("mod/mod.json", "{}");
    test_file("mod/lang/xx.json", text);
    return load_mods(&(Mod){.path = test_path("mod")}, 1);
}

static App *open_with_translation(const char *text) {
    const Recipe recipe = load_language(text)->recipe;
    App *app = open_app_with_profile("{}");
    app_close_screens(app);
    content_destroy(app_swap_content(app, content_load(&recipe)));
    while (strcmp(app->phrasebook.language.text, "xx") != 0) preferences_step_language(app, 1);
    return app;
}

static void placeholders_go_by_name_and_what_is_missing_stays_in_english(void **state) {
    App *app = open_with_translation(
        json("{'Level {level} + {charm}': '{charm} на уровне {level}', "
             "'lamp oil': 'Масло', 'wave {count}': 'волна {count}', 'Resume': ''}"));
    assert_string_equal(say(&app->ui, "Level {level} + {charm}", "8", "Lamp Oil").text,
                        "Масло на уровне 8");
    assert_string_equal(say(&app->ui, "WAVE {count}", "3").text, "ВОЛНА 3");
    assert_string_equal(say(&app->ui, "Evolves with {charm}", "Lamp Oil").text,
                        "Evolves with Масло");
    assert_string_equal(canvas_translate(app->ui.canvas, "Resume"), "Resume");
    restart(app);
    assert_string_equal(canvas_translate(app->ui.canvas, "LAMP OIL"), "МАСЛО");
    while (strcmp(app->phrasebook.language.text, "en") != 0) preferences_step_language(app, -1);
    assert_string_equal(canvas_translate(app->ui.canvas, "Lamp Oil"), "Lamp Oil");
}

static void a_faulty_phrase_is_a_warning_and_braces_are_harmless(void **state) {
    const char *text = json("{'{count} coins': '{cuont} Münzen',\n'Buy': 7, 'Back': '{ %%s }{'}");
    const Content *content = load_language(text);
    assert_true(content->usable);
    assert_contains(content->report,
                    "xx.json:1:2: warning: {count} coins: the English has no {cuont}");
    assert_contains(content->report, "xx.json:2:1: warning: buy: expected text");
    App *app = open_with_translation(text);
    assert_string_equal(say(&app->ui, "{count} coins", "5").text, "5 coins");
    assert_string_equal(say(&app->ui, "Back").text, "{ %s }{");
}

static void a_cosmetic_mod_leaves_the_tables_standard(void **state) {
    test_file("mod/tide/heroes.json", json("{'warden': {'name': 'Wärter', 'sprite': 'coin'}}"));
    const Content *content = load_language(json("{'The Diver': 'Die Taucherin'}"));
    assert_string_equal(content->report, "");
    for (int game = 0; game < GAME_COUNT; game++)
        assert_true(tables_are_standard(GAMES[game], tables_hash(content->games[game])));
}

/* Returns a fake translation of every phrase that `tidestorm phrases` lists, in which each letter
 * outside braces is Cyrillic. */
static const char *made_up_language(void) {
    cJSON *phrases = cJSON_Parse(TIDESTORM("phrases").out);
    Bytes text = {0};
    for (cJSON *phrase = phrases->child; phrase; phrase = phrase->next) {
        bytes_truncate(&text, 0);
        bool in_braces = false;
        for (const char *letter = phrase->string; *letter; letter++) {
            in_braces = *letter == '{' || (in_braces && *letter != '}');
            bytes_print(&text,
                        !in_braces && SDL_isalpha(*letter & 0x7F) && *letter > 0 ? "ж" : "%c",
                        *letter);
        }
        cJSON_SetValuestring(phrase, bytes_as_text(&text));
    }
    char *printed = cJSON_Print(phrases);
    const char *kept = arena_copy_text(test_arena(), printed);
    cJSON_free(printed);
    cJSON_Delete(phrases);
    bytes_release(&text);
    return kept;
}

typedef struct Spy {
    const Phrasebook *book;
    Bytes english;
} Spy;

/* A translator that logs any text that is still English after translation. English is taken to be
 * three or more Latin letters in a row that start with a capital or are followed by a space, which
 * key names, ids, codes and units do not have. */
static const char *spy_on(const void *context, const char *phrase) {
    Spy *spy = (Spy *)context;
    const char *shown = phrasebook_find(spy->book, phrase);
    for (const char *at = shown; *at && !strpbrk(shown, "{-/="); at++) {
        const size_t letters = strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
        if (letters < 3 || (*at >= 'a' && at[letters] != ' ')) continue;
        bytes_print(&spy->english, "%s\n", shown);
        break;
    }
    return shown;
}

static void a_full_translation_leaves_no_english_on_any_screen(void **state) {
    App *app = open_with_translation(made_up_language());
    Spy spy = {&app->phrasebook};
    app->ui.canvas->translator = (Translator){spy_on, &spy};
    Bytes names = {0};
    gallery_list(&names);
    for (char *name = strtok((char *)names.data, "\n"); name; name = strtok(NULL, "\n")) {
        assert_true(gallery_open(app, name, 20, ANY_ERROR));
        app_update(app, 0);
        scenes_top(&app->scenes)->age = 2;
        app_render(app);
    }

    assert_string_equal(bytes_as_text(&spy.english), "");
    app->ui.canvas->translator.context = &(Spy){.book = &(Phrasebook){.phrases.count = 0}};
    app_render(app);
    Spy *blind = (Spy *)app->ui.canvas->translator.context;
    assert_true(blind->english.size > 0);
    bytes_release(&blind->english);
    bytes_release(&names);
    app->ui.canvas->translator = (Translator){0};
}

static void phrases_prints_what_is_translated_so_far(void **state) {
    load_language(json("{'RESUME': 'Weiter'}"));
    const CommandResult ran = TIDESTORM("phrases", "--mod", test_path("mod"), "--language", "XX");
    assert_contains(ran.out, "\"Resume\": \"Weiter\",\n");
    assert_contains(ran.out, "\"The Drowned Marsh\": \"\",\n");
    assert_contains(TIDESTORM("phrases", "--language", "xx").err, "no mod has a lang/xx.json");
}

static void a_reworded_phrase_uses_the_old_translation_until_it_has_its_own(void **state) {
    App *app = open_with_translation(json("{'Rub out': 'Löschen', 'Play something else': 'Alt', "
                                          "'Choose another run': 'Neu'}"));
    assert_string_equal(canvas_translate(app->ui.canvas, "Erase"), "Löschen");
    assert_string_equal(canvas_translate(app->ui.canvas, "Choose another run"), "Neu");
}

static const char *description_in(App *app, const char *table, const char *id) {
    const Tables tables = content_tables(app->content, GAMES[0]->schema);
    const Field *field = desc_field(tables.schema->desc, table);
    const void *row =
        field_row(field, tables.rows, table_find(tables.schema->desc, tables.rows, table, id));
    const FilledText filled = ui_fill_quotes(
        &app->ui, tables, row, field_text(desc_field(field->desc, "description"), row), NULL);
    return arena_copy_text(test_arena(), canvas_translate(app->ui.canvas, filled.text));
}

static void a_description_with_quotes_takes_a_new_translation_or_an_old_one(void **state) {
    App *app = open_with_translation(
        json("{'{stats.might:+%%} might': 'Macht {stats.might:%%}', 'Ten coins.': 'Zehn.', "
             "'Reach level 15.': 'Stufe 15.', 'Reach level 50.': 'Stufe 50.'}"));
    assert_string_equal(description_in(app, "pickups", "shrine_might"), "Macht 10%");
    assert_string_equal(description_in(app, "pickups", "purse"), "Zehn.");
    assert_string_equal(description_in(app, "feats", "quick_study"), "Stufe 15.");
    assert_contains(load_language(json("{'{stats.might:+%%} might': '{stats.macht:%%}'}"))->report,
                    "the English has no {stats.macht}");
}

RUN_TESTS(TEST(a_description_with_quotes_takes_a_new_translation_or_an_old_one),
          TEST(placeholders_go_by_name_and_what_is_missing_stays_in_english),
          TEST(a_faulty_phrase_is_a_warning_and_braces_are_harmless),
          TEST(a_cosmetic_mod_leaves_the_tables_standard),
          TEST(a_full_translation_leaves_no_english_on_any_screen),
          TEST(phrases_prints_what_is_translated_so_far),
          TEST(a_reworded_phrase_uses_the_old_translation_until_it_has_its_own))
