/* The editor as the driver of its view: what is drawn while editing, and how presses become gestures. */
#pragma once

#include "modes/editor.h"

extern const ExViewDriver ex_canvas_driver;
