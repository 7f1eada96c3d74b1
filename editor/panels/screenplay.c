#include "panels/screenplay.h"

#include "document/snapshots.h"
#include "modes/scenes.h"
#include "panels/form.h"
#include "panels/screenplay-footer.h"
#include "screenplay/writing.h"

enum {
    PAUSE_MS = 600
};

typedef struct {
    ExPanel panel;
    ExManuscript *manuscript;
    ExScreenplayFooter footer;
    char *chapter, *cutscene; /* that the text is of, or NULL */
    /* The cutscene as it would be written, when the text last agreed with it. While that stays the same, the
     * text is left as it was typed. */
    char *agreed;
    GPtrArray *spares;
    char *news;
    guint timer; /* while there is typing that the cutscene does not have yet */
    bool is_stale;
    bool is_merging;
} Screenplay;

static const ExCutscene *find_cutscene(const Screenplay *self, ExEpisode *episode)
{
    return self->cutscene && ex_campaign_find_episode(self->panel.editor->campaign, self->chapter,
                                                      self->cutscene, episode, NULL)
               ? episode->cutscene
               : NULL;
}

static char *write_cutscene(const Screenplay *self)
{
    ExEpisode episode;

    if (!find_cutscene(self, &episode))
        return g_strdup("");

    g_autoptr(ExCompany) speakers = ex_company_new(self->panel.editor->campaign, episode.stage);
    return ex_cutscene_write_screenplay(speakers, episode.cutscene);
}

static ExReading *read_text(const Screenplay *self, GPtrArray *spares)
{
    g_autofree char *text = ex_manuscript_dup_text(self->manuscript);

    return ex_reading_new(self->panel.editor->campaign,
                          &(ExReadingSource){text, NULL, self->chapter, self->cutscene, true, spares});
}

static void show_problem(Screenplay *self)
{
    const char *advice = self->cutscene
                             ? _("Type a name, a colon and a line. “#” starts a scene, and “-” an answer.")
                             : _("Add a cutscene, and then type or paste its lines here.");

    ex_screenplay_footer_show_problem(&self->footer, self->manuscript, self->news ? self->news : advice);
}

/* Takes @reading. */
static void show_reading(Screenplay *self, ExReading *reading)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    ExEpisode episode;
    const ExCutscene *cutscene = find_cutscene(self, &episode);
    const ExReadingPart *part = reading && reading->parts->len > 0 ? reading->parts->pdata[0] : NULL;

    /* Lines may be waiting among the notes for someone who has now joined the cast. */
    gtk_widget_set_visible(self->footer.apply,
                           cutscene && part && !reading->is_unsafe &&
                               ex_cutscene_get_next_id(part->merged) > ex_cutscene_get_next_id(cutscene));
    ex_manuscript_annotate(self->manuscript, campaign, reading);
    ex_screenplay_footer_show_length(&self->footer, campaign, cutscene);
    show_problem(self);
}

static void choose_at_cursor(const Screenplay *self)
{
    const int32_t id = ex_manuscript_get_id(self->manuscript);

    if (id && id != ex_scenes_get_chosen(self->panel.editor))
        ex_scenes_choose(self->panel.editor, id);
}

/* Has the cutscene follow the text, after adding @newcomer to the cast if it is given. Typing on one line is
 * one step. */
static void merge(Screenplay *self, const char *newcomer)
{
    ExEditor *editor = self->panel.editor;
    const bool was_updating = self->panel.updating;
    const guint64 key = ex_hash_text(
        ex_hash_text(ex_manuscript_get_cursor_line(self->manuscript), self->chapter), self->cutscene);
    g_autoptr(GError) error = NULL;

    g_clear_handle_id(&self->timer, g_source_remove);
    self->is_merging = self->panel.updating = true;
    if (newcomer)
        ex_document_begin(editor->document, _("Add to the Cast"));
    else
        ex_document_begin_merging(editor->document, _("Revise Screenplay"), key);

    const bool has_cast = !newcomer || ex_edit_add_speaker(editor->document, newcomer, &error);
    ExReading *reading = read_text(self, self->spares);
    const bool is_done =
        has_cast && (reading->is_unsafe || ex_edit_apply_reading(editor->document, reading, &error));
    const ExRevision *revision = &reading->revision;
    ex_editor_stay_in_chapter(editor);
    ex_document_finish(editor->document, is_done);
    if (is_done && revision->added + revision->changed + revision->removed + revision->kept_scenes > 0) {
        g_free(self->news);
        self->news = ex_revision_summarise(revision);
    }
    g_free(self->agreed);
    self->agreed = write_cutscene(self);
    show_reading(self, reading);
    self->is_merging = false;
    self->panel.updating = was_updating;
    ex_editor_report(editor, error);
}

