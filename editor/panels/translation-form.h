/* One text beside its translation, which is edited as it is typed. */
#pragma once

#include "modes/editor.h"
#include "strings/worksheet.h"

typedef struct ExTranslationForm ExTranslationForm;

typedef struct {
    void (*edited)(gpointer data);  /* the entry has changed, and the campaign with it */
    void (*go_on)(gpointer data);   /* to the next text */
    void (*show_it)(gpointer data); /* where the campaign has it */
    gpointer data;
} ExTranslationFormOwner;

/* It lives as long as its widget. */
ExTranslationForm *ex_translation_form_new(ExEditor *editor, ExTranslationFormOwner owner);
GtkWidget *ex_translation_form_get_widget(const ExTranslationForm *self);

/* Borrows both until the next call. For an @entry of NULL, it hides. */
void ex_translation_form_show(ExTranslationForm *self, ExLanguageSheet *sheet, ExPoEntry *entry);
void ex_translation_form_focus(const ExTranslationForm *self);

/* Whether the document's present change is the form's own. */
bool ex_translation_form_is_writing(const ExTranslationForm *self);
