/* Shorthand for the JSON of cutscenes, with ' for ". */
#pragma once

#include "blocks.h"

#define CUTSCENE(id, parts, scenes) "{'id': '" id "', " parts "'scenes': [" scenes "]}"
#define SCENE(id, parts, clips) "{'id': " #id ", " parts "'clips': [" clips "]}"
#define CLIP(id, kind, parts) "{'id': " #id ", 'kind': '" kind "', " parts "}"

#define ENDS(indicator) "'ends': '" indicator "', "
#define BRANCH(conditions, scene) "'branches': [{'if': [" conditions "], 'scene': " #scene "}], "
#define WHO(id) "'character': " #id ", "
#define MOSES "'cast': 'moses', "
#define FROM(ms) "'start_ms': " #ms ", "
#define FOR(ms) "'duration_ms': " #ms
#define TO(x, y) "'x': " #x ", 'y': " #y

#define LINE(id, speaker, text, ms) CLIP(id, "line", speaker "'text': '" text "', " FOR(ms))
#define WALK(id, actor, x, y) CLIP(id, "walk", actor TO(x, y))
#define PAUSE(id, ms) CLIP(id, "wait", FOR(ms))
#define VISIT(id, chapter) CLIP(id, "visit", "'chapter': '" chapter "'")
#define STEPS(id, steps) CLIP(id, "do", DO(steps))