static bool can_merge(const Screenplay *self)
{
    ExEditor *editor = self->panel.editor;

    return editor->view && !editor->job && !editor->play && !ex_document_is_mid_step(editor->document);
}

static void commit(Screenplay *self)
{
    if (self->timer && can_merge(self))
        merge(self, NULL);
}

static gboolean on_pause(gpointer data)
{
    Screenplay *self = data;

    /* Half a name would be read as the end of the line above. */
    if (!can_merge(self) || ex_manuscript_suggest(self->manuscript))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    merge(self, NULL);
    choose_at_cursor(self);
    return G_SOURCE_REMOVE;
}

static void on_typed(Screenplay *self)
{
    if (self->panel.updating)
        return;
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(PAUSE_MS, on_pause, self);
}

static void on_cursor_moved(Screenplay *self)
{
    if (self->panel.updating || self->timer)
        return;
    show_problem(self);
    choose_at_cursor(self);
}

/* With @tidies, the text is written afresh even if it agrees with the cutscene. */
static void follow(Screenplay *self, bool tidies)
{
    const bool was_updating = self->panel.updating;
    char *written = write_cutscene(self);

    self->panel.updating = true;
    if (g_strcmp0(written, self->agreed) != 0)
        g_clear_pointer(&self->news, g_free);
    if (tidies || g_strcmp0(written, self->agreed) != 0)
        ex_manuscript_set_text(self->manuscript, written);
    g_free(self->agreed);
    self->agreed = written;
    show_reading(self, self->cutscene ? read_text(self, NULL) : NULL);
    self->is_stale = false;
    self->panel.updating = was_updating;
}

static void on_focus_left(Screenplay *self)
{
    commit(self);

    const ExReading *reading = ex_manuscript_get_reading(self->manuscript);
    /* The focus also goes when the writer turns to another window, to copy something. */
    if (!self->timer && can_merge(self) && reading && reading->problems->len == 0 &&
        !gtk_widget_is_focus(GTK_WIDGET(self->manuscript)))
        follow(self, true);
}

static void open_cutscene(Screenplay *self, const char *cutscene)
{
    g_autofree char *wanted = g_strdup(cutscene);
    ExEpisode episode;

    if (find_cutscene(self, &episode))
        commit(self);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_free(self->chapter);
    g_free(self->cutscene);
    self->chapter = g_strdup(self->panel.editor->chapter);
    self->cutscene = g_steal_pointer(&wanted);
    g_clear_pointer(&self->agreed, g_free);
    g_ptr_array_set_size(self->spares, 0);
    self->is_stale = true;
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Screenplay *self = (Screenplay *)panel;
    ExEditor *editor = panel->editor;

    if (self->is_merging || !(changes & (EX_CHANGED_CONTENT | EX_CHANGED_TYPES | EX_CHANGED_CHAPTER |
                                         EX_CHANGED_SELECTION | EX_CHANGED_PLAYING | EX_CHANGED_LAYERS)))
        return;

    const ExCutscene *cutscene = ex_scenes_get_cutscene(editor);
    if (g_strcmp0(editor->chapter, self->chapter) != 0 ||
        g_strcmp0(cutscene ? cutscene->id : NULL, self->cutscene) != 0)
        open_cutscene(self, cutscene ? cutscene->id : NULL);
    self->is_stale |= (changes & (EX_CHANGED_CONTENT | EX_CHANGED_TYPES)) != 0;
    gtk_text_view_set_editable(GTK_TEXT_VIEW(self->manuscript),
                               self->cutscene && ex_editor_is_editable(editor, &ex_scenes_mode));
    if (self->timer || !gtk_widget_get_mapped(panel->widget))
        return;
    if (self->is_stale)
        follow(self, false);
    if (changes & EX_CHANGED_SELECTION)
        ex_manuscript_go_to_id(self->manuscript, ex_scenes_get_chosen(editor));
}

