#include "app/playthroughs-window.h"

#include "app/playthrough-dialog.h"
#include "app/script-editor.h"
#include "app/side-window.h"
#include "content/script-file.h"
#include "modes/proving.h"
#include "panels/panel.h"
#include "panels/proof-page.h"
#include "panels/roster.h"
#include "playthroughs/edits.h"

enum {
    WIDTH = 820,
    HEIGHT = 540,
    LIST_WIDTH = 280
};

#define WINDOW_KEY "ex-playthroughs-window"
#define LAST_SHOWN_KEY "ex-last-playthrough"

typedef struct {
    ExPanel panel;
    GtkWindow *main_window, *window;
    char *current; /* a path */
    ExRoster *roster;
    ExProofPage page;
    GtkLabel *title, *tally;
    GtkWidget *right, *welcome, *run_all, *add, *rename, *delete;
} Playthroughs;

/* It lasts until the next edit. NULL past the last. */
static const ExFile *get_file(const ExEditor *editor, guint index)
{
    g_autoptr(GPtrArray) files = ex_campaign_list_playthroughs(editor->campaign);

    return index < files->len ? g_ptr_array_index(files, index) : NULL;
}

static guint count(ExEditor *editor, gpointer data)
{
    g_autoptr(GPtrArray) files = ex_campaign_list_playthroughs(editor->campaign);

    return files->len;
}

/* NULL unless it has been run on the campaign as it is. */
static const ExProof *get_fresh_proof(ExEditor *editor, const char *path)
{
    const ExProved *proved = ex_editor_get_proved(editor, path);

    return proved && !ex_editor_is_proof_stale(editor, proved) ? proved->proof : NULL;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExFile *file = get_file(editor, index);
    const ExProof *proof = get_fresh_proof(editor, file->path);
    const char *standing = proof ? (ex_proof_has_passed(proof) ? _("Passed") : C_("test", "Failed"))
                           : ex_editor_get_proved(editor, file->path) ? _("Edited since its run")
                                                                      : _("Not run yet");

    row->title = ex_playthrough_dup_name(file->path);
    row->detail = g_strjoin(" · ", standing, ex_file_is_script(file) ? "Lua" : NULL, NULL);
    row->icon = !proof                       ? "media-playback-start-symbolic"
                : ex_proof_has_passed(proof) ? "object-select-symbolic"
                                             : "dialog-error-symbolic";
}

static bool is_current(ExEditor *editor, guint index, gpointer data)
{
    return g_strcmp0(get_file(editor, index)->path, ((const Playthroughs *)data)->current) == 0;
}

static void show_tally(const Playthroughs *self)
{
    g_autoptr(GPtrArray) files = ex_campaign_list_playthroughs(self->panel.editor->campaign);
    guint n_run = 0;
    guint n_passed = 0;

    for (guint i = 0; i < files->len; i++) {
        const ExProof *proof = get_fresh_proof(self->panel.editor, ((const ExFile *)files->pdata[i])->path);

        n_run += proof != NULL;
        n_passed += proof && ex_proof_has_passed(proof);
    }

    g_autofree char *tally = g_strdup_printf(_("Passed: %u. Failed: %u."), n_passed, n_run - n_passed);
    ex_label_set_text(self->tally, tally);
    gtk_widget_set_visible(GTK_WIDGET(self->tally), n_run > 0);
}

/* Shows the one at @path or, if there is none, the first. */
static void show(Playthroughs *self, const char *path)
{
    ExEditor *editor = self->panel.editor;
    const ExFile *wanted = path ? ex_campaign_find_path(editor->campaign, path) : NULL;
    const ExFile *file = wanted ? wanted : get_file(editor, 0);
    g_autofree char *name = file ? ex_playthrough_dup_name(file->path) : NULL;

    g_free(self->current);
    self->current = file ? g_strdup(file->path) : NULL;
    gtk_widget_set_visible(self->right, file != NULL);
    gtk_widget_set_visible(self->welcome, !file);
    gtk_widget_set_sensitive(self->run_all, file != NULL);
    gtk_widget_set_sensitive(self->add, ex_editor_get_mission(editor) != NULL);
    ex_roster_refresh(self->roster);
    show_tally(self);
    if (!file)
        return;
    g_object_set_data_full(G_OBJECT(editor), LAST_SHOWN_KEY, g_strdup(file->path), g_free);
    ex_label_set_text(self->title, name);
    gtk_widget_set_sensitive(self->rename, file->data != NULL);
    gtk_widget_set_sensitive(self->delete, file->data != NULL);
    ex_proof_page_show(&self->page, editor, file);
}

