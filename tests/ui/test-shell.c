/* What surrounds the modes: their bar, the menus, the command palette, the history, layers and the layout. */
#include "app/offers.h"
#include "document/regions.h"
#include "modes/canvas.h"
#include "modes/job.h"
#include "modes/plugin-modes.h"
#include "panels/keys.h"
#include "panels/layout.h"
#include "terrain/brush.h"
#include "ui/hands.h"

static void claim_keys(GHashTable *claimed, const char *keys, const char *owner)
{
    guint keyval = 0;
    GdkModifierType modifiers = 0;

    g_assert_true(gtk_accelerator_parse(keys, &keyval, &modifiers));

    char *name = gtk_accelerator_name(keyval, modifiers);
    if (g_hash_table_contains(claimed, name))
        g_error("%s and %s both have %s", (const char *)g_hash_table_lookup(claimed, name), owner, name);
    g_hash_table_insert(claimed, name, (gpointer)owner);
}

static void test_no_key_does_two_things(void)
{
    static const char *const fixed[] = {"<Control>f", "bracketleft", "bracketright", "plus",
                                        "equal",      "minus",       "space",        "F10"};

    for (guint current = 0; current < ex_count_modes(); current++) {
        g_autoptr(GHashTable) claimed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        const ExMode *mode = ex_get_mode(current);

        for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++)
            claim_keys(claimed, fixed[i], "the view");
        EX_FOREACH_ACTION (action) {
            for (size_t i = 0; i < G_N_ELEMENTS(action->keys) && action->keys[i]; i++)
                claim_keys(claimed, action->keys[i], action->name);
        }
        for (guint i = 0; i < ex_count_modes(); i++)
            claim_keys(claimed, ex_get_mode(i)->shortcut, ex_get_mode(i)->label);
        for (size_t i = 0; i < mode->n_tools; i++)
            claim_keys(claimed, ex_keys_of_tool(&mode->tools[i]), mode->tools[i].label);
    }
}

static bool shows_text(GtkWidget *widget)
{
    bool shows = GTK_IS_LABEL(widget) && gtk_widget_get_mapped(widget);

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !shows;
         child = gtk_widget_get_next_sibling(child))
        shows = shows_text(child);
    return shows;
}

static void check_tooltips(GtkWidget *widget, const ExTool *tool)
{
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget) || GTK_IS_EDITABLE(widget) ||
        GTK_IS_COLOR_CHOOSER(widget))
        return;
    if (GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget)) {
        if (!shows_text(widget) && !gtk_widget_get_tooltip_text(widget))
            g_error("with %s, a button in a %s has no tooltip", tool->label,
                    G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        check_tooltips(child, tool);
}

static void check_button(const char *name, const char *icon, const char *keys)
{
    g_autofree char *label = ex_keys_get_label(keys);
    g_autofree char *tooltip = g_strdup_printf("%s (%s)", name, label);

    g_assert_cmpstr(gtk_widget_get_tooltip_text(hands_look_for(name)), ==, tooltip);
    if (!gtk_icon_theme_has_icon(gtk_icon_theme_get_for_display(gdk_display_get_default()), icon))
        g_error("%s has no icon", name);
}

static void check_size(GtkWidget *window, const ExTool *tool)
{
    GtkRequisition least;

    gtk_widget_get_preferred_size(window, &least, NULL);
    if (least.width > 1280 || least.height > 720)
        g_error("with %s, the window needs %d × %d", tool->label, least.width, least.height);
}

static void test_every_mode_and_tool_is_named_and_fits(Desk *desk, gconstpointer unused)
{
    GtkWidget *window = GTK_WIDGET(desk->window);

    for (guint i = 0; i < ex_count_modes(); i++) {
        const ExMode *mode = ex_get_mode(i);
        GtkWidget *button = hands_look_for(mode->label);

        if (!ex_mode_is_offered(mode, desk->editor->campaign)) {
            g_assert_null(button);
            continue;
        }
        hands_click(mode->label);
        g_assert_true(desk->editor->current->mode == mode);
        g_assert_true(shows_text(button));
        g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(desk->editor->view)), >=, 640);
        check_button(mode->label, mode->icon, mode->shortcut);
        for (const ExTool *tool = mode->tools; tool < mode->tools + mode->n_tools; tool++) {
            g_assert_true(ex_editor_handle_key(desk->editor, gdk_unicode_to_keyval(tool->key), 0));
            g_assert_true(desk->editor->current->tool == tool);
            check_button(tool->label, tool->icon, ex_keys_of_tool(tool));
            g_assert_cmpint(hands_check_names(window), >, (int)(ex_count_modes() + mode->n_tools));
            check_tooltips(window, tool);
            check_size(window, tool);
        }
    }
}

