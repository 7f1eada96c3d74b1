#include "render/route.h"

#include <math.h>

/* Back and forth down the map, in as few rows as leave room for the names. */
static ExPoint wind(guint index, guint count)
{
    const guint rows = count <= 3 ? 1 : (guint)ceil(sqrt(count / 1.6));
    const guint columns = (count + rows - 1) / rows;
    const guint row = index / columns;
    const guint column = row % 2 ? columns - 1 - index % columns : index % columns;
    const double across = columns > 1 ? (double)column / (columns - 1) : 0.5;
    const double down = (row + 0.5 + 0.2 * sin(index * 2.4 + 4)) / rows;

    return (ExPoint){(int)(220 + 600 * across + 25 * sin(index * 1.7)), (int)(120 + 740 * down)};
}

GArray *ex_route_list_stations(const ExCampaign *campaign)
{
    const GPtrArray *chapters = campaign->manifest->chapters;
    GArray *stations = g_array_sized_new(FALSE, FALSE, sizeof(ExPoint), chapters->len);
    bool has_pins = false;

    for (guint i = 0; i < chapters->len; i++) {
        const ExMission *mission =
            ex_campaign_find(campaign, &ex_mission_record, g_ptr_array_index(chapters, i), NULL);
        const bool is_pinned = mission && mission->station.x != EX_UNSET && mission->station.y != EX_UNSET;
        const ExPoint station =
            is_pinned ? (ExPoint){mission->station.x, mission->station.y} : (ExPoint){EX_UNSET, EX_UNSET};

        g_array_append_val(stations, station);
        has_pins |= is_pinned;
    }
    for (guint i = 0; !has_pins && i < stations->len; i++)
        g_array_index(stations, ExPoint, i) = wind(i, stations->len);
    return stations;
}

static double measure(const ExVector *from, const ExVector *to)
{
    return hypot(to->x - from->x, to->y - from->y);
}

/* Leads from @at along the line from @before to @after. A short leg gets a short handle, and so no loop. */
static ExVector find_handle(const ExVector *at, const ExVector *before, const ExVector *after)
{
    const double reach = measure(at, after) / 3 / MAX(measure(before, after), 1);

    return (ExVector){at->x + (after->x - before->x) * reach, at->y + (after->y - before->y) * reach};
}

/* Whether a straight leg would seem to call at another station, as one does that goes back the same way. */
static bool passes_a_station(const GArray *points, const ExVector *from, const ExVector *to)
{
    const double length = measure(from, to);

    for (guint i = 0; i < points->len; i++) {
        const ExVector *other = &g_array_index(points, ExVector, i);
        const double before = measure(from, other);
        const double after = measure(other, to);

        if (MIN(before, after) > length / 8 && before + after < length * 1.02)
            return true;
    }
    return false;
}

/* A handle so far along a leg, and off to its upper side. */
static ExVector find_bow(const ExVector *from, const ExVector *to, double along)
{
    const double across = to->x - from->x;
    const double down = to->y - from->y;
    const double aside = copysign(0.5, across);

    return (ExVector){from->x + across * along + down * aside, from->y + down * along - across * aside};
}

void ex_route_draw(cairo_t *cr, const GArray *points, guint n_walked)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (guint leg = 0; leg + 1 < points->len; leg++) {
        const ExVector *from = &g_array_index(points, ExVector, leg);
        const ExVector *to = from + 1;
        const bool bows = passes_a_station(points, from, to);
        const ExVector out =
            bows ? find_bow(from, to, 0.2) : find_handle(from, leg > 0 ? from - 1 : from, to);
        const ExVector in =
            bows ? find_bow(from, to, 0.8) : find_handle(to, leg + 2 < points->len ? to + 1 : to, from);
        const bool is_walked = leg < n_walked;

        cairo_move_to(cr, from->x, from->y);
        cairo_curve_to(cr, out.x, out.y, in.x, in.y, to->x, to->y);
        cairo_set_dash(cr, (double[]){is_walked ? 8 : 0.1, 9}, 2, 0);

        /* A pale edge keeps it in sight on any picture. */
        cairo_set_source_rgba(cr, 1, 0.96, 0.85, 0.7);
        cairo_set_line_width(cr, 6.5);
        cairo_stroke_preserve(cr);
        cairo_set_source_rgb(cr, is_walked ? 0.62 : 0.36, is_walked ? 0.12 : 0.23, 0.1);
        cairo_set_line_width(cr, 3.5);
        cairo_stroke(cr);
    }
}
