// Speckled darkness, with a ragged edge, wherever the picture is opaque.
in vec2 v_source;

uniform sampler2D picture;
uniform sampler2D noise;
uniform vec4 speck_map; // from v_source to specks: scale, then offset

out vec4 pixel;

void main()
{
    vec2 specks = v_source * speck_map.xy + speck_map.zw;
    uvec2 speck = uvec2(ivec2(floor(specks)));
    uint luck = speck.x * 0x85ebca6bu + speck.y * 0xc2b2ae35u;
    luck = (luck ^ luck >> 15) * 0x7feb352du;

    float lot = float(int(luck >> 24)) / 255.0;
    float billow = texture(noise, specks / 384.0).r;
    float thickness = texture(picture, v_source).a;
    float cover = smoothstep(0.3, 0.7, thickness + (billow - 0.5) * 0.42 + (lot - 0.5) * 0.14);
    float glimmer = billow * (0.4 + max(lot * 9.0 - 7.4, 0.0));

    pixel = vec4(vec3(0.035, 0.03, 0.045) + glimmer * vec3(0.11, 0.1, 0.12), 1.0) * cover;
}
