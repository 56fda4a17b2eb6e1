/* Translates and draws UTF-8 text. Glyphs are made for the exact pixel size in use, so text is
 * sharp at any scale. The y of a text's position is the middle of its capital letters. */
#pragma once

#include "render/canvas.h"
#include "render/fonts.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size;
    Colour colour;
    Face face;
    Align align;
    float outline;  /* The width of the dark outline around the letters. */
    float tracking; /* Extra space between the letters. */
    float room;     /* If set, wider text is shrunk a little, and then shortened. */
    bool verbatim;  /* It is someone's own text, so neither it nor its numbers are translated. */
} TextStyle;

/* Returns the width that it took. */
float draw_text(Canvas *canvas, Vec2 at, const char *text, TextStyle style);
float text_width(const Canvas *canvas, const char *text, TextStyle style);

/* Wraps the text to the style's room, in a block of at most `max_lines` whose middle is at `at`.
 * Too much text is set smaller, and then shortened. */
void draw_paragraph(Canvas *canvas, Vec2 at, const char *text, TextStyle style, int max_lines);
/* Returns the width and height of the block that draw_paragraph would draw. */
Vec2 paragraph_size(const Canvas *canvas, const char *text, TextStyle style, int max_lines);
