/* The parts of the benchmark. Each prints its rows. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *scratch; /* an empty folder, which the part may fill */
    const char *maps;    /* a folder of Moving AI maps and scenarios, or NULL */
} BenchSetting;

bool bench_generate(const BenchSetting *setting, GError **error);
bool bench_files(const BenchSetting *setting, GError **error);
bool bench_frames(const BenchSetting *setting, GError **error);
bool bench_brush(const BenchSetting *setting, GError **error);
bool bench_idle(const BenchSetting *setting, GError **error);
bool bench_launch(const BenchSetting *setting, GError **error);
bool bench_routes(const BenchSetting *setting, GError **error);
bool bench_nation(const BenchSetting *setting, GError **error);
bool bench_crowds(const BenchSetting *setting, GError **error);
bool bench_scouts(const BenchSetting *setting, GError **error);
bool bench_battle(const BenchSetting *setting, GError **error);
bool bench_corridor(const BenchSetting *setting, GError **error);
bool bench_runaways(const BenchSetting *setting, GError **error);
bool bench_window(const BenchSetting *setting, GError **error);
bool bench_panels(const BenchSetting *setting, GError **error);
bool bench_scrub(const BenchSetting *setting, GError **error);
bool bench_rewind(const BenchSetting *setting, GError **error);
bool bench_social(const BenchSetting *setting, GError **error);
bool bench_triggers(const BenchSetting *setting, GError **error);
