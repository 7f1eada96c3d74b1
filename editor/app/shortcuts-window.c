#include "app/shortcuts-window.h"

#include "app/actions.h"
#include "modes/plugin-modes.h"
#include "panels/keys.h"
#include "player/toolkit.h"

enum {
    WIDTH = 1060,
    HEIGHT = 660,
    COLUMNS = 3,
    ROWS_OF_HEADING = 2
};

/* Keys that no table has. A list of them ends with {0}. */
typedef struct {
    const char *label; /* marked with N_() */
    const char *keys[3];
    const char *gesture; /* in their place; marked with N_() */
} Fixed;

static const Fixed editing_keys[] = {
    {N_("Smaller or larger brush"), {"bracketleft", "bracketright"}},
    {N_("Delete what is selected"), {"Delete"}},
    {N_("Select nothing; call off a drag"), {"Escape"}},
    {N_("Search the mode’s list"), {"<Control>f"}},
    {N_("Go to the menus"), {"F10"}},
    {0},
};

static const Fixed mode_keys[] = {
    {N_("Turn a building"), {"r"}},
    {N_("Show interiors, in Buildings"), {"i"}},
    {N_("Flip a stamp or a paste"), {"x", "y"}},
    {N_("Turn a stamp or a paste"), {"z", "<Shift>z"}},
    {N_("Previous or next point"), {"bracketleft", "bracketright"}},
    {N_("Move a point earlier or later"), {"braceleft", "braceright"}},
    {N_("Start or stop a routine’s ghost"), {"g"}},
    {0},
};

static const Fixed view_keys[] = {
    {N_("Zoom"), {"plus", "minus"}},
    {N_("Zoom at the pointer"), .gesture = N_("Wheel")},
    {N_("Pan"), .gesture = N_("Arrows")},
    {N_("Pan by dragging"), .gesture = N_("Space or middle button")},
    {0},
};

static const Fixed play_keys[] = {
    {N_("Select all your people"), {"<Control>a"}},
    {N_("Aim an attack"), {"a"}},
    {N_("Stop"), {"s"}},
    {N_("Hold ground"), {"h"}},
    /* Translators: a verb: to remember it under a number. */
    {N_("Set Path"), {"w"}},
    {N_("Pause"), {"p", "Pause"}},
    {N_("Save or Load"), {"F2"}},
    {N_("Quick save; quick load"), {"F12", "<Shift>F12"}},
    {N_("Store a group"), .gesture = N_("Ctrl+1 to 5")},
    {N_("Recall a group"), .gesture = N_("1 to 5")},
    {N_("End a line of speech"), {"space"}},
    {N_("Answer a question"), .gesture = N_("1 to 9")},
    {N_("Read the briefing"), {"b"}},
    {N_("Skip a cutscene; select nobody; stop playing"), {"Escape"}},
    {0},
};

/* Each group goes at the foot of the shortest column. */
typedef struct {
    GtkBox *columns[COLUMNS];
    int heights[COLUMNS];
    int column;             /* of the group that is being filled */
    const ExEditor *editor; /* NULL on the welcome page */
} Page;

static void start_group(Page *page, const char *heading)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", heading, "xalign", 0.0F, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);

    page->column = 0;
    for (int i = 1; i < COLUMNS; i++)
        page->column = page->heights[i] < page->heights[page->column] ? i : page->column;
    page->heights[page->column] += ROWS_OF_HEADING;
    gtk_widget_add_css_class(label, "heading");
    gtk_box_append(page->columns[page->column], label);
}

static void add_cap(GtkBox *row, const char *text)
{
    GtkWidget *cap = g_object_new(GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(cap, "keys");
    gtk_box_append(row, cap);
}

/* Up to the first NULL of the @count @keys. */
static GtkBox *add_row(Page *page, const char *label, const char *const *keys, size_t count)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);

    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    for (size_t i = 0; i < count && keys[i]; i++) {
        g_autofree char *text = ex_keys_get_label(keys[i]);

        add_cap(row, text);
    }
    page->heights[page->column]++;
    gtk_box_append(page->columns[page->column], GTK_WIDGET(row));
    return row;
}

