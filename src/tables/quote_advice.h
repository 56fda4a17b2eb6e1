/* Warns about each quote in a description that names no number (see quotes.h). */
#pragma once

#include "tables/adviser.h"

void advise_on_quotes(const Adviser *adviser);
