/* One of a location's lists, such as its objects, with the form of the chosen item under it. */
#pragma once

#include "modes/editor.h"

typedef struct ExRoleplayPartList ExRoleplayPartList;

/* The user has chosen an item. */
typedef void (*ExRoleplayPartChosen)(gpointer data);

/* It lives as long as its widget. @key is that of the list. */
ExRoleplayPartList *ex_roleplay_part_list_new(ExEditor *editor, const char *key, ExRoleplayPartChosen chosen,
                                              gpointer data);
GtkWidget *ex_roleplay_part_list_get_widget(const ExRoleplayPartList *list);

/* Call this after every edit too. */
void ex_roleplay_part_list_show(ExRoleplayPartList *list, const char *location);

/* For items that have ids. The second returns NULL if none is chosen. */
void ex_roleplay_part_list_choose(ExRoleplayPartList *list, const char *id);
char *ex_roleplay_part_list_dup_chosen(const ExRoleplayPartList *list);
