/* A stage in a widget, whose objects light up under the pointer.
 *
 * It emits "examined" (const char *id) for a click on one and, while it is editable, "dragged" (const char
 * *id, int dx, int dy), in the stage's pixels. */
#pragma once

#include "roleplay/runtime/stage.h"

#include <gtk/gtk.h>

#define EX_ROLEPLAY_TYPE_STAGE_VIEW (ex_roleplay_stage_view_get_type())
G_DECLARE_FINAL_TYPE(ExRoleplayStageView, ex_roleplay_stage_view, EX_ROLEPLAY, STAGE_VIEW, GtkWidget)

/* Takes both. @names has the name, or else "", for the id of each object that can be clicked. The former
 * picture
 * @fades away. */
void ex_roleplay_stage_view_set(ExRoleplayStageView *self, ExRoleplayStage *stage, GHashTable *names,
                                bool fades);
void ex_roleplay_stage_view_set_editable(ExRoleplayStageView *self, bool is_editable);
void ex_roleplay_stage_view_outline(ExRoleplayStageView *self, const char *id);

/* Its width over its height. */
double ex_roleplay_stage_view_get_shape(ExRoleplayStageView *self);

/* The stage as a dark blur of a few pixels, to stretch behind everything. NULL before there is one. */
GdkTexture *ex_roleplay_stage_view_get_haze(ExRoleplayStageView *self);

/* Lights the next object to the right, or for a @step of -1 to the left. At 0 it lights none. */
void ex_roleplay_stage_view_light_next(ExRoleplayStageView *self, int step);

/* The id of the object that is lit, or NULL. */
const char *ex_roleplay_stage_view_get_lit(ExRoleplayStageView *self);
