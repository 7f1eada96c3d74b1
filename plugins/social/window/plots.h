/* Under the relationship graph in a play test: the emotions of one party, or one emotion of many. */
#pragma once

#include "modes/play-test.h"
#include "social/editing/chronicle.h"

/* It keeps a chronicle of each test from its start, whether or not anyone is looking yet. */
extern const ExPlayTestExtension ex_social_play_test_extension;

/* That of the editor's test, which it must have. */
const ExSocialChronicle *ex_social_get_chronicle(ExEditor *editor);

typedef struct ExSocialPlots ExSocialPlots;

/* It lives as long as its widget, and shows itself during a test. */
ExSocialPlots *ex_social_plots_new(ExEditor *editor);
GtkWidget *ex_social_plots_get_widget(const ExSocialPlots *plots);

/* @party is the one of the model that is selected, or 0. */
void ex_social_plots_show(ExSocialPlots *plots, int64_t party);
