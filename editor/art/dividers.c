#include "art/dividers.h"

enum {
    CYAN_TOLERANCE = 24,
    SMALLEST_CELL = 3,
    MOST_BOXES = 4096,
    /* A picture that is more cyan than this has it as a colour. */
    MOST_CYAN_PERCENT = 35,
    /* Bounds the search in a picture that is a maze of cyan. */
    PROBES_A_PIXEL = 32,
};

typedef struct {
    const ExPixels *pixels;
    int64_t probes_left;
} Search;

/* The picture's edge closes a cell as a line does. */
static bool is_wall(const ExPixels *pixels, int x, int y)
{
    const ExPoint at = {x, y};

    return !ex_rect_contains(pixels->extent, at) ||
           ex_pixel_is_near(ex_pixel_at(pixels, at), EX_CYAN, CYAN_TOLERANCE);
}

/* How far a wall runs from a pixel, up to @most. */
static int follow_wall(Search *search, ExPoint from, int way, int most)
{
    int length = 0;

    for (ExPoint at = from; length < most && is_wall(search->pixels, at.x, at.y); at = ex_point_step(at, way))
        length++;
    search->probes_left -= length + 1;
    return length;
}

/* Finds the smallest closed box whose top left pixel inside is @corner. Cyan within the art closes none. */
static bool find_box(Search *search, ExPoint corner, ExRect *box)
{
    const ExRect extent = search->pixels->extent;
    const int widest =
        follow_wall(search, (ExPoint){corner.x, corner.y - 1}, EX_EAST, extent.width - corner.x);
    const int tallest =
        follow_wall(search, (ExPoint){corner.x - 1, corner.y}, EX_SOUTH, extent.height - corner.y);

    for (int width = 1; width <= widest && search->probes_left > 0; width++) {
        const int side = follow_wall(search, (ExPoint){corner.x + width, corner.y}, EX_SOUTH, tallest);

        for (int height = 1; height <= side; height++) {
            if (follow_wall(search, (ExPoint){corner.x, corner.y + height}, EX_EAST, width) == width) {
                *box = (ExRect){corner.x, corner.y, width, height};
                return true;
            }
        }
    }
    return false;
}

/* From the top down. */
static GArray *find_boxes(const ExPixels *pixels)
{
    Search search = {pixels, (int64_t)PROBES_A_PIXEL * pixels->extent.width * pixels->extent.height};
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(ExRect));
    ExRect box = {0};

    EX_FOREACH_TILE (at, pixels->extent) {
        if (is_wall(pixels, at.x - 1, at.y) && is_wall(pixels, at.x, at.y - 1) &&
            !is_wall(pixels, at.x, at.y) && boxes->len <= MOST_BOXES && search.probes_left > 0 &&
            find_box(&search, at, &box) && MIN(box.width, box.height) >= SMALLEST_CELL &&
            !ex_rect_covers(box, pixels->extent))
            g_array_append_val(boxes, box);
    }
    return boxes;
}

/* A box with boxes in it is either the page that they are drawn on, or a cell whose art has some cyan. */
static void drop_page_or_details(const ExPixels *pixels, GArray *boxes, guint index)
{
    const ExRect outer = g_array_index(boxes, ExRect, index);
    int64_t inner_ink = 0;

    for (guint i = index + 1; i < boxes->len; i++) {
        const ExRect inner = g_array_index(boxes, ExRect, i);

        if (ex_rect_covers(outer, inner))
            inner_ink += ex_pixels_count_ink(pixels, ex_rect_grow(inner, 1));
    }
    if (inner_ink * 2 >= ex_pixels_count_ink(pixels, outer)) {
        g_array_index(boxes, ExRect, index) = (ExRect){0};
        return;
    }
    for (guint i = boxes->len - 1; i > index; i--) {
        if (ex_rect_covers(outer, g_array_index(boxes, ExRect, i)))
            g_array_remove_index(boxes, i);
    }
}

static int compare_lefts(gconstpointer a, gconstpointer b)
{
    return ((const ExRect *)a)->x - ((const ExRect *)b)->x;
}

/* A row goes on for as long as boxes start above the foot of all that are in it. */
static GPtrArray *sort_into_rows(const GArray *boxes)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    int foot = 0;

    for (guint i = 0; i < boxes->len; i++) {
        const ExRect box = g_array_index(boxes, ExRect, i);

        if (ex_rect_is_empty(box))
            continue;
        if (box.y >= foot) {
            g_ptr_array_add(rows, g_array_new(FALSE, FALSE, sizeof(ExRect)));
            foot = INT32_MAX;
        }
        foot = MIN(foot, box.y + box.height);
        g_array_append_val(g_ptr_array_index(rows, rows->len - 1), box);
    }
    for (guint i = 0; i < rows->len; i++)
        g_array_sort(g_ptr_array_index(rows, i), compare_lefts);
    return rows;
}

ExSlices *ex_slices_new_divided(const ExPixels *pixels, GError **error)
{
    const int64_t n_cyan = ex_pixels_count_near(pixels, EX_CYAN, CYAN_TOLERANCE);
    const bool is_ruled = n_cyan > 0 && n_cyan * 100 <= (int64_t)MOST_CYAN_PERCENT * pixels->extent.width *
                                                            pixels->extent.height;
    g_autoptr(GArray) boxes = is_ruled ? find_boxes(pixels) : g_array_new(FALSE, FALSE, sizeof(ExRect));

    if (boxes->len > MOST_BOXES)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("the dividers make more cells than the limit of %d"),
                            MOST_BOXES);
    for (guint i = 0; i < boxes->len; i++)
        drop_page_or_details(pixels, boxes, i);

    g_autoptr(GPtrArray) rows = sort_into_rows(boxes);
    if (rows->len == 0)
        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("no cyan (#00ffff) lines or boxes close a cell with something in it"));

    ExSlices *cells = ex_slices_new(ex_strips_count_frames(rows), (int)rows->len, error);
    for (guint y = 0; cells && y < rows->len; y++) {
        const GArray *row = g_ptr_array_index(rows, y);

        for (guint x = 0; x < row->len; x++)
            cells->rects[y * (guint)cells->columns + x] = g_array_index(row, ExRect, x);
    }
    return cells;
}