static void select_playthrough(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    show(data, get_file(editor, indexes[0])->path);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER))
        show((Playthroughs *)panel, ((Playthroughs *)panel)->current);
}

static void run_current(Playthroughs *self, guint n_seeds)
{
    g_autofree char *path = g_strdup(self->current);

    ex_editor_prove(self->panel.editor, self->window, &(GPtrArray){(gpointer[]){path}, 1}, n_seeds);
    show(self, path);
}

static void on_run(Playthroughs *self)
{
    run_current(self, 0);
}

static void activate(ExEditor *editor, guint index, gpointer data)
{
    on_run(data);
}

static void on_try_seeds(Playthroughs *self)
{
    gtk_spin_button_update(self->page.n_seeds);
    run_current(self, (guint)gtk_spin_button_get_value_as_int(self->page.n_seeds));
}

/* Then it shows the first that has failed. */
static void on_run_all(Playthroughs *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    const char *failed = NULL;

    for (guint i = 0; get_file(editor, i); i++)
        g_ptr_array_add(paths, g_strdup(get_file(editor, i)->path));
    ex_editor_prove(editor, self->window, paths, 0);
    for (guint i = 0; !failed && i < paths->len; i++) {
        const ExProof *proof = get_fresh_proof(editor, g_ptr_array_index(paths, i));

        failed = proof && !ex_proof_has_passed(proof) ? proof->path : NULL;
    }
    show(self, failed ? failed : self->current);
    ex_roster_scroll_to_selection(self->roster);
}

/* Old orders would not show what the playthrough does now, so it is run again first. */
static void on_open(Playthroughs *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;

    if (!get_fresh_proof(editor, self->current))
        on_run(self);

    const ExProof *proof = self->current ? get_fresh_proof(editor, self->current) : NULL;
    if (!proof || !proof->origin || !ex_editor_open_proof(editor, proof, proof->difference.tick, &error)) {
        ex_editor_report(editor, error);
        return;
    }
    gtk_window_close(self->window);
    if (!ex_proof_has_passed(proof))
        ex_editor_tell(editor, proof->difference.text);
}

static void on_add(Playthroughs *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);

    g_autofree char *path = ex_edit_add_lua_playthrough(editor->document, editor->chapter, &error);
    ex_editor_report(editor, error);
    if (!path)
        return;
    show(self, path);
    ex_script_editor_present(self->main_window, editor, path, 0, NULL);
}

static void on_edit(Playthroughs *self)
{
    ExEditor *editor = self->panel.editor;
    const ExProof *proof = get_fresh_proof(editor, self->current);
    const guint line = proof ? proof->difference.line : 0;

    if (ex_path_is_script(self->current))
        ex_script_editor_present(self->main_window, editor, self->current, line,
                                 line ? proof->difference.text : NULL);
    else
        ex_playthrough_dialog_edit(self->window, editor, self->current, true);
}

static void on_rename(Playthroughs *self)
{
    ex_playthrough_dialog_edit(self->window, self->panel.editor, self->current, false);
}

static void on_renamed(GObject *window, const char *from, const char *to, ExEditor *editor)
{
    Playthroughs *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);

    if (self && ex_path_is_of_playthroughs(to))
        show(self, to);
}

static void on_delete(Playthroughs *self)
{
    g_autofree char *path = g_strdup(self->current);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(self->panel.editor);
    ex_edit_delete_playthrough(self->panel.editor->document, path, &error);
    ex_editor_report(self->panel.editor, error);
}

static GtkWidget *connect_button(Playthroughs *self, GtkWidget *button, void (*clicked)(Playthroughs *self))
{
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
    return button;
}

