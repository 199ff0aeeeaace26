#version 330 core

in vec3 vertexPosition;
in vec4 vertexData;

uniform mat4 toWorld;
uniform mat4 viewProjectionMatrix;

out vec3 local;
out vec4 data;

// The body upside down and drawn out, as a wet road shows it. Its depth is that of ground.vert's top layer.
void main() {
    local = vertexPosition;
    data = vertexData;
    gl_Position = viewProjectionMatrix * (vec4(1.0, 1.0, -1.15, 1.0) * (toWorld * vec4(vertexPosition, 1.0)));
    gl_Position.z = gl_Position.w * 0.99994;
}
