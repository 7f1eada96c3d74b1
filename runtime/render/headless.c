#include "render/headless.h"

#include "render/atmosphere.h"
#include "render/buildings.h"
#include "render/direction.h"
#include "render/scene.h"

#include <epoxy/egl.h>

/* Every OpenGL ES 3.0 can draw this large. */
enum {
    LARGEST_PART = 2048
};

struct ExHeadless {
    EGLDisplay display;
    EGLContext context;
    ExRenderer *renderer;
    GLuint framebuffer;
    GLuint texture;
    int width, height;
};

static EGLDisplay open_display(void)
{
    EGLDisplay display = EGL_NO_DISPLAY;

    if (!epoxy_has_egl())
        return EGL_NO_DISPLAY;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (display != EGL_NO_DISPLAY && eglInitialize(display, NULL, NULL))
        return display;
    display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    return display != EGL_NO_DISPLAY && eglInitialize(display, NULL, NULL) ? display : EGL_NO_DISPLAY;
}

static EGLContext create_context(EGLDisplay display, ExGlFlavour flavour)
{
    static const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION,
                                     3,
                                     EGL_CONTEXT_MINOR_VERSION,
                                     3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                     EGL_NONE};
    static const EGLint es[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLContext context = EGL_NO_CONTEXT;

    if (flavour != EX_GL_ES && eglBindAPI(EGL_OPENGL_API))
        context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, desktop);
    if (context == EGL_NO_CONTEXT && flavour != EX_GL_DESKTOP && eglBindAPI(EGL_OPENGL_ES_API))
        context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, es);
    return context;
}

ExHeadless *ex_headless_new(ExGlFlavour flavour, GError **error)
{
    g_autoptr(ExHeadless) headless = g_new0(ExHeadless, 1);

    headless->display = open_display();
    if (headless->display != EGL_NO_DISPLAY)
        headless->context = create_context(headless->display, flavour);
    if (headless->context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context))
        return ex_fail_null(
            error, EX_ERROR_UNSUPPORTED,
            _("drawing needs OpenGL 3.3 or OpenGL ES 3.0 through EGL, and no driver here offers either"));

    headless->renderer = ex_renderer_new(error);
    if (!headless->renderer)
        return NULL;
    glGenFramebuffers(1, &headless->framebuffer);
    headless->texture = ex_gl_texture_new();
    return g_steal_pointer(&headless);
}

void ex_headless_free(ExHeadless *headless)
{
    g_clear_pointer(&headless->renderer, ex_renderer_free);
    /* The display stays open: it is shared by the whole process. */
    if (headless->context != EGL_NO_CONTEXT) {
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(headless->display, headless->context);
    }
    g_free(headless);
}

ExRenderer *ex_headless_get_renderer(const ExHeadless *headless)
{
    return headless->renderer;
}

void ex_headless_resize(ExHeadless *headless, int width, int height)
{
    headless->width = width;
    headless->height = height;
    glBindTexture(GL_TEXTURE_2D, headless->texture);
    ex_gl_texture_fill(width, height, NULL);
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, headless->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, headless->texture, 0);
}

GdkPixbuf *ex_headless_read(const ExHeadless *headless)
{
    g_autoptr(GdkPixbuf) upside_down =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, headless->width, headless->height);

    glReadPixels(0, 0, headless->width, headless->height, GL_RGBA, GL_UNSIGNED_BYTE,
                 gdk_pixbuf_get_pixels(upside_down));
    return gdk_pixbuf_flip(upside_down, FALSE);
}

GdkPixbuf *ex_headless_photograph(ExHeadless *headless, const ExWorld *world, ExCamera camera)
{
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, camera.width * camera.scale,
                                        camera.height * camera.scale);
    const int most = (camera.turn == 0 ? LARGEST_PART : LARGEST_PART / 2) / camera.scale;

    ex_renderer_forget(headless->renderer, EX_FORGET_TERRAIN);
    camera = ex_direction_shake(world, world->tick, camera);
    for (int y = 0; y < camera.height; y += most) {
        for (int x = 0; x < camera.width; x += most) {
            ExCamera part = {.zoom = camera.zoom,
                             .width = MIN(most, camera.width - x),
                             .height = MIN(most, camera.height - y),
                             .scale = camera.scale,
                             .turn = camera.turn};

            part.centre = ex_camera_to_map(&camera, (ExVector){x + part.width / 2.0, y + part.height / 2.0});
            g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, part);
            frame.time_ms = (int64_t)world->tick * 1000 / EX_TICKS_A_SECOND;
            ex_direction_color(&frame, world, world->tick);
            ex_scene_add_features(&frame);
            ex_scene_add_buildings(&frame, world, world->tick);
            ex_scene_add_characters(&frame, world, world->tick, NULL);
            ex_atmosphere_add(&frame, world, world->tick);
            ex_headless_resize(headless, part.width * part.scale, part.height * part.scale);
            ex_renderer_draw(headless->renderer, &frame);

            g_autoptr(GdkPixbuf) pixels = ex_headless_read(headless);
            const ExPoint corner = {x * part.scale, y * part.scale};
            gdk_pixbuf_composite(pixels, picture, corner.x, corner.y, headless->width, headless->height,
                                 corner.x, corner.y, 1, 1, GDK_INTERP_NEAREST, UINT8_MAX);
        }
    }
    return picture;
}
