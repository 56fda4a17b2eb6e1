/* Which PNG files and sprite settings load, and what `check` says about the others. */
#include "support/media.h"

#include <png.h>
#include <zlib.h>

enum { SIDE = 9 };

typedef struct Form {
    int type, depth;
    bool keyed; /* It has a tRNS chunk, which makes black transparent. */
} Form;

static void append(png_structp png, png_bytep data, size_t size) {
    bytes_put(png_get_io_ptr(png), data, size);
}

static bool is_ground(int x, int y) {
    return (x + 2 * y) % 3 == 0;
}

/* The grey that a form holds exactly: a third of white, or white at one bit. */
static int grey_of(Form form) {
    return form.depth == 1 ? 255 : 85;
}

/* Encodes a grey pattern on a black ground, which is transparent if the form allows. The file
 * states an unusual gamma, which must not change the pixels. */
static const Bytes *encode(Form form, bool interlaced) {
    Bytes *file = test_bytes();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, NULL);
    png_set_IHDR(png, info, SIDE, SIDE, form.depth, form.type, interlaced, 0, 0);
    png_set_gAMA(png, info, 1);
    const png_byte grey = grey_of(form);
    const bool paletted = form.type == PNG_COLOR_TYPE_PALETTE;
    if (paletted) png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {grey, grey, grey}}, 2);
    if (form.keyed) png_set_tRNS(png, info, (png_byte[]){0}, 1, &(png_color_16){0});
    png_write_info(png, info);
    png_set_packing(png);
    const int sample = form.depth == 16 ? 2 : 1, pixel = png_get_channels(png, info) * sample;
    png_byte rows[SIDE][SIDE * 8] = {{0}}, *pointers[SIDE];
    for (int y = 0; y < SIDE; y++) {
        pointers[y] = rows[y];
        for (int x = 0; x < SIDE; x++) {
            png_byte *out = rows[y] + (ptrdiff_t)x * pixel;
            if (is_ground(x, y)) continue;
            memset(out, paletted ? 1 : grey >> max_i(8 - form.depth, 0), pixel);
            if (form.type & PNG_COLOR_MASK_ALPHA) memset(out + pixel - sample, 255, sample);
        }
    }
    png_write_image(png, pointers);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

static void check_form(Form form, bool interlaced) {
    const Bytes *file = encode(form, interlaced);
    mod_put(short_string("sprites/a%d-%d-%d-%d.png", form.type, form.depth, form.keyed, interlaced)
                .text,
            file);
    Image image;
    assert_true(image_decode_png(file, &image));
    image = image_keep(image, test_arena());
    const bool clear = form.keyed || form.type & PNG_COLOR_MASK_ALPHA;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Colour expected = is_ground(i % SIDE, i / SIDE) ? (Colour){0, 0, 0, clear ? 0 : 255}
                                                              : rgb(0x010101 * grey_of(form));
        assert_memory_equal(&image.pixels[i], &expected, sizeof expected);
    }
}

static void every_colour_type_and_depth_gives_the_same_pixels(void **state) {
    for (int variant = 0; variant < 4; variant++)
        for (int depth = 1; depth <= 16; depth *= 2) {
            const bool keyed = variant % 2, interlaced = variant / 2;
            check_form((Form){PNG_COLOR_TYPE_GRAY, depth, keyed}, interlaced);
            if (depth <= 8) check_form((Form){PNG_COLOR_TYPE_PALETTE, depth, keyed}, interlaced);
            if (depth < 8) continue;
            check_form((Form){PNG_COLOR_TYPE_RGB, depth, keyed}, interlaced);
            check_form((Form){keyed ? PNG_COLOR_TYPE_GA : PNG_COLOR_TYPE_RGBA, depth}, interlaced);
        }
    assert_string_equal(mod_load()->report, "");
}

static void assert_warned(const char *message) {
    const Content *content = mod_load();
    assert_true(content->mods[0].state == MOD_LOADED);
    assert_contains(content->report, message);
}

static void an_image_with_right_checksums_that_does_not_decode_gets_a_warning(void **state) {
    enum { HEADER_AT = 12, HEADER_SIZE = 17, WIDTH = 19, HEIGHT = 23, DEPTH = 24, TYPE = 25 };
    const int changes[][2] = {
        {HEIGHT, 200}, {WIDTH, 0}, {DEPTH, 3}, {TYPE, PNG_COLOR_TYPE_PALETTE}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const Bytes *file = encode((Form){PNG_COLOR_TYPE_GRAY, 8}, false);
        file->data[changes[i][0]] = changes[i][1];
        png_save_uint_32(file->data + HEADER_AT + HEADER_SIZE,
                         crc32(0, file->data + HEADER_AT, HEADER_SIZE));
        mod_put("sprites/a.png", file);
        assert_warned("sprites/a.png: warning: this image cannot be decoded");
        assert_false(image_decode_png(file, &(Image){0}));
    }
}

static void put_sprite(const char *name, int width, int height) {
    mod_put_image(short_string("sprites/%s.png", name).text, test_image(width, height, rgb(WHITE)));
}

static const char *report_with(const char *settings) {
    test_file("m/sprites/a.json", json("%s", settings));
    return mod_load()->report;
}

