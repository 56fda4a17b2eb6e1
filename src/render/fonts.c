#include "render/fonts.h"

#include <stb_truetype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/short_string.h"
#include "content/font_files.h"

enum { MAX_FONTS = 32 };

/* Both arrays hold the FACE_COUNT main faces, and then the fallback fonts opened so far. */
struct Fonts {
    Bytes files[MAX_FONTS];
    stbtt_fontinfo faces[MAX_FONTS];
    int fallbacks, tried;  /* How many fallback fonts are open, and how many have been read. */
    bool has_own_fallback; /* The first fallback is the game's own. */
    Path folder;           /* Where the game's own fonts are. */
    Error problem;
};

static uint64_t read_big_endian(Reader *reader, int width) {
    uint64_t value = 0;
    for (int i = 0; i < width; i++) value = value << 8 | reader_uint(reader, 1);
    return value;
}

/* Whether every table of the font that begins at `start` lies within the file. */
static bool tables_fit(const Bytes *file, uint64_t start) {
    Reader reader = reader_of(file->data, file->size);
    reader_take(&reader, (size_t)start + 4);
    const uint64_t count = read_big_endian(&reader, 2);
    reader_take(&reader, 6);
    for (uint64_t i = 0; i < count; i++) {
        reader_take(&reader, 8); /* the table's tag and checksum */
        const uint64_t offset = read_big_endian(&reader, 4), length = read_big_endian(&reader, 4);
        if (offset + length > file->size) return false;
    }
    return count > 0 && !reader.failed;
}

/* stb_truetype is never told a file's size, so it would read past the end of one that is cut short.
 */
static bool is_whole(const Bytes *file) {
    if (file->size < 4 || memcmp(file->data, "ttcf", 4) != 0) return tables_fit(file, 0);
    Reader collection = reader_of(file->data, file->size);
    reader_take(&collection, 8);
    for (uint64_t left = read_big_endian(&collection, 4); left > 0 && !collection.failed; left--)
        if (!tables_fit(file, read_big_endian(&collection, 4))) return false;
    return !collection.failed;
}

static bool open_font(stbtt_fontinfo *font, const Bytes *file, const char *name) {
    if (!is_whole(file)) return false;
    int start = name ? stbtt_FindMatchingFont(file->data, name, STBTT_MACSTYLE_DONTCARE) : -1;
    if (start < 0) start = stbtt_GetFontOffsetForIndex(file->data, 0);
    return start >= 0 && stbtt_InitFont(font, file->data, start);
}

static bool open_face(Fonts *fonts, Face face, const Assets *assets) {
    static const char *const WEIGHTS[FACE_COUNT] = {"Bold", "Medium", "Black"};
    Bytes *file = &fonts->files[face];
    Path path;
    for (int nth = 0; *(path = assets_font_path(assets, WEIGHTS[face], nth)).text; nth++) {
        if (!assets_read_font(path.text, file)) continue;
        if (open_font(&fonts->faces[face], file, short_string("Inter %s", WEIGHTS[face]).text))
            return true;
        fail(&fonts->problem, "%s: the font is damaged, and is not used", path.text);
        bytes_truncate(file, 0);
    }
    return false;
}

const char *fonts_problem(const Fonts *fonts) {
    return fonts->problem.message;
}

