/* Capitals, plural forms, line breaks and unseen characters, in any language. */
#include "support/window.h"

#include "content/language.h"
#include "content/letters.h"
#include "content/plurals.h"
#include "render/text.h"

static const char *upper(const char *text, const char *language) {
    char *out = arena_alloc(test_arena(), 1, 256);
    letters_upper(text, strlen(text), language, out, 256);
    return out;
}

static void capitals_follow_the_language(void **state) {
    assert_string_equal(upper("παλίρροια Έξοδος", "el"), "ΠΑΛΙΡΡΟΙΑ ΕΞΟΔΟΣ");
    assert_string_equal(upper("dalgası girişi", "tr"), "DALGASI GİRİŞİ");
    assert_string_equal(upper("giriş", "de"), "GIRIŞ");
    assert_string_equal(upper("Größe", "de"), "GRÖSSE");
    assert_string_equal(upper("người ț ґ ә 潮", "vi"), "NGƯỜI Ț Ґ Ә 潮");
}

static void a_plural_form_follows_the_nearest_number_before_it(void **state) {
    const struct {
        const char *language, *text, *chosen;
    } CASES[] = {{"ru", "3 {жизнь|жизни|жизней}", "3 жизни"},
                 {"ru", "21 {a|b|c}, 11 {a|b|c}", "21 a, 11 c"},
                 {"ru", "1,001 {a|b|c} 112 {a|b|c}", "1,001 a 112 c"},
                 {"ru", "1.5 {a|b|c}", "1.5 b"},
                 {"pl", "21 {a|b|c} 22 {a|b|c}", "21 c 22 b"},
                 {"cs", "22 {a|b|c}", "22 c"},
                 {"en", "1 {a|b} 0 {a|b} 1,001 {a|b}", "1 a 0 b 1,001 b"},
                 {"pt-br", "0 {a|b}", "0 a"},
                 {"de", "2. 1 Herz{|en} {x} {", "2. 1 Herz {x} {"},
                 {"ru", "5 {a|b}", "5 b"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *text = arena_copy_text(test_arena(), CASES[i].text);
        plurals_choose(text, CASES[i].language);
        assert_string_equal(text, CASES[i].chosen);
    }
    const App *app = open_app("{}");
    assert_string_equal(say(&app->ui, "{count} lives", "1").text, "1 life");
    assert_string_equal(say(&app->ui, "{count} lives", "3").text, "3 lives");
}

static void lines_break_where_unicode_says_and_unseen_characters_take_no_room(void **state) {
    const Canvas *canvas = open_app("{}")->ui.canvas;
    const TextStyle style = {.size = 20, .room = 205};
    const float line = paragraph_size(canvas, "a", style, 8).y;
    assert_near(paragraph_size(canvas, "a\nb", style, 8).y, 2 * line, 0.01);
    assert_near(text_width(canvas, "a\tb", style), text_width(canvas, "a b", style), 0);
    assert_near(text_width(canvas, "Do\u00ADnau\u200Bx", style),
                text_width(canvas, "Donaux", style), 0);
    /* Ten characters fit on a line. Breaking at the space would strand the first, and need three.
     */
    assert_near(paragraph_size(canvas, "潮 水水水水水水水水水水水水水水水水", style, 8).y, 2 * line,
                0.01);
    assert_near(paragraph_size(canvas, "Donaudampfschiff\u00ADfahrtslinie", style, 8).x,
                text_width(canvas, "Donaudampfschiff-", style), 0.01);
}

static void the_games_own_fonts_have_chinese_japanese_korean_and_the_pads_signs(void **state) {
    const Canvas *canvas = open_app("{}")->ui.canvas;
    const uint32_t CHARACTERS[] = {U'潮', U'あ', U'カ', U'한', U'×', U'○', U'□', U'△'};
    for (int i = 0; i < COUNT_OF(CHARACTERS); i++)
        assert_true(fonts_ship_glyph(canvas->fonts, CHARACTERS[i]));
    assert_false(fonts_ship_glyph(canvas->fonts, U'ไ'));
}

static void
a_regions_file_is_found_in_either_spelling_and_falls_back_on_its_language(void **state) {
    test_file("mod/mod.json", "{}");
    test_file(
        "mod/lang/de_AT.json",
        json("{'Resume': 'Weitertun', 'Optoins': 'x', 'Back': 'חזור', '{count} lives': '{a|b|c}', "
             "'{count} bombs': '{a|b'}"));
    const Content *content = load_mods(&(Mod){.path = test_path("mod")}, 1);
    assert_contains(content->report, "never shown; did you mean \"options\"?");
    assert_contains(content->report, "right-to-left text is not supported");
    assert_contains(content->report, "has 3 plural forms, but this language has 2");
    assert_contains(content->report, "has no closing brace");
    assert_true(language_is_provided(&content->assets, "zh-CN") &&
                !language_is_provided(&content->assets, "d"));
    Phrasebook book = {0};
    phrasebook_open(&book, &content->assets, "de-AT");
    assert_string_equal(phrasebook_find(&book, "Resume"), "Weitertun");
    assert_string_equal(phrasebook_find(&book, "Options"), "Optionen");
    assert_true(book.is_shipped);
    phrasebook_open(&book, &content->assets, "fi");
    assert_false(book.is_shipped);
    phrasebook_release(&book);
}

static const char *localised(const char *text, const char *language) {
    uint32_t characters[100] = {0};
    char *result = arena_copy_text(test_arena(), text);
    for (int i = 0; text[i]; i++) characters[i] = (uint32_t)text[i];
    numerals_localise(characters, number_marks_of(language));
    for (int i = 0; text[i]; i++) result[i] = (char)characters[i];
    return result;
}

static void numbers_get_the_marks_of_their_language_and_nothing_else_does(void **state) {
    const char *numbers = "1,234,567 and +0.25s, x1.5. Then 12,000.5",
               *others = "v1.1 1.1.0 192.168.1.20 01.02.2027 1.000 0,5 1, 2. 3,14159";
    assert_string_equal(localised(numbers, "de"), "1.234.567 and +0,25s, x1,5. Then 12.000,5");
    assert_string_equal(localised(numbers, "ru"), "1 234 567 and +0,25s, x1,5. Then 12 000,5");
    assert_string_equal(localised(numbers, "zh"), numbers);
    assert_string_equal(localised(others, "es"), others);
}

RUN_TESTS(TEST(capitals_follow_the_language),
          TEST(a_plural_form_follows_the_nearest_number_before_it),
          TEST(lines_break_where_unicode_says_and_unseen_characters_take_no_room),
          TEST(the_games_own_fonts_have_chinese_japanese_korean_and_the_pads_signs),
          TEST(a_regions_file_is_found_in_either_spelling_and_falls_back_on_its_language),
          TEST(numbers_get_the_marks_of_their_language_and_nothing_else_does))
