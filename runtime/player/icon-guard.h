/* Guards against a race in GTK's icon theme.
 *
 * GTK loads icons on other threads, and one of those may drop an icon's last reference. The theme's cache
 * then lists the icon until it is finalized, and a lookup in that time crashes. */
#pragma once

/* From now on, an icon that another thread is the last to hold stays in the cache instead. */
void ex_icon_guard_start(void);
