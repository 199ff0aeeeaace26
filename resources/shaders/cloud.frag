#version 330 core

in vec2 corner;
in vec2 billow;
in float height;
in vec4 colour;

uniform sampler2D noiseMap;

out vec4 fragment;

void main() {
    float noise = texture(noiseMap, billow).r;
    float body = max(1.0 - dot(corner, corner), 0.0);
    float cover =
        colour.a * clamp(body * (body + 2.2 * noise - 1.1), 0.0, 1.0) * clamp(6.0 * height + 0.2, 0.0, 1.0);
    fragment = cover * vec4(colour.rgb * (0.78 + 0.13 * corner.y + 0.3 * noise), 1.0);
}
