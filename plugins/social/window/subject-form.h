/* The form beside the relationship graph, for the party or the tie that is selected there. */
#pragma once

#include "modes/editor.h"

typedef struct ExSocialSubjectForm ExSocialSubjectForm;

/* It lives as long as its widget. */
ExSocialSubjectForm *ex_social_subject_form_new(ExEditor *editor);
GtkWidget *ex_social_subject_form_get_widget(const ExSocialSubjectForm *form);

/* @id is as in social/editing/ties.h, or NULL. Call it again after any edit. */
void ex_social_subject_form_show(ExSocialSubjectForm *form, const char *id);
