#version 330 core

in vec2 place;

uniform sampler2D text;

out vec4 fragment;

void main() {
    fragment = texture(text, place, -0.5).r * vec4(0.93, 0.94, 0.96, 1.0);
}
