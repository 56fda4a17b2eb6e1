#include "render/text.h"

#include <string.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "render/draw.h"

enum { ELLIPSIS = 0x2026, LONGEST_LINE = 256, MAX_LINES = 8 };
/* Making a glyph of any size costs about as much as this many of its pixels. */
enum { GLYPH_OVERHEAD = 500 };

static const float CAPITAL_HEIGHT = 0.73f, LINE_HEIGHT = 1.3f, MAX_SHRINKING = 0.75f;

/* Characters, ended by 0. */
typedef struct Line {
    uint32_t characters[LONGEST_LINE + 1];
    int count;
} Line;

static void decode(Line *line, const char *text, const char *end) {
    for (line->count = 0; text < end && line->count < LONGEST_LINE;)
        line->characters[line->count++] = utf8_next(&text);
    line->characters[line->count] = 0;
}

static float step_after(const Canvas *canvas, const uint32_t *character, TextStyle style) {
    return fonts_advance(canvas->fonts, style.face, character[0], character[1]) * style.size +
           (character[1] ? style.tracking : 0);
}

static float line_width(const Canvas *canvas, const Line *line, TextStyle style) {
    float width = 0;
    for (int i = 0; i < line->count; i++) width += step_after(canvas, &line->characters[i], style);
    return width;
}

/* Shrinks the style and shortens the line to fit the room. Returns the width. */
static float fit(const Canvas *canvas, Line *line, TextStyle *style, float max_shrinking) {
    float width = line_width(canvas, line, *style);
    if (style->room <= 0 || width <= style->room) return width;
    const float shrink = max_f(style->room / width * 0.999f, max_shrinking);
    style->size *= shrink;
    style->tracking *= shrink;
    width *= shrink;
    while (width > style->room && line->count > 1) {
        line->count =
            max_i(min_i(line->count - 1, (int)((float)line->count * style->room / width) + 1), 1);
        line->characters[line->count - 1] = ELLIPSIS;
        line->characters[line->count] = 0;
        width = line_width(canvas, line, *style);
    }
    return width;
}

/* Returns NULL only in a rehearsal that has spent its budget. */
static CachedGlyph *cached_glyph(Canvas *canvas, Face face, uint32_t character, float pixels,
                                 float outline) {
    Hash key = {character * FACE_COUNT + face};
    hash_real(&key, pixels);
    hash_real(&key, outline);
    CachedGlyph *cached = canvas_find_glyph(canvas, key.value);
    if (cached) return cached;
    CanvasRehearsal *rehearsal = &canvas->rehearsal;
    if (rehearsal->active && rehearsal->budget <= 0) {
        rehearsal->incomplete = true;
        return NULL;
    }
    Vec2 offset;
    const Image image = fonts_rasterise(canvas->fonts, face, character, pixels, outline, &offset);
    if (rehearsal->active) rehearsal->budget -= GLYPH_OVERHEAD + image.width * image.height;
    return canvas_add_glyph(canvas, key.value, image, offset);
}

/* To the nearest half, which keeps the number of glyph sizes small. */
static float to_halves(float pixels) {
    return floorf(pixels * 2 + 0.5f) / 2;
}

/* A number in a rehearsal stands for any number. */
static void rehearse_digits(Canvas *canvas, Face face, float pixels, float outline) {
    for (const char *digit = "0123456789"; *digit; digit++) {
        CachedGlyph *glyph = cached_glyph(canvas, face, (uint32_t)*digit, pixels, outline);
        if (glyph) canvas_region(canvas, &glyph->picture);
    }
}

static void draw_glyphs(Canvas *canvas, Vec2 pen, const Line *line, TextStyle style, float outline,
                        Colour colour) {
    const float scale = canvas->transform.scale, pixels = max_f(to_halves(style.size * scale), 1),
                thickening = to_halves(outline * scale);
    for (const uint32_t *character = line->characters; *character; character++) {
        if (canvas->rehearsal.active && *character >= '0' && *character <= '9')
            rehearse_digits(canvas, style.face, pixels, thickening);
        CachedGlyph *glyph = *character == ' '
                                 ? NULL
                                 : cached_glyph(canvas, style.face, *character, pixels, thickening);
        if (glyph) {
            const Box box = {floorf(pen.x + 0.5f) + glyph->offset.x, pen.y + glyph->offset.y,
                             (float)glyph->picture.image.width, (float)glyph->picture.image.height};
            draw_pixels(canvas, LAYER_PAINT, box, canvas_region(canvas, &glyph->picture), colour,
                        colour);
        }
        pen.x += step_after(canvas, character, style) * scale;
    }
}

