#version 330 core

in vec3 vertexPosition;

uniform vec3 anchor; // the caption hangs under this point's column, at the foot of the picture
uniform vec2 halfSize;
uniform mat4 viewProjectionMatrix;

out vec2 place;

void main() {
    vec4 above = viewProjectionMatrix * vec4(anchor, 1.0);
    place = 0.5 + vec2(0.5, -0.5) * vertexPosition.xy;
    gl_Position =
        vec4(vec2(above.x / above.w, 1.5 * halfSize.y - 1.0) + halfSize * vertexPosition.xy, -1.0, 1.0);
}
