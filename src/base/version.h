#pragma once

#define TIDESTORM_VERSION "1.1.0"
