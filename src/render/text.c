#include "render/text.h"

#include <linebreak.h>
#include <string.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "content/letters.h"
#include "render/draw.h"

enum { ELLIPSIS = 0x2026, SOFT_HYPHEN = 0xAD, LONGEST_LINE = 256, MAX_LINES = 8 };
/* No more bytes than this can be shown in a paragraph, and its last line is cut anyway. */
enum { LONGEST_PARAGRAPH = 4096 };
/* Making a glyph of any size costs about as much as this many of its pixels. */
enum { GLYPH_OVERHEAD = 500 };

static const float CAPITAL_HEIGHT = 0.73f, LINE_HEIGHT = 1.3f, MAX_SHRINKING = 0.7f;

/* Characters, ended by 0. */
typedef struct Line {
    uint32_t characters[LONGEST_LINE + 1];
    int count;
    bool is_cut;
} Line;

/* Returns the character as it is shown within a line, or 0 if it is not seen. */
static uint32_t shown_as(uint32_t character) {
    if (character < 0x80)
        return character == '\t' || character == '\n' ? ' ' : is_control(character) ? 0 : character;
    return letter_is_invisible(character) ? 0 : character;
}

/* A soft hyphen is seen only where a line has been broken at it. */
static void decode(const Canvas *canvas, Line *line, const char *text, const char *end,
                   TextStyle style) {
    line->is_cut = false;
    for (line->count = 0; text < end && line->count < LONGEST_LINE;) {
        const uint32_t character = utf8_next(&text),
                       shown = character == SOFT_HYPHEN && text == end && *end
                                   ? '-'
                                   : shown_as(character);
        if (shown) line->characters[line->count++] = shown;
    }
    line->characters[line->count] = 0;
    if (!style.verbatim) numerals_localise(line->characters, canvas_number_marks(canvas));
}

static const char *translated(const Canvas *canvas, const char *text, TextStyle style) {
    const Translator *translator = &canvas->translator;
    if (!style.verbatim) return canvas_translate(canvas, text);
    return translator->pass_over ? translator->pass_over(translator->context, text) : text;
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
        line->is_cut = true;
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
    decode(canvas, &line, text, end, style);
    const float width = fit(canvas, &line, &style, max_shrinking);
    if (line.is_cut && canvas->on_cut_text) canvas->on_cut_text(canvas->cut_text_context, text);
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
    text = translated(canvas, text, style);
    return draw_span(canvas, at, text, text + strlen(text), style, MAX_SHRINKING);
}

float text_width(const Canvas *canvas, const char *text, TextStyle style) {
    Line line;
    text = translated(canvas, text, style);
    decode(canvas, &line, text, text + strlen(text), style);
    return fit(canvas, &line, &style, MAX_SHRINKING);
}

/* Returns where the next line begins: at the last place that fits where Unicode's rules allow a
 * break, or else at the last character that fits. `breaks` has an entry for each byte, which says
 * whether a break may follow it. Spaces at a line's end need no room. */
static size_t next_line(const Canvas *canvas, const char *text, size_t start, const char *breaks,
                        TextStyle style) {
    size_t allowed = 0;
    float width = -style.tracking;
    for (const char *next = text + start; *next && next - text < LONGEST_PARAGRAPH - 4;) {
        const size_t at = (size_t)(next - text);
        const uint32_t character[2] = {shown_as(utf8_next(&next)), 0};
        const size_t after = (size_t)(next - text);
        if (character[0]) width += style.tracking + step_after(canvas, character, style);
        if (width > style.room && character[0] > ' ' && at > start) return allowed ? allowed : at;
        if (breaks[after - 1] == LINEBREAK_MUSTBREAK) return after;
        if (breaks[after - 1] == LINEBREAK_ALLOWBREAK) allowed = after;
    }
    return strlen(text);
}

typedef struct Paragraph {
    const char *starts[MAX_LINES], *ends[MAX_LINES];
    int count;
    bool overflows; /* The last line has all that is left, and no room for it. */
} Paragraph;

static Paragraph wrap(const Canvas *canvas, const char *text, const char *breaks, TextStyle style,
                      int max_lines) {
    Paragraph paragraph = {0};
    size_t at = 0;
    for (; text[at] && paragraph.count < min_i(max_lines, MAX_LINES); paragraph.count++) {
        const char *start = text + at,
                   *end = text + (at = next_line(canvas, text, at, breaks, style));
        while (end > start && strchr(" \t\r\n", end[-1])) end--;
        paragraph.starts[paragraph.count] = start;
        paragraph.ends[paragraph.count] = end;
    }
    paragraph.overflows = text[at] && paragraph.count > 0;
    if (paragraph.overflows) paragraph.ends[paragraph.count - 1] = text + strlen(text);
    return paragraph;
}

/* Translates and wraps the text, and makes the style smaller if it does not fit. */
static Paragraph typeset(const Canvas *canvas, const char *text, TextStyle *style, int max_lines) {
    text = translated(canvas, text, *style);
    char breaks[LONGEST_PARAGRAPH];
    set_linebreaks_utf8((const utf8_t *)text, strnlen(text, sizeof breaks), canvas_language(canvas),
                        breaks);
    Paragraph paragraph = wrap(canvas, text, breaks, *style, max_lines);
    for (const float min = style->size * MAX_SHRINKING; paragraph.overflows && style->size > min;) {
        style->size--;
        paragraph = wrap(canvas, text, breaks, *style, max_lines);
    }
    return paragraph;
}

Vec2 paragraph_size(const Canvas *canvas, const char *text, TextStyle style, int max_lines) {
    const Paragraph paragraph = typeset(canvas, text, &style, max_lines);
    Vec2 size = {0, (float)paragraph.count * style.size * LINE_HEIGHT};
    for (int i = 0; i < paragraph.count; i++) {
        Line line;
        decode(canvas, &line, paragraph.starts[i], paragraph.ends[i], style);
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
