#include "still.h"

#include "palette.h"

gboolean still_write(const Still *still, const char *library, GError **error)
{
    g_autoptr(Model) model = model_new();
    const Shot shot = still->compose(model, still->design);
    g_autoptr(Picture) picture = camera_shoot(model, &shot, still->width, still->height);
    g_autofree char *name = g_strconcat(still->id, still->colours > 0 ? ".png" : ".jpg", NULL);
    g_autofree char *path = g_build_filename(library, "art", still->folder ? still->folder : "", name, NULL);

    if (still->colours > 0)
        return palette_save(picture, PICTURE_COLOURS, still->colours, path, error);
    return picture_save_jpeg(picture, still->quality, path, error);
}

void still_place(Model *model, void (*build)(Model *model, const Moment *moment), Vector at, float size,
                 Moment moment)
{
    const Transform frame = model->frame;

    model->frame =
        transform_scale(transform_yaw(transform_move(frame, at), moment.heading), vector_all(size));
    build(model, &moment);
    model->frame = frame;
    model->n_feet = 0;
}
