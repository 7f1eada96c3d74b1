/* Controls for what a playthrough must show, with the characters, objectives and variables of its mission. */
#pragma once

#include "content/playthrough.h"

#include <gtk/gtk.h>

typedef struct ExExpectations ExExpectations;

/* They live as long as their widget, and keep a copy of @playthrough. */
ExExpectations *ex_expectations_new(const ExCampaign *campaign, const ExPlaythrough *playthrough);
GtkWidget *ex_expectations_get_widget(const ExExpectations *self);

/* That copy, as the controls have it now. */
const ExPlaythrough *ex_expectations_read(ExExpectations *self);
