/* The texts of Ember Tide's tutorial hints, for GameUi.hint and GameUi.cue. */
#pragma once

#include "ui/ui.h"

ShortString tide_hint(const Ui *ui, const void *snapshot, int nth);
ShortString tide_cue(const Ui *ui, const void *snapshot, int nth);
