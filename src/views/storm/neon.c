#include "views/storm/neon.h"

#include <string.h>

static Neon find(Sprites *sprites, const char *name, StandIn stand_in) {
    return (Neon){sprites_find_poses(sprites, name, "", SPRITE_PLAIN, stand_in),
                  sprites_find_poses(sprites, name, "glow", SPRITE_PLAIN, stand_in)};
}

Neon neon_load_as(const Ui *ui, const char *name, StandInKind kind) {
    sprites_assign_stand_in(&ui->canvas->sprites, name, (StandIn){kind, 0});
    return find(&ui->canvas->sprites, name, (StandIn){kind, 0});
}

Neon neon_load(const Ui *ui, const char *name) {
    Sprites *sprites = &ui->canvas->sprites;
    return find(sprites, name, sprites_stand_in(sprites, name, (StandIn){STAND_IN_NEON_ICON, 0}));
}

Neon neon_acting(Neon neon, ClipKind kind, float progress) {
    const Clip *clip = &neon.tube->sheet.clips[kind];
    if (clip->count == 0) return neon;
    const int frame = clip_frame(clip, progress);
    return (Neon){sprite_still(neon.tube, frame), sprite_still(neon.core, frame)};
}

void neon_draw(Canvas *canvas, Neon neon, SpritePlacement placing, Colour colour) {
    draw_sprite(canvas, LAYER_PAINT, neon.tube, placing, colour);
    if (neon.core)
        draw_sprite(canvas, LAYER_PAINT, neon.core, placing,
                    rgba(WHITE, 0.5f * (float)colour.a / 255));
}

/* A stroke font. Each character is a list of polylines, separated by spaces. Each point is two
 * digits, x then y (downwards), on a grid 4 wide and 6 tall. */
static const char CHARACTERS[] = "0123456789,.:+x";
static const char *const STROKES[] = {
    "103041453616050110",
    "112026",
    "0110304142050646",
    "003041423313 3344453606",
    "000444 4046",
    "4000033344453606",
    "30100105163645443303",
    "00404216",
    "103041423313020110 1304051636454433",
    "16364541301001021343",
    "1607",
    "0616",
    "0102 0405",
    "0343 2125",
    "0246 4206",
};

static float advance_of(char character) {
    return character == ',' ? 3 : character == ':' ? 1.9f : 5.8f;
}

static Vec2 grid_point(const Canvas *canvas, Vec2 pen, const char *digits, float unit) {
    return vec2(pen.x + (float)(digits[0] - '0') * unit,
                pen.y + (float)(digits[1] - '3') * unit * canvas->transform.up);
}

float neon_digits(Canvas *canvas, Vec2 at, const char *text, float height, Align align,
                  Colour colour) {
    const float unit = height / 6, thickness = 0.6f + unit * 0.58f;
    float width = -1.8f * unit;
    for (const char *character = text; *character; character++)
        width += advance_of(*character) * unit;
    Vec2 pen = {at.x - width * (float)align / 2, at.y};
    for (; *text; pen.x += advance_of(*text++) * unit) {
        const char *known =
            strchr(CHARACTERS, *text == ',' ? (int)canvas_number_marks(canvas).group : *text);
        for (const char *point = known ? STROKES[known - CHARACTERS] : ""; *point;
             point += point[2] == ' ' ? 3 : 2) {
            if (!point[2] || point[2] == ' ') continue;
            const Vec2 from = grid_point(canvas, pen, point, unit),
                       to = grid_point(canvas, pen, point + 2, unit);
            const Vec2 overhang = vec2_scale(vec2_toward(from, to, vec2(0, 0)), thickness / 3);
            draw_line(canvas, LAYER_PAINT, vec2_sub(from, overhang), vec2_add(to, overhang),
                      thickness, colour);
        }
    }
    return width;
}
