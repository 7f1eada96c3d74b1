layout(location = 0) in vec2 position;
layout(location = 1) in vec2 source;
layout(location = 2) in vec4 color;

out vec2 v_source;
out vec4 v_color;

void main()
{
    v_source = source;
    v_color = color;
    gl_Position = vec4(position, 0.0, 1.0);
}
