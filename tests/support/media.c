#include "support/media.h"

#include "platform/files.h"
#include "platform/folders.h"
#include "platform/locations.h"

static void release_bytes(void *bytes) {
    bytes_release(bytes);
}

Bytes *test_bytes(void) {
    return test_defer(release_bytes, ARENA_NEW(test_arena(), Bytes));
}

Bytes *sound_fixture(const char *name) {
    const Bytes *file = test_read(corpus_path(short_string("../fixtures/sounds/%s", name).text));
    Bytes *copy = test_bytes();
    bytes_put(copy, file->data, file->size);
    return copy;
}

Bytes *wav_tone(int encoding, int bits, int channels, int rate, int frames) {
    const int block = channels * bits / 8;
    Bytes *file = test_bytes();
    bytes_put(file, "RIFF", 4);
    bytes_put_uint(file, 36 + frames * block, 4);
    bytes_put(file, "WAVEfmt \x10\0\0\0", 12);
    const int fields[][2] = {{encoding, 2},     {channels, 2}, {rate, 4},
                             {rate * block, 4}, {block, 2},    {bits, 2}};
    for (int i = 0; i < COUNT_OF(fields); i++) bytes_put_uint(file, fields[i][0], fields[i][1]);
    bytes_put(file, "data", 4);
    bytes_put_uint(file, (uint64_t)frames * block, 4);
    for (int i = 0; i < frames * channels; i++) {
        const int frame = i / channels;
        const double wide = 0.5 * sin(2 * 3.141592653589793 * 441 * frame / rate);
        const float narrow = (float)wide;
        if (encoding == 3)
            bytes_put(file, bits == 64 ? (const void *)&wide : &narrow, bits / 8);
        else
            bytes_put_uint(file, (int64_t)ldexp(wide, bits - 1) + (bits == 8 ? 128 : 0), bits / 8);
    }
    return file;
}

Image *test_image(int width, int height, Colour colour) {
    Image *image = ARENA_NEW(test_arena(), Image);
    *image = (Image){ARENA_ARRAY(test_arena(), Colour, width * height), width, height};
    fill_box(image, (SDL_Rect){0, 0, width, height}, colour);
    return image;
}

void fill_box(Image *image, SDL_Rect box, Colour colour) {
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++) image->pixels[y * image->width + x] = colour;
}

void mod_put(const char *name, const Bytes *file) {
    Error error;
    assert_true(file_write(test_file(short_string("m/%s", name).text, ""), file, &error));
}

void mod_put_image(const char *name, const Image *image) {
    Error error;
    assert_true(image_save_png(image, test_file(short_string("m/%s", name).text, ""), &error));
}

/* Gives each of the mod's assets a row that names it, since one that has none gets a warning. */
static void name_assets(Bytes *mod, const char *folder, const char *table, const char *like,
                        const char *field) {
    const Listing files = folder_list(test_path(short_string("m/%s", folder).text), test_arena());
    bytes_print(mod, "\"%s\": {", table);
    for (int i = 0; i < files.count; i++)
        bytes_print(mod, "\"named_%d\": {\"like\": \"%s\", \"%s\": \"%.*s\"},", i, like, field,
                    (int)strcspn(files.entries[i].name, "."), files.entries[i].name);
    bytes_print(mod, "},");
}

const Content *mod_load(void) {
    Bytes *mod = test_bytes();
    bytes_print(mod, "{\"tide\": {");
    name_assets(mod, "sprites", "heroes", "warden", "sprite");
    bytes_print(mod, "}, \"storm\": {");
    name_assets(mod, "sounds", "guns", "twin", "sound");
    name_assets(mod, "music", "modes", "evolved", "music");
    bytes_print(mod, "}}");
    test_file("m/mod.json", bytes_as_text(mod));
    return load_mods(&(Mod){.path = test_path("m")}, 1);
}

const char *manual_example(const char *page, int nth) {
    const char *text =
        bytes_as_text(test_read(path_format("%s/%s", path_shipped("docs").text, page).text));
    for (int i = 0; i <= nth; i++) {
        const char *fence = strstr(text, "```json");
        assert_non_null(fence);
        text = fence + strlen("```json");
    }
    char *block = arena_copy_text(test_arena(), text);
    block[strcspn(block, "`")] = '\0';
    return block;
}
