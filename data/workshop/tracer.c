#include "tracer.h"

#define MOST_STEPS 160
#define CLOSE_ENOUGH 0.012f
#define NORMAL_PROBE 0.03f
#define STRIDE 0.85f

/* A leaf has a part. The first child of any other node follows it. */
typedef struct {
    Bounds bounds;
    const Part *part;
    Transform into_part;
    guint second;
    int axis; /* along which the children were sorted */
} Node;

struct Tracer {
    GArray *nodes;
};

typedef struct {
    Vector start, direction;
    float far;
    gboolean any; /* it need not find the nearest part */
    const Node *met;
} Ray;

static float component(Vector from, int axis)
{
    return axis == 0 ? from.x : axis == 1 ? from.y : from.z;
}

static int compare_centres(gconstpointer first, gconstpointer second, gpointer data)
{
    const Bounds *a = &((const Node *)first)->bounds;
    const Bounds *b = &((const Node *)second)->bounds;
    const float lead = component(vector_subtract(vector_add(a->low, a->high), vector_add(b->low, b->high)),
                                 *(const int *)data);

    return (lead > 0) - (lead < 0);
}

static void add_nodes(GArray *nodes, Node *leaves, guint count)
{
    if (count == 1) {
        g_array_append_val(nodes, leaves[0]);
        return;
    }

    Node node = {.bounds = leaves[0].bounds};
    for (guint i = 1; i < count; i++)
        node.bounds = (Bounds){vector_lesser(node.bounds.low, leaves[i].bounds.low),
                               vector_greater(node.bounds.high, leaves[i].bounds.high)};

    const Vector size = vector_subtract(node.bounds.high, node.bounds.low);
    const guint place = nodes->len;
    node.axis = size.x > greater(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    g_qsort_with_data(leaves, (int)count, sizeof(Node), compare_centres, &node.axis);
    g_array_append_val(nodes, node);
    add_nodes(nodes, leaves, count / 2);
    g_array_index(nodes, Node, place).second = nodes->len;
    add_nodes(nodes, leaves + count / 2, count - count / 2);
}

Tracer *tracer_new(const Model *model)
{
    g_assert(model->parts->len > 0);

    g_autofree Node *leaves = g_new(Node, model->parts->len);
    Tracer *tracer = g_new(Tracer, 1);

    for (guint i = 0; i < model->parts->len; i++) {
        const Part *part = g_ptr_array_index(model->parts, i);

        leaves[i] = (Node){.bounds = part_bounds_in(part, &part->frame),
                           .part = part,
                           .into_part = transform_invert(part->frame)};
    }
    tracer->nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    add_nodes(tracer->nodes, leaves, model->parts->len);
    return tracer;
}

void tracer_free(Tracer *tracer)
{
    g_array_unref(tracer->nodes);
    g_free(tracer);
}

static void march(const Node *leaf, Ray *ray)
{
    const Vector start = transform_point(&leaf->into_part, ray->start);
    const Vector direction = transform_direction(&leaf->into_part, ray->direction);
    const Bounds bounds = part_bounds(leaf->part);
    const Span span = span_clip((Span){0, ray->far}, start, direction, &bounds);
    const float stride = STRIDE / vector_length(direction);
    float depth = span.near;

    for (int step = 0; step < MOST_STEPS && depth < span.far; step++) {
        const float distance = part_distance(leaf->part, vector_advance(start, direction, depth));

        if (distance < CLOSE_ENOUGH) {
            ray->far = depth;
            ray->met = leaf;
            return;
        }
        depth += distance * stride;
    }
}

static void search(const Node *nodes, guint place, Ray *ray)
{
    const Node *node = &nodes[place];
    const Span span = span_clip((Span){0, ray->far}, ray->start, ray->direction, &node->bounds);

    if (span.near >= span.far)
        return;
    if (node->part != NULL) {
        march(node, ray);
        return;
    }

    const gboolean forwards = component(ray->direction, node->axis) > 0;
    search(nodes, forwards ? place + 1 : node->second, ray);
    if (!ray->any || ray->met == NULL)
        search(nodes, forwards ? node->second : place + 1, ray);
}

static Surface examine(const Node *leaf, Vector point)
{
    static const Vector tetrahedron[] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    const Vector on_part = transform_point(&leaf->into_part, point);
    const Material *material = part_material(leaf->part, on_part);
    const float probe = NORMAL_PROBE * vector_length(leaf->part->frame.x);
    Vector slope = {0};

    for (gsize i = 0; i < G_N_ELEMENTS(tetrahedron); i++) {
        const Vector beside = transform_point(&leaf->into_part, vector_advance(point, tetrahedron[i], probe));

        slope = vector_advance(slope, tetrahedron[i], part_distance(leaf->part, beside));
    }
    return (Surface){material, material_colour(material, on_part), vector_unit(slope)};
}

float tracer_trace(const Tracer *tracer, Vector start, Vector direction, float far, Surface *surface)
{
    Ray ray = {.start = start, .direction = direction, .far = far};

    search(&g_array_index(tracer->nodes, Node, 0), 0, &ray);
    if (ray.met != NULL)
        *surface = examine(ray.met, vector_advance(start, direction, ray.far));
    return ray.far;
}

gboolean tracer_is_blocked(const Tracer *tracer, Vector start, Vector direction, float far)
{
    Ray ray = {.start = start, .direction = direction, .far = far, .any = TRUE};

    search(&g_array_index(tracer->nodes, Node, 0), 0, &ray);
    return ray.met != NULL;
}

static float measure_clearance(const Node *nodes, guint place, Vector point, float reach)
{
    const Node *node = &nodes[place];
    const Vector outside =
        vector_subtract(point, vector_greater(node->bounds.low, vector_lesser(point, node->bounds.high)));

    if (reach <= 0 || vector_dot(outside, outside) >= reach * reach)
        return reach;
    if (node->part == NULL)
        return measure_clearance(nodes, node->second, point,
                                 measure_clearance(nodes, place + 1, point, reach));
    return lesser(reach, vector_length(node->part->frame.x) *
                             part_distance(node->part, transform_point(&node->into_part, point)));
}

float tracer_clearance(const Tracer *tracer, Vector point, float reach)
{
    return greater(0, measure_clearance(&g_array_index(tracer->nodes, Node, 0), 0, point, reach));
}
