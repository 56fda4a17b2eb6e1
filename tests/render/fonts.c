/* A damaged font file is passed over. */
#include "support/test.h"

#include "content/font_files.h"
#include "platform/files.h"
#include "render/fonts.h"

static void a_font_cut_short_anywhere_is_named_and_another_is_used(void **state) {
    Assets assets = assets_locate();
    Bytes whole = {0};
    for (int nth = 0; !assets_read_font(assets_font_path(&assets, "Bold", nth).text, &whole); nth++)
        assert_true(nth < 100);
    Error error;
    assets.fonts = path_format("%s", test_path(""));
    assert_true(file_write(test_path("Inter.ttc"), &whole, &error));
    for (size_t size = 0; size < whole.size - 4; size = size * 3 / 2 + 1) {
        assert_true(file_write(test_path("Inter-Bold.otf"), &(Bytes){whole.data, size, 0}, &error));
        Fonts *fonts = fonts_create(&assets, &error);
        assert_non_null(fonts);
        assert_contains(fonts_problem(fonts), "Inter-Bold.otf: the font is damaged");
        assert_true(fonts_advance(fonts, FACE_BOLD, 'W', 'A') > 0.5f);
        fonts_destroy(fonts);
    }
    bytes_release(&whole);
}

RUN_TESTS(TEST(a_font_cut_short_anywhere_is_named_and_another_is_used))
