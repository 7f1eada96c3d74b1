#include "app/rescue.h"

#include "app/files.h"
#include "app/places.h"
#include "document/autosave.h"
#include "modes/job.h"
#include "player/toolkit.h"

#define AUTOSAVE_KEY "ex-autosave"
#define OFFERS_KEY "ex-offers"
#define GROUP_KEY "ex-copies"
#define LOCATION_KEY "ex-location"
#define FOLDER_KEY "ex-folder"

static char *format_time(const ExRecovery *recovery)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(recovery->time);

    /* Translators: a date and a time, as for g_date_time_format(): 3 May 2027, 14:05 */
    return time ? g_date_time_format(time, _("%-e %B %Y, %H:%M")) : g_strdup("?");
}

typedef struct {
    const ExRecovery *recovery;
    GPtrArray *files;
} Reading;

static bool read_on_thread(gpointer data, ExProgress *progress, GError **error)
{
    Reading *reading = data;

    reading->files = ex_recovery_read(reading->recovery, progress, error);
    return reading->files != NULL;
}

static char *describe_damage(const ExRecovery *recovery, const char *cause)
{
    g_autofree char *location = ex_places_abbreviate(recovery->location);

    return g_strdup_printf(_("The campaign is as it was last saved. The copy is in %s.\n\n%s"), location,
                           cause);
}

/* Takes @recovery. */
static void restore(ExWindow *window, ExRecovery *recovery)
{
    ExEditor *editor = ex_window_get_editor(window);
    Reading reading = {recovery};
    g_autoptr(GError) error = NULL;

    if (ex_job_run(GTK_WINDOW(window), N_("Restoring Unsaved Work"), read_on_thread, &reading, &error) &&
        ex_document_restore(editor->document, reading.files, &error)) {
        ex_autosave_adopt(g_object_get_data(G_OBJECT(window), AUTOSAVE_KEY), g_steal_pointer(&recovery));
        ex_editor_tell(editor, _("Restored. The work is not saved yet."));
    } else if (error) {
        g_autofree char *body = describe_damage(recovery, error->message);

        ex_show_error(GTK_WINDOW(window), _("The Work Cannot Be Restored"), body);
    }
    g_clear_pointer(&reading.files, g_ptr_array_unref);
    ex_recovery_free(recovery);
}

static void offer_next(ExWindow *window);

static void on_offer_answered(const char *response, gpointer data)
{
    ExWindow *window = data;
    g_autoptr(GPtrArray) offers = g_object_steal_data(G_OBJECT(window), OFFERS_KEY);

    if (offers && g_str_equal(response, "save")) {
        restore(window, g_ptr_array_steal_index(offers, 0));
    } else if (offers && g_str_equal(response, "discard")) {
        ex_recovery_delete(g_ptr_array_steal_index(offers, 0));
        g_clear_pointer(&offers, g_ptr_array_unref);
        offer_next(window);
    }
}

static char *describe_offer(const ExRecovery *recovery, const ExCampaign *campaign)
{
    g_autofree char *time = format_time(recovery);
    g_autoptr(GPtrArray) overtaken = ex_recovery_find_overtaken(recovery, campaign);
    g_autofree char *names = ex_files_name(overtaken);
    g_autofree char *offer =
        g_strdup_printf(_("The editor stopped before “%s” was saved. It kept a copy of your work as of %s."),
                        recovery->title, time);

    if (overtaken->len == 0)
        return g_steal_pointer(&offer);
    return g_strdup_printf(
        ngettext("%s\n\nSince then %s has changed on disk. Restoring puts your version in its place.",
                 "%s\n\nSince then %s have changed on disk. Restoring puts your versions in their place.",
                 overtaken->len),
        offer, names);
}

/* The copies stay claimed while the question is open, so that no other editor offers them. */
static void offer_next(ExWindow *window)
{
    const ExCampaign *campaign = ex_window_get_editor(window)->campaign;
    g_autoptr(GPtrArray) offers = ex_recovery_claim_all(ex_store_get_root(campaign->store));

    if (offers->len == 0)
        return;

    const ExRecovery *latest = g_ptr_array_index(offers, 0);
    g_autofree char *body =
        latest->damage ? describe_damage(latest, latest->damage) : describe_offer(latest, campaign);
    const ExQuestion question = {latest->damage ? _("A Recovery Copy Is Damaged")
                                                : _("Restore Unsaved Work?"),
                                 body, _("_Discard"), latest->damage ? NULL : _("_Restore")};

    g_object_set_data_full(G_OBJECT(window), OFFERS_KEY, g_steal_pointer(&offers),
                           (GDestroyNotify)g_ptr_array_unref);
    ex_ask(GTK_WINDOW(window), &question, on_offer_answered, window);
}

