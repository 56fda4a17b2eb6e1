#include "views/tide/art.h"

#include "views/tide/cast.h"

static const StandIn HERO = {STAND_IN_HERO, 0}, OBSTACLE = {STAND_IN_OBSTACLE, 0};

static StandIn foe_stand_in(const TideFoeRow *foe) {
    return stand_in_dyed(foe->rank == RANK_PROP ? STAND_IN_BREAKABLE : STAND_IN_FOE, foe->colour);
}

static StandIn pickup_stand_in(const PickupRow *pickup) {
    return stand_in_dyed(STAND_IN_PICKUP, pickup->colour);
}

void art_assign_stand_ins(const Ui *ui, const TideTables *tables) {
    Sprites *sprites = &ui->canvas->sprites;
    for (int i = 0; i < tables->heroes.count; i++)
        sprites_assign_stand_in(sprites, tables->heroes.rows[i].sprite, HERO);
    for (int i = 0; i < tables->foes.count; i++)
        sprites_assign_stand_in(sprites, tables->foes.rows[i].sprite,
                                foe_stand_in(&tables->foes.rows[i]));
    for (int i = 0; i < tables->pickups.count; i++)
        sprites_assign_stand_in(sprites, tables->pickups.rows[i].sprite,
                                pickup_stand_in(&tables->pickups.rows[i]));
    for (int i = 0; i < tables->weapons.count; i++)
        sprites_assign_stand_in(sprites, tables->weapons.rows[i].icon,
                                stand_in_dyed(STAND_IN_ICON, tables->weapons.rows[i].colour));
}

static const Sprite *art_sprite(const Ui *ui, const char *name, StandIn stand_in) {
    return sprites_find(&ui->canvas->sprites, name, "", SPRITE_PLAIN, stand_in);
}

const FigureArt *art_hero(const TideArt *art, int row) {
    FigureArt *figure = &art->heroes[row];
    if (!figure->pose_count)
        *figure = figure_load(art->sprites, art->tables->heroes.rows[row].sprite, HERO);
    return figure;
}

const FigureArt *art_foe(const TideArt *art, int row) {
    const TideFoeRow *foe = &art->tables->foes.rows[row];
    FigureArt *figure = &art->foes[row];
    if (!figure->pose_count) *figure = figure_load(art->sprites, foe->sprite, foe_stand_in(foe));
    return figure;
}

FigurePose art_at_rest(const Ui *ui, const char *sprite) {
    Sprites *sprites = &ui->canvas->sprites;
    const StandIn stand_in = sprites_stand_in(sprites, sprite, HERO);
    return (FigurePose){.body = art_sprite(ui, sprite, stand_in),
                        .glow = sprites_find(sprites, sprite, "glow", SPRITE_PLAIN, stand_in)};
}

void art_preload_stage(const TideArt *art, int stage) {
    Arena scratch = {0};
    const bool *cast = cast_of_stage(art->tables, stage, &scratch);
    for (int i = 0; i < art->tables->foes.count; i++)
        if (cast[i]) sprites_preload_poses(art->sprites, art->tables->foes.rows[i].sprite);
    arena_release(&scratch);
}

/* A bolt or blade with no sprite of its own flies as its icon. The other shapes are drawn with
 * light alone if they have no sprite, so they need no stand-in. */
static const Sprite *weapon_sprite(const Ui *ui, const WeaponRow *weapon) {
    if (weapon->shape != SHAPE_BOLT && weapon->shape != SHAPE_ORBIT)
        return sprites_variant(&ui->canvas->sprites, weapon->sprite, "");
    return art_sprite(ui, *weapon->sprite ? weapon->sprite : weapon->icon,
                      stand_in_dyed(STAND_IN_SHOT, weapon->colour));
}

TideArt art_load(const Ui *ui, const TideTables *tables, Arena *arena) {
    art_assign_stand_ins(ui, tables);
    TideArt art = {.sprites = &ui->canvas->sprites,
                   .tables = tables,
                   .ally_mark = ui_sprite(ui, "mark-ally"),
                   .plinth = ui_sprite(ui, "wall-stone-2")};
    for (int grade = 1; grade < GRADES; grade++)
        art.crests[grade] = ui_sprite(ui, short_string("mark-tough-%d", grade).text);
    art.heroes = ARENA_ARRAY(arena, FigureArt, tables->heroes.count);
    art.foes = ARENA_ARRAY(arena, FigureArt, tables->foes.count);
    art.weapons = ARENA_ARRAY(arena, ItemArt, tables->weapons.count);
    art.pickups = ARENA_ARRAY(arena, ItemArt, tables->pickups.count);
    for (int i = 0; i < tables->weapons.count; i++) {
        const WeaponRow *weapon = &tables->weapons.rows[i];
        if (*weapon->icon) ui_sprite(ui, weapon->icon);
        art.weapons[i] = (ItemArt){.sprite = weapon_sprite(ui, weapon),
                                   .sound = audio_cue(ui->audio, weapon->sound)};
        if (weapon->shape == SHAPE_ZONE && art.weapons[i].sprite)
            art.weapons[i].glow = sprites_variant(&ui->canvas->sprites, weapon->sprite, "glow");
    }
    art.obstacles = ARENA_ARRAY(arena, ItemArt, tables->obstacles.count);
    for (int i = 0; i < tables->obstacles.count; i++) {
        const char *name = tables->obstacles.rows[i].sprite;
        art.obstacles[i] = (ItemArt){.sprite = art_sprite(ui, name, OBSTACLE),
                                     .glow = sprites_variant(art.sprites, name, "glow")};
    }
    for (int i = 0; i < tables->pickups.count; i++) {
        const PickupRow *pickup = &tables->pickups.rows[i];
        art.pickups[i] =
            (ItemArt){.sprite = art_sprite(ui, pickup->sprite, pickup_stand_in(pickup)),
                      .sound = audio_cue(ui->audio, pickup->sound)};
    }
    for (int i = 0; i < tables->charms.count; i++) ui_sprite(ui, tables->charms.rows[i].icon);
    for (int i = 0; i < tables->relics.count; i++) ui_sprite(ui, tables->relics.rows[i].icon);
    for (int i = 0; i < tables->perks.count; i++) ui_sprite(ui, tables->perks.rows[i].icon);
    for (int i = 0; i < tables->pairings.count; i++) ui_sprite(ui, tables->pairings.rows[i].icon);
    return art;
}
