#include "render/batch.h"

enum {
    MOST_QUADS = 4096,
    CORNERS = 4,
    INDICES = 6
};

typedef struct {
    float x, y, u, v;
    uint8_t color[4];
} Vertex;

struct ExBatch {
    GLuint layout, vertex_buffer, index_buffer;
    float x_scale, y_scale;
    int n_vertices;
    Vertex vertices[MOST_QUADS * CORNERS];
};

ExBatch *ex_batch_new(void)
{
    static const int pattern[INDICES] = {0, 1, 2, 0, 2, 3};
    ExBatch *batch = g_new0(ExBatch, 1);
    g_autofree GLushort *indices = g_new(GLushort, MOST_QUADS * INDICES);

    for (int i = 0; i < MOST_QUADS * INDICES; i++)
        indices[i] = (GLushort)(i / INDICES * CORNERS + pattern[i % INDICES]);

    glGenVertexArrays(1, &batch->layout);
    glBindVertexArray(batch->layout);
    glGenBuffers(1, &batch->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof(GLushort) * MOST_QUADS * INDICES, indices, GL_STATIC_DRAW);
    glGenBuffers(1, &batch->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), (const void *)offsetof(Vertex, x));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), (const void *)offsetof(Vertex, u));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                          (const void *)offsetof(Vertex, color));
    for (GLuint attribute = 0; attribute < 3; attribute++)
        glEnableVertexAttribArray(attribute);
    return batch;
}

void ex_batch_free(ExBatch *batch)
{
    glDeleteBuffers(1, &batch->vertex_buffer);
    glDeleteBuffers(1, &batch->index_buffer);
    glDeleteVertexArrays(1, &batch->layout);
    g_free(batch);
}

void ex_batch_begin(ExBatch *batch, int width, int height, bool to_screen)
{
    glViewport(0, 0, width, height);
    batch->x_scale = 2.0F / (float)width;
    batch->y_scale = (to_screen ? -2.0F : 2.0F) / (float)height;
}

static void add_vertex(ExBatch *batch, ExCorner corner, float u, float v)
{
    const guint alpha = corner.color & 0xff;

    batch->vertices[batch->n_vertices++] = (Vertex){
        corner.x * batch->x_scale - 1,
        corner.y * batch->y_scale + (batch->y_scale < 0 ? 1.0F : -1.0F),
        u,
        v,
        {(corner.color >> 24) * alpha / 0xff, (corner.color >> 16 & 0xff) * alpha / 0xff,
         (corner.color >> 8 & 0xff) * alpha / 0xff, alpha},
    };
    if (batch->n_vertices == MOST_QUADS * CORNERS)
        ex_batch_flush(batch);
}

void ex_batch_add_box(ExBatch *batch, ExBox place, ExBox source, uint32_t color)
{
    add_vertex(batch, (ExCorner){place.left, place.top, color}, source.left, source.top);
    add_vertex(batch, (ExCorner){place.right, place.top, color}, source.right, source.top);
    add_vertex(batch, (ExCorner){place.right, place.bottom, color}, source.right, source.bottom);
    add_vertex(batch, (ExCorner){place.left, place.bottom, color}, source.left, source.bottom);
}

void ex_batch_add_quad(ExBatch *batch, const ExCorner corners[4])
{
    for (int i = 0; i < CORNERS; i++)
        add_vertex(batch, corners[i], 0, 0);
}

void ex_batch_add_picture(ExBatch *batch, const ExCorner corners[4], const ExSpot sources[4])
{
    for (int i = 0; i < CORNERS; i++)
        add_vertex(batch, corners[i], sources[i].u, sources[i].v);
}

void ex_batch_flush(ExBatch *batch)
{
    if (batch->n_vertices == 0)
        return;
    glBindVertexArray(batch->layout);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Vertex) * batch->n_vertices, batch->vertices,
                 GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, batch->n_vertices / CORNERS * INDICES, GL_UNSIGNED_SHORT, NULL);
    batch->n_vertices = 0;
}
