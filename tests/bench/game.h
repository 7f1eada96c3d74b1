/* A real game with one crowd in it. */
#pragma once

#include "document/document.h"
#include "session/session.h"

/* Of the stock Israelite, on level ground. */
#define BENCH_TILES_A_SECOND 2.5

typedef struct {
    ExRegistry *registry;
    ExDocument *document;
    ExSession *session;
    GArray *ids; /* the int64_t id of everyone */
} BenchGame;

/* Plays on a copy of @map, with @count characters in @area. */
BenchGame *bench_game_new(const char *scratch, const ExMap *map, const char *type, ExRect area, int count,
                          GError **error);
void bench_game_free(BenchGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BenchGame, bench_game_free)

/* Where the character with the @index-th id is, or fell. */
ExPoint bench_game_locate(const BenchGame *game, guint index);

/* Runs Lua in it. */
bool bench_game_run(BenchGame *game, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);

guint bench_game_count_deaths(const BenchGame *game);
