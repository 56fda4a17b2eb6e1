#include "render/billboard.h"

Billboard billboard_of(const Canvas *canvas, const Sprite *sprite, float pixels_wide, float lift) {
    if (!sprite) return (Billboard){0};
    const SpriteSheet *sheet = &sprite->sheet;
    Picture *picture = sprite_level(sprite, pixels_wide * sheet->scale, canvas->time);
    const Vec2 pivot = {sheet->pivot_x >= 0 ? sheet->pivot_x : 0.5f,
                        sheet->pivot_y >= 0 ? sheet->pivot_y : 0.5f + lift};
    const Region part = picture->part;
    return (Billboard){picture,
                       {(part.left - pivot.x) * sheet->scale, (part.top - pivot.y) * sheet->scale,
                        (part.right - pivot.x) * sheet->scale,
                        (part.bottom - pivot.y) * sheet->scale}};
}
