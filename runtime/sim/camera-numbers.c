#include "sim/camera-numbers.h"

enum {
    PAN = 50,
    PAN_WEST = 1 << 0, /* these two are added to it */
    PAN_NORTH = 1 << 1,
    WHITE = 0xffffff
};

typedef enum {
    PLAIN,
    WITH_PERCENT, /* which is what the number has over the first */
    IN_WHITE,
    IN_GIVEN_COLOR,
} Detail;

typedef struct {
    int first, last;
    ExCameraAction action;
    Detail detail;
} Numbers;

static const Numbers table[] = {
    {0, 0, EX_CAMERA_WAIT},
    {2, 2, EX_CAMERA_STOP},
    {10, 10, EX_CAMERA_CENTRE},
    {12, 12, EX_CAMERA_CENTRE_ON_ACTION},
    {14, 14, EX_CAMERA_CENTRE_ON_SELECTED},
    {16, 16, EX_CAMERA_FOLLOW},
    {20, 20, EX_CAMERA_CENTRE_AT_RANDOM},
    {PAN, PAN + PAN_WEST + PAN_NORTH, EX_CAMERA_PAN},
    {1000, 1999, EX_CAMERA_ZOOM, WITH_PERCENT},
    {2000, 2999, EX_CAMERA_ZOOM_IN, WITH_PERCENT},
    {3000, 3100, EX_CAMERA_ZOOM_OUT, WITH_PERCENT},
    {6000, 6000, EX_CAMERA_FADE_IN},
    {6002, 6002, EX_CAMERA_FADE_IN, IN_WHITE},
    {6500, 6500, EX_CAMERA_FADE_IN, IN_GIVEN_COLOR},
    {7000, 7000, EX_CAMERA_FADE_OUT},
    {7002, 7002, EX_CAMERA_FADE_OUT, IN_WHITE},
    {7500, 7500, EX_CAMERA_FADE_OUT, IN_GIVEN_COLOR},
    {8000, 8999, EX_CAMERA_ROTATE_CLOCKWISE, WITH_PERCENT},
    {9000, 9999, EX_CAMERA_ROTATE_ANTICLOCKWISE, WITH_PERCENT},
    {10000, 10000, EX_CAMERA_TINT, IN_GIVEN_COLOR},
    {20000, 20100, EX_CAMERA_QUAKE, WITH_PERCENT},
};

/* Sets a field from @value, unless that is NULL. */
static bool set_field(ExRoutinePoint *point, const char *key, const ExValue *value, GError **error)
{
    return !value ||
           ex_field_set(ex_record_find_field(&ex_routine_point_record, key, NULL), point, value, error);
}

static void read_signs(ExRoutinePoint *point)
{
    if (point->y != EX_UNSET && point->y < 0) {
        point->together = true;
        point->y = point->x == EX_UNSET ? EX_UNSET : -point->y;
    }
    if (point->x != EX_UNSET && point->x < 0)
        point->x = point->y = EX_UNSET;
}

static bool read_number(ExRoutinePoint *point, int64_t number, const ExValue *vars, GError **error)
{
    const Numbers *row = table;

    while (row < table + G_N_ELEMENTS(table) && (number < row->first || number > row->last))
        row++;
    if (row == table + G_N_ELEMENTS(table))
        return ex_fail(error, EX_ERROR_NOT_FOUND, _("no action of the camera has the number %lld"),
                       (long long)number);

    const int over = (int)number - row->first;
    point->camera = row->action;
    read_signs(point);
    if (row->action == EX_CAMERA_PAN && (over & PAN_WEST) && point->x != EX_UNSET)
        point->x = -point->x;
    if (row->action == EX_CAMERA_PAN && (over & PAN_NORTH) && point->y != EX_UNSET)
        point->y = -point->y;
    if (row->detail == WITH_PERCENT)
        point->percent = over;
    if (row->detail == IN_WHITE)
        point->color = WHITE;
    if (row->detail == IN_GIVEN_COLOR && point->color == 0)
        return set_field(point, "color", ex_value_get(vars, "camera_color"), error);
    if (row->action == EX_CAMERA_FOLLOW && point->target == 0)
        return set_field(point, "target", ex_value_get(vars, "camera_target"), error);
    return true;
}

bool ex_camera_numbers_read(ExRoutinePoint *point, const ExValue *vars, GError **error)
{
    g_autofree char *action = g_steal_pointer(&point->action);
    int64_t number = 0;

    if (action && g_ascii_string_to_signed(action, 10, INT64_MIN, INT64_MAX, &number, NULL))
        return read_number(point, number, vars, error);
    if (action && !set_field(point, "camera", &(ExValue){.kind = EX_VALUE_TEXT, .text = action}, error))
        return false;
    /* A pan by name has its signs in its distance. */
    if (point->camera != EX_CAMERA_PAN)
        read_signs(point);
    return true;
}
