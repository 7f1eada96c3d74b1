/* The numbers of the weapon that is chosen in the palette, and who bears it. */
#include "content/weapon.h"
#include "document/own-types.h"
#include "panels/form.h"
#include "panels/panel.h"

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    ExForm *form;
    GtkLabel *bearers;
} WeaponPanel;

static const ExWeapon *get_weapon(const ExEditor *editor)
{
    return ex_campaign_find(editor->campaign, &ex_weapon_record,
                            ex_editor_get_state(editor, &ex_weapons_mode)->choice, NULL);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *id = g_strdup(get_weapon(editor)->id);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, id));
    ex_document_finish(editor->document,
                       ex_edit_set_type(editor->document, &ex_weapon_record, id, field->key, value, &error));
    ex_editor_report(editor, error);
}

static char *list_bearers(const ExCampaign *campaign, const ExWeapon *weapon)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_character_type_record);
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < ids->len; i++) {
        const ExCharacterType *type =
            ex_campaign_find(campaign, &ex_character_type_record, g_ptr_array_index(ids, i), NULL);

        if (g_strcmp0(type->weapon, weapon->id) == 0)
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", ex_type_get_label(&type->type));
    }
    return names->len > 0 ? g_strdup_printf(_("Borne by: %s"), names->str)
                          : g_strdup(_("Nobody bears it. Give it to a character type in the type editor."));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    WeaponPanel *self = (WeaponPanel *)panel;
    const ExWeapon *weapon = get_weapon(panel->editor);

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    gtk_widget_set_visible(panel->widget, weapon && !panel->editor->chosen);
    if (!weapon || !(changes & (EX_CHANGED_CONTENT | EX_CHANGED_OPTIONS)))
        return;

    g_autofree char *bearers = list_bearers(panel->editor->campaign, weapon);
    ex_label_set_text(self->heading, ex_type_get_label(&weapon->type));
    ex_label_set_text(self->bearers, bearers);
    ex_form_show(self->form, &ex_weapon_record, weapon,
                 "damage range accuracy reload_ms sickens projectile speed");
    ex_form_disable_only(self->form, weapon->projectile ? NULL : "speed");
}

GtkWidget *ex_weapon_panel_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    WeaponPanel *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(NULL, &heading), editor, update});

    self->heading = heading;
    self->form = ex_form_new(editor->campaign, on_edited, editor);
    self->bearers = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->bearers), "dim-label");
    gtk_box_append(GTK_BOX(self->panel.widget), ex_form_get_widget(self->form));
    gtk_box_append(GTK_BOX(self->panel.widget), GTK_WIDGET(self->bearers));
    return ex_panel_start(&self->panel);
}
