#include "panels/listen.h"

#include "audio/device.h"
#include "audio/stream.h"
#include "base/text.h"
#include "content/sound.h"
#include "player/toolkit.h"

#define LISTENER_KEY "ex-listener"
#define PLAYING_KEY "ex-playing-listener" /* on the display */
#define PLAY_ICON "media-playback-start-symbolic"

enum {
    FEED_MS = 50
};

typedef struct {
    GtkWidget *button;
    const ExCampaign *campaign;
    const ExRecord *record; /* of the type that @name names */
    char *name;
    GBytes *bytes;
    guint n_plays;

    /* While it plays. */
    ExDevice *device;
    ExStream *stream;
    double gain;
    guint timer;
} Listener;

static Listener *get_listener(GtkWidget *button)
{
    return g_object_get_data(G_OBJECT(button), LISTENER_KEY);
}

static void show_state(const Listener *listener, const char *icon, const char *label)
{
    gtk_button_set_icon_name(GTK_BUTTON(listener->button), icon);
    ex_widget_set_label(listener->button, label);
}

static void show_obstacle(const Listener *listener, const char *icon, const char *message)
{
    g_autofree char *sentence = ex_text_to_sentence(message);

    gtk_button_set_icon_name(GTK_BUTTON(listener->button), icon);
    gtk_widget_set_tooltip_text(listener->button, sentence);
}

static void release_device(Listener *listener)
{
    if (!listener->device)
        return;
    g_object_set_data(G_OBJECT(gdk_display_get_default()), PLAYING_KEY, NULL);
    g_clear_handle_id(&listener->timer, g_source_remove);
    ex_device_use(listener->device);
    g_clear_pointer(&listener->stream, ex_stream_free);
    g_clear_pointer(&listener->device, ex_device_free);
}

static void stop(Listener *listener)
{
    release_device(listener);
    show_state(listener, PLAY_ICON, _("Listen"));
}

static gboolean on_timer(gpointer data)
{
    Listener *listener = data;

    ex_device_use(listener->device);
    if (!ex_stream_feed(listener->stream, listener->gain))
        stop(listener);
    return G_SOURCE_CONTINUE;
}

static ExDecoder *open_decoder(Listener *listener, GError **error)
{
    listener->gain = 1;
    if (listener->bytes)
        return ex_decoder_new(listener->bytes, EX_LONGEST_MUSIC_SECONDS, false, error);

    const void *type = ex_campaign_find(listener->campaign, listener->record, listener->name, error);
    if (!type)
        return NULL;

    const ExSound *sound = listener->record == &ex_sound_record ? type : NULL;
    const ExMusic *music = type;
    const char *path =
        sound ? ex_sound_get_file(sound, listener->n_plays++ % ex_sound_count_files(sound)) : music->file;
    listener->gain = (sound ? sound->gain : music->gain) / 100.0;
    return ex_decoder_open(listener->campaign, path, EX_LONGEST_MUSIC_SECONDS, false, error);
}

void ex_listen_button_play(GtkWidget *button)
{
    GObject *display = G_OBJECT(gdk_display_get_default());
    Listener *listener = get_listener(button);
    Listener *playing = g_object_get_data(display, PLAYING_KEY);
    g_autoptr(GError) error = NULL;

    if (!listener->name && !listener->bytes)
        return;
    if (playing)
        stop(playing);

    g_autoptr(ExDecoder) decoder = open_decoder(listener, &error);
    if (!decoder) {
        show_obstacle(listener, "dialog-warning-symbolic", error->message);
        return;
    }
    listener->device = ex_device_open();
    if (!listener->device) {
        show_obstacle(listener, "audio-volume-muted-symbolic", _("This computer has no sound output"));
        return;
    }
    listener->stream = ex_stream_new(g_steal_pointer(&decoder), false, 0);
    ex_stream_feed(listener->stream, listener->gain);
    listener->timer = g_timeout_add(FEED_MS, on_timer, listener);
    g_object_set_data(display, PLAYING_KEY, listener);
    show_state(listener, "media-playback-stop-symbolic", _("Stop Listening"));
}

static void on_clicked(Listener *listener)
{
    if (listener->device)
        stop(listener);
    else
        ex_listen_button_play(listener->button);
}

static void on_unmapped(Listener *listener)
{
    if (listener->device)
        stop(listener);
}

static void listener_free(gpointer data)
{
    Listener *listener = data;

    release_device(listener);
    g_clear_pointer(&listener->bytes, g_bytes_unref);
    g_free(listener->name);
    g_free(listener);
}

GtkWidget *ex_listen_button_new(const ExCampaign *campaign)
{
    Listener *listener = g_new(Listener, 1);

    *listener = (Listener){
        g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "sensitive", FALSE, NULL), campaign};
    g_object_set_data_full(G_OBJECT(listener->button), LISTENER_KEY, listener, listener_free);
    g_signal_connect_swapped(listener->button, "clicked", G_CALLBACK(on_clicked), listener);
    g_signal_connect_swapped(listener->button, "unmap", G_CALLBACK(on_unmapped), listener);
    stop(listener);
    return listener->button;
}

static void set_subject(GtkWidget *button, const ExRecord *record, const char *name, GBytes *bytes)
{
    Listener *listener = get_listener(button);

    if (name && !*name)
        name = NULL;
    if (listener->record == record && g_strcmp0(listener->name, name) == 0 && listener->bytes == bytes)
        return;
    stop(listener);
    g_free(listener->name);
    g_clear_pointer(&listener->bytes, g_bytes_unref);
    listener->record = record;
    listener->name = g_strdup(name);
    listener->bytes = bytes ? g_bytes_ref(bytes) : NULL;
    listener->n_plays = 0;
    gtk_widget_set_sensitive(button, name || bytes);
}

void ex_listen_button_set_type(GtkWidget *button, const ExRecord *record, const char *id)
{
    set_subject(button, record, id, NULL);
}

void ex_listen_button_set_bytes(GtkWidget *button, GBytes *bytes)
{
    set_subject(button, NULL, NULL, bytes);
}
