#include "render/gl.h"

#include "ex-shaders.h"

#include <string.h>

bool ex_gl_check(GError **error)
{
    if (epoxy_gl_version() >= (epoxy_is_desktop_gl() ? 33 : 30))
        return true;
    return ex_fail(error, EX_ERROR_UNSUPPORTED,
                   _("OpenGL 3.3 or OpenGL ES 3.0 is needed, but the graphics driver offers only “%s”"),
                   (const char *)glGetString(GL_VERSION));
}

bool ex_gl_is_software(void)
{
    const char *renderer = (const char *)glGetString(GL_RENDERER);

    return renderer && (strstr(renderer, "llvmpipe") || strstr(renderer, "softpipe"));
}

static void attach_shader(GLuint program, GLenum stage, const char *name, const char *defines)
{
    g_autofree char *path = g_strconcat("/org/exodus/Studio/shaders/", name, NULL);
    g_autoptr(GBytes) source = g_resource_lookup_data(ex_shaders_get_resource(), path, 0, NULL);
    const char *const parts[] = {
        epoxy_is_desktop_gl() ? "#version 330 core\n"
                              : "#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n",
        defines,
        g_bytes_get_data(source, NULL),
    };
    const GLuint shader = glCreateShader(stage);
    char log[1024] = "";
    GLint compiled = GL_FALSE;

    glShaderSource(shader, G_N_ELEMENTS(parts), parts, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        g_critical("%s does not compile: %s", name, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint ex_gl_program_new(const char *fragment, const char *defines)
{
    const GLuint program = glCreateProgram();
    char log[1024] = "";
    GLint linked = GL_FALSE;

    attach_shader(program, GL_VERTEX_SHADER, "quad.vert", "");
    attach_shader(program, GL_FRAGMENT_SHADER, fragment, defines);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        g_critical("%s does not link: %s", fragment, log);
    }
    return program;
}

GLuint ex_gl_texture_new(void)
{
    GLuint texture = 0;

    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    ex_gl_texture_set_filter(GL_LINEAR);
    return texture;
}

void ex_gl_texture_fill(int width, int height, const void *pixels)
{
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void ex_gl_texture_set_filter(GLint filter)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

void ex_gl_bind_sampler(GLuint program, const char *name, int unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(glGetUniformLocation(program, name), unit);
    glActiveTexture(GL_TEXTURE0);
}
