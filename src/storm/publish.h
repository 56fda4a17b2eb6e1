/* Copies the visible state of a run into its StormSnapshot, which views and the pilot read. */
#pragma once

const void *storm_publish(void *state);
