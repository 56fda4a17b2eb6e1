/* The shipped translations: each is complete, can be drawn, and fits the screens. */
#include "support/window.h"

#include "app/preferences.h"
#include "base/utf8.h"
#include "content/phrase_list.h"
#include "screens/gallery.h"
#include "screens/registry.h"
#include "screens/tide/game_ui.h"
#include "screens/tide/parts/browser.h"
#include "tables/quotes.h"

static const char *const LANGUAGES[] = {"de", "es", "ru", "zh"};

typedef struct Review {
    App *app;
    Bytes faults;
} Review;

static void switch_to(App *app, const char *language) {
    app->options.language = language;
    preferences_apply(app);
}

static void note(Review *review, const char *fault, const char *phrase) {
    const char *line = json("%s: %s: ", review->app->phrasebook.language.text, fault);
    if (!strstr(bytes_as_text(&review->faults), short_string("%s%s", line, phrase).text))
        bytes_print(&review->faults, "%s%s\n", line, phrase);
}

static void assert_no_faults(Review *review) {
    fputs(bytes_as_text(&review->faults), stderr);
    const size_t size = review->faults.size;
    bytes_release(&review->faults);
    assert_int_equal(size, 0);
}

/* A placeholder has the form of a quote too. */
static bool has_all_placeholders(const char *text, const char *of) {
    size_t length;
    for (const char *open = of; (open = quote_find(open, &length)); open += length)
        if (!strstr(text, short_string("%.*s", (int)length, open).text) &&
            !strstr(text, ascii_upper(short_string("%.*s", (int)length, open).text).text))
            return false;
    return true;
}

static void review_phrase(void *context, const char *phrase, const char *filled) {
    Review *review = context;
    const char *text = phrasebook_find(&review->app->phrasebook, phrase);
    if (text == phrase) note(review, "untranslated", phrase);
    if (!has_all_placeholders(text, phrase)) note(review, "loses a placeholder", phrase);
    for (const char *next = text; *next;)
        if (!fonts_ship_glyph(review->app->ui.canvas->fonts, utf8_next(&next)))
            note(review, "lacks a glyph", phrase);
}

static void every_phrase_is_translated_with_its_placeholders_and_has_its_glyphs(void **state) {
    Review review = {open_app("{}")};
    for (int i = 0; i < COUNT_OF(LANGUAGES); i++) {
        switch_to(review.app, LANGUAGES[i]);
        assert_true(phrases_visit(review.app->content, review_phrase, &review));
    }
    assert_no_faults(&review);
    review_phrase(&review, "A phrase in ไทย that nobody has translated", NULL);
    assert_contains(bytes_as_text(&review.faults), "untranslated");
    assert_contains(bytes_as_text(&review.faults), "lacks a glyph");
    assert_false(has_all_placeholders("{a}", "{a} {b.c:%}"));
    bytes_release(&review.faults);
}

static void the_files_would_pass_as_a_mod_with_no_warning(void **state) {
    test_file("mod/mod.json", "{}");
    test_copy_files(path_format("%s/lang", assets_locate().folder.text).text,
                    test_path("mod/lang"));
    assert_string_equal(load_mods(&(Mod){.path = test_path("mod")}, 1)->report, "");
}

static void note_cut(void *review, const char *text) {
    note(review, short_string("cut short in %s", top_screen(((Review *)review)->app)).text, text);
}

/* Frames are laid out and not drawn, which is much faster. */
static void lay_out(App *app) {
    app->ui.canvas->renderer = NULL;
    scenes_top(&app->scenes)->age = 2;
    app_render(app);
    app->ui.canvas->renderer = app->desktop.renderer;
}

/* Moves the focus through every item of every tab, until that shows nothing new. Arrows could
 * change a setting, but not on a profile that is saved. */
static void walk(App *app, Action action, int steps) {
    for (; steps > 0; steps--) {
        scenes_act(&app->scenes, action);
        lay_out(app);
    }
}

/* Focuses each tile of each chapter. */
static void browse(App *app, const SceneType *screen) {
    replace_screens(app, screen);
    scenes_apply_changes(&app->scenes);
    Browser *browser = (Browser *)scenes_top(&app->scenes);
    for (int chapter = 0; chapter < max_i(browser->chapter_count, 1); chapter++) {
        for (int tile = 0; tile < browser->tiles.count; tile++) {
            list_focus(&browser->tiles, tile);
            lay_out(app);
        }
        walk(app, ACTION_NEXT, 1);
    }
}

