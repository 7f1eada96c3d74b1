/* The texts of one language beside their translations, with a search and filters. */
#pragma once

#include "strings/worksheet.h"

#include <gtk/gtk.h>

typedef struct ExTranslationList ExTranslationList;

/* @entry is NULL if none is listed. @is_activated if the user wants to type its translation now. */
typedef void (*ExEntryChosen)(gpointer data, ExPoEntry *entry, bool is_activated);

/* It lives as long as its widget. */
ExTranslationList *ex_translation_list_new(ExEntryChosen chosen, gpointer data);
GtkWidget *ex_translation_list_get_widget(const ExTranslationList *self);

/* Borrows @sheet, which may be NULL, until the next call. The same text stays chosen, if it is listed. */
void ex_translation_list_show(ExTranslationList *self, const ExLanguageSheet *sheet);

/* After an edit. An entry that no longer passes the filter stays, so that it does not vanish as it is typed.
 */
void ex_translation_list_refresh(const ExTranslationList *self);

void ex_translation_list_go_on(const ExTranslationList *self);
