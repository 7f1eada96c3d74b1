/* What people make and leave standing, at the brickfields and in Israel's camp. */
#pragma once

#include "sheet.h"

#define BANNER_VARIANTS 6
#define FLUTTER_FRAMES 6

void build_brick_stack(Model *model, const Moment *moment);
void build_jars(Model *model, const Moment *moment);
void build_banner(Model *model, const Moment *moment);

/* Two stages in raising the Tabernacle (Exodus 40:18), which stand where the finished one does. */
void build_tabernacle_sockets(Model *model, const Moment *moment);
void build_tabernacle_frame(Model *model, const Moment *moment);

void build_serpent_site(Model *model, const Moment *moment);
void build_bronze_serpent(Model *model, const Moment *moment);
void build_broken_tablets(Model *model, const Moment *moment);
