/* A plate that is washed with a team's colour, as deeply as leaves its text legible. */
#pragma once

#include "sim/world.h"

#include <adwaita.h>

#define EX_TYPE_TINTED (ex_tinted_get_type())
G_DECLARE_FINAL_TYPE(ExTinted, ex_tinted, EX, TINTED, AdwBin)

ExTinted *ex_tinted_new(GtkWidget *child);

/* For NULL it is plain. */
void ex_tinted_set_team(ExTinted *self, const ExTeam *team);

/* Its alpha is 0 while it is plain. */
const GdkRGBA *ex_tinted_get_wash(ExTinted *self);
