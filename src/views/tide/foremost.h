/* Draws elites and bosses. They lie over the crowd, the night and the heroes' weapons. */
#pragma once

#include "views/tide/boss_moments.h"
#include "views/tide/foes.h"

void foremost_draw(const FoesView *foes, const BossMoments *moments, const Frame *frame);