static void assert_finds(const GPtrArray *offers, const char *search, const char *label)
{
    g_autoptr(GPtrArray) found = ex_offers_search(offers, search);

    g_assert_cmpstr(found->len > 0 ? ((const ExOffer *)g_ptr_array_index(found, 0))->label : NULL, ==, label);
}

static void test_the_palette_forgives_and_runs(Desk *desk, gconstpointer unused)
{
    g_autoptr(GPtrArray) offers = ex_offers_list(desk->window);

    assert_finds(offers, "TERRAIN gen", "Generate Terrain…");
    assert_finds(offers, "contuors", "Contours");
    assert_finds(offers, "rndbrsh", "Round Brush");
    assert_finds(offers, "élévation", "Elevation");
    assert_finds(offers, "first mis", "First Mission");
    assert_finds(offers, "zzzz", NULL);

    hands_do("key ctrl+shift+p");
    hands_type("redo");
    hands_do("key Return");
    hands_find("This cannot be done at present.");
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Commands"))));
    /* The keys of the window behind it do nothing. */
    hands_do("key F5 ctrl+a");
    g_assert_null(desk->editor->play);
    hands_type("sheep");
    hands_do("key Return");
    g_assert_true(desk->editor->current->mode == &ex_characters_mode);
    g_assert_cmpstr(desk->editor->current->choice, ==, "sheep");

    hands_do("key ctrl+question");
    hands_find("Shift+Ctrl+P");
    hands_click("Tools");
    hands_find("Roughen");
    hands_do("key Escape");
}

static void tint(ExEditor *editor, int steps)
{
    for (int i = 0; i < steps; i++) {
        ExInk ink = EX_NO_INK;

        ink.tint = 1 + i % 2;
        ex_edit_ink_area(editor->document, editor->map, (ExRect){1, 1, 1, 1}, &ink);
    }
}

static void test_the_history_goes_to_any_step(Desk *desk, gconstpointer unused)
{
    ExDocument *document = desk->editor->document;

    tint(desk->editor, 2);
    hands_do("key ctrl+s");
    tint(desk->editor, 3);
    hands_do("key ctrl+shift+h");
    hands_click("As saved");
    AWAIT(ex_document_get_position(document) == 2);
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));
    hands_click("5. *");
    AWAIT(ex_document_get_position(document) == 5);
    hands_do("key Escape");
    g_assert_null(hands_look_for("As saved"));

    tint(desk->editor, 1000);
    hands_click("Undo History");
    hands_click("Search the History");
    hands_type("beginning");
    hands_do("key Return");
    AWAIT(ex_document_get_position(document) == 0);
}

static void test_a_locked_layer_is_left_alone(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_do("key 5");
    hands_click_tile(editor, (ExPoint){30, 24});
    hands_do("key ctrl+s ctrl+l");
    hands_click("Lock Regions");
    hands_do("key Escape");
    hands_click_tile(editor, (ExPoint){38, 24});
    hands_find("The layer “Regions” is locked");
    hands_do("key Delete ctrl+g ctrl+r");
    hands_click("Add Region");
    g_assert_false(gtk_widget_is_sensitive(hands_find("Access")));
    g_assert_false(ex_campaign_is_modified(editor->campaign));

    hands_do("key s");
    hands_click_tile(editor, (ExPoint){38, 24});
    g_assert_cmpint(editor->region, ==, EX_DEFAULT_REGION);

    hands_do("key ctrl+l");
    hands_click("Show and Unlock All");
    g_assert_false(editor->current->is_locked);
}

