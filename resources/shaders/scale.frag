#version 330 core

in vec2 place;

uniform sampler2D source;
uniform float share;  // of the source that was drawn, from its corner
uniform float weight; // against what is there already

out vec4 fragment;

void main() {
    vec2 edge = share - 0.5 / vec2(textureSize(source, 0));
    fragment = weight * vec4(textureLod(source, min(place * share, edge), 0.0).rgb, 1.0);
}