static float draw_span(Canvas *canvas, Vec2 at, const char *text, const char *end, TextStyle style,
                       float max_shrinking) {
    Line line;
    decode(&line, text, end);
    const float width = fit(canvas, &line, &style, max_shrinking);
    Vec2 pen =
        transform_to_pixels(&canvas->transform, vec2(at.x - width * (float)style.align / 2, at.y));
    pen.y = floorf(pen.y + style.size * canvas->transform.scale * CAPITAL_HEIGHT / 2 + 0.5f);
    const float opacity = (float)style.colour.a / 255;
    if (style.outline > 0)
        draw_glyphs(canvas, pen, &line, style, style.outline, rgba(INK, opacity * opacity));
    draw_glyphs(canvas, pen, &line, style, 0, style.colour);
    return width;
}

float draw_text(Canvas *canvas, Vec2 at, const char *text, TextStyle style) {
    text = canvas_translate(canvas, text);
    return draw_span(canvas, at, text, text + strlen(text), style, MAX_SHRINKING);
}

float text_width(const Canvas *canvas, const char *text, TextStyle style) {
    Line line;
    text = canvas_translate(canvas, text);
    decode(&line, text, text + strlen(text));
    return fit(canvas, &line, &style, MAX_SHRINKING);
}

/* Where the first line ends: at its last space, or for want of one at its last character. */
static const char *line_end(const Canvas *canvas, const char *text, TextStyle style) {
    const char *space = NULL;
    float width = 0;
    for (const char *next = text; *next;) {
        const char *at = next;
        const uint32_t character[2] = {utf8_next(&next), 0};
        if (at > text) width += style.tracking;
        if (character[0] == ' ') space = at;
        width += step_after(canvas, character, style);
        if (width > style.room && at > text) return space ? space : at;
    }
    return text + strlen(text);
}

typedef struct Paragraph {
    const char *starts[MAX_LINES], *ends[MAX_LINES];
    int count;
    bool overflows; /* The last line has all that is left, and no room for it. */
} Paragraph;

static Paragraph wrap(const Canvas *canvas, const char *text, TextStyle style, int max_lines) {
    Paragraph paragraph = {0};
    for (; *text && paragraph.count < min_i(max_lines, MAX_LINES); paragraph.count++) {
        const char *end = line_end(canvas, text, style);
        paragraph.starts[paragraph.count] = text;
        paragraph.ends[paragraph.count] = end;
        text = end + strspn(end, " ");
    }
    paragraph.overflows = *text && paragraph.count > 0;
    if (paragraph.overflows) paragraph.ends[paragraph.count - 1] = text + strlen(text);
    return paragraph;
}

/* Translates and wraps the text, and makes the style smaller if it does not fit. */
static Paragraph typeset(const Canvas *canvas, const char *text, TextStyle *style, int max_lines) {
    text = canvas_translate(canvas, text);
    Paragraph paragraph = wrap(canvas, text, *style, max_lines);
    for (const float min = style->size * MAX_SHRINKING; paragraph.overflows && style->size > min;) {
        style->size--;
        paragraph = wrap(canvas, text, *style, max_lines);
    }
    return paragraph;
}

Vec2 paragraph_size(const Canvas *canvas, const char *text, TextStyle style, int max_lines) {
    const Paragraph paragraph = typeset(canvas, text, &style, max_lines);
    Vec2 size = {0, (float)paragraph.count * style.size * LINE_HEIGHT};
    for (int i = 0; i < paragraph.count; i++) {
        Line line;
        decode(&line, paragraph.starts[i], paragraph.ends[i]);
        size.x = max_f(size.x, fit(canvas, &line, &style, 1));
    }
    return size;
}

void draw_paragraph(Canvas *canvas, Vec2 at, const char *text, TextStyle style, int max_lines) {
    const Paragraph paragraph = typeset(canvas, text, &style, max_lines);
    for (int i = 0; i < paragraph.count; i++) {
        const float down = ((float)i - (float)(paragraph.count - 1) / 2) * style.size * LINE_HEIGHT;
        draw_span(canvas, vec2(at.x, at.y + down), paragraph.starts[i], paragraph.ends[i], style,
                  1);
    }
}
