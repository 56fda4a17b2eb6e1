#pragma once

#define TIDESTORM_VERSION "1.0.0"
