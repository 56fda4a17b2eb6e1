/* The Mods screen's pictures of one mod: its row in the list, and the sheet beside the list. */
#pragma once

#include "content/relations.h"
#include "ui/ui.h"

/* `is_pending` says that the mod has been switched, and the new content is not ready yet. */
void mod_draw_row(const Ui *ui, Box box, const LoadedMod *mod, bool is_pending, bool focused);
/* Shows what the mod is, how it stands with the others, and one page of its problems. `page` wraps
 * around. */
void mod_draw_details(const Ui *ui, Box box, const LoadedMod *mod, ModList all, int page);
