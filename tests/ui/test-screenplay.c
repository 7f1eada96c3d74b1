/* The screenplay view, its dialogs, and find and replace. */
#include "app/screenplay-actions.h"
#include "modes/scenes.h"
#include "panels/manuscript.h"
#include "support/art.h"
#include "support/support.h"
#include "ui/hands.h"

static void add_cutscene(const Desk *desk)
{
    g_autoptr(ExValue) cutscene = ex_test_parse(
        "{\"id\": \"well\", \"scenes\": [{\"id\": 1, \"clips\": [{\"id\": 2, \"text\": \"A <b> well.\"}]}]}");
    g_autofree char *mission = ex_address_of_mission(desk->editor->chapter);

    g_assert_true(ex_document_insert(desk->editor->document, mission, "cutscenes", cutscene, NULL));
    ex_editor_set_mode(desk->editor, &ex_scenes_mode);
}

static bool has_line(const Desk *desk, guint index, const char *text)
{
    g_autoptr(GPtrArray) lines = ex_cutscene_list_lines(ex_scenes_get_cutscene(desk->editor));

    return index < lines->len && g_strcmp0(((const ExSceneClip *)lines->pdata[index])->text, text) == 0;
}

static bool shows(GtkWidget *manuscript, const char *part)
{
    g_autofree char *text = ex_manuscript_dup_text(EX_MANUSCRIPT(manuscript));

    return strstr(text, part) != NULL;
}

static void test_typing(Desk *desk, gconstpointer unused)
{
    add_cutscene(desk);
    hands_click("Screenplay");
    hands_click("Text of the Screenplay");

    GtkWidget *manuscript = hands_find("Text of the Screenplay");
    hands_do("key ctrl+End");
    hands_type("hur: G 1 `");
    hands_click("Add to the Cast");
    AWAIT(has_line(desk, 1, "G 1 `"));
    g_assert_true(desk->editor->current->mode == &ex_scenes_mode);
    hands_check_names(gtk_widget_get_parent(gtk_widget_get_parent(manuscript)));

    hands_do("key Return h Tab o k");
    AWAIT(has_line(desk, 2, "ok") && ex_scenes_get_chosen(desk->editor) == 4);
    g_assert_true(shows(manuscript, "hur: G 1 `\nHUR: ok"));
    hands_do("key Up Up");
    AWAIT(ex_scenes_get_chosen(desk->editor) == 2);
    hands_do("key End x ctrl+z");
    AWAIT(ex_document_get_redo_label(desk->editor->document) && has_line(desk, 0, "A <b> well."));
    hands_do("key ctrl+shift+z");
    AWAIT(shows(manuscript, "well.x\n"));
    ex_scenes_choose(desk->editor, 3);
    g_assert_cmpint(ex_manuscript_get_id(EX_MANUSCRIPT(manuscript)), ==, 3);
}

static gboolean add_comment(GtkWidget *manuscript, GdkFrameClock *clock, gpointer unused)
{
    gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(GTK_TEXT_VIEW(manuscript)), "// A note.\n", -1);
    gtk_widget_queue_draw(manuscript);
    return gtk_text_buffer_get_line_count(gtk_text_view_get_buffer(GTK_TEXT_VIEW(manuscript))) < 40;
}

static void assert_not_painting(GtkWidget *manuscript)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(manuscript);
    const GSignalInvocationHint *phase = clock ? g_signal_get_invocation_hint(clock) : NULL;

    g_assert_cmpstr(phase ? g_signal_name(phase->signal_id) : NULL, !=, "paint");
}

/* A tick callback changes the text as late before a frame as a key can. */
static void test_growing(Desk *desk, gconstpointer unused)
{
    add_cutscene(desk);
    hands_click("Screenplay");
    hands_click("Text of the Screenplay");

    GtkWidget *manuscript = hands_find("Text of the Screenplay");
    GtkAdjustment *down = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(manuscript));
    g_signal_connect_object(down, "changed", G_CALLBACK(assert_not_painting), manuscript, G_CONNECT_SWAPPED);
    gtk_widget_add_tick_callback(manuscript, add_comment, NULL, NULL);
    AWAIT(gtk_text_buffer_get_line_count(gtk_text_view_get_buffer(GTK_TEXT_VIEW(manuscript))) == 40);
    g_assert_cmpfloat(gtk_adjustment_get_upper(down), >, gtk_adjustment_get_page_size(down));
}

static void test_files(Desk *desk, gconstpointer unused)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *draft = g_build_filename(folder, "draft.txt", NULL);
    g_autofree char *name = g_strdup_printf("%s_well_002.wav", desk->editor->chapter);

    add_cutscene(desk);
    ex_test_write(folder, "draft.txt", "NARRATOR: A <b> well.\n\nMIRIAM\nSing!\n");
    g_free(ex_test_write_sound(folder, name, 100));
    ex_window_import_screenplay(desk->window, draft);
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Add “Miriam” to the cast"))));
    hands_find("1 line added, 1 changed, 0 removed.");

    GtkCheckButton *joins = GTK_CHECK_BUTTON(
        gtk_widget_get_ancestor(hands_find("Add “Miriam” to the cast"), GTK_TYPE_CHECK_BUTTON));
    gtk_check_button_set_active(joins, FALSE);
    hands_find("0 lines added, 1 changed, 0 removed.");
    gtk_check_button_set_active(joins, TRUE);
    hands_do("key Return");
    AWAIT(has_line(desk, 1, "Sing!"));

    ex_window_attach_voices(desk->window, (const char *[]){folder, NULL});
    hands_find("1 recording matches a line.");
    hands_do("key Escape");
    AWAIT(!hands_look_for("1 recording matches a line."));
    g_assert_cmpstr(ex_document_get_undo_label(desk->editor->document), ==, "Attach Voices");

    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "export-screenplay", NULL);
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("The whole campaign"))));
}

static void test_replacing(Desk *desk, gconstpointer unused)
{
    add_cutscene(desk);
    ex_editor_set_mode(desk->editor, &ex_tiles_mode);
    hands_do("key ctrl+shift+r");
    hands_find("Text to Find");
    hands_type("<B>");
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("1 match"))));
    hands_fill_in("Replacement", "deep");
    hands_do("key alt+a");
    AWAIT(has_line(desk, 0, "A deep well.") && hands_look_for("No matches"));
    hands_do("key ctrl+z");
    hands_find("1 match");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/screenplay/typing-makes-clips-and-follows-undo", test_typing);
    hands_add_test("/screenplay/growing-text-moves-the-scrollbar-before-it-is-drawn", test_growing);
    hands_add_test("/screenplay/files-import-and-voices-attach", test_files);
    hands_add_test("/screenplay/replacing-all-can-be-undone", test_replacing);
    return g_test_run();
}