Fonts *fonts_create(const Assets *assets, Error *error) {
    Fonts *fonts = NEW(Fonts);
    fonts->folder = assets->fonts;
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (open_face(fonts, face, assets)) continue;
        fail(error, "%s%sthere is no font to write with; 'make run' installs Inter",
             fonts->problem.message, *fonts->problem.message ? "; " : "");
        fonts_destroy(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    for (int i = 0; fonts && i < MAX_FONTS; i++) bytes_release(&fonts->files[i]);
    free(fonts);
}

static bool open_next_fallback(Fonts *fonts) {
    const int slot = FACE_COUNT + fonts->fallbacks;
    while (slot < MAX_FONTS &&
           assets_read_fallback_font(fonts->folder.text, fonts->tried, &fonts->files[slot])) {
        fonts->tried++;
        if (open_font(&fonts->faces[slot], &fonts->files[slot], NULL)) {
            fonts->has_own_fallback |= fonts->tried == 1;
            return ++fonts->fallbacks;
        }
        bytes_release(&fonts->files[slot]);
    }
    return false;
}

/* If no font has the character, returns the main face, which draws its missing-glyph box. */
static const stbtt_fontinfo *font_for(Fonts *fonts, Face face, uint32_t character) {
    if (character < 0x80 || stbtt_FindGlyphIndex(&fonts->faces[face], (int)character))
        return &fonts->faces[face];
    for (int i = 0; i < fonts->fallbacks || open_next_fallback(fonts); i++)
        if (stbtt_FindGlyphIndex(&fonts->faces[FACE_COUNT + i], (int)character))
            return &fonts->faces[FACE_COUNT + i];
    return &fonts->faces[face];
}

bool fonts_ship_glyph(Fonts *fonts, uint32_t character) {
    const stbtt_fontinfo *font = font_for(fonts, FACE_BOLD, character);
    return stbtt_FindGlyphIndex(font, (int)character) &&
           (font == &fonts->faces[FACE_BOLD] ||
            (fonts->has_own_fallback && font == &fonts->faces[FACE_COUNT]));
}

float fonts_advance(Fonts *fonts, Face face, uint32_t character, uint32_t next) {
    const stbtt_fontinfo *font = font_for(fonts, face, character);
    const int glyph = stbtt_FindGlyphIndex(font, (int)character);
    int advance;
    stbtt_GetGlyphHMetrics(font, glyph, &advance, NULL);
    if (next)
        advance += stbtt_GetGlyphKernAdvance(font, glyph, stbtt_FindGlyphIndex(font, (int)next));
    return (float)advance * stbtt_ScaleForMappingEmToPixels(font, 1);
}

/* Dilates one pixel of the glyph: draws a soft-edged disc of radius `outline` around it. */
static void dilate_pixel(Image *image, int x, int y, float coverage, float outline, int reach) {
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++) {
            const float opacity = saturate(outline + coverage - sqrtf((float)(dx * dx + dy * dy)));
            Colour *pixel = &image->pixels[(y + dy) * image->width + x + dx];
            pixel->a = (Uint8)max_f(pixel->a, opacity * 255 + 0.5f);
        }
}

/* Whether the pixel and its four neighbours are fully covered. The neighbours' discs then hide its
 * own, so it need not be dilated. */
static bool is_interior(const uint8_t *coverage, int x, int y, int width, int height) {
    const uint8_t *at = &coverage[y * width + x];
    return x > 0 && y > 0 && x + 1 < width && y + 1 < height &&
           (at[0] & at[-1] & at[1] & at[-width] & at[width]) == UINT8_MAX;
}

Image fonts_rasterise(Fonts *fonts, Face face, uint32_t character, float pixels, float outline,
                      Vec2 *offset) {
    const stbtt_fontinfo *font = font_for(fonts, face, character);
    const float scale = stbtt_ScaleForMappingEmToPixels(font, pixels);
    /* A fallback font has one light weight, so it is thickened to stand beside Inter. */
    static const float THICKENING[FACE_COUNT] = {
        [FACE_BOLD] = 0.014f, [FACE_MEDIUM] = 0.006f, [FACE_BLACK] = 0.022f};
    if (font != &fonts->faces[face]) outline += THICKENING[face] * pixels;
    int width = 0, height = 0, left = 0, top = 0;
    uint8_t *coverage =
        stbtt_GetCodepointBitmap(font, scale, scale, (int)character, &width, &height, &left, &top);
    const int reach = (int)ceilf(outline), margin = reach + 1;
    Image image = image_create(width + 2 * margin, height + 2 * margin);
    for (int i = 0; coverage && i < width * height; i++)
        if (coverage[i])
            dilate_pixel(&image, i % width + margin, i / width + margin, (float)coverage[i] / 255,
                         outline,
                         is_interior(coverage, i % width, i / width, width, height) ? 0 : reach);
    stbtt_FreeBitmap(coverage, NULL);
    *offset = vec2((float)(left - margin), (float)(top - margin));
    return image;
}
