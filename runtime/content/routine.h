/* Routines: points that a character, a crowd or the camera goes through, and what it does at each. */
#pragma once

#include "content/map.h"

enum {
    EX_MAX_ROUTINE_POINTS = 10000,
    EX_LONGEST_POINT_MS = 60 * 60 * 1000,
    EX_FOR_EVER = 0,
    /* Stands for the camera where a character's id is wanted. */
    EX_CAMERA_ID = 0
};

typedef enum {
    EX_CAMERA_WAIT,
    EX_CAMERA_STOP,
    EX_CAMERA_CENTRE,
    EX_CAMERA_CENTRE_ON_ACTION,
    EX_CAMERA_CENTRE_ON_SELECTED,
    EX_CAMERA_FOLLOW,
    EX_CAMERA_CENTRE_AT_RANDOM,
    EX_CAMERA_PAN,
    EX_CAMERA_ZOOM,
    EX_CAMERA_ZOOM_IN,
    EX_CAMERA_ZOOM_OUT,
    EX_CAMERA_FADE_IN,
    EX_CAMERA_FADE_OUT,
    EX_CAMERA_ROTATE_CLOCKWISE,
    EX_CAMERA_ROTATE_ANTICLOCKWISE,
    EX_CAMERA_TINT,
    EX_CAMERA_QUAKE,
    EX_CAMERA_RESET,
    EX_N_CAMERA_ACTIONS,
} ExCameraAction;

typedef struct {
    ExNode node;
    char *action;
    char *call;
    char *text;
    char *voice;
    int64_t target;
    int64_t sync_character;
    int32_t sync_point;
    int32_t id;
    int32_t x, y;
    int32_t duration_ms;
    ExCameraAction camera;
    int32_t percent;
    uint32_t color;
    bool together;
} ExRoutinePoint;

typedef struct {
    ExNode node;
    GPtrArray *points;
    int32_t repeats;
    char *id; /* NULL for one that a script writes out */
} ExRoutine;

extern const ExChoice ex_camera_action_choices[];
extern const ExRecord ex_routine_point_record;
extern const ExRecord ex_routine_record;

/* A routine without an id, and the arguments of camera(). */
extern const ExRecord ex_unnamed_routine_record;
extern const ExRecord ex_camera_arguments_record;

static inline ExRoutinePoint *ex_routine_get_point(const ExRoutine *routine, guint index)
{
    return g_ptr_array_index(routine->points, index);
}

/* A point that is given none has its place in the list, from 1. */
static inline int32_t ex_routine_get_point_id(const ExRoutine *routine, guint index)
{
    const int32_t id = ex_routine_get_point(routine, index)->id;

    return id == EX_UNSET ? (int32_t)index + 1 : id;
}

/* The index of the first point with @id, or -1. */
int ex_routine_find_point(const ExRoutine *routine, int32_t id);

/* Whether it names a tile to be on. The x and y of a pan are a distance. */
static inline bool ex_routine_point_has_tile(const ExRoutinePoint *point)
{
    return point->x != EX_UNSET && point->y != EX_UNSET && point->camera != EX_CAMERA_PAN;
}

/* Fails if the point is off @map, or asks for what the camera, or else a character, cannot do. */
bool ex_routine_point_check(const ExRoutinePoint *point, const ExMap *map, bool is_for_camera,
                            GError **error);

/* Says in front of @error which point it is about. */
void ex_routine_prefix_error(const ExRoutine *routine, guint index, GError **error);

/* Finds one among a mission's @routines. */
const ExRoutine *ex_routine_find(const GPtrArray *routines, const char *id, GError **error);
