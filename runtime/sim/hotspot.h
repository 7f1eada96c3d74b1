/* The place of action, for the camera: where most is going on, within the region where most is. */
#pragma once

#include "sim/world.h"

/* With nobody about, it is the middle of the map. The place must have one. */
ExPoint ex_hotspot_find(const ExWorld *world);
