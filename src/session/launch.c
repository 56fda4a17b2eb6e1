#include "session/launch.h"

Setup launch_setup(App *app, const Launch *launch, Arena *arena) {
    const CareerType *career = launch->game_ui->career;
    Setup setup = launch->setup;
    /* The seed is cut to 32 bits to keep setup codes short. */
    if (launch->fresh_seed) setup.seed = random_bits(&app->seeds) & UINT32_MAX;
    if (career->add_to_setup && launch->first_seat == SEAT_PLAYER && !launch->ignore_progress &&
        !setup.practice)
        career->add_to_setup(app, &setup, arena);
    return setup;
}
