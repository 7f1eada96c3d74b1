/* The menus of the Scenes mode. */
#pragma once

#include "modes/editor.h"

/* Gives @widget the actions that these menus name. */
void ex_scene_menus_attach(ExEditor *editor, GtkWidget *widget);

GMenuModel *ex_scene_menu_for_adding(void);
GMenuModel *ex_scene_menu_for_actor(ExEditor *editor, const char *billing);

/* Such as “North-east”. */
const char *ex_scenes_name_way(int way);

/* For the chosen clips or scene. */
GMenuModel *ex_scene_menu_for_chosen(ExEditor *editor);

/* @parent has a layout manager, and lasts until the editor closes. */
void ex_scene_menu_pop_up(ExEditor *editor, GMenuModel *menu, GtkWidget *parent, ExVector at);
void ex_scene_menu_discard(GtkWidget *menu);
