// The ragged edge of the shroud, whose thickness is the picture's alpha.
in vec2 v_source;

uniform sampler2D picture;
uniform sampler2D specks;
uniform vec4 speck_map; // from v_source to that texture: scale, then offset

out vec4 pixel;

void main()
{
    vec4 speck = texture(specks, v_source * speck_map.xy + speck_map.zw);
    float thickness = texture(picture, v_source).a;

    pixel = vec4(speck.rgb, 1.0) * smoothstep(0.3, 0.7, thickness + (speck.a - 0.5) * 0.56);
}
