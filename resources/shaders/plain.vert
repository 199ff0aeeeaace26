#version 330 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexData;

uniform mat4 toWorld;
uniform mat4 normalToWorld;
uniform mat4 viewProjectionMatrix;

out vec3 local;
out vec3 position;
out vec3 normal;
out vec4 data;

void main() {
    local = vertexPosition;
    position = (toWorld * vec4(vertexPosition, 1.0)).xyz;
    normal = normalize(mat3(normalToWorld) * vertexNormal);
    data = vertexData;
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
}
