/* Tables that say what the numbers of sheets come to. */
#include "player/parts.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/sheets.h"
#include "roleplay/window/viewers.h"

#define VIEWER_KEY "ex-roleplay-viewer"

typedef struct {
    ExEditor *editor;
    GtkGrid *grid;
    int n_rows;
    const char *heading; /* which is added with the next row, so that no table is empty */
    const char *const *columns;
} Tables;

static void add_cell(Tables *self, int column, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", column == 0 ? 0.0F : 1.0F,
                                    "hexpand", column == 0, "ellipsize", PANGO_ELLIPSIZE_END, "margin-top",
                                    style && self->n_rows > 0 ? 14 : 0, NULL);

    gtk_widget_add_css_class(label, style ? style : "numeric");
    gtk_grid_attach(self->grid, label, column, self->n_rows, 1, 1);
}

/* @columns are marked with N_(), up to a NULL, and may be NULL. */
static void start_table(Tables *self, const char *heading, const char *const *columns)
{
    self->heading = heading;
    self->columns = columns;
}

/* The cells are plain text, up to a NULL. */
static void add_row(Tables *self, const char *const *cells)
{
    if (self->heading) {
        add_cell(self, 0, self->heading, "heading");
        for (int i = 0; self->columns && self->columns[i]; i++)
            add_cell(self, i + 1, _(self->columns[i]), "dim-label");
        self->heading = NULL;
        self->n_rows++;
    }
    for (int i = 0; cells[i]; i++)
        add_cell(self, i, cells[i], NULL);
    self->n_rows++;
}

static const char *const reading_columns[] = {N_("Base"), N_("Modifier"), N_("Net"), NULL};

static void add_numbers(Tables *self, const ExType *type, int base, int modifier, int net, const char *unit)
{
    g_autofree char *base_text = g_strdup_printf("%d%s", base, unit);
    g_autofree char *modifier_text = modifier != 0 ? g_strdup_printf("%+d%s", modifier, unit) : g_strdup("");
    g_autofree char *net_text = g_strdup_printf("%d%s", net, unit);

    add_row(self, (const char *[]){ex_type_get_label(type), base_text, modifier_text, net_text, NULL});
}

static void add_reading(Tables *self, const ExType *type, ExRoleplayReading reading)
{
    add_numbers(self, type, reading.base, reading.modifier, reading.full, "");
}

static void show_member(Tables *self, const ExWorld *world, const char *id)
{
    const ExRoleplayWho who = ex_roleplay_who_of_member(world, id);
    g_autoptr(GPtrArray) attributes = ex_roleplay_path_list(world->campaign, EX_ROLEPLAY_ATTRIBUTES, NULL);
    g_autoptr(GPtrArray) skills = ex_roleplay_list_skills(world, who);
    g_autoptr(GPtrArray) equipment = ex_roleplay_list_equipment(world, who);

    start_table(self, _("Attributes"), reading_columns);
    for (guint i = 0; i < attributes->len; i++)
        add_reading(self, attributes->pdata[i], ex_roleplay_read(world, who, attributes->pdata[i]));
    start_table(self, _("Skills"), NULL);
    for (guint i = 0; i < skills->len; i++) {
        const int power = ex_roleplay_get_power(world, who, skills->pdata[i]);
        const int modifier = ex_roleplay_get_modifier(world, who, EX_ROLEPLAY_SKILLS, skills->pdata[i]);

        add_numbers(self, skills->pdata[i], power, modifier, MAX(power + modifier, 0), "%");
    }
    start_table(self, _("Equipment"), NULL);
    for (guint i = 0; i < equipment->len; i++) {
        const int modifier = ex_roleplay_get_modifier(world, who, EX_ROLEPLAY_ITEMS, equipment->pdata[i]);

        add_numbers(self, equipment->pdata[i], EX_ROLEPLAY_FULL_POWER, modifier,
                    MAX(EX_ROLEPLAY_FULL_POWER + modifier, 0), "%");
    }
}

static void show_holders(Tables *self, const ExWorld *world, const ExRoleplayAttribute *attribute)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(world->campaign, &ex_cast_member_record);

    start_table(self, _("Cast"), reading_columns);
    for (guint i = 0; i < ids->len; i++) {
        const ExRoleplayWho who = ex_roleplay_who_of_member(world, g_ptr_array_index(ids, i));

        if (ex_roleplay_sheet_find(who.member, NULL))
            add_reading(self, &who.member->type, ex_roleplay_read(world, who, attribute));
    }
}

