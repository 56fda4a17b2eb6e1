/* Makes up a draft, so that the draft and chest screens can be rehearsed before there is one. */
#pragma once

#include "tide/snapshot.h"

/* Changes a copy of a snapshot so that its draft has one offer. As `sample` counts from 0, that is
 * each item that the first player could be offered, and then each evolution and the
 * spoils. Returns false past the last. */
bool sample_draft(TideSnapshot *seen, int sample);
