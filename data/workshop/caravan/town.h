/* The pieces of a desert town, to be seen from its streets. Fronts face -y, towards the camera. */
#pragma once

#include "promise/scenery/masonry.h"

#define MADDER 0xb03c2c
#define INDIGO 0x34548c
#define SAFFRON 0xe0a030
#define WOOL 0xeee0c0

/* Mud plaster, whichever way the wall runs. */
Material town_plaster(Rgb colour);

void town_add_pole(Model *model, Vector from, Vector to, float radius);

/* Dressed stones that fill `wall`, apart from an arch `gateway` wide about x = 0. */
void town_add_stonework(Model *model, Bounds wall, float gateway);

/* `foot` is the middle of its front. Its door is a curtain of this colour. */
void town_add_house(Model *model, Vector foot, Vector size, Rgb plaster, Rgb curtain);

/* Striped cloth that sags from `back` to `front`, which are the middles of its edges, and hangs in scallops.
 */
void town_add_awning(Model *model, Vector back, Vector front, float width, Rgb stripe);
void town_add_stall(Model *model, Vector foot, float turn, Rgb stripe);

void town_add_basket(Model *model, Vector foot, float radius, Rgb fruit);
void town_add_sack(Model *model, Vector foot, Rgb filling);

/* It lies in the frame's x and y. */
void town_add_rug(Model *model, Transform frame, float length, float width, Rgb field);
