#version 330 core

uniform sampler2D source;

out vec4 fragment;

void main() {
    fragment = vec4(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
}
