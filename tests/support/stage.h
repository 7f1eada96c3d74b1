/* Campaigns and games in memory. */
#pragma once

#include "session/session.h"

ExValue *ex_test_parse(const char *json);
ExCampaign *ex_test_open(const char *folder);

/* The paths and canonical contents of all that a campaign holds, as one text. */
char *ex_test_snapshot_campaign(const ExCampaign *campaign);

/* A campaign of the stock library with one map and one empty mission, both called "start". */
typedef struct {
    char *folder;
    ExRegistry *registry;
    ExCampaign *campaign;
    ExMap *map;
    ExSession *session; /* from the first script on */
} ExTestStage;

/* Level sand. */
ExTestStage *ex_test_stage_new(int width, int height);

/* A map from a sketch with a line for each row: "." is sand, "#" a boulder, "*" a bush, "~" water,
 * "," shallows, "^" a plateau with cliffs, and a digit that elevation. */
ExTestStage *ex_test_stage_new_sketched(const char *sketch);

/* A map of scattered obstacles, slopes, cliffs and water. */
ExTestStage *ex_test_stage_new_rugged(GRand *random, int width, int height);

void ex_test_stage_free(ExTestStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExTestStage, ex_test_stage_free)

/* Adds a type file, given as JSON without its format. */
void ex_test_stage_add_types(ExTestStage *stage, const char *json);

/* Each adds a record, given as JSON, to the map or the mission. */
void ex_test_stage_add_building(const ExTestStage *stage, const char *format, ...) G_GNUC_PRINTF(2, 3);
void ex_test_stage_add_patch(const ExTestStage *stage, const char *format, ...) G_GNUC_PRINTF(2, 3);

ExTile *ex_test_stage_tile(const ExTestStage *stage, int x, int y);
void ex_test_stage_set_ground(const ExTestStage *stage, ExRect area, const char *id);
void ex_test_stage_set_elevation(const ExTestStage *stage, ExRect area, int elevation);
void ex_test_stage_set_feature(const ExTestStage *stage, ExPoint at, const char *id);

/* Runs Lua in the game, which starts if need be, and returns its world. */
ExWorld *ex_test_stage_run(ExTestStage *stage, const char *format, ...) G_GNUC_PRINTF(2, 3);