static void on_autosave_failed(const GError *error, gpointer editor)
{
    g_autofree char *message = g_strdup_printf(_("No recovery copy can be kept: %s"), error->message);

    ex_editor_tell(editor, message);
}

void ex_rescue_start(ExWindow *window)
{
    ExEditor *editor = ex_window_get_editor(window);

    g_object_set_data_full(
        G_OBJECT(window), AUTOSAVE_KEY,
        ex_autosave_new(editor->document, EX_AUTOSAVE_DELAY_MS, on_autosave_failed, editor),
        (GDestroyNotify)ex_autosave_free);
    offer_next(window);
}

void ex_rescue_stop(ExWindow *window)
{
    g_object_set_data(G_OBJECT(window), OFFERS_KEY, NULL);
    g_object_set_data(G_OBJECT(window), AUTOSAVE_KEY, NULL);
}

static void on_row_activated(GtkWidget *row, ExWindow *window)
{
    g_autofree char *folder = g_strdup(g_object_get_data(G_OBJECT(row), FOLDER_KEY));

    ex_window_open(window, folder);
}

static void on_deletion_answered(const char *response, gpointer row)
{
    GtkWidget *group = gtk_widget_get_ancestor(row, ADW_TYPE_PREFERENCES_GROUP);
    ExRecovery *recovery =
        g_str_equal(response, "discard") ? ex_recovery_claim(g_object_get_data(row, LOCATION_KEY)) : NULL;

    g_clear_pointer(&recovery, ex_recovery_delete);
    ex_rescue_show_copies(EX_WINDOW(gtk_widget_get_root(row)), gtk_widget_get_next_sibling(group));
}

static void on_discard_clicked(GtkWidget *row)
{
    ex_ask(GTK_WINDOW(gtk_widget_get_root(row)),
           &(ExQuestion){_("Discard This Copy?"), _("The unsaved work in it will be lost."), _("_Discard")},
           on_deletion_answered, row);
}

static GtkWidget *make_row(ExWindow *window, const ExRecovery *recovery)
{
    const char *name = recovery->damage ? _("A damaged copy") : recovery->title;
    g_autofree char *time = format_time(recovery);
    g_autofree char *folder = ex_places_abbreviate(recovery->damage ? recovery->location : recovery->folder);
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *subtitle =
        g_markup_printf_escaped("%s  ·  %s", recovery->damage ? recovery->damage : time, folder);
    g_autofree char *label = g_strdup_printf(_("Unsaved work: %s"), name);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "subtitle-lines",
                                  2, "activatable", recovery->damage == NULL, NULL);
    GtkWidget *discard = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                                      "valign", GTK_ALIGN_CENTER, NULL);

    g_object_set_data_full(G_OBJECT(row), LOCATION_KEY, g_strdup(recovery->location), g_free);
    g_object_set_data_full(G_OBJECT(row), FOLDER_KEY, g_strdup(recovery->folder), g_free);
    ex_widget_set_accessible_name(row, label);
    ex_widget_set_label(discard, _("Discard This Copy"));
    g_signal_connect(row, "activated", G_CALLBACK(on_row_activated), window);
    g_signal_connect_swapped(discard, "clicked", G_CALLBACK(on_discard_clicked), row);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), discard);
    if (!recovery->damage)
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
    return row;
}

void ex_rescue_show_copies(ExWindow *window, GtkWidget *recent)
{
    GtkBox *page = GTK_BOX(gtk_widget_get_parent(recent));
    GtkWidget *former = g_object_steal_data(G_OBJECT(page), GROUP_KEY);
    g_autoptr(GPtrArray) copies = ex_recovery_claim_all(NULL);

    if (former)
        gtk_box_remove(page, former);
    if (copies->len == 0)
        return;

    GtkWidget *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Unsaved Work"), "description",
                     _("The editor stopped before this was saved. Open it to restore it."), NULL);
    for (guint i = 0; i < copies->len; i++)
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(group),
                                  make_row(window, g_ptr_array_index(copies, i)));
    gtk_box_insert_child_after(page, group, gtk_widget_get_prev_sibling(recent));
    g_object_set_data(G_OBJECT(page), GROUP_KEY, group);
}
