/* `balance --by`: the same seeds, played once for each skill, each family, or each row that an
 * option of the run can name. */
#pragma once

#include "cli/request.h"

ExitStatus balance_groups(const Request *request, const Content *content, const Setup *setup);