static const GPtrArray *get_targets(ExRoleplayTree tree, const ExType *leaf)
{
    return tree == EX_ROLEPLAY_ITEMS ? ex_roleplay_item_get((const ExItem *)leaf)->targets
                                     : ((const ExRoleplaySkill *)leaf)->targets;
}

static void add_effect(Tables *self, const ExType *type, const ExRoleplayTarget *target)
{
    g_autofree char *value =
        g_strdup_printf("%+d%s", target->value, target->tree == EX_ROLEPLAY_ATTRIBUTES ? "" : "%");

    add_row(self, (const char *[]){ex_type_get_label(type), "",
                                   _(ex_roleplay_scope_choices[target->scope].label), value, NULL});
}

static void show_effects(Tables *self, const GPtrArray *targets)
{
    start_table(self, _("It Changes"), NULL);
    for (guint i = 0; i < targets->len; i++) {
        const ExRoleplayTarget *target = g_ptr_array_index(targets, i);
        g_autoptr(GPtrArray) leaves =
            ex_roleplay_path_list(self->editor->campaign, target->tree, target->path);

        for (guint n = 0; n < leaves->len; n++)
            add_effect(self, g_ptr_array_index(leaves, n), target);
    }
}

static void show_causes(Tables *self, ExRoleplayTree tree, const ExType *leaf)
{
    start_table(self, _("It Is Changed By"), NULL);
    for (ExRoleplayTree source = EX_ROLEPLAY_ITEMS; source <= EX_ROLEPLAY_SKILLS; source++) {
        g_autoptr(GPtrArray) causes = ex_roleplay_path_list(self->editor->campaign, source, NULL);

        for (guint i = 0; i < causes->len; i++) {
            const GPtrArray *targets = get_targets(source, g_ptr_array_index(causes, i));

            for (guint n = 0; n < targets->len; n++) {
                const ExRoleplayTarget *target = g_ptr_array_index(targets, n);

                if (target->tree == tree && ex_roleplay_path_covers(target->path, tree, leaf))
                    add_effect(self, g_ptr_array_index(causes, i), target);
            }
        }
    }
}

static void show_leaf(Tables *self, const ExWorld *world, ExRoleplayTree tree, const ExType *leaf)
{
    g_autofree char *path = ex_roleplay_dup_path(tree, leaf);

    start_table(self, _("Path"), NULL);
    add_row(self, (const char *[]){path, NULL});
    if (tree == EX_ROLEPLAY_ATTRIBUTES)
        show_holders(self, world, (const ExRoleplayAttribute *)leaf);
    else
        show_effects(self, get_targets(tree, leaf));
    show_causes(self, tree, leaf);
}

/* Sheets are read in the world that is in view, and so follow a play test that is set aside. */
void ex_roleplay_sheet_viewer_show(GtkWidget *viewer, const ExRecord *record, const char *id)
{
    Tables *self = g_object_get_data(G_OBJECT(viewer), VIEWER_KEY);
    ExEditor *editor = self->editor;
    const ExCampaign *campaign = editor->campaign;
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(ExWorld) own =
        editor->terrain ? NULL : ex_world_new(campaign, editor->chapter, NULL, problems, NULL);
    const ExWorld *world = editor->terrain ? ex_editor_get_world(editor) : own;

    ex_widget_remove_children(GTK_WIDGET(self->grid));
    self->n_rows = 0;
    if (!world) {
        add_row(self, (const char *[]){_("This Chapter Cannot Be Opened"), NULL});
        return;
    }
    if (record == &ex_cast_member_record)
        show_member(self, world, id);
    for (ExRoleplayTree tree = 0; tree < EX_ROLEPLAY_N_TREES; tree++) {
        if (record == ex_roleplay_tree_get_record(tree))
            show_leaf(self, world, tree, ex_campaign_find(campaign, record, id, NULL));
    }
}

GtkWidget *ex_roleplay_sheet_viewer_new(ExEditor *editor)
{
    Tables *self = g_new(Tables, 1);

    *self =
        (Tables){editor, g_object_new(GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 24, "margin-start",
                                      8, "margin-end", 14, "margin-top", 8, "valign", GTK_ALIGN_START, NULL)};

    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->grid, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, NULL);
    g_object_set_data_full(G_OBJECT(scroller), VIEWER_KEY, self, g_free);
    return scroller;
}
