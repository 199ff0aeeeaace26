#version 330 core
#pragma include layers.glsl

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexData;

uniform mat4 toWorld;

out vec3 local;
out vec3 extra;
out vec4 data;

void main() {
    local = vertexPosition;
    extra = vertexNormal;
    data = vertexData;
    gl_Position = onLayer((toWorld * vec4(vertexPosition, 1.0)).xyz, decalLayer);
}
