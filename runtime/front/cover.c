#include "front/cover.h"

#include "content/translation.h"
#include "front/titles.h"
#include "player/album.h"
#include "player/textures.h"
#include "render/scenery.h"

enum {
    /* For a screen of twice the density. */
    WIDTH = 2 * EX_COVER_WIDTH,
    HEIGHT = 2 * EX_COVER_HEIGHT
};

void ex_cover_free(ExCover *cover)
{
    g_object_unref(cover->picture);
    g_free(cover->description);
    g_free(cover->title);
    g_free(cover);
}

static ExCover *make_cover(ExCampaign *campaign)
{
    const ExFront *front = &campaign->manifest->front;
    ExAlbum *album = ex_album_new(WIDTH);
    GdkTexture *own = ex_album_get(album, campaign, front->title_picture);
    ExCover *cover = g_new(ExCover, 1);

    ex_titles_choose_language(campaign, NULL);
    *cover = (ExCover){
        g_strdup(ex_title_of_campaign(campaign)),
        g_strdup(ex_translate(campaign, &ex_front_record, front->description)),
        own ? g_object_ref(own)
            : ex_texture_new_from_surface(
                  ex_scenery_paint_dusk(&front->theme, g_str_hash(campaign->manifest->id), WIDTH, HEIGHT)),
    };
    ex_album_free(album);
    return cover;
}

static void read_on_thread(GTask *task, gpointer owner, gpointer path, GCancellable *cancellable)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_open(path, NULL);

    g_task_return_pointer(task, campaign ? make_cover(campaign) : NULL,
                          campaign ? (GDestroyNotify)ex_cover_free : NULL);
}

void ex_cover_read(gpointer owner, const char *path, GAsyncReadyCallback done, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(owner, NULL, done, data);

    g_task_set_task_data(task, g_strdup(path), g_free);
    g_task_run_in_thread(task, read_on_thread);
}

ExCover *ex_cover_read_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
