#include "views/storm/art.h"

static const char *name_or(const char *name, const char *otherwise) {
    return *name ? name : otherwise;
}

StormArt storm_art_load(const Ui *ui, const StormTables *tables, Arena *arena) {
    const StormRules *rules = &tables->rules;
    StormArt art = {.ship = neon_load_as(ui, rules->ship_art, STAND_IN_NEON_SHIP),
                    .geom = neon_load_as(ui, rules->geom_art, STAND_IN_NEON_PICKUP),
                    .gate_end = neon_load_as(ui, rules->gate_art, STAND_IN_NEON_OBSTACLE),
                    .bomb = neon_load(ui, "storm-bomb"),
                    .hostile_shot = ui_sprite(ui, "storm-hostile-shot")};
    art.foes = ARENA_ARRAY(arena, FoeArt, tables->foes.count);
    art.guns = ARENA_ARRAY(arena, GunArt, tables->guns.count);
    for (int i = 0; i < tables->foes.count; i++) {
        const StormFoeRow *foe = &tables->foes.rows[i];
        art.foes[i] =
            (FoeArt){neon_load_as(ui, foe->art, STAND_IN_NEON_FOE),
                     neon_load_as(ui, name_or(foe->tail_art, foe->art), STAND_IN_NEON_FOE),
                     audio_cue(ui->audio, foe->sound)};
    }
    for (int i = 0; i < tables->guns.count; i++)
        art.guns[i] = (GunArt){
            neon_load_as(ui, name_or(tables->guns.rows[i].art, "storm-shot"), STAND_IN_NEON_SHOT),
            audio_cue(ui->audio, tables->guns.rows[i].sound)};
    art.ships = ARENA_ARRAY(arena, Neon, tables->ships.count);
    for (int i = 0; i < tables->ships.count; i++)
        art.ships[i] = neon_load_as(ui, name_or(tables->ships.rows[i].art, rules->ship_art),
                                    STAND_IN_NEON_SHIP);
    art.pickups = ARENA_ARRAY(arena, PickupArt, tables->pickups.count);
    for (int i = 0; i < tables->pickups.count; i++) {
        const StormPickupRow *pickup = &tables->pickups.rows[i];
        art.pickups[i] = (PickupArt){
            neon_load_as(ui, name_or(pickup->art, "storm-pickup"), STAND_IN_NEON_PICKUP),
            audio_cue(ui->audio, name_or(pickup->sound, "storm-pickup"))};
    }
    return art;
}
