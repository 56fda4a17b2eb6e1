/* Copies the visible state of a run into its TideSnapshot, for the views and the pilot. */
#pragma once

/* Implements Game.publish. The returned TideSnapshot is valid until the next call. */
const void *tide_publish(void *state);
