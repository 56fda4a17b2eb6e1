/* Warnings about evolutions that no hero can earn, or that no draft has room for. */
#pragma once

#include "base/arena.h"
#include "mechanics/rulebook.h"
#include "tables/adviser.h"

void advise_on_evolutions(const Adviser *adviser, const Rulebook *book, Arena *arena);
