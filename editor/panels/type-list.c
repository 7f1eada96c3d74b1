#include "panels/type-list.h"

#include "document/own-types.h"
#include "document/subject.h"
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/roster.h"

struct ExTypeList {
    ExPanel panel;
    ExTypePicked picked;
    gpointer data;
    GtkDropDown *kinds;
    GPtrArray *offered; /* the const ExField of each of those */
    ExRoster *roster;
    const ExRecord *record;
    GPtrArray *ids; /* the campaign's own first */
    char *id;
    char *former_id; /* which it had before it was renamed, and has again after an undo */
};

const char *ex_type_describe_origin(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    static const char *const origins[] = {
        [EX_ORIGIN_NONE] = N_("Missing"),
        /* Translators: it comes with the program. */
        [EX_ORIGIN_STOCK] = N_("Stock"),
        [EX_ORIGIN_CHANGED] = N_("Changed"),
        [EX_ORIGIN_OWN] = N_("Your own"),
    };

    return _(origins[ex_type_get_origin(campaign, record, id)]);
}

static guint count(ExEditor *editor, gpointer data)
{
    return ((const ExTypeList *)data)->ids->len;
}

static bool has_thumbnail(const ExRecord *record)
{
    for (size_t i = 0; i < record->n_fields; i++) {
        if (record->fields[i].to == &ex_sprite_record || g_str_equal(record->fields[i].key, "picture"))
            return true;
    }
    return false;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExTypeList *self = data;
    const char *id = g_ptr_array_index(self->ids, index);
    const ExType *type = ex_campaign_find(editor->campaign, self->record, id, NULL);
    const ExField *color = ex_record_find_field(self->record, "color", NULL);
    const char *origin = ex_type_describe_origin(editor->campaign, self->record, id);

    row->title = g_strdup(type ? ex_type_get_label(type) : id);
    row->words = g_strconcat(id, " ", origin, NULL);
    /* Most are stock, and saying so of each would hide the few that are not. */
    if (ex_type_get_origin(editor->campaign, self->record, id) != EX_ORIGIN_STOCK)
        row->detail = g_strdup(origin);
    if (has_thumbnail(self->record)) {
        row->record = self->record;
        row->type = id;
    } else if (color && type) {
        row->color = (uint32_t)ex_field_get_int(color, type) << 8 | UINT8_MAX;
    }
}

static bool is_selected(ExEditor *editor, guint index, gpointer data)
{
    const ExTypeList *self = data;

    return g_strcmp0(g_ptr_array_index(self->ids, index), self->id) == 0;
}

static void set_id(ExTypeList *self, const char *id)
{
    char *copy = g_strdup(id);

    g_free(self->id);
    self->id = copy;
}

static void finish_typing(const ExTypeList *self)
{
    GtkRoot *window = gtk_widget_get_root(self->panel.widget);

    if (window)
        ex_form_commit_typing(GTK_WINDOW(window));
}

static void select_type(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    ExTypeList *self = data;
    g_autofree char *id = g_strdup(g_ptr_array_index(self->ids, indexes[0]));

    finish_typing(self);
    set_id(self, id);
    g_clear_pointer(&self->former_id, g_free);
    ex_roster_refresh(self->roster);
    self->picked(self->data);
}

static const ExRosterClass types_class = {
    .name = N_("Types"),
    .search_name = N_("Search the Types"),
    .empty = N_("There are none yet. Add one below."),
    .count = count,
    .fill = fill,
    .is_selected = is_selected,
    .select = select_type,
};

static bool exists(const ExTypeList *self, const char *id)
{
    return ex_campaign_find(self->panel.editor->campaign, self->record, id, NULL) != NULL;
}

static void relist(ExTypeList *self)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, self->record);
    guint place = 0;
    int n_own = 0;

    if (self->id)
        g_ptr_array_find_with_equal_func(self->ids, self->id, g_str_equal, &place);
    g_ptr_array_set_size(self->ids, 0);
    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);

        g_ptr_array_insert(self->ids, ex_campaign_find_stock(campaign, self->record, id) ? -1 : n_own++,
                           g_strdup(id));
    }
    if (!exists(self, self->id) && exists(self, self->former_id)) {
        char *other = self->id;

        self->id = self->former_id;
        self->former_id = other;
    } else if (!exists(self, self->id)) {
        set_id(self, ids->len > 0 ? g_ptr_array_index(self->ids, MIN(place, ids->len - 1)) : NULL);
    }
    ex_roster_refresh(self->roster);
    self->picked(self->data);
}

