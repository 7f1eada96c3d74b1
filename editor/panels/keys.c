#include "panels/keys.h"

#include "player/toolkit.h"

char *ex_keys_get_label(const char *keys)
{
    guint keyval = 0;
    GdkModifierType modifiers = 0;

    return keys && gtk_accelerator_parse(keys, &keyval, &modifiers)
               ? gtk_accelerator_get_label(keyval, modifiers)
               : g_strdup("");
}

const char *ex_keys_of_tool(const ExTool *tool)
{
    return tool->key ? gdk_keyval_name(gdk_unicode_to_keyval(tool->key)) : NULL;
}

void ex_keys_name_control(GtkWidget *control, const char *name, const char *keys)
{
    g_autofree char *label = ex_keys_get_label(keys);
    /* Translators: a command and its keys, as in “Pencil (P)”. */
    g_autofree char *tooltip = *label ? g_strdup_printf(_("%s (%s)"), name, label) : g_strdup(name);

    ex_widget_set_accessible_name(control, name);
    gtk_widget_set_tooltip_text(control, tooltip);
}