static GtkWidget *make_list(Playthroughs *self)
{
    static const ExRosterClass roster_class = {
        N_("List of Playthroughs"),
        NULL,
        N_("None yet"),
        .count = count,
        .fill = fill,
        .is_selected = is_current,
        .select = select_playthrough,
        .activate = activate,
    };
    GtkBox *list = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);

    self->roster = ex_roster_new(self->panel.editor, &roster_class, self);
    self->tally = GTK_LABEL(gtk_label_new(NULL));
    self->run_all = connect_button(self, gtk_button_new_with_mnemonic(_("Run _All")), on_run_all);
    self->add = connect_button(self, gtk_button_new_with_mnemonic(_("_New Lua Playthrough")), on_add);
    gtk_widget_set_tooltip_text(self->add,
                                _("Write a script that gives a player’s orders in the open mission"));
    gtk_widget_add_css_class(self->run_all, "suggested-action");
    gtk_widget_add_css_class(GTK_WIDGET(list), "section");
    gtk_box_append(list, ex_roster_get_widget(self->roster));
    gtk_box_append(list, GTK_WIDGET(self->tally));
    gtk_box_append(list, self->run_all);
    gtk_box_append(list, self->add);
    return GTK_WIDGET(list);
}

static GtkWidget *make_right(Playthroughs *self)
{
    GtkWidget *right = ex_panel_make_section(NULL, &self->title);

    self->page = ex_proof_page_make();
    self->rename = connect_button(
        self, ex_roster_add_button(self->title, "document-edit-symbolic", _("Rename…")), on_rename);
    self->delete = connect_button(self, ex_roster_add_button(self->title, "user-trash-symbolic", _("Delete")),
                                  on_delete);
    connect_button(self, self->page.run, on_run);
    connect_button(self, self->page.edit, on_edit);
    connect_button(self, self->page.open, on_open);
    connect_button(self, self->page.try_seeds, on_try_seeds);
    gtk_widget_set_hexpand(right, TRUE);
    gtk_box_append(GTK_BOX(right), self->page.widget);
    return right;
}

static void clear(ExPanel *panel)
{
    g_free(((Playthroughs *)panel)->current);
}

static Playthroughs *playthroughs_new(GtkWindow *main_window, ExEditor *editor)
{
    GtkBox *whole = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    Playthroughs *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(whole), editor, update, clear});

    self->main_window = main_window;
    self->current = g_strdup(g_object_get_data(G_OBJECT(editor), LAST_SHOWN_KEY));
    self->right = make_right(self);
    self->welcome =
        g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("No Playthroughs Yet"), "description",
                     _("A playthrough shows that a mission can still be won. Win one in a play test, and "
                       "choose Play › Save as Playthrough."),
                     "hexpand", TRUE, NULL);
    gtk_box_append(whole, make_list(self));
    gtk_box_append(whole, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(whole, self->right);
    gtk_box_append(whole, self->welcome);
    self->window = ex_side_window_new(main_window, editor, _("Playthroughs"), ex_panel_start(&self->panel));
    gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
    g_signal_connect_object(editor, "renamed", G_CALLBACK(on_renamed), self->window, G_CONNECT_SWAPPED);
    ex_side_window_close_on_escape(self->window);
    ex_side_window_register(self->window, editor, WINDOW_KEY, self);
    return self;
}

void ex_playthroughs_window_present(GtkWindow *main_window, ExEditor *editor, const char *path)
{
    Playthroughs *open = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);
    Playthroughs *self = open ? open : playthroughs_new(main_window, editor);

    if (path)
        show(self, path);
    ex_roster_scroll_to_selection(self->roster);
    gtk_window_present(self->window);
}

static void show_playthroughs(ExWindow *window)
{
    ex_playthroughs_window_present(GTK_WINDOW(window), ex_window_get_editor(window), NULL);
}

static void save_playthrough(ExWindow *window)
{
    ex_playthrough_dialog_save(GTK_WINDOW(window), ex_window_get_editor(window));
}

const ExWindowAction ex_playthrough_actions[] = {
    {"save-playthrough",
     N_("Save as Playthrou_gh…"),
     EX_MENU_PLAY,
     save_playthrough,
     {"<Control><Shift>g"},
     EX_NEEDS_CAMPAIGN},
    {"playthroughs",
     N_("Playt_hroughs…"),
     EX_MENU_PLAY,
     show_playthroughs,
     {"<Control><Shift>y"},
     EX_NEEDS_CAMPAIGN},
    {0},
};
