#include "panels/use-list.h"

#include "modes/choice.h"
#include "modes/failures.h"
#include "modes/requests.h"
#include "panels/roster.h"

struct ExUseList {
    ExRoster *roster;
    GArray *uses;
    guint selected; /* G_MAXUINT for none */
};

static guint count(ExEditor *editor, gpointer data)
{
    return ((const ExUseList *)data)->uses->len;
}

static const ExUse *get_use(const ExUseList *list, guint index)
{
    return &g_array_index(list->uses, ExUse, index);
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExUse *use = get_use(data, index);
    const ExRecord *kind = NULL;
    g_autofree char *type = ex_address_get_type(use->address, &kind);

    row->title = g_strdup(use->place);
    if (use->kind == EX_USE_SCRIPT) {
        row->detail = g_strdup(use->text);
        row->icon = "text-x-generic-symbolic";
    } else {
        row->icon = type ? "ex-types-symbolic" : "find-location-symbolic";
    }
}

static bool is_selected(ExEditor *editor, guint index, gpointer data)
{
    return ((const ExUseList *)data)->selected == index;
}

void ex_editor_go_to(ExEditor *editor, const char *address)
{
    const ExRecord *record = NULL;
    g_autofree char *type = ex_address_get_type(address, &record);

    if (type)
        ex_editor_edit_type(editor, record, type);
    else if (!ex_editor_edit_menus(editor, address, NULL) && !ex_editor_reveal(editor, address))
        ex_editor_tell(editor, _("This is not on the map of any chapter"));
}

static void select_use(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    ExUseList *list = data;
    const ExUse use = *get_use(list, indexes[0]);
    g_autofree char *address = g_strdup(use.address);

    list->selected = indexes[0];
    if (use.kind == EX_USE_FIELD) {
        if (!ex_editor_edit_menus(editor, address, use.field->key))
            ex_editor_go_to(editor, address);
    } else if (use.kind == EX_USE_TILES && ex_editor_reveal(editor, address) && editor->terrain) {
        const ExRect tile = ex_rect_of_point(ex_map_clamp_to_area(editor->terrain->map, use.tile));

        ex_editor_set_area(editor, ex_mask_new_rectangle(tile));
        ex_editor_bring_into_view(editor, tile);
    } else if (use.kind == EX_USE_TILES) {
        ex_editor_tell(editor, _("This is not on the map of any chapter"));
    }
    ex_roster_refresh(list->roster);
}

static void activate(ExEditor *editor, guint index, gpointer data)
{
    const ExUse *use = get_use(data, index);

    if (use->kind == EX_USE_SCRIPT)
        ex_editor_open_script(editor, use->address, use->number, NULL);
}

static const ExRosterClass uses_class = {
    .name = N_("Usages"),
    .search_name = N_("Search the Usages"),
    .empty = N_("Nothing to show"),
    .count = count,
    .fill = fill,
    .is_selected = is_selected,
    .select = select_use,
    .activate = activate,
};

static void list_free(gpointer data)
{
    ExUseList *list = data;

    g_array_unref(list->uses);
    g_free(list);
}

ExUseList *ex_use_list_new(ExEditor *editor)
{
    ExUseList *list = g_new(ExUseList, 1);

    *list = (ExUseList){.uses = g_array_new(FALSE, FALSE, sizeof(ExUse)), .selected = G_MAXUINT};
    list->roster = ex_roster_new(editor, &uses_class, list);
    g_object_set_data_full(G_OBJECT(ex_roster_get_widget(list->roster)), "ex-use-list", list, list_free);
    return list;
}

GtkWidget *ex_use_list_get_widget(const ExUseList *list)
{
    return ex_roster_get_widget(list->roster);
}

void ex_use_list_show(ExUseList *list, GArray *uses)
{
    const bool stays =
        list->selected < uses->len &&
        g_str_equal(get_use(list, list->selected)->place, g_array_index(uses, ExUse, list->selected).place);

    g_array_unref(list->uses);
    list->uses = uses;
    if (!stays)
        list->selected = G_MAXUINT;
    ex_roster_refresh(list->roster);
}

char *ex_uses_summarise(const GArray *uses)
{
    guint n_lines = 0;

    for (guint i = 0; i < uses->len; i++)
        n_lines += g_array_index(uses, ExUse, i).kind == EX_USE_SCRIPT;

    const guint n_places = uses->len - n_lines;
    g_autofree char *places =
        g_strdup_printf(ngettext("Used in %u place.", "Used in %u places.", n_places), n_places);
    g_autofree char *lines = g_strdup_printf(
        ngettext("%u line of a script may mean it.", "%u lines of scripts may mean it.", n_lines), n_lines);
    if (n_lines == 0)
        return g_strdup(n_places > 0 ? places : _("Nothing uses it."));
    return n_places > 0 ? g_strconcat(places, " ", lines, NULL) : g_steal_pointer(&lines);
}
