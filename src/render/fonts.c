#include "render/fonts.h"

#include <stb_truetype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/short_string.h"

enum { MAX_FONTS = 32 };

/* Both arrays hold the FACE_COUNT main faces, and then the fallback fonts opened so far. */
struct Fonts {
    Bytes files[MAX_FONTS];
    stbtt_fontinfo faces[MAX_FONTS];
    int fallbacks, tried;
};

static bool open_face(Fonts *fonts, Face face, const Assets *assets) {
    static const char *const WEIGHTS[FACE_COUNT] = {"Bold", "Medium", "Black"};
    if (!assets_read_font(assets, WEIGHTS[face], &fonts->files[face])) return false;
    const uint8_t *file = fonts->files[face].data;
    int start = stbtt_FindMatchingFont(file, short_string("Inter %s", WEIGHTS[face]).text,
                                       STBTT_MACSTYLE_DONTCARE);
    if (start < 0) start = stbtt_GetFontOffsetForIndex(file, 0);
    return start >= 0 && stbtt_InitFont(&fonts->faces[face], file, start);
}

Fonts *fonts_create(const Assets *assets, Error *error) {
    Fonts *fonts = NEW(Fonts);
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (open_face(fonts, face, assets)) continue;
        fail(error, "there is no font to write with; 'make run' installs Inter");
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
    while (slot < MAX_FONTS && assets_read_fallback_font(fonts->tried, &fonts->files[slot])) {
        const Bytes *file = &fonts->files[slot];
        const int start = file->size ? stbtt_GetFontOffsetForIndex(file->data, 0) : -1;
        fonts->tried++;
        if (start >= 0 && stbtt_InitFont(&fonts->faces[slot], file->data, start))
            return ++fonts->fallbacks;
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

Image fonts_rasterise(Fonts *fonts, Face face, uint32_t character, float pixels, float outline,
                      Vec2 *offset) {
    const stbtt_fontinfo *font = font_for(fonts, face, character);
    const float scale = stbtt_ScaleForMappingEmToPixels(font, pixels);
    int width = 0, height = 0, left = 0, top = 0;
    uint8_t *coverage =
        stbtt_GetCodepointBitmap(font, scale, scale, (int)character, &width, &height, &left, &top);
    const int reach = (int)ceilf(outline), margin = reach + 1;
    Image image = image_create(width + 2 * margin, height + 2 * margin);
    for (int i = 0; coverage && i < width * height; i++)
        if (coverage[i])
            dilate_pixel(&image, i % width + margin, i / width + margin, (float)coverage[i] / 255,
                         outline, reach);
    stbtt_FreeBitmap(coverage, NULL);
    *offset = vec2((float)(left - margin), (float)(top - margin));
    return image;
}