static void on_map(Screenplay *self)
{
    self->panel.updating = true;
    update(&self->panel, EX_CHANGED_SELECTION);
    self->panel.updating = false;
}

static void on_go_clicked(Screenplay *self)
{
    commit(self);

    const ExProblems *problems = ex_manuscript_get_reading(self->manuscript)->problems;
    guint next = 0;
    while (next < problems->len && ((const ExProblem *)problems->pdata[next])->line <=
                                       ex_manuscript_get_cursor_line(self->manuscript))
        next++;
    if (problems->len > 0)
        ex_manuscript_go_to_line(self->manuscript,
                                 ((const ExProblem *)problems->pdata[next % problems->len])->line);
    gtk_widget_grab_focus(GTK_WIDGET(self->manuscript));
}

static void on_remedy_clicked(Screenplay *self, GtkWidget *button)
{
    g_autofree char *stranger = g_strdup(self->footer.stranger);

    if (!can_merge(self) || !ex_editor_may_edit(self->panel.editor, &ex_scenes_mode))
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self->manuscript));
    if (button == self->footer.correct && self->footer.guess)
        ex_manuscript_rename_speaker(self->manuscript, stranger, self->footer.guess);
    merge(self, button == self->footer.add ? stranger : NULL);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    return gtk_widget_grab_focus(GTK_WIDGET(((const Screenplay *)data)->panel.editor->view));
}

static void clear(ExPanel *panel)
{
    Screenplay *self = (Screenplay *)panel;

    g_clear_handle_id(&self->timer, g_source_remove);
    ex_screenplay_footer_clear(&self->footer);
    g_ptr_array_unref(self->spares);
    g_free(self->chapter);
    g_free(self->cutscene);
    g_free(self->agreed);
    g_free(self->news);
}

static void connect_manuscript(Screenplay *self)
{
    GtkWidget *manuscript = GTK_WIDGET(self->manuscript);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(manuscript));
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *keys = gtk_shortcut_controller_new();
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) action = g_simple_action_new(EX_COMMIT_ACTION, NULL);

    /* Before the text changes, so that the cursor's moving is known to be from typing. */
    g_signal_connect_swapped(buffer, "insert-text", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(buffer, "delete-range", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(buffer, "notify::cursor-position", G_CALLBACK(on_cursor_moved), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
    gtk_widget_add_controller(manuscript, focus);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_callback_action_new(on_escape, self, NULL)));
    gtk_widget_add_controller(manuscript, keys);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(commit), self);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    gtk_widget_insert_action_group(manuscript, EX_TYPING_GROUP, G_ACTION_GROUP(actions));
}

GtkWidget *ex_screenplay_panel_new(ExEditor *editor)
{
    GtkBox *whole = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    Screenplay *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(whole), editor, update, clear});

    self->spares = ex_spares_new();
    self->manuscript = g_object_new(EX_TYPE_MANUSCRIPT, NULL);
    ex_screenplay_footer_init(&self->footer);
    gtk_box_append(whole, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->manuscript, "vexpand", TRUE,
                                       "hexpand", TRUE, "hscrollbar-policy", GTK_POLICY_EXTERNAL, NULL));
    gtk_box_append(whole, self->footer.widget);
    connect_manuscript(self);
    g_signal_connect_swapped(self->footer.go, "clicked", G_CALLBACK(on_go_clicked), self);
    g_signal_connect_swapped(self->footer.add, "clicked", G_CALLBACK(on_remedy_clicked), self);
    g_signal_connect_swapped(self->footer.correct, "clicked", G_CALLBACK(on_remedy_clicked), self);
    g_signal_connect_swapped(self->footer.apply, "clicked", G_CALLBACK(on_remedy_clicked), self);
    g_signal_connect_swapped(whole, "map", G_CALLBACK(on_map), self);
    return ex_panel_start(&self->panel);
}
