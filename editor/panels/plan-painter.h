/* Paints a building type's plan over its picture. A stroke becomes one step as it ends. */
#pragma once

#include "modes/editor.h"

typedef struct ExPlanPainter ExPlanPainter;

/* It lives as long as its widget, and follows edits of its type by itself. */
ExPlanPainter *ex_plan_painter_new(ExEditor *editor);
GtkWidget *ex_plan_painter_get_widget(const ExPlanPainter *painter);

/* @id may be NULL. */
void ex_plan_painter_show(ExPlanPainter *painter, const char *id);