static void drag(ExEditor *editor, ExPoint from, ExPoint to, guint button)
{
    const ExPointer start = {ex_tile_get_centre(from), from, button};
    const ExPointer end = {ex_tile_get_centre(to), to, button};

    ex_canvas_driver.point(editor, &start);
    ex_canvas_driver.press(editor, &start);
    ex_canvas_driver.point(editor, &end);
    ex_canvas_driver.release(editor, &end);
}

static void use_tool(ExEditor *editor, const ExTool *tool, ExPoint at)
{
    const ExPoint beside = {at.x + 2, at.y + 1};

    ex_editor_set_tool(editor, tool);
    drag(editor, at, at, GDK_BUTTON_PRIMARY);
    drag(editor, at, beside, GDK_BUTTON_PRIMARY);
    drag(editor, beside, beside, GDK_BUTTON_SECONDARY);
    ex_editor_handle_key(editor, GDK_KEY_r, 0);
}

/* Each mode first makes something, which is then under the pointer, and often selected. */
static void test_no_tool_or_key_edits_a_locked_layer(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    for (guint i = 0; i < ex_count_modes(); i++) {
        const ExMode *mode = ex_get_mode(i);
        const ExPoint at = {8 + (int)i % 5 * 10, 8 + (int)i / 5 * 12};

        if (!ex_mode_is_offered(mode, editor->campaign))
            continue;
        ex_editor_set_mode(editor, mode);
        use_tool(editor, &mode->tools[mode->first_tool], at);
        ex_editor_handle_key(editor, GDK_KEY_a, GDK_CONTROL_MASK);
        for (guint layer = 0; layer < ex_count_modes(); layer++)
            ex_editor_set_layer(editor, ex_get_mode(layer), true, true);

        const guint position = ex_document_get_position(editor->document);
        ex_editor_handle_key(editor, GDK_KEY_Delete, 0);
        for (const ExTool *tool = mode->tools; tool < mode->tools + mode->n_tools; tool++) {
            use_tool(editor, tool, at);
            ex_editor_handle_key(editor, GDK_KEY_Delete, 0);
            if (ex_document_get_position(editor->document) != position)
                g_error("%s edits %s while it is locked", tool->label, mode->label);
        }
        for (guint layer = 0; layer < ex_count_modes(); layer++)
            ex_editor_set_layer(editor, ex_get_mode(layer), true, false);
    }
    g_assert_cmpuint(ex_document_get_position(editor->document), >, 5);
}

static bool wait_for_cancel(gpointer data, ExProgress *progress, GError **error)
{
    while (ex_progress_report(progress, 0, error))
        g_usleep(1000);
    return false;
}

static void test_no_action_runs_during_a_job(Desk *desk, gconstpointer unused)
{
    static const ExJobClass waiting = {"Waiting", wait_for_cancel};

    tint(desk->editor, 1);
    ex_job_start(desk->editor, &waiting, NULL);
    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "undo", NULL);
    g_assert_cmpuint(ex_document_get_position(desk->editor->document), ==, 1);
    hands_click("Cancel");
    AWAIT(!desk->editor->job && gtk_window_is_active(GTK_WINDOW(desk->window)));
    hands_find("Undo");
    hands_do("key ctrl+z");
    g_assert_cmpuint(ex_document_get_position(desk->editor->document), ==, 0);
}

static void test_keys_outlast_an_open_popover(Desk *desk, gconstpointer unused)
{
    hands_do("key ctrl+l");
    hands_find("Show and Unlock All");
    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "close-campaign", NULL);
    hands_find("Welcome to Exodus Studio");
    hands_do("key ctrl+question");
    hands_find("On the Map");
    hands_do("key Escape");
}

static void test_a_text_field_keeps_its_keys(Desk *desk, gconstpointer unused)
{
    GtkEditable *search = GTK_EDITABLE(hands_find("Search the Palette"));

    hands_do("key ctrl+a");
    hands_click("Search the Palette");
    hands_type("sa");
    hands_do("key ctrl+a ctrl+x");
    g_assert_cmpstr(gtk_editable_get_text(search), ==, "");
    hands_do("key ctrl+v");
    AWAIT(g_str_equal(gtk_editable_get_text(search), "sa"));

    /* It keeps the focus too, while the pointer crosses the menus. */
    hands_point(hands_find("Edit Menu"), 10, 10);
    hands_type("nd");
    g_assert_cmpstr(gtk_editable_get_text(search), ==, "sand");
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));
}

