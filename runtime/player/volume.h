/* The button that opens the volumes among the player's options. */
#pragma once

#include "audio/audio.h"

#include <gtk/gtk.h>

#define EX_TYPE_VOLUME (ex_volume_get_type())
G_DECLARE_FINAL_TYPE(ExVolume, ex_volume, EX, VOLUME, GtkBox)

ExVolume *ex_volume_new(bool has_device);
const ExVolumes *ex_volume_get(ExVolume *self);
GtkPopover *ex_volume_get_popover(ExVolume *self);
