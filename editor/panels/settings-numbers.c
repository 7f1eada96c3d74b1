/* The numbers of the rules, and those of each difficulty. */
#include "panels/settings.h"

static GtkWidget *make_difficulty_table(ExEditor *editor)
{
    GtkGrid *table = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, NULL);

    for (int column = 0; column < EX_N_DIFFICULTIES; column++) {
        GtkWidget *heading = gtk_label_new(_(ex_difficulty_choices[column].label));

        gtk_widget_add_css_class(heading, "heading");
        gtk_grid_attach(table, heading, column + 1, 0, 1, 1);
    }
    for (int row = 0; row < (int)ex_handicap_record.n_fields; row++) {
        const ExField *field = &ex_handicap_record.fields[row];
        g_autofree char *caption = ex_field_dup_caption(field);

        gtk_grid_attach(table,
                        g_object_new(GTK_TYPE_LABEL, "label", caption, "xalign", 0.0F, "tooltip-text",
                                     _(field->help), NULL),
                        0, row + 1, 1, 1);
        for (int column = 0; column < EX_N_DIFFICULTIES; column++) {
            g_autofree char *inner = g_strconcat("rules/", ex_difficulty_choices[column].name, NULL);
            /* Translators: a field and a part of it, as in “Area: Width”. */
            g_autofree char *name =
                g_strdup_printf(_("%s: %s"), _(field->label), _(ex_difficulty_choices[column].label));

            gtk_grid_attach(table, ex_fields_new_cell(editor, inner, field->key, name), column + 1, row + 1,
                            1, 1);
        }
    }
    return GTK_WIDGET(table);
}

GtkWidget *ex_difficulty_settings_new(ExEditor *editor)
{
    GtkWidget *page = adw_preferences_page_new();

    gtk_box_append(ex_settings_add_card(page, _("Difficulty"), _(ex_handicap_record.help)),
                   make_difficulty_table(editor));
    gtk_box_append(
        ex_settings_add_card(page, _("Who Is There"), NULL),
        ex_settings_make_note(
            _("Select a character, an item or a hazard, and switch difficulties off in the inspector. "
              "The map shows the difficulty that is chosen beside Play.")));
    return page;
}

GtkWidget *ex_rule_settings_new(ExEditor *editor)
{
    const ExField *const end = ex_rules_record.fields + ex_rules_record.n_fields;
    GtkWidget *page = adw_preferences_page_new();
    g_autoptr(GString) keys = g_string_new(NULL);

    for (const ExField *field = ex_rules_record.fields; field < end; field++) {
        if (field->kind != &ex_kind_record)
            g_string_append_printf(keys, "%s%s", keys->len > 0 ? " " : "", field->key);
    }
    gtk_box_append(
        ex_settings_add_card(page, _("Movement and Speech"),
                             _("These hold in every chapter. Point at a name to see what it means.")),
        ex_fields_new(editor, EX_OF_CAMPAIGN, "rules", keys->str, EX_FORM_NARROW));
    for (const ExField *field = ex_rules_record.fields; field < end; field++) {
        g_autofree char *inner = g_strconcat("rules/", field->key, NULL);

        if (field->kind == &ex_kind_record && field->to != &ex_handicap_record)
            gtk_box_append(ex_settings_add_card(page, _(field->label), NULL),
                           ex_fields_new(editor, EX_OF_CAMPAIGN, inner, NULL, EX_FORM_NARROW));
    }
    return page;
}
