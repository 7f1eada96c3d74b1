#include "front/music.h"

#include "audio/device.h"
#include "audio/shelf.h"
#include "audio/stream.h"
#include "player/preferences.h"

enum {
    FEED_MS = 50
};

struct ExMenuMusic {
    ExDevice *device;
    ExShelf *shelf;
    const ExMusic *piece;
    ExStream *stream;
    guint timer;
};

static void complain(const GError *error, gpointer data)
{
    g_printerr("%s\n", error->message);
}

static gboolean feed(gpointer data)
{
    const ExMenuMusic *music = data;
    const ExOptions *options = ex_options();

    ex_device_use(music->device);
    ex_stream_feed(music->stream,
                   options->muted ? 0 : options->music_volume / 100.0 * music->piece->gain / 100);
    return G_SOURCE_CONTINUE;
}

ExMenuMusic *ex_menu_music_start(const ExCampaign *campaign)
{
    const char *id = campaign->manifest->front.music;
    ExDevice *device = id ? ex_device_open() : NULL;

    if (!device)
        return NULL;

    ExMenuMusic *music = g_new(ExMenuMusic, 1);
    *music = (ExMenuMusic){device, ex_shelf_new(campaign, 0, complain, NULL)};
    music->piece = ex_shelf_find_music(music->shelf, id);
    music->stream = ex_stream_new(
        ex_shelf_open(music->shelf, music->piece->file, EX_LONGEST_MUSIC_SECONDS, false), true, 0);
    music->timer = g_timeout_add(FEED_MS, feed, music);
    return music;
}

void ex_menu_music_stop(ExMenuMusic *music)
{
    g_source_remove(music->timer);
    ex_device_use(music->device);
    ex_stream_free(music->stream);
    ex_shelf_free(music->shelf);
    ex_device_free(music->device);
    g_free(music);
}
