/* `balance --career`: the pilot plays a fresh profile, run after run. docs/balance.md defines the
 * figures. */
#pragma once

#include "cli/request.h"

ExitStatus balance_career(const Request *request, const Content *content);
