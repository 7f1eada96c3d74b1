#include "roleplay/runtime/placard.h"

#include "roleplay/runtime/adventure-state.h"
#include "roleplay/runtime/stage.h"

static GdkPixbuf *photograph(const ExRoleplayStage *stage)
{
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, CHAR_BIT, stage->width, stage->height);
    g_autofree uint32_t *pixels = g_new0(uint32_t, (size_t)stage->width * stage->height);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)pixels, CAIRO_FORMAT_RGB24, stage->width,
                                            stage->height, stage->width * (int)sizeof *pixels);
    cairo_t *cr = cairo_create(surface);
    const uint32_t *from = pixels;

    ex_roleplay_stage_paint(stage, cr, NULL);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    for (int y = 0; y < stage->height; y++) {
        uint8_t *to = gdk_pixbuf_get_pixels(picture) + (size_t)y * gdk_pixbuf_get_rowstride(picture);

        for (int x = 0; x < stage->width; x++, from++) {
            *to++ = (uint8_t)(*from >> 16U);
            *to++ = (uint8_t)(*from >> 8U);
            *to++ = (uint8_t)*from;
        }
    }
    return picture;
}

static GdkPixbuf *paint(const ExWorld *world)
{
    const ExRoleplayLocation *location = ex_roleplay_get_location(world);
    const ExRoleplaySequence *sequence = ex_roleplay_get_sequence(world);
    const char *frame =
        sequence ? ex_roleplay_sequence_get_picture(sequence, ex_roleplay_get_telling(world)->page) : NULL;

    if (!frame && !location)
        return NULL;

    g_autoptr(ExRoleplayGallery) gallery = ex_roleplay_gallery_new();
    g_autoptr(GPtrArray) objects = frame ? NULL : ex_roleplay_list_objects(world, location);
    g_autoptr(ExRoleplayStage) stage =
        frame ? ex_roleplay_stage_new_for_picture(gallery, world->campaign, frame)
              : ex_roleplay_stage_new(gallery, world->campaign, location, objects);
    return photograph(stage);
}

const ExPlacard ex_roleplay_placard = {paint};
