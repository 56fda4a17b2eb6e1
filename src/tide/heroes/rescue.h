/* Co-op rescue: a fallen hero is revived when a teammate stays near it for long enough. */
#pragma once

/* System: advances each fallen hero's rescue, and revives the hero when it completes. */
void rescue_fallen(void *state);
