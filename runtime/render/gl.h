/* The common subset of OpenGL 3.3 and OpenGL ES 3.0. Everything here needs a current context. */
#pragma once

#include "base/error.h"

#include <epoxy/gl.h>

/* Fails, naming the version found, if the context is too old. */
bool ex_gl_check(GError **error);

bool ex_gl_is_software(void);

/* Links quad.vert with a fragment shader from shaders/. @defines is put before the source. */
GLuint ex_gl_program_new(const char *fragment, const char *defines);

/* Makes a texture, clamped and filtered linearly, and leaves it bound. */
GLuint ex_gl_texture_new(void);

/* Gives the bound texture 8-bit RGBA pixels; NULL leaves them undefined. */
void ex_gl_texture_fill(int width, int height, const void *pixels);

void ex_gl_texture_set_filter(GLint filter);

/* Binds @texture to a unit, and the current @program's sampler of that name to it. */
void ex_gl_bind_sampler(GLuint program, const char *name, int unit, GLuint texture);
