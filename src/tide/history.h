/* Keeps what the results and the feats will ask about the course of a run. No rule reads it. */
#pragma once

/* A system. */
void history_update(void *state);