static void write_layout(const char *text)
{
    ex_test_write(g_get_user_state_dir(), "exodus-studio/layout.ini", text);
}

static void test_the_layout_is_remembered(Desk *desk, gconstpointer unused)
{
    GtkWidget *view = GTK_WIDGET(desk->editor->view);
    GtkWidget *pane = gtk_widget_get_ancestor(hands_find("Minimap"), GTK_TYPE_PANED);
    const ExVector on_line = {32 * EX_TILE_PIXELS - 0.25, 24.5 * EX_TILE_PIXELS};
    const uint32_t bare = hands_look_at(desk->editor, on_line);
    const int before = gtk_widget_get_width(view);

    hands_do("key ctrl+apostrophe");
    g_assert_cmphex(hands_look_at(desk->editor, on_line), <, bare);
    hands_point(pane, gtk_paned_get_position(GTK_PANED(pane)), 300);
    hands_do("mousedown 1");
    hands_do("mousemove_relative -- -60 0");
    hands_do("mouseup 1");

    const int dragged = gtk_widget_get_width(view);
    g_assert_cmpint(dragged, <, before - 50);
    hands_click("Fold Section");
    g_assert_null(hands_look_for("First Mission"));
    hands_click("View Menu");
    hands_click("Dark Style");
    hands_do("key ctrl+q");
    AWAIT(!desk->window);

    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
    ExWindow *window = hands_open_window(desk->folder);
    ExEditor *editor = ex_window_get_editor(window);
    g_assert_true(editor->shows_grid && adw_style_manager_get_dark(adw_style_manager_get_default()));
    AWAIT(gtk_widget_get_width(GTK_WIDGET(editor->view)) == dragged);
    hands_click("Unfold Section");
    hands_find("First Mission");
    hands_do("key F3 F4");
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(editor->view)), >, 1200);
    hands_close_window(window);
    write_layout("");
}

static void test_a_damaged_layout_is_ignored(void)
{
    static const char *const damaged[] = {"[Layout]\ngrid=false\nwidth=900\n\xff\x01 nonsense",
                                          "[Layout]\ngrid=perhaps\nwidth=-4\n",
                                          "[Layout]\nwidth=99999999999999999999\n"};

    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++) {
        write_layout(damaged[i]);

        g_autoptr(ExLayout) layout = ex_layout_load();
        g_assert_true(ex_layout_get_switch(layout, "grid", true));
        g_assert_cmpint(ex_layout_get_number(layout, "width", 7, 1, 1000), ==, 7);
    }
    write_layout("");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_func("/ui/shell/no-key-does-two-things", test_no_key_does_two_things);
    hands_add_test("/ui/shell/every-mode-and-tool-is-named-and-fits",
                   test_every_mode_and_tool_is_named_and_fits);
    hands_add_test("/ui/shell/the-palette-forgives-and-runs", test_the_palette_forgives_and_runs);
    hands_add_test("/ui/shell/the-history-goes-to-any-step", test_the_history_goes_to_any_step);
    hands_add_test("/ui/shell/a-locked-layer-is-left-alone", test_a_locked_layer_is_left_alone);
    hands_add_test("/ui/shell/no-tool-or-key-edits-a-locked-layer", test_no_tool_or_key_edits_a_locked_layer);
    hands_add_test("/ui/shell/no-action-runs-during-a-job", test_no_action_runs_during_a_job);
    hands_add_test("/ui/shell/keys-outlast-an-open-popover", test_keys_outlast_an_open_popover);
    hands_add_test("/ui/shell/a-text-field-keeps-its-keys", test_a_text_field_keeps_its_keys);
    hands_add_test("/ui/shell/the-layout-is-remembered", test_the_layout_is_remembered);
    g_test_add_func("/ui/shell/a-damaged-layout-is-ignored", test_a_damaged_layout_is_ignored);
    return g_test_run();
}
