// Shows a baked chunk with its water moving. The chunk's alpha falls from 1 at the shore to 0 at sea.
in vec2 v_source;

uniform sampler2D picture;
uniform vec4 tile_map; // from v_source to tiles: scale, then offset
uniform float phase;   // in waves; only its fraction matters

out vec4 pixel;

// Rises and falls between 0 and 1, once for each whole number.
float wave(float x)
{
    return abs(fract(x) * 2.0 - 1.0);
}

void main()
{
    vec4 ground = texture(picture, v_source);
    vec2 tile = v_source * tile_map.xy + tile_map.zw;
    float sea = 1.0 - ground.a;
    float bend = wave(tile.x * 0.25 + tile.y * 0.125);

    // The baked ripples light up as a slow swell passes over them.
    float swell = wave(tile.y * 0.5 + bend * 0.5 + ground.g * 16.0 - phase);
    float glint = (swell - 0.5) * 0.035 * min(sea * 3.0, 1.0);

    // A line of foam runs in towards the shore.
    float crest = max(wave(sea * 1.1 + bend * 0.35 + phase) * 7.0 - 6.0, 0.0);
    float foam = crest * min(sea * 12.0, 1.0) * max(0.5 - sea * 0.62, 0.0);

    pixel = vec4(ground.rgb + glint + foam * vec3(0.62, 0.4, 0.36), 1.0);
}
