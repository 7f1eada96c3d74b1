/* The parts of the benchmark. Each prints its rows, and may fill the empty folder @scratch. */
#pragma once

#include "base/error.h"

bool bench_generate(const char *scratch, GError **error);
bool bench_files(const char *scratch, GError **error);
bool bench_frames(const char *scratch, GError **error);
bool bench_brush(const char *scratch, GError **error);
bool bench_idle(const char *scratch, GError **error);
