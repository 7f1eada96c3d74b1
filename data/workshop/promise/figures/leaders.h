/* Those who lead Israel. Each is known by colours of their own, and shows no team's. */
#pragma once

#include "sheet.h"

#define MOSES_RED 0xa41a22
#define MOSES_STRIPE 0x2c2028
#define AARON_TEAL 0x1c7888
#define AARON_HAIR 0xa8a49e
#define MIRIAM_PURPLE 0x703878
#define MIRIAM_SAFFRON 0xf0b838
#define MIRIAM_HAIR 0x8c8680
#define JOSHUA_GREEN 0x2c7844
#define CALEB_OCHRE 0xc86418
#define CALEB_HAIR 0x7c3c1c

void build_moses(Model *model, const Moment *moment);
void build_aaron(Model *model, const Moment *moment);
void build_miriam(Model *model, const Moment *moment);
void build_joshua(Model *model, const Moment *moment);
void build_caleb(Model *model, const Moment *moment);
