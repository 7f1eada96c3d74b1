// Each way of painting is its own program, because in software every operation on a pixel counts.
in vec2 v_source;
in vec4 v_color;

uniform sampler2D picture;

out vec4 pixel;

void main()
{
#if defined(COLOR)
    pixel = v_color;
#elif defined(STRIPES)
    pixel = v_color * clamp(abs(mod(gl_FragCoord.x - gl_FragCoord.y, 12.0) - 6.0) - 3.5, 0.0, 1.0);
#elif defined(RING)
    // A dark rim sets it off from pale ground.
    float radius = length(v_source);
    float off = abs(radius - 0.74) / max(fwidth(radius), 0.12);
    pixel = v_color * clamp(1.25 - off, 0.0, 1.0);
    pixel.a = max(pixel.a, 0.3 * clamp(2.1 - off, 0.0, 1.0) * step(radius, 1.0));
#elif defined(PICTURE)
    pixel = texture(picture, v_source);
#elif defined(FADED)
    pixel = texture(picture, v_source) * v_color;
#elif defined(OPAQUE)
    pixel = vec4(texture(picture, v_source).rgb, 1.0);
#elif defined(DRAINED)
    vec3 color = texture(picture, v_source).rgb;
    pixel = vec4(mix(color, vec3(dot(color, vec3(0.299, 0.587, 0.114))), v_color.rgb), 1.0);
#endif
}
