#include "art/slices.h"

ExSlices *ex_slices_new(int columns, int rows, GError **error)
{
    if ((int64_t)columns * rows > EX_MOST_SLICES)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("%d × %d cells are more than the limit of %d"), columns,
                            rows, EX_MOST_SLICES);

    ExSlices *cells = g_malloc0(sizeof *cells + sizeof(ExRect) * columns * rows);
    cells->columns = columns;
    cells->rows = rows;
    return cells;
}

ExSlices *ex_slices_new_grid(const ExArtOptions *options, GError **error)
{
    ExSlices *cells = ex_slices_new(options->columns, options->rows, error);

    for (int i = 0; cells && i < cells->columns * cells->rows; i++)
        cells->rects[i] =
            (ExRect){options->margin + i % cells->columns * (options->cell_width + options->spacing),
                     options->margin + i / cells->columns * (options->cell_height + options->spacing),
                     options->cell_width, options->cell_height};
    return cells;
}

bool ex_slices_find(const ExSlices *cells, ExPoint pixel, ExPoint *at)
{
    for (int i = 0; i < cells->columns * cells->rows; i++) {
        if (ex_rect_contains(cells->rects[i], pixel)) {
            *at = (ExPoint){i % cells->columns, i / cells->columns};
            return true;
        }
    }
    return false;
}

/* Adds as many of some cells as end with one that is not blank. */
static void add_strip(GPtrArray *strips, const ExPixels *pixels, const ExRect *cells, guint count)
{
    while (count > 0 && ex_pixels_count_ink(pixels, cells[count - 1]) == 0)
        count--;
    if (count > 0)
        g_ptr_array_add(strips, g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(ExRect)), cells, count));
}

GPtrArray *ex_slices_list_strips(const ExSlices *cells, const ExPixels *pixels, const ExArtOptions *options)
{
    const ExRect part = options->part;
    const bool down = options->run == EX_RUN_DOWN;
    const int length = down ? part.height : part.width;
    g_autofree ExRect *line = g_new0(ExRect, length);
    GPtrArray *strips = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (int strip = 0; strip < (down ? part.width : part.height); strip++) {
        for (int i = 0; i < length; i++)
            line[i] =
                ex_slices_get(cells, (ExPoint){part.x + (down ? strip : i), part.y + (down ? i : strip)});
        add_strip(strips, pixels, line, (guint)length);
    }
    return strips;
}

void ex_strips_join(GPtrArray *strips)
{
    for (guint i = 1; i < strips->len; i++) {
        const GArray *strip = g_ptr_array_index(strips, i);

        g_array_append_vals(g_ptr_array_index(strips, 0), strip->data, strip->len);
    }
    g_ptr_array_set_size(strips, (int)MIN(strips->len, 1));
}

void ex_strips_cut(GPtrArray *strips, const ExPixels *pixels, guint length)
{
    const guint n_whole = strips->len;

    for (guint i = 0; i < n_whole; i++) {
        const GArray *strip = g_ptr_array_index(strips, i);

        for (guint first = 0; first < strip->len; first += length)
            add_strip(strips, pixels, &g_array_index(strip, ExRect, first), MIN(length, strip->len - first));
    }
    g_ptr_array_remove_range(strips, 0, n_whole);
}

void ex_strips_regroup(GPtrArray *strips, const ExPixels *pixels, ExCellMeaning meaning)
{
    if (meaning == EX_CELLS_FRAMES)
        ex_strips_join(strips);
    else if (meaning == EX_CELLS_VARIANTS)
        ex_strips_cut(strips, pixels, 1);
}

int ex_strips_count_frames(const GPtrArray *strips)
{
    guint most = 0;

    for (guint i = 0; i < strips->len; i++)
        most = MAX(most, ((const GArray *)g_ptr_array_index(strips, i))->len);
    return (int)most;
}

ExRect ex_strips_get(const GPtrArray *strips, int strip, int frame)
{
    const GArray *cells = g_ptr_array_index(strips, strip);

    return g_array_index(cells, ExRect, (guint)frame % cells->len);
}

ExPoint ex_strips_measure_box(const GPtrArray *strips)
{
    ExPoint box = {0};

    for (guint i = 0; i < strips->len; i++) {
        const GArray *strip = g_ptr_array_index(strips, i);

        for (guint frame = 0; frame < strip->len; frame++) {
            const ExRect cell = g_array_index(strip, ExRect, frame);

            box = (ExPoint){MAX(box.x, cell.width), MAX(box.y, cell.height)};
        }
    }
    return box;
}
