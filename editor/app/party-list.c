#include "app/party-list.h"

#include "content/cast.h"
#include "player/toolkit.h"

#define PLACEMENTS_KEY "ex-placements"
#define MEMBER_KEY "ex-member"
#define BOX_KEY "ex-box"

enum {
    MOST_NAMED = 200,
    MOST_HEIGHT = 150
};

static GtkWidget *add_row(GtkBox *box, const char *name, const char *detail, bool is_ticked)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", name, "active", is_ticked, "hexpand", TRUE, NULL);
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "label", detail, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class(note, "dim-label");
    gtk_box_append(row, check);
    gtk_box_append(row, note);
    gtk_box_append(box, GTK_WIDGET(row));
    return check;
}

static void add_placements(GtkWidget *check, const int32_t *ids, guint count)
{
    GArray *placements = g_array_new(FALSE, FALSE, sizeof(int64_t));

    for (guint i = 0; i < count; i++)
        g_array_append_vals(placements, &(int64_t){ids[i]}, 1);
    g_object_set_data_full(G_OBJECT(check), PLACEMENTS_KEY, placements, (GDestroyNotify)g_array_unref);
}

static bool has_placement(const ExHeadStart *start, int32_t id)
{
    for (guint i = 0; start && i < start->placements->len; i++) {
        if (g_array_index(start->placements, int64_t, i) == id)
            return true;
    }
    return false;
}

/* Returns the set of the members of the cast whom they play. */
static GHashTable *add_named(GtkBox *box, ExEditor *editor, const ExHeadStart *last)
{
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    GHashTable *played = g_hash_table_new(NULL, NULL);

    for (guint i = 0, count = 0; i < placements->len && count < MOST_NAMED; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const ExType *member = placement->cast ? ex_campaign_find(editor->campaign, &ex_cast_member_record,
                                                                  placement->cast, NULL)
                                               : NULL;

        if (!member && !placement->name)
            continue;
        add_placements(add_row(box, placement->name ? placement->name : ex_type_get_label(member), NULL,
                               has_placement(last, placement->id)),
                       &placement->id, 1);
        g_hash_table_add(played, (gpointer)member);
        count++;
    }
    return played;
}

GtkWidget *ex_party_list_new(ExEditor *editor, const ExHeadStart *last)
{
    const GArray *selection = editor->selection;
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start", 4,
                               "margin-end", 12, NULL);
    g_autoptr(GPtrArray) cast = ex_campaign_list_ids(editor->campaign, &ex_cast_member_record);

    if (selection->len > 0) {
        add_placements(add_row(box, _("The selected characters"), NULL, true),
                       &g_array_index(selection, int32_t, 0), selection->len);
        last = NULL;
    }

    g_autoptr(GHashTable) played = add_named(box, editor, last);
    for (guint i = 0; i < cast->len; i++) {
        const ExCastMember *member =
            ex_campaign_find(editor->campaign, &ex_cast_member_record, cast->pdata[i], NULL);
        const bool is_ticked =
            last && g_ptr_array_find_with_equal_func(last->cast, member->id, g_str_equal, NULL);

        if (member->character_type && !g_hash_table_contains(played, member))
            g_object_set_data_full(G_OBJECT(add_row(box, ex_type_get_label((const ExType *)member),
                                                    _("Not on this map"), is_ticked)),
                                   MEMBER_KEY, g_strdup(member->id), g_free);
    }

    GtkWidget *list =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "has-frame", TRUE, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height", MOST_HEIGHT,
                     "visible", gtk_widget_get_first_child(GTK_WIDGET(box)) != NULL, NULL);
    g_object_set_data(G_OBJECT(list), BOX_KEY, box);
    ex_widget_set_accessible_name(list, _("Characters"));
    return list;
}

void ex_party_list_read(GtkWidget *list, ExHeadStart *start)
{
    for (GtkWidget *row = gtk_widget_get_first_child(g_object_get_data(G_OBJECT(list), BOX_KEY)); row;
         row = gtk_widget_get_next_sibling(row)) {
        GtkWidget *check = gtk_widget_get_first_child(row);
        const GArray *placements = g_object_get_data(G_OBJECT(check), PLACEMENTS_KEY);

        if (!gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            continue;
        if (placements)
            g_array_append_vals(start->placements, placements->data, placements->len);
        else
            g_ptr_array_add(start->cast, g_strdup(g_object_get_data(G_OBJECT(check), MEMBER_KEY)));
    }
}
