#include "views/tide/art.h"

static FigureArt art_figure(const Ui *ui, const char *sprite, float width) {
    Sprites *sprites = &ui->canvas->sprites;
    const Sprite *still = sprites_get(sprites, sprite),
                 *step = sprites_variant(sprites, sprite, "step");
    return (FigureArt){
        .poses = {still, step ? step : still},
        .silhouettes = {sprites_silhouette(sprites, sprite, ""),
                        sprites_silhouette(sprites, sprite, step ? "step" : "")},
        .glow = sprites_variant(sprites, sprite, "glow"),
        .width = width,
    };
}

TideArt art_load(const Ui *ui, const TideTables *tables, Arena *arena) {
    TideArt art;
    art.heroes = ARENA_ARRAY(arena, FigureArt, tables->heroes.count);
    art.foes = ARENA_ARRAY(arena, FigureArt, tables->foes.count);
    art.weapons = ARENA_ARRAY(arena, ItemArt, tables->weapons.count);
    art.pickups = ARENA_ARRAY(arena, ItemArt, tables->pickups.count);
    for (int i = 0; i < tables->heroes.count; i++)
        art.heroes[i] =
            art_figure(ui, tables->heroes.rows[i].sprite, tables->heroes.rows[i].sprite_size);
    for (int i = 0; i < tables->foes.count; i++) {
        const TideFoeRow *foe = &tables->foes.rows[i];
        art.foes[i] =
            art_figure(ui, foe->sprite, foe->sprite_size > 0 ? foe->sprite_size : 3 * foe->radius);
    }
    for (int i = 0; i < tables->weapons.count; i++) {
        const WeaponRow *weapon = &tables->weapons.rows[i];
        const Sprite *icon = *weapon->icon ? ui_sprite(ui, weapon->icon) : NULL;
        const bool needs_one = weapon->shape == SHAPE_BOLT || weapon->shape == SHAPE_ORBIT;
        art.weapons[i] =
            (ItemArt){*weapon->sprite || (needs_one && !icon) ? ui_sprite(ui, weapon->sprite)
                      : needs_one                             ? icon
                                                              : NULL,
                      audio_cue(ui->audio, weapon->sound)};
    }
    art.obstacles = ARENA_ARRAY(arena, ItemArt, tables->obstacles.count);
    for (int i = 0; i < tables->obstacles.count; i++)
        art.obstacles[i].sprite = ui_sprite(ui, tables->obstacles.rows[i].sprite);
    for (int i = 0; i < tables->pickups.count; i++)
        art.pickups[i] = (ItemArt){ui_sprite(ui, tables->pickups.rows[i].sprite),
                                   audio_cue(ui->audio, tables->pickups.rows[i].sound)};
    for (int i = 0; i < tables->charms.count; i++) ui_sprite(ui, tables->charms.rows[i].icon);
    return art;
}