static void find_everything(App *app) {
    static const char *const HEADINGS[][2] = {{"feat", "feats"},        {"weapons", "weapons"},
                                              {"charms", "charms"},     {"relics", "relics"},
                                              {"pairings", "pairings"}, {"pickups", "pickups"},
                                              {"foes", "foes"}};
    for (int game = 0; game < GAME_COUNT; game++) {
        const Tables tables = content_tables(app->content, GAMES[game]->schema);
        for (int i = 0; i < (game == 0 ? COUNT_OF(HEADINGS) : 1); i++) {
            const Field *table = desc_field(tables.schema->desc, HEADINGS[i][1]);
            for (int row = 0; row < field_rows(table, tables.rows).count; row++)
                account_set((Account){&app->profile, tables.schema->id}, HEADINGS[i][0],
                            *(const char *const *)field_row(table, tables.rows, row), 1);
        }
    }
}

static void visit_menus(App *app) {
    const struct {
        const char *screen;
        int tabs, rows, columns;
    } WALKS[] = {{"options", 5, 9, 0},      {"controls", 1, 18, 0},      {"tide-camp", 1, 5, 17},
                 {"storm-modes", 1, 1, 10}, {"storm-campaign", 1, 5, 7}, {"storm-ships", 1, 1, 5},
                 {"storm-feats", 1, 12, 4}};
    for (int i = 0; i < COUNT_OF(WALKS); i++) {
        assert_true(gallery_open(app, WALKS[i].screen, 0, ANY_ERROR));
        scenes_apply_changes(&app->scenes);
        for (int tab = 0; tab < WALKS[i].tabs; tab++, walk(app, ACTION_NEXT, 1))
            for (int row = 0; row < WALKS[i].rows; row++, walk(app, ACTION_DOWN, 1))
                walk(app, row % 2 ? ACTION_LEFT : ACTION_RIGHT, WALKS[i].columns);
    }
    browse(app, &TIDE_SHOP_SCREEN);
    browse(app, &TIDE_FEATS_SCREEN);
    browse(app, &TIDE_CODEX_SCREEN);
}

/* The rehearsals of the draft and the chest show a card for every weapon, charm and evolution. */
static void visit_cards(App *app) {
    start_playing(app, &TIDE_UI, 1);
    app->ui.canvas->renderer = NULL;
    for (const SceneType *const *choice = TIDE_UI.choices; *choice; choice++)
        for (int sample = 0; (*choice)->rehearse(session_of(app), sample); sample++)
            canvas_flush(app->ui.canvas);
    app->ui.canvas->renderer = app->desktop.renderer;
}

static void no_phrase_overflows_its_box(void **state) {
    skip_in_brief_run();
    Review review = {open_app("{}")};
    App *app = review.app;
    app->ui.canvas->on_cut_text = note_cut;
    app->ui.canvas->cut_text_context = &review;
    Bytes names = {0};
    gallery_list(&names);
    for (char *name = strtok((char *)names.data, "\n"); name; name = strtok(NULL, "\n")) {
        assert_true(gallery_open(app, name, 8, ANY_ERROR));
        app_update(app, 0);
        for (int i = 0; i < COUNT_OF(LANGUAGES); i++) {
            switch_to(app, LANGUAGES[i]);
            lay_out(app);
        }
    }
    bytes_release(&names);
    for (int pass = 0; pass < 2; pass++, find_everything(app))
        for (int i = 0; i < COUNT_OF(LANGUAGES); i++) {
            switch_to(app, LANGUAGES[i]);
            visit_menus(app);
            if (pass) visit_cards(app);
        }
    assert_no_faults(&review);
    widget_button(&app->ui, (Box){0, 0, 240, 48}, "Tägliche Herausforderung des Tages", false,
                  GOLD);
    assert_no_faults(&review);
    widget_button(&app->ui, (Box){0, 0, 60, 30}, "Tägliche Herausforderung", false, GOLD);
    assert_contains(bytes_as_text(&review.faults), "cut short");
    bytes_release(&review.faults);
    app->ui.canvas->on_cut_text = NULL;
}

RUN_TESTS(TEST(every_phrase_is_translated_with_its_placeholders_and_has_its_glyphs),
          TEST(the_files_would_pass_as_a_mod_with_no_warning), TEST(no_phrase_overflows_its_box))
