#include "player/view-picture.h"

#include "player/view-private.h"
#include "render/gl.h"

void ex_view_set_brightness(ExView *self, double gain)
{
    self->brightness = gain;
    ex_view_redraw(self);
}

GdkPixbuf *ex_view_photograph(ExView *self)
{
    const int width = self->camera.width * self->camera.scale;
    const int height = self->camera.height * self->camera.scale;
    GLuint framebuffer = 0;

    if (!self->renderer || !self->terrain || !self->driver || width == 0 || height == 0)
        return NULL;
    gtk_gl_area_make_current(self->area);

    const GLuint texture = ex_gl_texture_new();
    ex_gl_texture_fill(width, height, NULL);
    glBindTexture(GL_TEXTURE_2D, 0);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);

    g_auto(ExFrame) frame = ex_frame_start(self->terrain, self->camera);
    self->driver->fill(self->driver_data, &frame);
    g_array_set_size(frame.labels, 0);
    ex_renderer_forget(self->renderer, self->forget);
    self->forget = EX_FORGET_NOTHING;
    ex_renderer_draw(self->renderer, &frame);

    g_autoptr(GdkPixbuf) upside_down = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, CHAR_BIT, width, height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, gdk_pixbuf_get_pixels(upside_down));
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteTextures(1, &texture);
    return gdk_pixbuf_flip(upside_down, FALSE);
}
