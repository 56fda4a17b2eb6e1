#include "views/tide/moments.h"

void moments_feed(Moments *moments, const Ui *ui, const TideTables *tables, const Event *event) {
    StagedMoment moment = {.place = event->place, .colour = GOLD};
    if (event->kind == TIDE_EVOLVED) {
        const WeaponRow *weapon = &tables->weapons.rows[event->row];
        moment = (StagedMoment){MOMENT_EVOLUTION, event->place, .colour = weapon->colour,
                                .emblem = ui_sprite(ui, weapon->icon)};
    } else if (event->kind == TIDE_BOSS_FELL) {
        moment = (StagedMoment){MOMENT_BOSS_DEATH, event->place,
                                .colour = tables->foes.rows[event->row].colour};
    } else if (event->kind == TIDE_REVIVED || event->kind == TIDE_WON) {
        moment.kind = event->kind == TIDE_WON ? MOMENT_VICTORY : MOMENT_REVIVAL;
    } else if (event->kind == TIDE_PULSE) {
        moment = staging_moment_of_pulse(&moments->staging, event);
    }
    if (staging_begin(&moments->staging, moment)) moments->player = event->player;
}

void moments_advance(Moments *moments, const Sounds *sounds, Camera *camera,
                     const TideSnapshot *seen, float seconds) {
    const Vec2 centre = seen->centre.now, heading = sounds->arriving_surge;
    Staging *staging = &moments->staging;
    staging_advance(staging, seconds);
    if (!vec2_is_zero(heading) &&
        staging_begin(staging,
                      (StagedMoment){MOMENT_SURGE, vec2_along(centre, heading, -seen->half_view.x),
                                     heading, .colour = 0xB0F0E4}))
        camera_jolt(camera, 0.7f);
    if (sounds->blow != moments->last_blow) {
        moments->last_blow = sounds->blow;
        if (staging_begin(staging, (StagedMoment){MOMENT_HUGE_BLOW, centre, .colour = CREAM}))
            camera_jolt(camera, 0.8f);
    }
    if ((staging->moment.kind == MOMENT_EVOLUTION || staging->moment.kind == MOMENT_REVIVAL) &&
        moments->player != NO_PLAYER)
        staging->moment.place = seen->heroes[moments->player].pose.now;
    if (staging->moment.kind == MOMENT_VICTORY) staging->moment.place = centre;
}
