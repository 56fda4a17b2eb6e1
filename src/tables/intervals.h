/* Keeps a mod that changes a shipped row's times valid when a release changes them too.
 *
 * A row with `from` and `until` must not end before it begins. A mod that moves only one of them
 * relies on the other, which a later release may change. */
#pragma once

#include "tables/document_state.h"

/* Call it after merging a mod's files. Where the mod has moved one end of a row past the other,
 * which is still the shipped one, that end follows, so the row keeps its length. It warns of each.
 */
void intervals_keep_in_order(Document *document);