static void on_kind_chosen(ExTypeList *self)
{
    const ExField *list = g_ptr_array_index(self->offered, gtk_drop_down_get_selected(self->kinds));

    if (list->to != self->record)
        ex_type_list_pick(self, list->to, NULL);
}

/* Offers the kinds of the core, of the plugins that are on, and the one on show. */
static void offer_kinds(ExTypeList *self)
{
    GtkStringList *labels = GTK_STRING_LIST(gtk_drop_down_get_model(self->kinds));
    guint place = 0;

    g_signal_handlers_block_by_func(self->kinds, on_kind_chosen, self);
    for (size_t i = 0; i < ex_type_file_record.n_fields; i++) {
        const ExField *list = &ex_type_file_record.fields[i];
        const bool was_offered = place < self->offered->len && self->offered->pdata[place] == list;
        const bool is_offered =
            list->to == self->record || ex_campaign_uses_plugin(self->panel.editor->campaign, list->plugin);

        if (is_offered && !was_offered)
            g_ptr_array_insert(self->offered, (int)place, (gpointer)list);
        else if (was_offered && !is_offered)
            g_ptr_array_remove_index(self->offered, place);
        if (is_offered != was_offered)
            gtk_string_list_splice(labels, place, was_offered,
                                   (const char *[]){is_offered ? _(list->label) : NULL, NULL});
        if (list->to == self->record)
            gtk_drop_down_set_selected(self->kinds, place);
        place += is_offered;
    }
    g_signal_handlers_unblock_by_func(self->kinds, on_kind_chosen, self);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExTypeList *self = (ExTypeList *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_PLAYING)))
        return;
    offer_kinds(self);
    if (self->record)
        relist(self);
}

void ex_type_list_pick(ExTypeList *list, const ExRecord *record, const char *id)
{
    g_autofree char *wanted = g_strdup(id);

    finish_typing(list);
    if (wanted || record != list->record) {
        g_ptr_array_set_size(list->ids, 0);
        set_id(list, wanted);
        g_clear_pointer(&list->former_id, g_free);
    }
    list->record = record;
    offer_kinds(list);
    relist(list);
    ex_roster_set_search(list->roster, "");
    ex_roster_scroll_to_selection(list->roster);
}

static void on_renamed(GObject *kinds, const char *from, const char *to)
{
    ExTypeList *self = g_object_get_data(kinds, "ex-type-list");
    const ExRecord *record = NULL;
    g_autofree char *old_id = ex_address_get_type(from, &record);

    if (record == self->record && g_strcmp0(old_id, self->id) == 0) {
        g_free(self->former_id);
        self->former_id = self->id;
        self->id = ex_address_get_type(to, &record);
    }
}

static void clear(ExPanel *panel)
{
    ExTypeList *self = (ExTypeList *)panel;

    g_ptr_array_unref(self->offered);
    g_ptr_array_unref(self->ids);
    g_free(self->former_id);
    g_free(self->id);
}

ExTypeList *ex_type_list_new(ExEditor *editor, ExTypePicked picked, gpointer data)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    ExTypeList *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update, clear});
    GtkStringList *kinds = gtk_string_list_new(NULL);

    self->offered = g_ptr_array_new();
    self->picked = picked;
    self->data = data;
    self->ids = g_ptr_array_new_with_free_func(g_free);
    self->kinds = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(kinds), NULL));
    self->roster = ex_roster_new(editor, &types_class, self);
    ex_widget_set_accessible_name(GTK_WIDGET(self->kinds), _("Kind of Type"));
    g_object_set_data(G_OBJECT(self->kinds), "ex-type-list", self);
    g_signal_connect_swapped(self->kinds, "notify::selected", G_CALLBACK(on_kind_chosen), self);
    g_signal_connect_object(editor, "renamed", G_CALLBACK(on_renamed), self->kinds, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(whole), GTK_WIDGET(self->kinds));
    gtk_box_append(GTK_BOX(whole), ex_roster_get_widget(self->roster));
    ex_panel_start(&self->panel);
    return self;
}

GtkWidget *ex_type_list_get_widget(const ExTypeList *list)
{
    return list->panel.widget;
}

const ExRecord *ex_type_list_get_record(const ExTypeList *list)
{
    return list->record;
}

const char *ex_type_list_get_id(const ExTypeList *list)
{
    return list->id;
}