static void keys_that_tools_add_are_ignored(void **state) {
    put_sprite("a", 8, 8);
    assert_string_equal(
        report_with(
            "{'$schema': 'x', '_note': 1, 'meta': {}, 'name': 'a', 'date': 1, 'frames': 2}"),
        "");
    assert_contains(report_with("{'colums': 2}"), "did you mean \"columns\"?");
    report_with("{'exporter': 'x', 'frames': 2}");
    assert_warned("a.json:1:2: warning: exporter: this is not a field of a sprite");
}

static void a_grid_must_fit_its_image(void **state) {
    put_sprite("a", 12, 8);
    assert_string_equal(report_with("{'columns': 3, 'rows': 2, 'frames': 5}"), "");
    assert_contains(report_with("{'columns': 3, 'rows': 3}"),
                    "8 pixels down do not divide into 3 rows");
    assert_contains(report_with("{'columns': 3, 'rows': 2, 'frames': 7}"), "7 frames do not fit");
    assert_contains(report_with("{'frames': 2, 'margin': 6}"), "with that margin and spacing");
    assert_contains(report_with("{'columns': 1024, 'rows': 2}"), "more than the limit of 1024");
}

static void exported_frames_must_be_well_formed_and_inside_the_image(void **state) {
    put_sprite("a", 12, 8);
    assert_contains(report_with("{'frames': []}"), "this lists 0 frames");
    assert_contains(report_with("{'frames': [1]}"), "frames.0: expected a frame such as");
    assert_contains(report_with("{'frames': {'a': {'frame': {'x': -1, 'w': 1, 'h': 1}}}}"),
                    "frames.a.frame.x: -1 is out of range");
    assert_contains(report_with("{'frames': [{'frame': {'w': 4096, 'h': 4096}}, "
                                "{'frame': {'w': 1, 'h': 1}}, {'frame': {'w': 1, 'h': 1}}]}"),
                    "3 frames of 4096 x 4096 pixels are too large");
    report_with("{'frames': [{'frame': {'x': 8, 'y': 0, 'w': 8, 'h': 8}}]}");
    assert_warned("a.png: warning: frame 1 of 1 lies outside this image of 12 x 8 pixels");
}

static void a_variant_gets_a_warning_only_if_it_would_be_shown_wrongly(void **state) {
    put_sprite("a", 16, 8);
    put_sprite("a.glow", 32, 16);
    assert_string_equal(mod_load()->report, "");
    put_sprite("a.step", 16, 16);
    assert_warned(
        "a.step.png: warning: this image is 16 x 16 pixels and the sprite's main image is "
        "16 x 8, so it is drawn stretched");
    assert_contains(report_with("{'frames': [{'frame': {'w': 8, 'h': 8}}]}"),
                    "a.glow.png: warning: this image is 32 x 16");
}

static void an_action_must_be_known_and_within_the_sheet(void **state) {
    put_sprite("a", 16, 8);
    assert_string_equal(report_with(manual_example("art.md", 2)), "");
    static const char *const CASES[][2] = {
        {"{'windop': {'from': 0}}",
         "actions.windop: this is not an action; did you mean \"windup\"?"},
        {"{'pirouette': {'from': 0}}", "this is not an action; use walk, idle,"},
        {"{'walk': {'from': 1, 'to': 4}}",
         "there is no frame 4; this sheet's frames are numbered from 0 to 3"},
        {"{'walk': {'from': 2, 'to': 1}}", "this ends at frame 1, before it begins at frame 2"},
        {"{'walk': {'from': 0, 'rate': 0}}", "actions.walk.rate: 0 is out of range"},
        {"{'walk': {'form': 0}}", "did you mean \"from\"?"},
        {"{'walk': {'to': 1}}", "this field is required. It is the action's first frame"},
        {"{'walk': [0, 3]}", "expected an object such as"},
        {"['walk']", "expected an object such as"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(report_with(short_string("{'frames': 4, 'actions': %s}", CASES[i][0]).text),
                        CASES[i][1]);
    report_with("{'action': {}}");
    assert_warned("did you mean \"actions\"?");
}

static void a_faulty_tag_gets_at_most_a_warning(void **state) {
    put_sprite("a", 8, 8);
    assert_string_equal(report_with("{'meta': {'frameTags': [{'name': 'sketches', 'to': 9}, 3]}}"),
                        "");
    report_with("{'meta': {'frameTags': [{'name': 'Strik'}]}}");
    assert_warned("the tag \"strik\" is not an action, so it is ignored; did you mean \"strike\"?");
    report_with("{'meta': {'frameTags': [{'name': 'walk', 'from': 0, 'to': 9}]}}");
    assert_warned("the tag \"walk\" is ignored: there is no frame 9");
}

RUN_TESTS(TEST(every_colour_type_and_depth_gives_the_same_pixels),
          TEST(an_image_with_right_checksums_that_does_not_decode_gets_a_warning),
          TEST(keys_that_tools_add_are_ignored), TEST(a_grid_must_fit_its_image),
          TEST(exported_frames_must_be_well_formed_and_inside_the_image),
          TEST(a_variant_gets_a_warning_only_if_it_would_be_shown_wrongly),
          TEST(an_action_must_be_known_and_within_the_sheet),
          TEST(a_faulty_tag_gets_at_most_a_warning))
