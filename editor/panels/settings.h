/* The pages of the settings window. */
#pragma once

#include "panels/fields.h"
#include "panels/panel.h"

GtkWidget *ex_mission_settings_new(ExEditor *editor);
GtkWidget *ex_campaign_settings_new(ExEditor *editor);
GtkWidget *ex_team_settings_new(ExEditor *editor);
GtkWidget *ex_difficulty_settings_new(ExEditor *editor);
GtkWidget *ex_rule_settings_new(ExEditor *editor);

/* For writing one. */

/* Adds a titled card to an AdwPreferencesPage, and returns the card, which is a column. @description may be
 * NULL. */
GtkBox *ex_settings_add_card(GtkWidget *page, const char *title, const char *description);

/* Dim text that wraps. */
GtkWidget *ex_settings_make_note(const char *text);

/* A list that is made anew whenever what it shows has changed. */
typedef struct {
    uint64_t (*hash)(ExEditor *editor);
    void (*fill)(ExEditor *editor, GtkBox *column);
    /* Optional. Shows the state of a row, such as a tick, which is not in the hash; the focus then stays. */
    void (*refresh)(ExEditor *editor, GtkWidget *row);
} ExRowsClass;

GtkWidget *ex_settings_rows_new(ExEditor *editor, const ExRowsClass *class);

/* Adds a row with a check box, and returns the row. @toggled is called when the user changes that. */
typedef void (*ExRowToggled)(ExEditor *editor, const char *id, bool active, GError **error);
GtkBox *ex_settings_add_check(ExEditor *editor, GtkBox *column, const char *id, const char *label,
                              const char *note, ExRowToggled toggled);

/* For such a row; the first gives NULL for any other. */
const char *ex_settings_get_row_id(GtkWidget *row);
void ex_settings_set_checked(GtkWidget *row, bool active);

/* The grid of who fights whom. */
GtkWidget *ex_relations_new(ExEditor *editor);

/* A square of a team's colour beside its name. */
GtkWidget *ex_team_make_badge(const ExTeam *team);
