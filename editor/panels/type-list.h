/* The type editor's list: a choice of kind, and the types of that kind, of which one is picked. */
#pragma once

#include "modes/editor.h"

typedef struct ExTypeList ExTypeList;

/* Is called whenever another is picked, and after each step. */
typedef void (*ExTypePicked)(gpointer data);

/* It lives as long as its widget, which is a GtkBox. */
ExTypeList *ex_type_list_new(ExEditor *editor, ExTypePicked picked, gpointer data);
GtkWidget *ex_type_list_get_widget(const ExTypeList *list);

/* Without such a type, it picks the first of that kind. */
void ex_type_list_pick(ExTypeList *list, const ExRecord *record, const char *id);

const ExRecord *ex_type_list_get_record(const ExTypeList *list);
/* NULL if that kind has none. */
const char *ex_type_list_get_id(const ExTypeList *list);

/* Such as "Stock", or "Changed". */
const char *ex_type_describe_origin(const ExCampaign *campaign, const ExRecord *record, const char *id);
