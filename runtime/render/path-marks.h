/* The player's path on the map: glowing, numbered points on a white line. */
#pragma once

#include "render/frame.h"

typedef struct {
    ExPoint tile;
    const char *note; /* shown under it, or NULL */
} ExPathMark;

/* The @current one is red, and the others are blue. */
void ex_path_marks_add(ExFrame *frame, const ExPathMark *marks, guint count, guint current, bool loops);

/* How near to a mark's centre a pointer is on it, in map pixels. */
double ex_path_marks_get_reach(const ExCamera *camera);