static void add_fixed(Page *page, const char *heading, const Fixed *list)
{
    start_group(page, heading);
    for (const Fixed *fixed = list; fixed->label; fixed++) {
        GtkBox *row = add_row(page, _(fixed->label), fixed->keys, G_N_ELEMENTS(fixed->keys));

        if (fixed->gesture)
            add_cap(row, _(fixed->gesture));
    }
}

static void fill_commands(Page *page)
{
    for (ExMenu menu = 0; menu < EX_N_MENUS; menu++) {
        g_autofree char *heading = ex_label_drop_mnemonic(ex_menu_get_label(menu));

        start_group(page, heading);
        EX_FOREACH_ACTION (action) {
            g_autofree char *label = ex_label_drop_mnemonic(_(action->label));

            if (action->menu == menu && action->keys[0])
                add_row(page, label, action->keys, G_N_ELEMENTS(action->keys));
        }
    }
}

static bool is_offered(const Page *page, const ExMode *mode)
{
    return page->editor ? ex_mode_is_offered(mode, page->editor->campaign) : !ex_extension_get_plugin(mode);
}

static void fill_map(Page *page)
{
    start_group(page, _("Modes"));
    for (guint i = 0; i < ex_count_modes(); i++) {
        const ExMode *mode = ex_get_mode(i);

        if (is_offered(page, mode))
            add_row(page, _(mode->label), &mode->shortcut, 1);
    }
    add_fixed(page, _("Editing"), editing_keys);
    add_fixed(page, _("Playing"), play_keys);
    add_fixed(page, _("In Some Modes"), mode_keys);
    add_fixed(page, _("Moving About"), view_keys);
}

static void fill_tools(Page *page)
{
    for (guint i = 0; i < ex_count_modes(); i++) {
        const ExMode *mode = ex_get_mode(i);
        g_autofree char *keys = ex_keys_get_label(mode->shortcut);
        g_autofree char *heading = g_strdup_printf(_("%s (%s)"), _(mode->label), keys);

        if (!is_offered(page, mode))
            continue;
        start_group(page, heading);
        for (const ExTool *tool = mode->tools; tool < mode->tools + mode->n_tools; tool++)
            add_row(page, _(tool->label), (const char *[]){ex_keys_of_tool(tool)}, 1);
    }
}

static void add_page(GtkStack *stack, ExWindow *parent, const char *title, void (*fill)(Page *page))
{
    GtkBox *columns = g_object_new(GTK_TYPE_BOX, "spacing", 30, "homogeneous", TRUE, NULL);
    Page page = {.editor = ex_window_get_editor(parent)};

    for (int i = 0; i < COLUMNS; i++) {
        page.columns[i] = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
        gtk_box_append(columns, GTK_WIDGET(page.columns[i]));
    }
    fill(&page);
    gtk_widget_add_css_class(GTK_WIDGET(columns), "shortcuts");
    gtk_stack_add_titled(
        stack,
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", columns, "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
        NULL, title);
}

GtkWindow *ex_shortcuts_window_new(ExWindow *parent)
{
    GtkStack *stack =
        g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkEventController *escape = gtk_shortcut_controller_new();
    GtkWindow *window = g_object_new(ADW_TYPE_WINDOW, "title", _("Keyboard Shortcuts"), "modal", TRUE,
                                     "transient-for", parent, "destroy-with-parent", TRUE, "default-width",
                                     WIDTH, "default-height", HEIGHT, "content", content, NULL);

    add_page(stack, parent, _("Commands"), fill_commands);
    add_page(stack, parent, _("On the Map"), fill_map);
    add_page(stack, parent, _("Tools"), fill_tools);
    gtk_box_append(content, g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", switcher, NULL));
    gtk_box_append(content, GTK_WIDGET(stack));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(escape),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), escape);
    return window;
}
